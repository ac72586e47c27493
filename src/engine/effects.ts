// What each effect of a card or an action square does in play.
import { cardEffects, isJailFree, type Square } from '../rules/board.js';
import {
  findDestination,
  type Effect,
  type EffectName,
  type EffectValues,
  splitEffect,
} from '../rules/effects.js';
import type { Setup } from '../rules/setup.js';
import { owe } from './debts.js';
import type { Deck } from './deck.js';
import { throwDice } from './dice.js';
import type { Game } from './game.js';
import { moveJailCard } from './jail-cards.js';
import { sendToJail } from './jail.js';
import { checkBalances, transfer } from './money.js';
import { advanceTo, moveBackTo, moveFar } from './moves.js';
import { type Player, Status } from './player.js';
import { askCard, askThrow } from './real-dice.js';
import { collector, railroadCardRent, utilityCardRent } from './rents.js';
import type { Space } from './space.js';
import { land } from './squares.js';
import { tellThrow } from './telling.js';
import { ThrowBits } from './throw.js';

const enum Does {
  Advance,
  NearestRailroad,
  NearestUtility,
  Forward,
  Back,
  GoToJail,
  JailFree,
  Cash,
  Percent,
  Each,
  Repairs,
  Skip,
}

const COMPILED: {
  [Name in EffectName]: (
    value: EffectValues[Name],
  ) => [Does, amount?: number, hotelAmount?: number];
} = {
  advance: () => [Does.Advance],
  nearest: (kind) => [
    { railroad: Does.NearestRailroad, utility: Does.NearestUtility, street: Does.Advance }[kind],
  ],
  forward: (steps) => [Does.Forward, steps],
  back: () => [Does.Back],
  jail: (choice) => [choice === 'free' ? Does.JailFree : Does.GoToJail],
  cash: (amount) => [Does.Cash, amount],
  percent: (share) => [Does.Percent, share],
  each: (amount) => [Does.Each, amount],
  repairs: (amounts) => [Does.Repairs, ...amounts],
  skip: (turns) => [Does.Skip, turns],
};

/** An effect, made ready to act. */
export interface Act {
  readonly does: Does;
  readonly amount: number;
  readonly hotelAmount: number;
  /** For a move: its destination, by the square that it starts from. Each is -1 until it is first needed. */
  readonly destinations: Int16Array;
  readonly effect: Effect;
  /** Whether it changes the rent of the deed that it leads to. */
  readonly setsRent: boolean;
}

export interface DeckCard {
  readonly id: string;
  readonly acts: readonly Act[];
  /** Its effect, if it has just one. */
  readonly only: Act | null;
  /** Whether its drawer keeps it. */
  readonly isKept: boolean;
}

const NOWHERE = new Int16Array(0);
const compiled = <Name extends EffectName>([name, value]: [Name, EffectValues[Name]]) =>
  COMPILED[name](value);

export function compileEffects(effects: readonly Effect[], squares: readonly Square[]): Act[] {
  return effects.map((effect) => {
    const [does, amount = 0, hotelAmount = 0] = compiled(splitEffect(effect));
    const destinations = does <= Does.Back ? new Int16Array(squares.length).fill(-1) : NOWHERE;
    return {
      does,
      amount,
      hotelAmount,
      destinations,
      effect,
      setsRent: does === Does.NearestRailroad || does === Does.NearestUtility,
    };
  });
}

export function compileCards(name: string, { board: { squares, decks } }: Setup): DeckCard[] {
  // Cards of one id do the same, so they share their work.
  const known = new Map<string, DeckCard>();
  return decks[name].map((card) => {
    const { id } = card;
    const acts = known.get(id)?.acts ?? compileEffects(cardEffects(card), squares);
    const ready = { id, acts, only: acts.length === 1 ? acts[0] : null, isKept: isJailFree(card) };
    known.set(id, ready);
    return ready;
  });
}

function destination(game: Game, { position }: Player, { destinations, effect }: Act): number {
  if (destinations[position] < 0)
    destinations[position] = findDestination(effect, position, game.setup.board.squares);
  return destinations[position];
}

function visitNearest(game: Game, player: Player, does: Does, space: Space, pips: number): void {
  const owner = space.deed && collector(game, space.deed);
  if (owner === null || owner === player) {
    land(game, player, space, pips);
  } else if (does === Does.NearestRailroad) {
    owe(game, player, owner.purse, railroadCardRent(space), 'rent', space.square);
  } else {
    if (game.toldThrows > 0) askThrow(game, player, 'rent');
    const thrown = throwDice(game, player);
    tellThrow(game, player, thrown, 'rent');
    owe(game, player, owner.purse, utilityCardRent(thrown & ThrowBits.Total), 'rent', space.square);
  }
}

