import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { balance, board, simulate, tune } from 'rentier';
import { expect, it } from 'vitest';
import { townBoard } from '../test/support/town-boards.js';

const pathOf = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const DESIGNER = pathOf('../../shared/odd-boards/designer.csv');
const FILES = [
  'classic',
  pathOf('../examples/boards/harbour.csv'),
  ...(existsSync(DESIGNER) ? [DESIGNER] : []),
];
const BOARDS = [
  ...(await Promise.all(FILES.map(async (file) => (await board(file)).board))),
  ...[11, 12, 13, 14, 15].map(townBoard),
];

/** In wins in 100, from the lower of the two middle gains. */
function widestGap(gains: number[]): number {
  const middle = gains.toSorted((a, b) => a - b)[(gains.length - 1) >> 1];
  return 100 * Math.max(...gains.map((gain) => Math.abs(gain - middle)));
}

async function scoresOf(game, holdings, players: number) {
  const scores: number[] = [];
  for (const { squares } of holdings) {
    const cash = 1500 - squares.reduce((sum, at) => sum + game.board.squares[at].price, 0);
    const seated = [
      { strategy: 'trader', deeds: squares, cash },
      ...Array(players - 1).fill('trader'),
    ];
    scores.push(
      (await simulate({ ...game, players: seated }, { seed: 3, games: 2000 })).players[0].score
        .value,
    );
  }
  return scores;
}

it.each(BOARDS)(
  'tunes $name for four, as the balance report on another seed agrees',
  async (given) => {
    const tuned = await tune({ preset: 'classic', board: given }, { seed: 1 });
    const game = { preset: 'classic', board: tuned.board };
    const report = await balance(game, { seed: 2, games: 4000 });
    const [four] = report.tables.filter(({ players }) => players === 4);
    const gap = widestGap(report.holdings.map(({ atPrice }) => atPrice!.value));
    const [master] = tuned.checks;
    console.info(given.name, {
      before: widestGap(tuned.before[0].gains.map(({ value }) => value)).toFixed(1),
      four: gap.toFixed(1),
      three: widestGap(await scoresOf(game, tuned.holdings, 3)).toFixed(1),
      five: widestGap(await scoresOf(game, tuned.holdings, 5)).toFixed(1),
      master: widestGap(master.table.gains.map(({ value }) => value)).toFixed(1),
      turns: `${four.medianTurns} of ${tuned.goalTurns}`,
      limit: four.limitRate.value,
      firstSeat: four.firstSeat!.value.toFixed(3),
      balanced: [tuned.balanced, report.balanced],
      played: tuned.played,
      warnings: tuned.warnings,
    });
    expect(gap).toBeLessThan(5);
    expect(Math.abs(four.medianTurns / tuned.goalTurns - 1)).toBeLessThanOrEqual(0.15);
    expect(four.limitRate.value).toBeLessThanOrEqual(0.1);
    expect(report.findings).toEqual([]);
    // Rents and prices have no hold on the first seat's edge, which the verdict also counts.
    expect(report.balanced).toBe(four.firstSeat!.value < 0.3);
  },
);
