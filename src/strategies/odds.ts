import { Dealer } from '../engine/dealer.js';
import type { BaseGame } from '../engine/strategy.js';
import { type Board, type Card, listsOn } from '../rules/board.js';
import type { Effect } from '../rules/effects.js';
import { readSetup } from '../rules/setup.js';
import type { Rules } from '../rules/switches.js';

/** Enough to know each of 40 squares' odds within 2%, in a few milliseconds. */
const TURNS_WALKED = 100_000;
const MOST_KEPT = 16;
/** What each side adds to a move, where a bus takes the sum. */
const SPEED_DIE_PIPS = [1, 2, 3, 0, 0, 0];

/** The switches that hardly change where players land in the long run. A new one must be named here, or walked. */
// prettier-ignore
type NotOfMoving =
  | 'startCash' | 'startSquare' | 'dealtDeeds' | 'salary' | 'goBonus' | 'turnIncome' | 'snakeEyesBonus' | 'pot' | 'bank'
  | 'incomeTaxPercent' | 'luxuryTax' | 'jailFine' | 'fineAtLastThrow' | 'rentInJail' | 'mustBuy' | 'firstLapBuying'
  | 'auctions' | 'trading' | 'debtTrading' | 'cardTrading' | 'manageBetween' | 'groupRent' | 'building' | 'evenBuilding'
  | 'housesBeforeHotel' | 'houses' | 'hotels' | 'mortgages' | 'mortgageInterest' | 'mortgageBuilt' | 'cardDraw'
  | 'shortfall' | 'outAt' | 'endAt' | 'rankBy' | 'goalWorth' | 'order' | 'maxRounds' | 'maxTurns' | 'onLimit';

/** What a turn does on average, for one who has certain dice. */
export interface TurnOdds {
  /** By square: how often it is landed on. */
  readonly odds: readonly number[];
  /** How many salaries it earns. Null where that goes by the throws alone. */
  readonly laps: number | null;
  /** The cash that lists of effects pay, less what they take. */
  readonly windfall: number;
}

const known = new Map<string, TurnOdds>();

/** Whether there is more to a turn than where its throws end: a square on the way, a leap, or a turn missed. */
function hasDetours({ squares, decks }: Board, { speedDie }: Rules): boolean {
  const isDetour = (card: Card) =>
    'do' in card ||
    'forward' in card ||
    'skip' in card ||
    ('nearest' in card && card.nearest === 'street');
  return (
    speedDie !== 'never' ||
    squares.some(({ kind }) => kind === 'action') ||
    Object.values(decks).some((cards) => cards.some(isDetour))
  );
}

const cashIn = (effects: readonly Effect[]) =>
  effects.reduce((sum, effect) => sum + ('cash' in effect ? effect.cash : 0), 0);

/** Plays the walk, and counts from its events. */
function walkWithDetours(dealer: Dealer, { squares, decks }: Board): TurnOdds {
  const listed = new Map(
    Object.entries(decks).map(([name, cards]) => [
      name,
      new Map(cards.map((card) => [card.id, 'do' in card ? cashIn(card.do) : 0])),
    ]),
  );
  const landings = squares.map(() => 0);
  let laps = 0;
  let windfall = 0;
  dealer.game.addListener({
    push(event) {
      if (event.type === 'move') landings[event.to]++;
      else if (event.type === 'pay' && event.reason === 'salary') laps += event.amount;
      else if (event.type === 'card') windfall += listed.get(event.deck)?.get(event.card) ?? 0;
      else if (event.type === 'action')
        windfall += cashIn(listsOn(squares[event.square], decks)[0]);
    },
  });
  dealer.play();
  return {
    odds: landings.map((count) => count / TURNS_WALKED),
    laps: laps / TURNS_WALKED,
    windfall: windfall / TURNS_WALKED,
  };
}

function walkPlainly(dealer: Dealer): TurnOdds {
  dealer.play();
  const odds = dealer.game.spaces.map(({ landed }) => landed / TURNS_WALKED);
  return { odds, laps: null, windfall: 0 };
}

/** Interest on a walker's great income would soon pass the limit of a balance, and it moves nobody. */
const withoutInterest = (key: string, value: unknown) =>
  key === 'percent' && typeof value === 'number' ? 0 : value;

/**
 * The engine itself walks two players round this board, with these dice and cards, so there is no second
 * copy of how players move. They need an income where taxes are high, since nobody who is overdrawn can
 * pay to leave jail.
 */
export function computeTurnOdds(
  { board, rules }: BaseGame,
  dice: Rules['dice'],
  turnIncome: number,
): TurnOdds {
  const { speedDie, doublesAgain, doublesToJail, jailThrows } = rules;
  const moving: Omit<Rules, NotOfMoving> = {
    dice,
    speedDie,
    doublesAgain,
    doublesToJail,
    jailThrows,
  };
  const detours = hasDetours(board.definition, rules);
  const file = {
    preset: 'classic',
    board: board.definition,
    rules: {
      ...moving,
      ...(detours && { salary: 1 }),
      jailFine: 0,
      turnIncome,
      auctions: false,
      shortfall: 'overdraw',
      maxRounds: null,
      maxTurns: TURNS_WALKED,
    },
    players: ['walker', 'walker'],
  };
  const key = JSON.stringify(file);
  let walk = known.get(key);
  if (!walk) {
    const walker = () => ({ shouldBuy: () => false, inJail: () => 'pay' as const });
    const dealer = new Dealer(readSetup(JSON.parse(key, withoutInterest)), [walker, walker]);
    dealer.deal(0, 1);
    walk = detours ? walkWithDetours(dealer, board.definition) : walkPlainly(dealer);
    if (known.size === MOST_KEPT) known.clear();
    known.set(key, walk);
  }
  return walk;
}

/** The chance of each total of one throw, by that total. */
export function throwOdds(dice: readonly number[], { speedDie }: Rules): number[] {
  const ordinary = dice.reduce(
    (before, faces) => {
      const after = Array.from({ length: before.length + faces }, () => 0);
      before.forEach((chance, total) => {
        for (let face = 1; face <= faces; face++) after[total + face] += chance / faces;
      });
      return after;
    },
    [1],
  );
  if (speedDie === 'never') return ordinary;
  const totals = Array.from({ length: ordinary.length + 3 }, () => 0);
  for (const added of SPEED_DIE_PIPS)
    ordinary.forEach((chance, total) => (totals[total + added] += chance / SPEED_DIE_PIPS.length));
  return totals;
}
