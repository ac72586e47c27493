import { Account } from './constants.js';
import type { Game } from './game.js';
import { type Deck, type DeckCard, Effect } from './layout.js';
import { nextBelow, shuffle, Stream } from './random.js';

/** The cards in a deck from the top down. With `cardDraw=replace`, only those still scripted. */
export function cardsInDeck(game: Game, { index, start, capacity }: Deck): number[] {
  return Array.from(
    { length: game.deckSize[index] },
    (_, depth) => game.cardOrder[start + ((game.deckTop[index] + depth) % capacity)],
  );
}

function putUnder(game: Game, { index, start, capacity }: Deck, card: number): void {
  const bottom = game.deckTop[index] + game.deckSize[index]++;
  game.cardOrder[start + (bottom < capacity ? bottom : bottom - capacity)] = card;
}

/** Stacks a deck with the game file's cards on top, and leaves out the jail-free cards that players hold. */
export function stackDeck(game: Game, deck: Deck): void {
  for (const card of deck.top) putUnder(game, deck, card);
  if (game.rules.cardDraw === 'replace') return;
  let held = 0;
  for (const { jailCards } of game.setup.players)
    held += jailCards.filter((name) => name === deck.name).length;
  deck.cards.forEach(({ effect }, card) => {
    if (deck.top.includes(card)) return;
    if (effect === Effect.JailFree && held > 0) held--;
    else putUnder(game, deck, card);
  });
}

/** Shuffles a freshly stacked deck below its scripted cards. */
export function shuffleDeck(game: Game, { index, start, top }: Deck): void {
  shuffle(
    game.cardOrder,
    start + top.length,
    start + game.deckSize[index],
    game.luck,
    Stream.Deck + index,
  );
}

/** The next card, or null from an emptied deck. */
export function drawCard(game: Game, deck: Deck): DeckCard | null {
  const { index, cards } = deck;
  const cycles = game.rules.cardDraw === 'cycle';
  if (game.deckSize[index] === 0) {
    return cycles || cards.length === 0
      ? null
      : cards[nextBelow(game.luck, Stream.Deck + index, cards.length)];
  }
  const top = game.deckTop[index];
  const drawn = game.cardOrder[deck.start + top];
  game.deckTop[index] = top + 1 === deck.capacity ? 0 : top + 1;
  game.deckSize[index]--;
  if (cycles && cards[drawn].effect !== Effect.JailFree) putUnder(game, deck, drawn);
  return cards[drawn];
}

export function jailCardsOf(game: Game, seat: number, deck: Deck): number {
  return game.jailCards[deck.index * game.seatCount + seat];
}

function holdsCard(game: Game, { index, start, capacity }: Deck, card: number): boolean {
  for (let depth = 0, at = game.deckTop[index]; depth < game.deckSize[index]; depth++) {
    if (game.cardOrder[start + at] === card) return true;
    at = at + 1 === capacity ? 0 : at + 1;
  }
  return false;
}

function returnJailCard(game: Game, deck: Deck): void {
  const missing = deck.cards.findIndex(
    ({ effect }, card) => effect === Effect.JailFree && !holdsCard(game, deck, card),
  );
  putUnder(game, deck, missing);
}

/** Passes one jail-free card between seats. Nobody stands for its deck. */
export function moveJailCard(game: Game, deck: Deck, from: number, to: number): void {
  const row = deck.index * game.seatCount;
  if (from >= 0) game.jailCards[row + from]--;
  if (to >= 0) game.jailCards[row + to]++;
  else if (game.rules.cardDraw === 'cycle') returnJailCard(game, deck);
  game.events?.push({
    type: 'jail-card',
    deck: deck.name,
    from: from < 0 ? null : from,
    to: to < 0 ? null : to,
  });
}

export function moveJailCards(game: Game, from: number, to: number): void {
  for (const deck of game.layout.decks) {
    while (jailCardsOf(game, from, deck) > 0) moveJailCard(game, deck, from, to);
  }
}

/** Gives up the player's first jail-free card. Returns false if they have none. */
export function useJailCard(game: Game, seat: number): boolean {
  for (const deck of game.layout.decks) {
    if (jailCardsOf(game, seat, deck) === 0) continue;
    moveJailCard(game, deck, seat, Account.Nobody);
    return true;
  }
  return false;
}
