import type { BaseGame } from '../../engine/strategy.js';
import type { OwnRules } from '../../rules/switches.js';

export const NOBODY = -1;

/** All that a value looks at, as last seen. A bot may put a thousand offers in one position, which is then read once. */
export class Snapshot {
  /** By square. */
  readonly owners: Int8Array;
  readonly mortgaged: Uint8Array;
  readonly levels: Uint8Array;
  private readonly figures: Float64Array;
  private readonly rules: OwnRules[] = [];

  constructor(private readonly game: BaseGame) {
    const { length } = game.board.definition.squares;
    this.owners = new Int8Array(length);
    this.mortgaged = new Uint8Array(length);
    this.levels = new Uint8Array(length);
    this.figures = new Float64Array(4 + 5 * game.players.length).fill(NaN);
  }

  /** Looks again. Returns whether anything has changed. */
  update(): boolean {
    const { game, owners, mortgaged, levels } = this;
    const { properties } = game.board;
    let changes =
      this.note(0, game.turns) +
      this.note(1, game.rounds) +
      this.note(2, game.onTurn.seat) +
      this.note(3, game.pot ?? 0);
    for (const { seat, amount, position, jail, out, skips, jailCards } of game.players)
      changes +=
        this.note(4 + 5 * seat, amount) +
        this.note(5 + 5 * seat, position) +
        this.note(6 + 5 * seat, out ? -2 : (jail ?? -1)) +
        this.note(7 + 5 * seat, skips) +
        this.note(8 + 5 * seat, jailCards);
    // Seats are dealt afresh for each game, and their rules with them.
    for (const { seat, rules } of game.players) {
      if (this.rules[seat] !== rules) changes++;
      this.rules[seat] = rules;
    }
    for (let index = 0; index < properties.length; index++) {
      const deed = properties[index];
      const { square, owner, level } = deed;
      const seat = owner === null ? NOBODY : owner.seat;
      const pledged = deed.mortgaged ? 1 : 0;
      changes |= (owners[square] ^ seat) | (mortgaged[square] ^ pledged) | (levels[square] ^ level);
      owners[square] = seat;
      mortgaged[square] = pledged;
      levels[square] = level;
    }
    return changes !== 0;
  }

  private note(at: number, figure: number): number {
    if (this.figures[at] === figure) return 0;
    this.figures[at] = figure;
    return 1;
  }
}
