import { spawnSync } from 'node:child_process';

export const COMMAND = 'dist/cli/main.js';

export interface Measured {
  readonly output: string;
  readonly seconds: number;
  /** User and system time, of all threads. */
  readonly cpuSeconds: number;
  /** Of a Node process; NaN for any other. */
  readonly peakMegabytes: number;
}

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';

/** Runs a program to its end. The shell's `times` gives its CPU time, whatever it is written in. */
export function measure(
  program: string,
  args: readonly (string | number)[],
  expectedStatus = 0,
): Measured {
  const started = performance.now();
  const { stdout, stderr, status } = spawnSync(
    'sh',
    ['-c', '"$@" && times >&2', 'sh', program, ...args.map(String)],
    {
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    },
  );
  const seconds = (performance.now() - started) / 1000;
  if (status !== expectedStatus) throw new Error(`${program} ${args.join(' ')} failed:\n${stderr}`);
  const times = [...stderr.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  return {
    output: stdout,
    seconds,
    cpuSeconds: times.reduce(
      (sum, [, minutes, rest]) => sum + 60 * Number(minutes) + Number(rest),
      0,
    ),
    peakMegabytes: Number(/peak (\d+)/.exec(stderr)?.[1]) / 1024,
  };
}

export function rentier(...args: (string | number)[]): Measured {
  return measure(process.execPath, ['--import', REPORT_MEMORY, COMMAND, ...args]);
}

/** Runs a command that must refuse its input. */
export function refused(...args: string[]): Measured {
  return measure(process.execPath, ['--import', REPORT_MEMORY, COMMAND, ...args], 2);
}

/** Runs `simulate`, and counts the turns that it played. */
export function simulate(...args: (string | number)[]): Measured & { turns: number } {
  const run = rentier('simulate', '--seed', 1, '--json', ...args);
  const { games, turns } = JSON.parse(run.output) as { games: number; turns: { value: number } };
  return { ...run, turns: games * turns.value };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** Takes each measurement in turn, several times over, so that a slow spell falls on all alike. */
export function inTurn(rounds: number, ...measurements: (() => number)[]): number[] {
  const taken = Array.from({ length: rounds }, () => measurements.map((take) => take()));
  return measurements.map((_, index) => median(taken.map((round) => round[index])));
}

export function report(label: string, figure: string, goal = ''): void {
  console.log(`  ${label.padEnd(52)}${figure.padStart(14)}${goal && `   (goal: ${goal})`}`);
}
