// The one place that says which actions are legal.
import { isRecord } from '../../rules/field.js';
import type { Face } from '../../rules/game-file.js';
import { LIMITS } from '../../rules/limits.js';
import { canBuild, canSell, canSellGroup } from '../building.js';
import { canAfford } from '../buying.js';
import type { Deed } from '../deed.js';
import type { Game } from '../game.js';
import { spendable } from '../money.js';
import { canLift, canMortgage } from '../mortgages.js';
import { type Player, Status } from '../player.js';
import { highestPrice } from '../raising.js';
import { lotsFor } from '../shortage.js';
import { stepsAllowed } from '../speed-die.js';
import type { Trade } from '../strategy.js';
import { allFalls, numberedFaces, SPEED_FACES } from '../throw.js';
import { type LegalTrade, legalTrade, settlesDebt } from '../trades.js';
import {
  type Action,
  type ChanceKind,
  type Decision,
  isLotAction,
  LOT_ACTIONS,
  type LotAction,
  type PhaseKind,
  type Subject,
} from './types.js';

/** The bids that are listed, in shares of the price. */
const BIDS = [0, 0.5, 0.75, 1, 1.25, 1.5, 2];
/** Enough to list every fall of three ordinary dice. */
const MOST_THROWS = 216;

const isList = (value: unknown): value is readonly number[] => Array.isArray(value);
const isWhole = (value: unknown): value is number => Number.isInteger(value);
const isIn = (game: Game, player: Player) => game.outsToEnd > 0 && player.status !== Status.Out;

/** The deed on a square, if it is that of a player who is still playing. */
export function ownDeed(game: Game, player: Player, square: number): Deed | null {
  const { spaces } = game;
  if (!isIn(game, player) || !Number.isInteger(square) || square < 0 || square >= spaces.length)
    return null;
  const { deed } = spaces[square];
  return deed?.owner === player ? deed : null;
}

/** The deed on a square, if the player may do this with it in such a phase. */
export function lotFor(
  game: Game,
  player: Player,
  phase: PhaseKind | null,
  type: LotAction,
  square: number,
): Deed | null {
  const deed = phase === 'manage' || phase === 'raise' ? ownDeed(game, player, square) : null;
  return deed !== null && mayDo(game, player, phase === 'manage', type, deed) ? deed : null;
}

function mayDo(
  game: Game,
  player: Player,
  maySpend: boolean,
  type: LotAction,
  deed: Deed,
): boolean {
  switch (type) {
    case 'build':
      return maySpend && canBuild(game, player, deed);
    case 'lift':
      return maySpend && canLift(game, player, deed);
    case 'mortgage':
      return canMortgage(game, deed);
    case 'sell':
      return canSell(game, deed);
    case 'sellGroup':
      return canSellGroup(game, deed.family);
  }
}

/** A trade as it was offered, if the player may offer it in such a phase. `target` is the cash that a debt needs. */
export function tradeFor(
  game: Game,
  player: Player,
  phase: PhaseKind | null,
  offered: unknown,
  target = 0,
): LegalTrade | null {
  if (phase === null || phase === 'raise' || !isIn(game, player) || !isRecord(offered)) return null;
  const {
    with: partner = -1,
    give = [],
    take = [],
    cash = 0,
    cards = 0,
  } = offered as Partial<Trade>;
  if (!isList(give) || !isList(take)) return null;
  const trade = legalTrade(game, player, { with: partner, give, take, cash, cards });
  return trade && (phase === 'manage' || settlesDebt(game, player, trade, target)) ? trade : null;
}

function mayTradeIn(game: Game, player: Player, phase: PhaseKind): boolean {
  const holders = { manage: game.players, raise: [], 'sell-for-debt': [player] }[phase];
  const isHeld = holders.some(({ deeds, jailCards }) => deeds.length + jailCards > 0);
  return game.rules.trading && isIn(game, player) && isHeld;
}

/** Whether a chance to manage would let a player do anything. */
export const canManage = (game: Game, player: Player) =>
  mayTradeIn(game, player, 'manage') ||
  player.deeds.some(({ square }) =>
    LOT_ACTIONS.some((type) => lotFor(game, player, 'manage', type, square)),
  );

function phaseChoices(game: Game, player: Player, phase: PhaseKind) {
  const choices: Action[] = [{ type: 'done' }];
  for (const { square, family } of player.deeds) {
    for (const type of LOT_ACTIONS) {
      // A group is sold from any of its lots, but listed once.
      const isListed = type !== 'sellGroup' || family.deeds[0].square === square;
      if (isListed && lotFor(game, player, phase, type, square)) choices.push({ type, square });
    }
  }
  return { choices, mayTrade: mayTradeIn(game, player, phase) };
}

/** What each die of a throw can show. */
export const facesFor = ({ sides = [], speedDie }: Subject): Face[][] => [
  ...sides.map(numberedFaces),
  ...(speedDie ? [SPEED_FACES.slice(1)] : []),
];

const throwChoices = (subject: Subject): Action[] =>
  allFalls(facesFor(subject), MOST_THROWS).map((faces) => ({ type: 'dice', faces }));

function answerToThrow(
  game: Game,
  subject: Subject,
  { type, faces, seat, amount }: Record<string, unknown>,
): Action | null {
  if (type === 'dice') {
    const dice = facesFor(subject);
    const shown = Array.isArray(faces) && faces.length === dice.length ? (faces as Face[]) : [];
    const fits = dice.every((each, die) => each.includes(shown[die]));
    return fits ? { type, faces: [...shown] } : null;
  }
  const player = game.players.find((each) => each.seat === seat);
  // A rent that is being thrown for is owed already.
  if (!player || !isIn(game, player) || subject.purpose === 'rent') return null;
  if (type === 'resign' || (type === 'pause' && canManage(game, player)))
    return { type, seat: player.seat };
  if (type !== 'correct' || !isWhole(amount) || Math.abs(amount) > LIMITS.amount) return null;
  const mayOverdraw = game.rules.shortfall === 'overdraw' && game.rules.outAt === 'never';
  const isLeftEnough = mayOverdraw || -amount <= spendable(game, player);
  return amount !== 0 && isLeftEnough ? { type, seat: player.seat, amount } : null;
}

