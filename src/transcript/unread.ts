// The lines that are still to be played. People write some things a little before or after the game asks for them.
import type { GameEvent } from '../engine/events.js';
import type { Rules } from '../rules/switches.js';
import { isAbout, type Line } from './lines.js';

export class Unread {
  private next = 0;
  private readonly taken = new Set<Line>();
  /** Since the last throw: what followed by itself, and the lines whose payment is still to come. */
  private unsaid: GameEvent[] = [];
  private unpaid: Line[] = [];

  constructor(
    private readonly lines: readonly Line[],
    private readonly rules: Rules,
  ) {}

  /** The next lines, up to and with the first that may not be looked past. */
  upTo(isPassed: (line: Line) => boolean = () => false): Line[] {
    const found: Line[] = [];
    for (let at = this.next; at < this.lines.length; at++) {
      const line = this.lines[at];
      if (this.taken.has(line)) continue;
      found.push(line);
      if (!isPassed(line)) break;
    }
    return found;
  }

  get first(): Line | undefined {
    return this.lines.at(this.next);
  }

  take(line: Line): void {
    if (line.verb === 'throws') [this.unsaid, this.unpaid] = [[], []];
    else this.unpaid.push(line);
    this.taken.add(line);
    while (this.taken.delete(this.lines[this.next])) this.next++;
  }

  /** Hears what has happened, and drops the lines that only tell of it. */
  hear(events: readonly GameEvent[]): void {
    for (const event of events) {
      const at = this.unpaid.findIndex((line) => this.tells(line, event));
      if (at < 0) this.unsaid.push(event);
      else this.unpaid.splice(at, 1);
    }
    for (let line; (line = this.first);) {
      const at = this.unsaid.findIndex(this.tells.bind(this, line));
      if (at < 0) return;
      this.unsaid.splice(at, 1);
      this.take(line);
      this.unpaid.pop();
    }
  }

  private tells(line: Line, event: GameEvent): boolean {
    const { seat, verb, amount } = line;
    if (event.type === 'move')
      return (
        verb === 'moves' &&
        line.squares !== undefined &&
        event.player === seat &&
        isAbout(line, event.to)
      );
    if (event.type !== 'pay' || ![event.from, event.to].includes(seat)) return false;
    if (!isAbout(line, event.square) || (amount ?? event.amount) !== event.amount) return false;
    // One who cannot pay has everything sold and mortgaged for them.
    const isShort = () => this.unsaid.some(({ type }) => type === 'short');
    switch (event.reason) {
      case 'purchase':
        return verb === 'buys';
      case 'building':
        return this.rules.building === 'on-landing' && (verb === 'buys' || verb === 'build');
      case 'auction':
        return verb === 'wins';
      case 'fine':
        return verb === 'pay';
      case 'loan':
        return verb === 'mortgage' && isShort();
      case 'sale':
        return verb === 'sell' && isShort();
      default:
        return false;
    }
  }
}
