import { isWon } from '../engine/ending.js';
import type { Game } from '../engine/game.js';

/** How each game of a batch ended, in order: enough to pair it with the same game of another run. */
export interface Outcomes {
  /** One bit for each player who won or tied, by their place in the set-up's list. */
  readonly leaders: Uint16Array;
  readonly turns: Uint32Array;
  /** 1 where the game reached a limit. */
  readonly atLimit: Uint8Array;
}

export function emptyOutcomes(games: number): Outcomes {
  return {
    leaders: new Uint16Array(games),
    turns: new Uint32Array(games),
    atLimit: new Uint8Array(games),
  };
}

export function noteOutcome(outcomes: Outcomes, index: number, game: Game, leaders: number): void {
  outcomes.leaders[index] = leaders;
  outcomes.turns[index] = game.turns;
  outcomes.atLimit[index] = isWon(game) ? 0 : 1;
}
