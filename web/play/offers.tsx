// Making an offer, and answering one.
import { useEffect, useState } from 'preact/hooks';
import type { Trade } from '../../src/engine/strategy.js';
import { isDeed } from '../../src/rules/board.js';
import { counted, decimal } from '../../src/views/wording.js';
import { Choice, CountBox } from '../parts/fields.js';
import type { TradeOffer } from './offer-filter.js';
import { squareColours, Panel, type QuestionProps, Swatch } from './parts.js';
import { type OpenGame, QUIET_ROUNDS } from './session.js';

/** Whether these deeds give a player the whole of this one's group. */
function completes(
  game: OpenGame,
  square: number,
  seat: number,
  gets: readonly number[],
  gives: readonly number[],
) {
  const family = game.families.find((each) => each.includes(square)) ?? [];
  const { owners } = game.playback.scene;
  const willHold = (at: number) =>
    gets.includes(at) || (owners[at] === seat && !gives.includes(at));
  return family.length > 1 && family.every(willHold);
}

function DeedName({ game, square, isLast }: { game: OpenGame; square: number; isLast: boolean }) {
  const { board } = game.setup;
  const deed = board.squares[square];
  const rents = isDeed(deed) ? [...new Set([deed.rent[0], deed.rent[deed.rent.length - 1]])] : [];
  const notes = [
    deed.kind === 'street' && deed.group,
    isDeed(deed) && `price ${decimal(deed.price)}`,
    `rent ${rents.map((rent) => decimal(rent)).join(' to ')}${deed.kind === 'utility' ? ' times the throw' : ''}`,
    game.playback.scene.mortgaged[square] && 'mortgaged',
    isLast && 'makes a group',
  ];
  return (
    <>
      <Swatch colour={squareColours(board)[square]} />
      {board.squares[square].name} <small class="hint">{notes.filter(Boolean).join(', ')}</small>
    </>
  );
}

function Interest({
  question,
  deeds,
}: Pick<QuestionProps, 'question'> & { deeds: readonly number[] }) {
  const due = deeds.reduce((sum, square) => sum + (question.interest[square] ?? 0), 0);
  return due === 0 ? null : (
    <p class="hint">You would pay the bank {decimal(due)} in interest at once.</p>
  );
}

export function OfferReceived({
  session,
  game,
  question,
  trade,
}: QuestionProps & { trade: Trade }) {
  const { seat } = question;
  const { give, take, cash, cards = 0 } = trade;
  const side = (
    title: string,
    to: number,
    gets: readonly number[],
    gives: readonly number[],
    sign: number,
  ) => (
    <div>
      <h3>{title}</h3>
      {gets.map((square) => (
        <p>
          <DeedName game={game} square={square} isLast={completes(game, square, to, gets, gives)} />
        </p>
      ))}
      {sign * cards > 0 && <p>{counted(sign * cards, 'jail card')}</p>}
      {sign * cash > 0 && <p>{decimal(sign * cash)} in cash</p>}
      {gets.length === 0 && sign * cards <= 0 && sign * cash <= 0 && <p>Nothing</p>}
    </div>
  );
  return (
    <Panel
      title={`${game.names[trade.with]} makes ${game.names[seat]} an offer`}
      answers={
        <>
          <button data-first onClick={() => void session.answer({ type: 'no' })}>
            Refuse
          </button>
          <button onClick={() => void session.answer({ type: 'yes' })}>Accept</button>
        </>
      }
    >
      <div class="sides">
        {side('You give', trade.with, give, take, 1)}
        {side('You get', seat, take, give, -1)}
      </div>
      <Interest question={question} deeds={take} />
      <div class="row lesser">
        <button onClick={() => void session.refuse('counter')}>Counter on my turn</button>
        {!game.people.includes(trade.with) && (
          <button onClick={() => void session.refuse('quiet')}>
            No offers for {QUIET_ROUNDS} rounds
          </button>
        )}
      </div>
    </Panel>
  );
}

interface OfferFormProps extends QuestionProps {
  /** The terms to start from. */
  from?: TradeOffer;
  onClose: () => void;
}

