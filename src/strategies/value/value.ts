import type { BaseFamily, BaseGame, BaseProperty } from '../../engine/strategy.js';

/** Each player's chance of winning a position that has been read, and what they gain if it is changed on paper. */
export interface Value {
  /** Of the position as it was read: how many are still in, and the mean of what they could raise. */
  readonly stillIn: number;
  readonly wealth: number;
  chance(seat: number): number;
  /** Hands a deed over. Whoever receives a mortgaged one pays its interest. */
  move(deed: BaseProperty, seat: number): void;
  pay(seat: number, amount: number): void;
  /** Goes back to the position as it was read. */
  undo(): void;
  canBuildOn(family: BaseFamily, seat: number): boolean;
  /** Values the position on paper. */
  update(): void;
  /** How far that raises a player's odds of winning, as a logarithm. */
  gain(seat: number): number;
  /** The same from any fixed point, which is less work where only two papers are compared. */
  standing(seat: number): number;
}

/** Each seat's chance of winning, with a tie shared among those who tie. Of a game that is over, it is how it ended. */
export function chancesBy(read: (game: BaseGame) => Value, game: BaseGame): number[] {
  const { players, ending } = game;
  if (ending === null) {
    const value = read(game);
    return players.map(({ seat }) => value.chance(seat));
  }
  const { winner } = ending;
  const winners = players.filter(({ seat, out }) => (winner === null ? !out : seat === winner));
  return players.map((player) => (winners.includes(player) ? 1 / winners.length : 0));
}
