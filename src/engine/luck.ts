import type { Game } from './game.js';
import { Stream } from './random.js';
import { useRealDice } from './real-dice.js';

/** Gives a game under way fresh dice, shuffles and random numbers for its strategies, from a seed. */
export function changeLuck(game: Game, luck: number): void {
  useRealDice(game, false);
  for (const player of game.players) {
    player.dice.seed(luck, 0, Stream.Dice + player.seat);
    player.strategyRandom.seed(luck, 0, Stream.Strategy + player.seat);
    if (game.hasSpeedDie) player.speedDie.seed(luck, 0, Stream.SpeedDie + player.seat);
    player.throwsLeft = 0;
  }
  game.decks.forEach((deck, index) => {
    deck.random.seed(luck, 0, Stream.Deck + index);
    deck.reshuffle();
  });
}
