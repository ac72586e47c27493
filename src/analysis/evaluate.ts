// Plays a position on with fresh dice, as far as a depth says, and takes the value of where that leads.
import type { Scenario } from '../engine/decisions/apply.js';
import type { Position } from '../rules/game-file.js';
import { LIMITS } from '../rules/limits.js';
import { PRESETS } from '../rules/presets.js';
import type { Batch, PlayedBatch } from '../run/batch.js';
import type { RunOptions } from '../run/options.js';
import { inBatches, type Runner, runnerLike } from '../run/runner.js';
import { headCount } from '../stats/leaders.js';
import { type Depth, GOOD_PLAY } from './options.js';

/** After an option has run its course. Few players get more rounds, since it is turns that bring the value nearer the truth. */
const NORMAL = { rounds: 3, turns: 12 };
/** Longer than any game. */
const TO_THE_END = 2 ** 28;
/** Each depth has dice of its own, so that what one picks, the next measures fairly. */
const FIRST_GAME = { deep: 1, normal: 1 + LIMITS.games / 2, quick: 1 + (3 * LIMITS.games) / 4 };
const LARGEST_BATCH = 20_000;
/** A new thread must warm up and set up each position again, so it repays only far more short games than whole ones. */
const WORTH_SHARING = 0.1;

/** Where one play-out stopped. */
export interface Outcome {
  /** By seat: the value, or once the game is over, the share of the win. */
  readonly chances: readonly number[];
  readonly isOver: boolean;
}

/** A position to play on from, with its players' strategies. */
export interface Origin {
  readonly start: Position;
  readonly seed: number;
  /** How many turns its scenarios take to run their course. */
  readonly turns: number;
  /** The seat that is making a plan, which even a quick look leaves to its scenario. */
  readonly planner?: number;
}

/** The games of one scenario at one depth, so far. */
export interface PlayOuts {
  readonly depth: Depth;
  readonly isClassic: boolean;
  readonly batch: Omit<Batch, 'count'>;
  readonly outcomes: Outcome[];
}

const stillIn = ({ players }: Position) => players.filter(({ out }) => !out);

function horizonTurns({ start, turns }: Origin, depth: Depth): number {
  if (depth !== 'normal') return depth === 'quick' ? turns : TO_THE_END;
  return Math.max(turns + 1, NORMAL.turns, NORMAL.rounds * stillIn(start).length);
}

/** The game that the value knows best. */
function isClassic({ board, rules, players }: Position): boolean {
  const usual = { ...rules, ...PRESETS.classic.rules };
  const { order, maxRounds, maxTurns } = rules;
  const isSame = JSON.stringify({ ...usual, order, maxRounds, maxTurns }) === JSON.stringify(rules);
  return (
    isSame && (board === 'classic' || board === 'london') && !players.some((each) => each.rules)
  );
}

export const isGoodPlay = (start: Position) =>
  stillIn(start).every(({ strategy }) => strategy === GOOD_PLAY);

/** The value is that of good players; and where the game is about to stop, whole games cost no more. */
export function trustsValue(origin: Origin): boolean {
  const { rules, played } = origin.start;
  const rounds = (rules.maxRounds ?? Infinity) - played.rounds;
  const turns = (rules.maxTurns ?? Infinity) - played.turns;
  const left = Math.min(turns, rounds * stillIn(origin.start).length);
  return isGoodPlay(origin.start) && left > 2 * horizonTurns(origin, 'normal');
}

export function makePlayOuts(origin: Origin, scenario: Scenario, depth: Depth): PlayOuts {
  const { start, seed, turns, planner } = origin;
  // At a quick look only the dice fall: the value knows what bargaining and building will bring.
  const rests = start.players.map((_, seat) =>
    seat === planner ? (scenario.rests?.[seat] ?? 0) : turns,
  );
  const batch = {
    game: start,
    scenario: depth === 'quick' ? { ...scenario, rests } : scenario,
    horizon: horizonTurns(origin, depth),
    seed,
    first: FIRST_GAME[depth],
    outcomes: true,
  };
  return { depth, isClassic: isClassic(start), batch, outcomes: [] };
}

