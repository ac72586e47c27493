import type { Deck } from './deck.js';
import type { Game } from './game.js';
import type { Player } from './player.js';

/** Passes one jail-free card on. Null stands for its deck. */
export function moveJailCard(game: Game, deck: Deck, from: Player | null, to: Player | null): void {
  if (from !== null) {
    deck.held[from.seat]--;
    from.jailCards--;
  }
  if (to !== null) {
    deck.held[to.seat]++;
    to.jailCards++;
  } else deck.takeBackJailCard();
  game.events?.push({
    type: 'jail-card',
    deck: deck.name,
    from: from?.seat ?? null,
    to: to?.seat ?? null,
  });
}

/** Passes on a player's first `count` jail-free cards, or all that they have. */
export function moveJailCards(
  game: Game,
  from: Player,
  to: Player | null,
  count = from.jailCards,
): void {
  let left = count;
  for (const deck of game.decks) {
    for (; left > 0 && deck.held[from.seat] > 0; left--) moveJailCard(game, deck, from, to);
  }
}
