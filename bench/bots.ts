import { type BoardFile, type Context, winChances } from 'rentier';
import { playGame } from 'rentier/core';
import { writeFileSync } from 'node:fs';
import { inTurn, report, simulate } from './measure.js';

const SCRATCH = 'build/scratch.json';
const four = (strategy: string) => ['-p', strategy, '--players', 4, '--threads', 1];

/** CPU milliseconds for each game beyond the first fifth, which pays for starting and warming up. */
function gameCost(game: (string | number)[], games: number): number {
  const seconds = (count: number) => simulate(...game, '-n', count).cpuSeconds;
  return (1000 * (seconds(games) - seconds(games / 5))) / (games - games / 5);
}

/** Groups of three, and a railroad on every tenth square. */
function longBoard(length: number): BoardFile {
  const squares = Array.from({ length: length - 1 }, (_, index) =>
    index % 10 === 4
      ? { kind: 'railroad' as const, price: 200, rent: [25, 50, 100, 200] }
      : {
          kind: 'street' as const,
          group: `group ${Math.floor(index / 3)}`,
          price: 100 + 30 * (index % 7),
          rent: [10, 50, 150, 450, 625, 750],
          houseCost: 100,
        },
  );
  return { squares: [{ kind: 'go' }, ...squares] };
}

/** Each position is new to the value, and is asked about once. */
function valueMicroseconds(): number {
  let [spent, asked] = [0, 0];
  const manage = ({ game }: Context) => {
    const started = performance.now();
    winChances(game);
    if (game.turns > 0) spent += performance.now() - started;
    asked++;
    return undefined;
  };
  const strategies = { asker: { shouldBuy: () => true, manage } };
  const file = { preset: 'classic', players: ['asker', 'trader', 'trader', 'trader'] };
  for (let gameNumber = 1; gameNumber <= 3000; gameNumber++) {
    if (gameNumber === 1000) [spent, asked] = [0, 0];
    playGame(file, { seed: 1, gameNumber, strategies });
  }
  return (1000 * spent) / asked;
}

export function bots(): void {
  console.log('CPU time for a classic game of four copies, on one thread');
  const classic = (strategy: string, games: number) => () =>
    gameCost(['--preset', 'classic', ...four(strategy)], games);
  const [first, trader, expert, master] = inTurn(
    3,
    classic('trader-v1', 50_000),
    classic('trader', 50_000),
    classic('expert', 5000),
    classic('master', 2000),
  );
  const times = (cost: number) => `${cost.toFixed(2)} ms, ${(cost / first).toFixed(2)}×`;
  report('trader-v1', times(first));
  report('trader', times(trader), 'at most 1.2×');
  report('expert', times(expert), 'at most 15×');
  report(
    'master',
    `${times(master)}, ${(master / expert).toFixed(2)}× expert`,
    'at most 3× expert',
  );
  report('planner', times(classic('planner', 20)()));
  report("A position's value", `${valueMicroseconds().toFixed(1)} µs`);
  console.log('CPU time for 80 turns with every deed dealt, on 100, 300 and 1,000 squares');
  for (const strategy of ['trader', 'expert', 'master']) {
    const costs = [100, 300, 1000].map((length) => {
      const rules = { dealtDeeds: length, maxTurns: 80 };
      writeFileSync(
        SCRATCH,
        JSON.stringify({ preset: 'classic', board: longBoard(length), rules }),
      );
      return gameCost([SCRATCH, ...four(strategy)], 150_000 / length).toFixed(1);
    });
    report(strategy, `${costs.join(', ')} ms`);
  }
}
