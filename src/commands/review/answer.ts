import { assumedOfRecord, isCutOff } from '../../analysis/assumptions.js';
import { compare, Comparison, glanceAt, findReversals } from '../../analysis/compare.js';
import { Evaluator, seedFor } from '../../analysis/evaluate.js';
import { toEstimate, isClear, LEAST_GAMES, addGains } from '../../analysis/margins.js';
import type { Depth } from '../../analysis/options.js';
import { nameAt } from '../../analysis/situation.js';
import { InputError, withPlace } from '../../rules/errors.js';
import { Field } from '../../rules/field.js';
import type { GameFile } from '../../rules/game-file.js';
import { readOptions } from '../../rules/option.js';
import { readPlayerRef } from '../../rules/player-ref.js';
import { readSeed } from '../../rules/seed.js';
import type { Runner } from '../../run/runner.js';
import type { Estimate } from '../../stats/intervals.js';
import { resultHeader } from '../../stats/result.js';
import { turnCeiling } from '../../stats/summary.js';
import { correctionsIn, readRecord } from '../../stepping/record.js';
import type { CommandOptions, Work } from '../command.js';
import { REVIEW } from './command.js';
import { gradePlay } from './grades.js';
import {
  betterAt,
  totalCost,
  type Suspect,
  type Habit,
  habitsAmong,
  worstSuspect,
} from './habits.js';
import { traceHistory } from './history.js';
import { luckGames, measureLuck } from './luck.js';
import type { ReviewedDecision, ReviewedPlayer, ReviewResult } from './result.js';

export type { ReviewedDecision, ReviewResult };

const MOST_FINDINGS = 12;
/** A smaller cost is within the judge's own error. */
const LEAST_FINDING = 0.008;
const FIRST_LOOK = 12;
/** The play-outs that the suspects share, and the least and most for each. Whole games need many times more. */
const SECOND_LOOK = { all: 300, least: 4, most: 32, ifWhole: 8 };
const CLOSE_LOOK = { options: 3, games: 60 };

function planReview(asked: CommandOptions<typeof REVIEW>) {
  const { record: written, for: player, games, depth } = readOptions(REVIEW.options, asked);
  if (!written)
    throw new InputError(
      'a review needs the record of a game or its transcript, as play --save writes them.',
    );
  const record = withPlace('record', () => readRecord(written));
  const { players } = record.stepper.seating.setup;
  const judged =
    player !== undefined
      ? [readPlayerRef(new Field(player, 'for'), players)]
      : record.stops.length > 0
        ? record.stops
        : [...players.keys()];
  return { record, judged, games, depth, assumed: assumedOfRecord(record, asked) };
}

function describeHabit(habit: Habit, among: number): ReviewedDecision {
  const worst = worstSuspect(habit.suspects);
  const { decision, turn, number, place } = worst.move;
  const { options, start } = worst.comparison.choice;
  const [chosen, best] = [options[0], options[betterAt(worst)]];
  const cost = totalCost(habit);
  const tested = Math.max(among, worst.comparison.among);
  return {
    turn,
    decision: number,
    kind: decision.kind,
    player: start.players[decision.seat].name,
    chosen: chosen.label,
    best: best.label,
    ...(best.reason && { reason: best.reason }),
    actions: { chosen: [...chosen.actions], best: [...best.actions] },
    cost: toEstimate(cost, tested),
    isMistake: cost.value > 0 && isClear(cost, tested),
    turns: habit.turns,
    place,
  };
}

