// Shows what the engine has already played, an event at a time.
import type { GameEvent } from '../../src/engine/events.js';
import { applyEvent, type Scene } from '../../src/views/replay.js';

/** Milliseconds for which an event stays on show, at the steady pace. */
const PAUSES: Partial<Record<GameEvent['type'], number>> = {
  throw: 200,
  card: 1100,
  auction: 900,
  jail: 500,
  out: 1200,
};
export const SLOWNESS = { steady: 1, quick: 0.4, instant: 0 };
const AFTER_TURN = { bot: 450, person: 800 };
const AFTER_TRADE = 1400;
const WALK = { eachSquare: 60, least: 250, most: 800 };
/** A move of more squares than all but these is shown as a move back. */
const MOST_SQUARES_BACK = 3;

export interface Walk {
  readonly seat: number;
  readonly path: readonly number[];
  readonly milliseconds: number;
}

function walkPath(from: number, to: number, squares: number): number[] {
  const ahead = (to - from + squares) % squares;
  const isBack = squares > 20 && ahead >= squares - MOST_SQUARES_BACK;
  return Array.from(
    { length: 1 + (isBack ? squares - ahead : ahead) },
    (_, step) => (from + (isBack ? -step : step) + squares) % squares,
  );
}

export class Playback {
  readonly scene: Scene;
  events: readonly GameEvent[] = [];
  shown = 0;
  /** The turn on show. */
  turn = 0;
  /** The token that is on its way. */
  walk: Walk | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #hasPaused = false;

  constructor(
    start: Scene,
    private readonly people: readonly number[],
    private readonly squares: number,
    private readonly onChange: () => void,
  ) {
    this.scene = structuredClone(start);
  }

  get isRunning(): boolean {
    return this.#timer !== undefined;
  }

  /** Whether all that has been played is on show. */
  get isShown(): boolean {
    return !this.isRunning && this.shown === this.events.length;
  }

  /** Shows all up to the next tap. `slowness` is 1 at the steady pace, and 0 for at once. */
  run(slowness: number): void {
    this.stop();
    let pause = 0;
    while (pause === 0 && this.shown < this.events.length) {
      const isNewTurn = this.events[this.shown].type === 'turn';
      const { mover } = this.scene;
      if (isNewTurn && mover !== null && !this.#hasPaused) {
        this.#hasPaused = true;
        pause = slowness * AFTER_TURN[this.people.includes(mover) ? 'person' : 'bot'];
      } else pause = this.#pauseAfter(this.#showNext(), slowness);
    }
    if (pause > 0) this.#timer = setTimeout(() => this.run(slowness), pause);
    this.onChange();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.walk = null;
  }

  /** The events of the last so many turns on show. */
  recent(turns: number): readonly GameEvent[] {
    let from = this.shown;
    for (let left = turns; from > 0 && left > 0;) if (this.events[--from].type === 'turn') left--;
    return this.events.slice(from, this.shown);
  }

  /** The last throw on show, and all that has followed it. */
  get sinceThrow(): readonly GameEvent[] {
    const from = this.events.findLastIndex(({ type }, at) => at < this.shown && type === 'throw');
    return this.events.slice(Math.max(0, from), this.shown);
  }

  #showNext(): GameEvent {
    const event = this.events[this.shown++];
    const { dice, speedDie } = this.scene;
    applyEvent(this.scene, event);
    if (event.type === 'turn') {
      this.turn = event.turn;
      // Dice lie on the table until they are thrown again.
      Object.assign(this.scene, { dice, speedDie });
    }
    this.#hasPaused = false;
    return event;
  }

  #pauseAfter(event: GameEvent, slowness: number): number {
    if (event.type === 'trade') return event.accepted ? slowness * AFTER_TRADE : 0;
    if (event.type !== 'move' || slowness === 0) return slowness * (PAUSES[event.type] ?? 0);
    const path = walkPath(event.from, event.to, this.squares);
    const { eachSquare, least, most } = WALK;
    const milliseconds = slowness * Math.max(least, Math.min(most, eachSquare * path.length));
    this.walk = { seat: event.player, path, milliseconds };
    return milliseconds;
  }
}