function listChoices(
  game: Game,
  player: Player,
  subject: Subject,
): Omit<Decision, keyof Subject | 'seat'> {
  const { kind, price = 0, piece = 'house' } = subject;
  switch (kind) {
    case 'buy':
    case 'upgrade':
    case 'lift':
    case 'trade':
      return { choices: [{ type: 'no' }, { type: 'yes' }] };
    case 'bid': {
      const maxBid = highestPrice(game, player);
      const amounts = new Set(BIDS.map((share) => Math.min(maxBid, Math.floor(share * price))));
      return { choices: [...amounts].map((amount) => ({ type: 'bid', amount })), maxBid };
    }
    case 'bid-piece': {
      const bids = lotsFor(game, player, piece).map(({ square, buildCost }): Action => ({
        type: 'bid',
        square,
        amount: buildCost,
      }));
      return { choices: [{ type: 'no' }, ...bids], maxBid: spendable(game, player) };
    }
    case 'jail': {
      const choices: Action[] = [{ type: 'throw' }];
      if (player.jailCards > 0) choices.push({ type: 'card' });
      if (canAfford(game, player, player.rules.jailFine)) choices.push({ type: 'pay' });
      return { choices };
    }
    case 'bus':
    case 'triple': {
      const moveBy = (steps: number): Action => ({
        type: 'move',
        steps,
        square: (player.position + steps) % game.spaces.length,
      });
      return { choices: stepsAllowed(game, player, subject).map(moveBy) };
    }
    case 'manage':
    case 'raise':
    case 'sell-for-debt':
      return phaseChoices(game, player, kind);
    case 'throw':
      return { choices: throwChoices(subject) };
    case 'draw': {
      const cards = game.decks.find(({ name }) => name === subject.deck)?.drawable() ?? [];
      return { choices: cards.map((card) => ({ type: 'draw', card })) };
    }
  }
}

export function makeDecision(game: Game, player: Player, subject: Subject): Decision {
  return { ...subject, seat: player.seat, ...listChoices(game, player, subject) };
}

/** Whether there is nothing to decide, so that the first choice is taken without asking. */
export const isForced = ({ kind, choices, mayTrade }: Decision) =>
  choices.length === 1 && !mayTrade && !isChance(kind);

export const isChance = (kind: Subject['kind']): kind is ChanceKind =>
  kind === 'throw' || kind === 'draw';

export const isPhase = (kind: Subject['kind']): kind is PhaseKind =>
  kind === 'manage' || kind === 'raise' || kind === 'sell-for-debt';

function hasSame(listed: unknown, given: unknown): boolean {
  if (Array.isArray(listed))
    return (
      Array.isArray(given) &&
      given.length === listed.length &&
      listed.every((each, at) => hasSame(each, given[at]))
    );
  if (!isRecord(listed) || !isRecord(given)) return listed === given;
  return Object.keys(listed).every((key) => hasSame(listed[key], given[key]));
}

/** Whether an answer has every key of a choice. A bid names its own amount, and a move need give only its steps or its square. */
export function isMeant(choice: Action, answer: Record<string, unknown>): boolean {
  if (choice.type === 'bid') return hasSame(choice, { ...answer, amount: choice.amount });
  if (choice.type !== 'move') return hasSame(choice, answer);
  const { type, steps, square } = answer;
  return steps === undefined
    ? type === 'move' && square === choice.square
    : type === 'move' && steps === choice.steps && (square ?? choice.square) === choice.square;
}

/** An answer from outside as an action with only its own keys, or null if it is not legal. */
export function legalAction(
  game: Game,
  player: Player,
  subject: Subject,
  answer: unknown,
): Action | null {
  if (!isRecord(answer)) return null;
  const { kind, target } = subject;
  const { type, square, amount, count, aloud } = answer;
  if (kind === 'throw') return answerToThrow(game, subject, answer);
  if (isPhase(kind)) {
    if (isLotAction(type))
      return isWhole(square) && lotFor(game, player, kind, type, square) ? { type, square } : null;
    const trade = type === 'trade' ? tradeFor(game, player, kind, answer, target) : null;
    if (trade === null) return type === 'done' ? { type } : null;
    const { partner, given, taken, cash, cards } = trade;
    const [give, take] = [given, taken].map((deeds) => deeds.map((deed) => deed.square));
    return {
      type: 'trade',
      with: partner.seat,
      give,
      take,
      cash: cash + 0,
      ...(cards !== 0 && { cards }),
    };
  }
  const { choices, maxBid = 0 } = listChoices(game, player, subject);
  const listed = choices.find((choice) => isMeant(choice, answer));
  if (listed?.type !== 'bid') return listed ?? null;
  if (!isWhole(amount) || amount < 0 || amount > maxBid) return null;
  return {
    ...listed,
    amount,
    ...(kind === 'bid-piece' && isWhole(count) && { count }),
    ...(kind === 'bid' && aloud === true && { aloud }),
  };
}

/** A strategy's answer as an action. What the rules do not allow comes to the choice that does least. */
export const actionOrFirst = (
  game: Game,
  player: Player,
  subject: Subject,
  answer: unknown,
): Action =>
  legalAction(game, player, subject, answer) ?? listChoices(game, player, subject).choices[0];