/** A seed for each of many things, so that their errors do not add up. */
export const seedFor = (seed: number, place: number) =>
  (seed % 2 ** 26) * 2 ** 26 + ((Math.floor(seed / 2 ** 26) + place) % 2 ** 26);

export class Evaluator {
  /** The games that the caller thinks it will ask for, which shapes the progress. */
  expected = 0;
  private done = 0;
  /** Whole games end in few ways, so millions take little memory. */
  private readonly endings = new Map<number, Outcome>();

  constructor(
    private readonly runner: Runner,
    private readonly controls: Pick<RunOptions, 'signal' | 'onProgress'> = {},
  ) {}

  get isStopped(): boolean {
    return this.controls.signal?.aborted ?? false;
  }

  /** Plays until each order has its games. The play-outs of one order share their dice, and stay in step if it is stopped. */
  async play(orders: readonly { each: readonly PlayOuts[]; games: number }[]): Promise<void> {
    const all = orders.flatMap(({ each }) => each);
    const had = all.map(({ outcomes }) => outcomes.length);
    // The orders' missing games are laid end to end, and a stretch of them is played at a time.
    let [end, lacking] = [0, 0];
    const spans = orders.flatMap(({ each, games }) => {
      const from = Math.min(games, ...each.map(({ outcomes }) => outcomes.length));
      const offset = (end += games - from) - games;
      return each.map(({ outcomes: { length } }) => {
        lacking += Math.max(0, games - length);
        return { offset, games };
      });
    });
    const play = async (first: number, count: number) => {
      const parts = spans.flatMap(({ offset, games }, at) => {
        const from = Math.max(had[at], first - 1 - offset);
        const to = Math.min(games, first - 1 + count - offset);
        const { batch } = all[at];
        if (from >= to) return [];
        const played = this.runner.play({ ...batch, first: batch.first + from, count: to - from });
        return played.then(({ outcomes: { leaders }, winChances, milliseconds }) => {
          if (!winChances) throw new Error('a worker of the queue is too old to judge: update it.');
          return { at, leaders, winChances, milliseconds };
        });
      });
      const played = await Promise.all(parts);
      return { played, milliseconds: played.reduce((sum, part) => sum + part.milliseconds, 0) };
    };
    const { signal, onProgress } = this.controls;
    if (end === 0 || (this.isStopped && this.done > 0)) return;
    this.expected = Math.max(this.expected, this.done + lacking + 1);
    const schedule = { games: end, largestBatch: LARGEST_BATCH, signal, play };
    const share = all.some(({ depth }) => depth === 'deep') ? 1 : WORTH_SHARING;
    const runner = runnerLike(this.runner, {
      expect: (left) => this.runner.expect?.(share * left),
    });
    for await (const { played } of inBatches(runner, schedule)) {
      for (const { at, leaders, winChances } of played) this.take(all[at], leaders, winChances);
      onProgress?.({ done: this.done, total: this.expected });
    }
  }

  /** Says that no more games will be played, which may be sooner than expected. */
  finish(): void {
    if (!this.isStopped) this.controls.onProgress?.({ done: this.done, total: this.done });
  }

  private take(
    { batch, outcomes }: PlayOuts,
    leaders: PlayedBatch['outcomes']['leaders'],
    values: number[][],
  ): void {
    let next = 0;
    for (const led of leaders) {
      if (led > 0 && !this.endings.has(led)) {
        const winShare = (_: unknown, seat: number) => ((led >> seat) & 1) / headCount(led);
        this.endings.set(led, { chances: (batch.game.players ?? []).map(winShare), isOver: true });
      }
      outcomes.push(this.endings.get(led) ?? { chances: values[next++], isOver: false });
    }
    this.done += leaders.length;
  }
}
