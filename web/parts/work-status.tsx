import { useRef } from 'preact/hooks';
import { counted } from '../../src/views/wording.js';
import type { WorkState } from '../store/work.js';
import './work-status.css';

interface WorkStatusProps {
  work: WorkState<unknown>;
  /** What to say of work that was cut short, if this was. */
  stopped?: string | false;
  onResume?: () => void;
}

/** A bar and a way to stop while work runs, a way to go on once it is stopped, or what went wrong. */
export function WorkStatus({
  work: { progress, error, stop, resume, stopped: wasStopped },
  stopped = wasStopped && 'Stopped early.',
  onResume = resume,
}: WorkStatusProps) {
  const stopButton = useRef<HTMLButtonElement>(null);
  if (error !== undefined && !wasStopped)
    return (
      <p class="error" role="alert">
        {error}
      </p>
    );
  if (!progress && !stopped) return null;
  function goOn(): void {
    stopButton.current?.focus();
    onResume();
  }
  return (
    <div class="work-status">
      {progress ? (
        <div key="running">
          {progress.done === 0 ? (
            <progress key="waiting" aria-label="Working" />
          ) : (
            <progress value={progress.done} max={progress.total} aria-label="Games played" />
          )}
          <span>{progress.done === 0 ? 'Working…' : counted(progress.done, 'game')}</span>
        </div>
      ) : (
        <div key="stopped">
          <button onClick={goOn}>Play them all</button>
          <span role="status">{stopped}</span>
        </div>
      )}
      {/* It stays where it is once pressed, to keep the focus and to take a second tap. */}
      <button
        key="stop"
        ref={stopButton}
        data-always
        aria-disabled={!progress}
        onClick={() => progress && stop()}
      >
        Stop
      </button>
    </div>
  );
}