function settleWithEach(game: Game, drawer: Player, amount: number): void {
  for (
    let other = drawer.successor;
    other !== drawer && drawer.status !== Status.Out && game.outsToEnd > 0;
    other = other.successor
  ) {
    if (amount > 0) owe(game, other, drawer.purse, amount, 'card');
    else owe(game, drawer, other.purse, -amount, 'card');
  }
}

/** From the bank, or to it if negative. `square` is the action square that it is for, or null for a card. */
function settleWithBank(game: Game, player: Player, amount: number, square: number | null): void {
  if (amount >= 0)
    transfer(game, game.bank, player.purse, amount, square === null ? 'card' : 'bonus', square);
  else owe(game, player, game.treasury, -amount, square === null ? 'card' : 'tax', square);
}

function cashPercent(game: Game, { purse }: Player, percent: number): number {
  // Interest compounds, and could pass any limit between two checks.
  checkBalances(game);
  return Number((BigInt(Math.max(0, purse.cash)) * BigInt(percent)) / 100n);
}

function carryOut(
  game: Game,
  player: Player,
  act: Act,
  deck: Deck | null,
  square: number | null,
  pips: number,
): void {
  const { does, amount } = act;
  switch (does) {
    case Does.Cash:
      return settleWithBank(game, player, amount, square);
    case Does.Advance:
      return land(game, player, advanceTo(game, player, destination(game, player, act)), pips);
    case Does.NearestRailroad:
    case Does.NearestUtility:
      return visitNearest(
        game,
        player,
        does,
        advanceTo(game, player, destination(game, player, act)),
        pips,
      );
    case Does.Forward:
      return land(game, player, moveFar(game, player, amount), pips);
    case Does.Back:
      return land(game, player, moveBackTo(game, player, destination(game, player, act)), pips);
    case Does.GoToJail:
      return sendToJail(game, player, deck === null ? 'square' : 'card');
    case Does.JailFree:
      return deck === null ? undefined : moveJailCard(game, deck, null, player);
    case Does.Percent:
      return settleWithBank(game, player, cashPercent(game, player, amount), square);
    case Does.Each:
      return settleWithEach(game, player, amount);
    case Does.Repairs:
      return settleWithBank(
        game,
        player,
        0 - player.houses * amount - player.hotels * act.hotelAmount,
        square,
      );
    case Does.Skip:
      player.skips += amount;
      game.events?.push({ type: 'skip', player: player.seat, turns: amount });
  }
}

/** Carries out effects in order, while the player is free and the game goes on. Returns how many acted. */
function carryOutAll(
  game: Game,
  player: Player,
  acts: readonly Act[],
  deck: Deck | null,
  square: number | null,
  pips: number,
): number {
  let done = 0;
  while (done < acts.length && player.status === Status.Free && game.outsToEnd > 0)
    carryOut(game, player, acts[done++], deck, square, pips);
  return done;
}

/** Draws a card and does what it says. `pips` is the throw that led here. */
export function takeCard(game: Game, player: Player, deck: Deck, pips: number): void {
  if (game.toldCards) askCard(game, player, deck);
  const card = deck.draw();
  if (card === null) return;
  game.events?.push({ type: 'card', player: player.seat, deck: deck.name, card: card.id });
  // Most cards have one effect, often cash. These short cuts save about 4% of a game of buyers.
  const { only } = card;
  if (only === null) carryOutList(game, player, card, deck, pips);
  else if (only.does === Does.Cash) settleWithBank(game, player, only.amount, null);
  else carryOut(game, player, only, deck, null, pips);
}

function carryOutList(game: Game, player: Player, card: DeckCard, deck: Deck, pips: number): void {
  const done = carryOutAll(game, player, card.acts, deck, null, pips);
  // A card whose list ended before it could be kept goes back.
  if (card.isKept && card.acts.findIndex(({ does }) => does === Does.JailFree) >= done)
    deck.takeBackJailCard();
}

export function actOn(
  game: Game,
  player: Player,
  { acts, square }: Pick<Space, 'acts' | 'square'>,
  pips: number,
): void {
  game.events?.push({ type: 'action', player: player.seat, square });
  carryOutAll(game, player, acts, null, square, pips);
}
