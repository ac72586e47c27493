// The decisions that go on until the person is done: managing, and raising a debt.
import { useState } from 'preact/hooks';
import { isOnLot } from '../../src/engine/decisions/types.js';
import { isForced } from '../../src/engine/decisions/legal.js';
import type { PaymentReason } from '../../src/engine/events.js';
import { decimal } from '../../src/views/wording.js';
import { Lots } from './deeds.js';
import { OfferForm } from './offers.js';
import { MainButton, Panel, type QuestionProps } from './parts.js';
import type { Question } from './question.js';

const DEBTS: Partial<Record<PaymentReason, string>> = {
  rent: 'in rent on',
  tax: 'for',
  purchase: 'for',
  auction: 'for',
  card: 'for a card',
  fine: 'as a fine',
  interest: 'in interest',
};

function debtText({ game, question: { debt, seat, target = 0 } }: QuestionProps): string {
  const { name, cash } = game.playback.scene.players[seat];
  const short = `and is ${decimal(target - cash)} short`;
  if (!debt) return `${name} needs ${decimal(target)}, ${short}`;
  const { to, amount, reason, square } = debt;
  const what = [DEBTS[reason], square !== null && game.setup.board.squares[square].name].filter(
    Boolean,
  );
  return `${name} owes ${typeof to === 'number' ? game.names[to] : `the ${to}`} ${decimal(amount)} ${what.join(' ')}, ${short}`;
}

const isGivingUp = ({ kind, raisable, target = 0 }: Question) =>
  kind === 'sell-for-debt' && raisable < target;

function phaseWords(props: QuestionProps): { title: string; done: string } {
  const { game, question } = props;
  const { kind, when, seat, raisable } = question;
  const { name, cash, jailed } = game.playback.scene.players[seat];
  if (kind === 'raise') return { title: debtText(props), done: 'Raise it for me' };
  if (isGivingUp(question))
    return {
      title: `${debtText(props)}. The bank would give only ${decimal(raisable - cash)}`,
      done: 'Give up',
    };
  if (kind === 'sell-for-debt') return { title: debtText(props), done: 'Raise it from the bank' };
  const has = `${decimal(cash)} in hand`;
  if (game.realDice) return { title: `${name} · ${has}`, done: 'Go on' };
  if (when === 'turn-start')
    return {
      title: `${name}'s turn${jailed ? ', in jail' : ''} · ${has}`,
      done: jailed && !isForced(question) ? 'Go on' : 'Throw',
    };
  return when === 'turn-end'
    ? { title: `Anything else, ${name}? · ${has}`, done: 'End turn' }
    : { title: `${name}, before the next turn · ${has}`, done: 'Go on' };
}

export function PhaseControls(props: QuestionProps) {
  const { session, game, question } = props;
  const { kind, seat, choices, mayTrade } = question;
  const counter = mayTrade && kind === 'manage' ? session.counterOffer(seat) : undefined;
  const [showsLots, showLots] = useState(game.realDice && question.when === 'between');
  // These last until the game moves on, and so outlast a warning.
  const [asked, setAsked] = useState<{ what: 'offer' | 'giving up'; of: object } | null>(null);
  const open = asked?.of === game.record ? asked.what : null;
  const ask = (what: 'offer' | 'giving up') => setAsked({ what, of: game.record });
  const { title, done } = phaseWords(props);
  const last = game.playback.events.at(-1);
  const refusal = last?.type === 'trade' && last.player === seat && !last.accepted ? last : null;
  const can = (type: string) => choices.some((choice) => choice.type === type);

  const finish = () => session.answer({ type: 'done' });

  if (counter ?? open === 'offer')
    return (
      <OfferForm
        {...props}
        key={counter}
        from={counter ?? (refusal ? { ...refusal, type: 'trade' } : undefined)}
        onClose={() => (counter ? session.dropCounter(seat) : setAsked(null))}
      />
    );
  if (open === 'giving up')
    return (
      <Panel
        title={`${game.names[seat]}, sell nothing, and leave the debt unpaid? That may end your game`}
        answers={
          <>
            <button onClick={() => void finish()}>Yes, give up</button>
            <MainButton onClick={() => setAsked(null)}>Back</MainButton>
          </>
        }
      />
    );
  return (
    <Panel
      title={title}
      answers={
        <>
          {kind === 'manage' && choices.some(isOnLot) && (
            <button
              aria-expanded={showsLots}
              class={can('build') ? 'inviting' : undefined}
              onClick={() => showLots(!showsLots)}
            >
              {can('build') ? 'Build' : 'Deeds'}
            </button>
          )}
          {mayTrade && (
            <button onClick={() => ask('offer')}>
              {kind === 'manage' ? 'Trade' : 'Sell to a player'}
            </button>
          )}
          <MainButton onClick={() => (isGivingUp(question) ? ask('giving up') : finish())}>
            {done}
          </MainButton>
        </>
      }
    >
      {question.whyNoBuilding && <p class="hint">You cannot build: {question.whyNoBuilding}</p>}
      {(kind === 'raise' || showsLots) && <Lots {...props} />}
    </Panel>
  );
}
