import { scale } from '@observablehq/plot';
import { type Board, isDeed } from '../../rules/board.js';
import type { SimulateResult } from '../../stats/summary.js';
import { percent } from '../wording.js';
import type { Statistic } from './statistics.js';

export { type Statistic, STATISTICS } from './statistics.js';

export const HEAT_TITLES = {
  ownedByWinner: 'Owned by the winner',
  landed: 'Landed on',
  lostOn: 'Lost on',
  ownedBySecond: 'Owned by second place',
};

export interface Heat {
  readonly title: string;
  /** By square; null where the figure does not apply. */
  readonly values: readonly (number | null)[];
  readonly low: number;
  readonly high: number;
  /** Whether some values lie past the ends of the scale. */
  readonly clipped: boolean;
  colourFor(value: number): string;
  format(value: number): string;
}

/** The least span of a scale, as a share of its top: mere noise must not run from pale to dark. */
const LEAST_SPAN = 0.25;

function findEnds(values: number[]): [low: number, high: number] {
  if (values.length === 0) return [0, 0];
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const span = Math.max(most - least, LEAST_SPAN * most);
  const high = Math.min(1, most + (span - (most - least)) / 2);
  return [Math.max(0, Math.min(least, high - span)), high];
}

/** A scale of one hue, from light to dark, which reads the same to colour-blind eyes. */
export function heatFrom(
  title: string,
  values: (number | null)[],
  scheme: 'blues' | 'oranges',
  among = values,
): Heat {
  const shown = values.filter((value) => value !== null);
  const known = among.filter((value) => value !== null);
  const [low, high] = findEnds(known);
  const colours = scale({
    color: {
      type: 'linear',
      scheme,
      domain: [low, high > low ? high : low + 1],
      range: [0.08, 0.9],
      clamp: true,
    },
  });
  const places = high < 0.01 ? 2 : high < 0.2 || high - low < 0.05 ? 1 : 0;
  return {
    title,
    values,
    low,
    high,
    clipped: shown.some((value) => value < low || value > high),
    colourFor: (value) => colours.apply(value) as string,
    format: (value) => percent(value, places),
  };
}

/** Landings, scaled to the deeds: the jail's share would otherwise wash out all their differences. */
export function landingHeat(title: string, shares: number[], { squares }: Board): Heat {
  const onDeeds = shares.filter((_, square) => isDeed(squares[square]));
  return heatFrom(title, shares, 'oranges', onDeeds.length > 1 ? onDeeds : shares);
}

/** The winner's deeds, and the chosen statistic. */
export function makeHeats({ squares }: SimulateResult, board: Board, statistic: Statistic): Heat[] {
  const onDeeds = (figure: 'ownedByWinner' | 'ownedBySecond') =>
    squares.map((shares, square) => (isDeed(board.squares[square]) ? shares[figure] : null));
  const title = HEAT_TITLES[statistic];
  const second = {
    landed: () =>
      landingHeat(
        title,
        squares.map(({ landed }) => landed),
        board,
      ),
    lostOn: () =>
      heatFrom(
        title,
        squares.map(({ lostOn }) => lostOn),
        'oranges',
      ),
    ownedBySecond: () => heatFrom(title, onDeeds('ownedBySecond'), 'oranges'),
  };
  return [
    heatFrom(HEAT_TITLES.ownedByWinner, onDeeds('ownedByWinner'), 'blues'),
    second[statistic](),
  ];
}
