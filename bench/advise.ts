import { median, rentier, report } from './measure.js';

const TRADE = 'Illinois Avenue + 100 for New York Avenue';

export function advise(): void {
  console.log('Advice on a mid-game trade among four traders');
  const runs = [1, 2, 3].map((seed) =>
    rentier('advise', 'examples/a-trade.yaml', '--trade', TRADE, '--seed', seed, '--json'),
  );
  const margins = runs.flatMap(({ output }) => {
    const { changes } = JSON.parse(output) as {
      changes: { score: { low: number; high: number } }[];
    };
    return changes.map(({ score }) => 50 * (score.high - score.low));
  });
  const seconds = median(runs.map((run) => run.seconds));
  report('The answer, with its fair price', `${seconds.toFixed(1)} s`, 'under 5 s');
  report('The same in CPU time', `${median(runs.map((run) => run.cpuSeconds)).toFixed(1)} s`);
  report("Widest margin of a player's change", `±${Math.max(...margins).toFixed(2)}`, '±1 point');
}
