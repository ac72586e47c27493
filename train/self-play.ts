import { Dealer } from '../src/engine/dealer.js';
import { isOver } from '../src/engine/turn.js';
import { GameView } from '../src/engine/view.js';
import { readSetup } from '../src/rules/setup.js';
import { Expert } from '../src/strategies/expert/expert.js';
import { surveyOf } from '../src/strategies/survey.js';
import { USUAL_TRADER } from '../src/strategies/trader/settings.js';
import { Trader } from '../src/strategies/trader/trader.js';
import { Feature, Features } from '../src/strategies/value/features.js';
import { chancesOf } from '../src/strategies/value/value.js';
import { Chance } from './chance.js';
import { tradeAtRandom } from './random-trades.js';
import { anyTable } from './tables.js';

const GAMES_AT_TABLE = 40;
/** Positions are noted about this many turns apart, and further apart as a game drags on. */
const TURNS_APART = 7;
const MOST_TURNS_APART = 2000;
const LONG_GAME = 150;
/** The chance of a random trade at each position noted. */
const MEDDLING = 0.1;

export interface Task {
  readonly seed: number;
  readonly table: number;
  /** With none, traders play. */
  readonly parameters: Float64Array | null;
}

/** One game's positions in order. Each is the table's features, and then those of each player still in. */
export interface PlayedGame {
  readonly numbers: Float32Array;
  /** For each position: a bit for each seat still in; and whether a random trade came next. */
  readonly seats: number[];
  readonly meddled: boolean[];
  /** By seat, each player's share of the win. */
  readonly shares: number[];
}

function playNoting(
  dealer: Dealer,
  view: GameView,
  features: Features,
  chance: Chance,
): PlayedGame {
  const { game } = dealer;
  const numbers: number[] = [];
  const seats: number[] = [];
  const meddled: boolean[] = [];
  const meddling = chance.happens(0.25) ? 0 : MEDDLING;
  const playOn = () => {
    const age = game.turns / LONG_GAME;
    const furthest = Math.min(MOST_TURNS_APART, Math.floor(2 * TURNS_APART * (1 + age * age)));
    dealer.play(game.turns + 1 + chance.below(furthest));
  };
  if (chance.happens(0.8)) playOn();
  while (!isOver(game)) {
    features.read();
    for (const number of features.table.numbers) numbers.push(number);
    for (const seat of features.seats)
      for (let at = 0; at < (Feature.Count as number); at++)
        numbers.push(features.players[seat * Feature.Count + at]);
    seats.push(features.seats.reduce((bits, seat) => bits | (1 << seat), 0));
    const meddles = chance.happens(meddling);
    meddled.push(meddles);
    if (meddles) tradeAtRandom(game, chance);
    else playOn();
  }
  return { numbers: Float32Array.from(numbers), seats, meddled, shares: chancesOf(view) };
}

/** Sets a table, and plays its games. They depend on the task alone, and not on the thread. */
export default function playTable({ seed, table, parameters }: Task): PlayedGame[] {
  const chance = new Chance(seed, table);
  const setup = readSetup(anyTable(chance));
  const player = () => (parameters ? new Expert(parameters) : new Trader(USUAL_TRADER));
  const dealer = new Dealer(
    setup,
    setup.players.map(() => player),
  );
  const view = new GameView(dealer.game);
  const features = new Features(view, surveyOf(view));
  return Array.from({ length: GAMES_AT_TABLE }, (_, index) => {
    dealer.deal(seed, table * GAMES_AT_TABLE + index + 1);
    return playNoting(dealer, view, features, chance);
  });
}
