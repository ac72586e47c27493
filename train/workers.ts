import { Tinypool } from 'tinypool';
import type { PlayedGame } from './notes.js';
import type { Task } from './self-play.js';

/** Plays tables on threads. Each table has a number of its own, so no two share a game. */
export class Workers {
  private readonly pool: Tinypool;
  private table = 0;

  constructor(
    private readonly seed: number,
    threads: number,
  ) {
    const filename = new URL('./self-play.js', import.meta.url).href;
    this.pool = new Tinypool({ filename, minThreads: threads, maxThreads: threads });
  }

  async play(tables: number, task: Omit<Task, 'seed' | 'table'>): Promise<PlayedGame[]> {
    const run = () =>
      this.pool.run({ seed: this.seed, table: ++this.table, ...task }) as Promise<PlayedGame[]>;
    return (await Promise.all(Array.from({ length: tables }, run))).flat();
  }

  stop(): Promise<void> {
    return this.pool.destroy();
  }
}
