import { Random, Stream } from '../../engine/random.js';
import type { Axis, Point } from './axes.js';
import { SMALLEST_POPULATION } from './plan.js';
import type { Trials } from './trials.js';

const LARGEST_POPULATION = 32;
const MOST_GENERATIONS = 16;
const GAMES_TO_JUDGE = 100;
const SHARE_OF_PARENTS = 1 / 3;
const TRIES_FOR_EACH_PLACE = 20;
/** Games count from 1, so no game has this one's luck. */
const NO_GAME = 0;

const within = (value: number, min: number, max: number) =>
  Math.max(min, Math.min(max, Math.floor(value)));

/** A number moves by up to `reach` of its range, and a choice becomes any. */
function mutated(index: number, { values }: Axis, reach: number, random: Random): number {
  if (typeof values[index] !== 'number') return random.below(values.length);
  const distance = 1 + Math.floor(random.fraction() ** 2 * reach * values.length);
  return within(index + (random.below(2) === 0 ? -distance : distance), 0, values.length - 1);
}

function breedChild(
  parents: readonly Point[],
  axes: readonly Axis[],
  reach: number,
  random: Random,
): Point {
  const couple = [0, 1].map(() => parents[random.below(parents.length)]);
  return axes.map((axis, at) => {
    const inherited = couple[random.below(2)][at];
    return random.below(axes.length) === 0 ? mutated(inherited, axis, reach, random) : inherited;
  });
}

/** Breeds from the best third of each generation. Gives the last one's best, and the starting point. */
export async function evolve(trials: Trials, budget: number): Promise<Point[]> {
  const { axes, current } = trials.plan;
  const size = within(Math.sqrt(budget / GAMES_TO_JUDGE), SMALLEST_POPULATION, LARGEST_POPULATION);
  const generations = within(budget / size / GAMES_TO_JUDGE, 1, MOST_GENERATIONS);
  const random = new Random();
  random.seed(trials.seed, NO_GAME, Stream.Order);

  async function filled(kept: readonly Point[], pick: () => Point): Promise<Point[]> {
    const points = new Map(kept.map((point) => [point.join(), point]));
    for (let tries = size * TRIES_FOR_EACH_PLACE; tries > 0 && points.size < size; tries--) {
      const point = pick();
      if (!points.has(point.join()) && (await trials.isPlayable(point)))
        points.set(point.join(), point);
    }
    return [...points.values()];
  }

  const asItIs = axes.map(({ values }, axis) => Math.max(0, values.indexOf(current[axis])));
  const start = (await trials.isPlayable(asItIs)) ? asItIs : axes.map(() => 0);
  let population = await filled([start], () =>
    axes.map(({ values }) => random.below(values.length)),
  );
  for (let left = generations; ; left--) {
    // Parents start from nothing too, so that one lucky generation does not keep them on top.
    const candidates = population.map((point) => trials.candidateAt(point));
    await trials.play(candidates, Math.floor(budget / generations / candidates.length));
    const ranking = trials.ranked(candidates).map(({ point }) => point);
    if (left === 1 || trials.cutShort) {
      // Where differences are small a population drifts, so the start gets a second hearing.
      const finalists = ranking.slice(0, Math.ceil(size / 2));
      return finalists.some((point) => point.join() === start.join())
        ? finalists
        : [...finalists, start];
    }
    const parents = ranking.slice(0, Math.ceil(size * SHARE_OF_PARENTS));
    const reach = left / generations / 2;
    population = await filled(parents, () => breedChild(parents, axes, reach, random));
  }
}
