import { decimal } from '../../src/views/wording.js';
import type { Work } from '../work.js';

/** A bar and a way to stop while work runs, or what went wrong with it. */
export function WorkStatus({ work: { progress, error, stop } }: { work: Work<unknown> }) {
  if (error !== undefined)
    return (
      <p class="error" role="alert">
        {error}
      </p>
    );
  if (!progress) return null;
  return (
    <div class="row progress">
      <progress value={progress.done} max={progress.total} aria-label="Games played" />
      <span>{decimal(progress.done)}</span>
      <button onClick={stop}>Stop</button>
    </div>
  );
}
