import { measure, median, report } from './measure.js';

const ROUNDS = 5;

/** The first call in a fresh process, before V8 has compiled anything. */
function milliseconds(game: string): string {
  const script = `
    import { BOARDS } from './dist/core.js';
    import { exact } from './dist/index.js';
    const classic = BOARDS.classic;
    const game = ${game};
    const started = performance.now();
    await exact(game);
    console.log(performance.now() - started);`;
  const take = () =>
    Number(measure(process.execPath, ['--input-type=module', '-e', script]).output);
  return `${median(Array.from({ length: ROUNDS }, take)).toFixed(0)} ms`;
}

export function exact(): void {
  const longBoard = '{ ...classic, squares: Array(25).fill(classic.squares).flat() }';
  console.log('Exact odds');
  report('the classic board', milliseconds("{ preset: 'classic' }"), 'under 50 ms');
  report('1,000 squares', milliseconds(`{ board: ${longBoard} }`), 'under 5 s');
  report(
    '1,000 squares, two dice of 100 faces',
    milliseconds(`{ board: ${longBoard}, rules: { dice: [100, 100] } }`),
    'under 5 s',
  );
}
