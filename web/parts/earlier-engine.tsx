import { ENGINE, readEngine } from '../../src/engine/version.js';
import type { ViewProps } from '../view.js';

/** Stays in every view for as long as an earlier engine's bots are seated. */
export function EarlierEngine({ page, setup }: ViewProps) {
  const engine = readEngine(setup);
  if (engine === ENGINE) return null;
  return (
    <aside class="banner" aria-label="Earlier bots">
      <span>
        This game was set up in an earlier Rentier. The bots of that version (engine {engine}) play
        it, so its games and figures are the same as before.
      </span>
      <button onClick={() => page.changeGame((game) => ({ ...game, engine: undefined }))}>
        Use today's bots
      </button>
    </aside>
  );
}
