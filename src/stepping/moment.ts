// A decision of a played game, as little data: the position at the start of its turn, and what has happened since.
import type { Scenario } from '../engine/decisions/apply.js';
import { isChance } from '../engine/decisions/legal.js';
import type { Action, Decision, Reply } from '../engine/decisions/types.js';
import type { Game } from '../engine/game.js';
import { toPosition } from '../engine/position.js';
import type { Position } from '../rules/game-file.js';
import type { ReadRecord } from './record.js';
import { Stepper } from './stepper.js';

/** A decision at which a player had a choice. */
export interface PastDecision {
  /** From 1. */
  readonly turn: number;
  readonly decision: Decision;
  readonly action: Action;
  /** Its answer's place in the record. */
  readonly place: number;
}

/** It holds only what the player could know: not the dice or cards to come, nor the others' bids in an open auction. */
export interface Moment {
  /** The start of the turn, with the cards drawn since on top of their decks. */
  readonly start: Position;
  /** What brings that to the decision. */
  readonly past: Required<Pick<Scenario, 'throws' | 'replies'>>;
  readonly decision: Decision;
  /** The game as it stands there. */
  readonly game: Game;
}

export function decisionsIn({ stepper, entries }: ReadRecord): PastDecision[] {
  const found: PastDecision[] = [];
  const hear = (decision: Decision, action: Action, { game, log: { cursor } }: Stepper) =>
    void (
      isChance(decision.kind) ||
      found.push({ turn: game.turns + 1, decision, action, place: cursor })
    );
  new Stepper({ ...stepper.seating, hear }, { entries, lastStep: -1 });
  return found;
}

/** The start of a stepper's turn, with the cards drawn since on top of their decks; and the dice thrown since. Null before the first turn. */
export function chanceIn({ turnStart, turnEvents, game }: Stepper) {
  if (turnStart.game === null) return null;
  const drawn = turnEvents.filter((event) => event.type === 'card');
  const decks = turnStart.game.decks.map((deck): [string, string[]] => {
    const cards = drawn.filter((event) => event.deck === deck.name).map(({ card }) => card);
    if (game.rules.cardDraw === 'replace') return [deck.name, cards];
    // A card that comes round again within the turn cannot lie in the pile twice.
    const pile = deck.order();
    const isInPile = (card: string) => pile.includes(card) && pile.splice(pile.indexOf(card), 1);
    return [deck.name, cards.filter(isInPile)];
  });
  return {
    start: { ...toPosition(turnStart.game), decks: Object.fromEntries(decks) },
    throws: turnEvents
      .filter((event) => event.type === 'throw')
      .map(({ dice, speedDie }) => (speedDie ? [...dice, speedDie] : dice)),
  };
}

/** The moment of a decision that a stepper is hearing; by default the one at which it has stopped, or null if its game is over. */
export function captureMoment(stepper: Stepper, decision = stepper.stop?.decision): Moment | null {
  const { turnStart, game } = stepper;
  const { entries, cursor } = stepper.log;
  const chance = chanceIn(stepper);
  if (!decision || !chance) return null;
  const replies = entries.slice(turnStart.entries, cursor).flatMap((entry) =>
    'luck' in entry || entry.kind === 'draw'
      ? []
      : {
          seat: entry.seat,
          kind: entry.kind,
          action: entry.action,
          ...(entry.when && { when: entry.when }),
        },
  );
  const told = replies.filter(({ action }) => action.type === 'dice').length;
  // Bidders are asked in order, each once, so those who came before in this auction are the last replies.
  const { length } = game.players;
  const placeAt = (seat: number) =>
    decision.kind === 'bid' ? (seat - game.current + length) % length : seat;
  const isSealed = ({ kind, seat }: Reply, later: Pick<Reply, 'seat'>) =>
    kind === decision.kind && kind.startsWith('bid') && placeAt(seat) < placeAt(later.seat);
  replies.length =
    1 + replies.findLastIndex((reply, at) => !isSealed(reply, replies.at(at + 1) ?? decision));
  return {
    start: chance.start,
    past: { throws: chance.throws.slice(told), replies },
    decision,
    game,
  };
}

/** The moment just before the answer at this place in a record; by default, where the record ends. */
export function momentIn({ stepper, entries }: ReadRecord, place = entries.length): Moment | null {
  return captureMoment(
    new Stepper(stepper.seating, { entries: entries.slice(0, place), lastStep: -1 }),
  );
}
