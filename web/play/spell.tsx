// The decisions that go on until the person is done: managing, and raising a debt.
import { useState } from 'preact/hooks';
import { decimal } from '../../src/views/wording.js';
import { isOnLot, Lots } from './deeds.js';
import { OfferForm } from './offers.js';
import { MainButton, Panel, type QuestionProps } from './parts.js';

function wordsOf({ game, question }: QuestionProps): { title: string; done: string } {
  const { kind, when, seat, target = 0, raisable } = question;
  const { name, cash, jailed } = game.playback.scene.players[seat];
  const short = `${name} needs ${decimal(target)}, and is ${decimal(target - cash)} short`;
  if (kind === 'raise') return { title: short, done: 'Raise it for me' };
  if (kind === 'sell-for-debt')
    return raisable < target
      ? { title: `${short}. The bank would give only ${decimal(raisable - cash)}`, done: 'Give up' }
      : { title: short, done: 'Raise it from the bank' };
  const has = `${decimal(cash)} in hand`;
  if (game.realDice) return { title: `${name} · ${has}`, done: 'Go on' };
  if (when === 'turn-start')
    return { title: `${name}'s turn · ${has}`, done: jailed ? 'Go on' : 'Throw' };
  return when === 'turn-end'
    ? { title: `Anything else, ${name}? · ${has}`, done: 'End turn' }
    : { title: `${name}, before the next turn · ${has}`, done: 'Go on' };
}

export function Spell(props: QuestionProps) {
  const { session, game, question } = props;
  const { kind, seat, choices, mayTrade } = question;
  const counter = mayTrade && kind === 'manage' ? session.counters.get(seat) : undefined;
  const [open, setOpen] = useState<'lots' | 'offer' | null>(
    counter ? 'offer' : game.realDice && question.when === 'between' ? 'lots' : null,
  );
  const { title, done } = wordsOf(props);
  const last = game.playback.events.at(-1);
  const refusal = last?.type === 'trade' && last.player === seat && !last.accepted ? last : null;
  const can = (type: string) => choices.some((choice) => choice.type === type);

  if (open === 'offer' && mayTrade)
    return (
      <OfferForm
        {...props}
        from={refusal ? { ...refusal, type: 'trade' } : counter}
        onClose={() => setOpen(null)}
        onSend={(offer) => {
          setOpen(null);
          void session.answer(offer);
        }}
      />
    );
  return (
    <Panel
      title={title}
      answers={
        <>
          {kind === 'manage' && choices.some(isOnLot) && (
            <button
              aria-expanded={open === 'lots'}
              class={can('build') ? 'inviting' : undefined}
              onClick={() => setOpen(open === 'lots' ? null : 'lots')}
            >
              {can('build') ? 'Build' : 'Deeds'}
            </button>
          )}
          {mayTrade && (
            <button onClick={() => setOpen('offer')}>
              {kind === 'manage' ? 'Trade' : 'Sell to a player'}
            </button>
          )}
          <MainButton onClick={() => session.answer({ type: 'done' })}>{done}</MainButton>
        </>
      }
    >
      {(kind === 'raise' || open === 'lots') && <Lots {...props} />}
    </Panel>
  );
}