/** Judges a played game's decisions by what could be known at each, and measures its luck apart from them. */
export async function reviewOn(
  runner: Runner,
  _game: GameFile,
  asked: CommandOptions<typeof REVIEW>,
): Promise<ReviewResult> {
  const { signal, onProgress } = asked;
  const { record, judged, games, depth: fixed, assumed } = planReview(asked);
  const { game, seating, stop } = record.stepper;
  const seed = readSeed(asked.seed);
  const warnings = correctionsIn(record);
  const { choices, turns, chances } = await traceHistory(record, judged, assumed, signal);
  const all = choices.map(({ move, choice }) => ({
    move,
    // Not by its place among the answers, so that each form of a game's record has the same review.
    comparison: new Comparison(choice, seedFor(seed, 100 * move.turn + move.number)),
  }));
  const depth: Depth = fixed ?? all.at(0)?.comparison.neededDepth ?? 'normal';
  const scale = depth === 'deep' ? SECOND_LOOK.ifWhole : 1;
  const closely = games ?? scale * CLOSE_LOOK.games;
  const found = { habits: null as Habit[] | null, luck: null as Estimate[] | null };
  let decisions: ReviewedDecision[] = [];

  function playerAt(seat: number, listed: number): ReviewedPlayer {
    const isOwn = ({ move }: Suspect) => move.decision.seat === seat;
    const own = found.habits?.filter(({ suspects }) => isOwn(suspects[0]));
    const sum = judged.includes(listed) && own && addGains(own.map(totalCost));
    const cost = sum ? toEstimate({ ...sum, value: Math.max(0, sum.value) }) : null;
    const choices = all.filter(isOwn).length;
    const grade = cost && gradePlay(cost.value, choices);
    return { name: nameAt(game, seat), luck: found.luck?.[seat] ?? null, cost, choices, grade };
  }
  const resultSoFar = (): ReviewResult => ({
    ...resultHeader(seating.setup),
    seed,
    method: REVIEW.method,
    depth,
    games: closely,
    isOver: stop === null && !isCutOff(record),
    assumed: game.players.map(({ seat }) => ({
      name: nameAt(game, seat),
      strategy: assumed.strategies[seat],
    })),
    players: game.players.map(({ seat, listed }) => playerAt(seat, listed)),
    chances: chances.map((players, at) => ({ turn: seating.setup.played.turns + at, players })),
    decisions: decisions.filter(({ cost }) => cost.value > 0),
    warnings,
  });
  const evaluator = new Evaluator(runner, {
    signal,
    onProgress: (progress) => onProgress?.({ ...progress, resultSoFar }),
  });
  const listComparisons = (suspects: readonly Suspect[]) =>
    suspects.map(({ comparison }) => comparison);

  /** The quick look picks the option to set against each move, and fresh dice measure it. */
  async function findHabits(): Promise<Habit[]> {
    await glanceAt(evaluator, listComparisons(all), [FIRST_LOOK]);
    if (evaluator.isStopped) return [];
    const habits = habitsAmong(all);
    const suspects = habits.flatMap((habit) => habit.suspects);
    const { least, most } = SECOND_LOOK;
    const each = Math.max(least, Math.min(most, Math.round(SECOND_LOOK.all / suspects.length)));
    for (const { comparison } of suspects) comparison.shortlist(2);
    await compare(evaluator, listComparisons(suspects), depth, () => [scale * each]);
    return habits;
  }

  async function lookClosely(habits: readonly Habit[]): Promise<void> {
    const costliest = habits
      .filter((habit) => totalCost(habit).value > LEAST_FINDING)
      .sort((a, b) => totalCost(b).value - totalCost(a).value)
      .slice(0, MOST_FINDINGS);
    const looks = new Map<Comparison, number[]>();
    const halves = [closely / 2].filter((half) => !games && half >= LEAST_GAMES);
    for (const { suspects } of costliest) {
      const worst = worstSuspect(suspects);
      for (const each of suspects)
        looks.set(each.comparison, [Math.ceil(closely / suspects.length)]);
      looks.set(worst.comparison, [...halves, closely]);
      worst.comparison.shortlist(CLOSE_LOOK.options);
    }
    await compare(evaluator, [...looks.keys()], depth, (comparison) => looks.get(comparison) ?? []);
    if (evaluator.isStopped) return;
    const worsts = listComparisons(costliest.map(({ suspects }) => worstSuspect(suspects)));
    const reversals = await findReversals(evaluator, worsts, [LEAST_GAMES]);
    decisions = costliest
      .map((habit, at) => {
        const good = worsts[at].choice.options.at(reversals[at] ?? Infinity);
        return {
          ...describeHabit(habit, costliest.length),
          ...(good && { withGoodPlay: good.label }),
        };
      })
      .sort((a, b) => b.cost.value - a.cost.value);
  }

  const options = all.reduce((sum, { comparison }) => sum + comparison.entered.length, 0);
  evaluator.expected =
    options * FIRST_LOOK +
    scale * 2 * SECOND_LOOK.all +
    2 * MOST_FINDINGS * closely +
    turns.length * luckGames(turns.length).any;
  onProgress?.({ done: 0, total: evaluator.expected, resultSoFar });
  const habits = await findHabits();
  if (!evaluator.isStopped) await lookClosely((found.habits = habits));
  if (!evaluator.isStopped) found.luck = await measureLuck(evaluator, turns, assumed, seed);
  evaluator.finish();
  return { ...resultSoFar(), ...(evaluator.isStopped && { partial: true }) };
}

export const work: Work<CommandOptions<typeof REVIEW>, ReviewResult> = {
  answer: reviewOn,
  turns(_game, asked) {
    const { record, games, depth } = planReview(asked);
    const { game, seating } = record.stepper;
    const isWhole = depth === 'deep' || (asked.assume !== undefined && depth === undefined);
    const scale = isWhole ? SECOND_LOOK.ifWhole : 1;
    const length = isWhole ? turnCeiling(seating.setup) : 4 * game.players.length + 4;
    // Every answer may be a decision, and part of a habit that is looked at closely.
    const atEach = 8 * FIRST_LOOK * game.players.length + 2 * scale * LEAST_GAMES * length;
    const close = MOST_FINDINGS * CLOSE_LOOK.options * (games ?? scale * CLOSE_LOOK.games);
    return record.entries.length * atEach + close * length;
  },
};
