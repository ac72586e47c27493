import type { SingleBar } from 'cli-progress';
import type { Progress } from '../analysis/simulate.js';
import { counted, decimal } from '../views/wording.js';
import { warn } from './output.js';

/** A run shorter than this shows no bar and no timing. */
const QUIET_MILLISECONDS = 500;
/** A terminal sends Ctrl-C to both npm and its child, and npm passes its own on a moment later. */
const ECHO_MILLISECONDS = 500;
/** How long after Ctrl-C the games in hand are waited for in silence. */
const PATIENCE_MILLISECONDS = 2000;
const INTERRUPTED = 130;
const TERMINATED = 143;

async function startBar(): Promise<SingleBar> {
  const { SingleBar, Presets } = await import('cli-progress');
  return new SingleBar(
    {
      format: '{bar} {percentage}%  {value} of {total} games  {eta_formatted} left',
      formatValue: (value, _, type) =>
        type === 'value' || type === 'total' ? decimal(value) : String(value),
      barsize: 30,
      etaBuffer: 100,
      clearOnComplete: true,
      // Its own handling of signals, and of line wrapping, would outlive an interrupted run.
      gracefulExit: false,
      linewrap: true,
    },
    Presets.shades_classic,
  );
}

interface Controls {
  signal: AbortSignal;
  onProgress: (progress: Progress) => void;
}

/** Runs work that may be long: with a progress bar on a terminal, and stopping early at Ctrl-C. */
export async function longRun<Result extends { partial?: true }>(
  work: (controls: Controls) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const started = performance.now();
  const elapsed = () => performance.now() - started;
  const bar = process.stderr.isTTY ? await startBar() : null;
  let interruptedAt = Infinity;
  let played = 0;
  let patience: NodeJS.Timeout | undefined;
  function losePatience(): void {
    bar?.stop();
    if (played > 0) return warn('finishing the games that a result needs. Ctrl-C again quits.');
    warn('stopped before there was any result.');
    process.exit(INTERRUPTED);
  }
  function interrupt(): void {
    if (elapsed() - interruptedAt > ECHO_MILLISECONDS) process.exit(INTERRUPTED);
    interruptedAt = Math.min(interruptedAt, elapsed());
    controller.abort();
    patience ??= setTimeout(losePatience, PATIENCE_MILLISECONDS);
  }
  const terminate = () => process.exit(TERMINATED);
  function onProgress({ done, total }: Progress): void {
    played = done;
    if (!bar || elapsed() < QUIET_MILLISECONDS) return;
    if (!bar.isActive) bar.start(total, done);
    bar.setTotal(total);
    bar.update(done);
  }
  process.on('SIGINT', interrupt);
  // An exit, unlike the signal's own default, clears away a file that is half written.
  process.once('SIGTERM', terminate);
  try {
    const result = await work({ signal: controller.signal, onProgress });
    if (result.partial) process.exitCode = INTERRUPTED;
    return result;
  } finally {
    clearTimeout(patience);
    // No handler can run while a report is drawn, so the signals get their own defaults back. But
    // after Ctrl-C it stays, so that an echo cannot cut the result short while it is printed.
    if (!controller.signal.aborted) process.off('SIGINT', interrupt).off('SIGTERM', terminate);
    bar?.stop();
    if (played > 0 && elapsed() > QUIET_MILLISECONDS) {
      process.stderr.write(
        `Played ${counted(played, 'game')} in ${decimal(elapsed() / 1000, 1)} s\n`,
      );
    }
  }
}