export function OfferForm({ session, game, question, from, onClose }: OfferFormProps) {
  const { seat, tradable, kind } = question;
  const { owners, players } = game.playback.scene;
  const partners = [...players.keys()].filter((other) => other !== seat && !players[other].out);
  const ownedBy = (owner: number) =>
    game.families.flat().filter((at) => owners[at] === owner && tradable.deeds.includes(at));
  const blank = { with: partners[0], give: [], take: [], cash: 0, cards: 0 };
  const [draft, setDraft] = useState<Required<Trade>>({
    ...blank,
    ...(from && partners.includes(from.with) && from),
  });
  const { with: partner, cash, cards } = draft;
  // A counter-offer may name deeds that have changed hands since.
  const give = draft.give.filter((square) => ownedBy(seat).includes(square));
  const take = draft.take.filter((square) => ownedBy(partner).includes(square));
  const offer: TradeOffer = { type: 'trade', with: partner, give, take, cash, cards };
  const terms = JSON.stringify(offer);
  const [{ refused, least }, setChecked] = useState({ refused: '', least: 0 });
  useEffect(
    () =>
      void session
        .check(offer)
        ?.then(({ isLegal, leastPrice }) =>
          setChecked({ refused: isLegal ? '' : terms, least: leastPrice }),
        ),
    [terms],
  );
  const isEmpty = give.length + take.length === 0 && cards === 0;
  const isSale = kind === 'sell-for-debt';
  const change = (part: Partial<Trade>) => setDraft((now) => ({ ...now, ...part }));

  function side(title: string, key: 'give' | 'take', owner: number, sign: number) {
    const [chosen, others] = key === 'give' ? [give, take] : [take, give];
    const to = owner === seat ? partner : seat;
    const toggle = (square: number) =>
      change({
        [key]: chosen.includes(square) ? chosen.filter((at) => at !== square) : [...chosen, square],
      });
    const hasGoods = !isSale || owner === seat;
    const amount = (what: 'cash' | 'cards', label: string) =>
      tradable[what][owner] > 0 && (
        <CountBox
          label={`${label}, up to ${decimal(tradable[what][owner])}`}
          value={Math.max(0, sign * draft[what])}
          range={[0, tradable[what][owner]]}
          empty={{ placeholder: '0', onCommit: () => change({ [what]: 0 }) }}
          onCommit={(count) => change({ [what]: sign * count })}
        />
      );
    return (
      <div role="group" aria-label={title}>
        <h3>{title}</h3>
        {(!isSale || owner !== seat) && amount('cash', 'Cash')}
        {hasGoods && amount('cards', 'Jail cards')}
        {(hasGoods ? ownedBy(owner) : []).map((square) => (
          <button
            key={square}
            aria-pressed={chosen.includes(square)}
            onClick={() => toggle(square)}
          >
            <DeedName
              game={game}
              square={square}
              isLast={completes(game, square, to, [...chosen, square], others)}
            />
          </button>
        ))}
      </div>
    );
  }

  return (
    <Panel
      title={
        <Choice
          label={`${game.names[seat]}'s offer to`}
          value={partner}
          choices={partners}
          getTitle={(other) => game.names[other]}
          onChoose={(other) => change({ with: other, take: [], cards: 0 })}
        />
      }
      answers={
        <>
          {isSale && !isEmpty && <p>The least price that meets the debt is {decimal(least)}.</p>}
          {!isEmpty && refused === terms && (
            <p class="error" role="status">
              {isSale
                ? 'The price must be enough for you to raise the debt, and the buyer must be able to pay.'
                : 'The rules do not allow this offer. Is there the cash for it?'}
            </p>
          )}
          <button data-always data-first onClick={onClose}>
            Cancel
          </button>
          <button
            class="primary"
            aria-disabled={isEmpty || refused === terms}
            onClick={() => isEmpty || refused === terms || void session.answer(offer)}
          >
            Send the offer
          </button>
        </>
      }
    >
      <div class="sides">
        {side('You give', 'give', seat, 1)}
        {side('You get', 'take', partner, -1)}
      </div>
      <Interest question={question} deeds={take} />
    </Panel>
  );
}
