import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type GameFile, simulate, winChances } from 'rentier';
import { describe, expect, it } from 'vitest';
import { unplayed } from '../src/engine/dealer.js';
import { toPosition } from '../src/engine/position.js';
import { isOver } from '../src/engine/turn.js';
import { GameView } from '../src/engine/view.js';
import { readSetup } from '../src/rules/setup.js';
import { readLinearValue } from '../src/strategies/expert/linear/value.js';
import { makeDealer } from '../src/strategies/registry.js';
import { chancesBy } from '../src/strategies/value/value.js';
import { folderWith } from '../test/support/cli.js';
import { generatedBoard } from '../train/boards.js';
import { Chance } from '../train/chance.js';
import { SEED, several } from './gauntlet.js';

const PLAY_OUTS = 200;

/** Positions from all stages of a game, from its 3rd round and over so many more. A limit in the rules would change the play before it. */
function positionsOf(file: GameFile, count: number, rounds = 36): GameFile[] {
  const dealer = makeDealer(readSetup({ preset: 'classic', ...file }));
  const positions: GameFile[] = [];
  for (let gameNumber = 1; positions.length < count; gameNumber++) {
    dealer.deal(7, gameNumber);
    dealer.play(file.players.length * (3 + ((7 * gameNumber) % rounds)));
    if (!isOver(dealer.game)) positions.push({ ...toPosition(dealer.game), decks: {} });
  }
  return positions;
}

const expertsChances = (position: GameFile) =>
  chancesBy(readLinearValue, new GameView(unplayed(readSetup(position))));
const mean = (numbers: number[]) => numbers.reduce((sum, number) => sum + number) / numbers.length;

/** The mean error of the value, and of expert's. Each is scaled down by the share of its square that is the play-outs' own luck. */
async function errorsOf(label: string, positions: GameFile[]) {
  const [errors, luck] = [[[], []] as number[][], [] as number[]];
  for (const position of positions) {
    const { players } = await simulate(position, { games: PLAY_OUTS, seed: 8 });
    const values = [winChances(position), expertsChances(position)];
    players.forEach(({ score: { value } }, seat) => {
      if (values[0][seat] === 0) return;
      luck.push((value * (1 - value)) / (PLAY_OUTS - 1));
      values.forEach((chances, at) => errors[at].push(Math.abs(chances[seat] - value)));
    });
  }
  const [error, experts] = errors.map(
    (each) =>
      mean(each) * Math.sqrt(Math.max(0, 1 - mean(luck) / mean(each.map((one) => one * one)))),
  );
  const points = (share: number) => (100 * share).toFixed(1);
  console.log(
    `${label}: off by ${points(error)} (${points(mean(errors[0]))} with the luck, ${points(Math.max(...errors[0]))} at worst); expert's by ${points(experts)}`,
  );
  return { error, experts };
}

describe('the value, against play-outs by master', () => {
  const players = several(4, 'master');

  it.each([
    [4, 0.025],
    [2, 0.04],
  ])('at %d seats is within %d on average', async (seats, most) => {
    const { error } = await errorsOf(
      `${seats} seats`,
      positionsOf({ players: several(seats, 'master') }, 60),
    );
    expect(error).toBeLessThanOrEqual(most);
  });

  const onBoards = () =>
    [4, 5, 7, 9, 11, 14].flatMap((groups) =>
      positionsOf({ players, board: generatedBoard(new Chance(SEED, groups), groups) }, 6),
    );
  // Those that are expected to fail are named in docs/value.md.
  for (const [label, check, positions] of [
    ['generated boards', it.fails, onBoards],
    ['speed', it, () => positionsOf({ players, preset: 'speed' }, 36, 24)],
    ['6 seats', it.fails, () => positionsOf({ players: several(6, 'master') }, 30)],
  ] as const)
    check(`has a third less error than expert's: ${label}`, async () => {
      const { error, experts } = await errorsOf(label, positions());
      expect(error).toBeLessThanOrEqual((2 / 3) * experts);
    });

  const poor = { strategy: 'master', rules: { salary: 100, dice: [6] } };
  it.each([
    ['rich against poor', { players: ['master', poor] }, 36],
    ['first to 3,000', { players, rules: { goalWorth: 3000 } }, 24],
    ['first out, by cash', { players, rules: { endAt: 'first-out', rankBy: 'cash' } }, 24],
  ])('is within 10 points on average: %s', async (label, game, rounds) => {
    expect((await errorsOf(label, positionsOf(game, 40, rounds))).error).toBeLessThan(0.1);
  });
});

it('training gives one file for one seed on any number of threads, and another for another', () => {
  const folder = folderWith();
  const [one, two, other] = [
    [1, 1],
    [1, 2],
    [2, 2],
  ].map(([seed, threads]) => {
    const out = join(folder, `${seed}-${threads}`);
    const options = `--scale 0.001 --seed ${seed} --threads ${threads} --out`.split(' ');
    execFileSync('npm', ['run', 'train', '--', ...options, out], { stdio: 'ignore' });
    return readFileSync(join(out, 'src/strategies/value/weights.bin'), 'base64');
  });
  expect(two).toBe(one);
  expect(other).not.toBe(one);
});
