import type { Setup } from '../rules/setup.js';
import { compileCards, type DeckCard } from './effects.js';
import { Random } from './random.js';

/** A deck in play. With `cardDraw=replace`, its pile holds only the cards that the game file scripts. */
export class Deck {
  readonly cards: readonly DeckCard[];
  readonly random = new Random();
  /** Jail-free cards held, by seat. */
  readonly held: number[];

  private readonly cycles: boolean;
  /** A ring of indexes into `cards`. */
  private readonly pile: number[];
  private top = 0;
  private size = 0;
  /** The jail-free cards that are out of the pile. */
  private readonly lent: number[] = [];

  private readonly scripted: number;
  private readonly startPile: readonly number[];
  private readonly startLent: readonly number[];

  constructor(
    readonly name: string,
    setup: Setup,
  ) {
    const onTop = setup.topCards.get(name) ?? [];
    const heldAtStart = setup.players
      .flatMap(({ jailCards }) => jailCards)
      .filter((deck) => deck === name).length;
    this.cards = compileCards(name, setup);
    this.held = Array.from(setup.players, () => 0);
    this.cycles = setup.rules.cardDraw === 'cycle';
    this.pile = Array.from({ length: Math.max(this.cards.length, onTop.length) }, () => 0);
    this.scripted = onTop.length;
    const below = this.cycles ? [...this.cards.keys()].filter((card) => !onTop.includes(card)) : [];
    this.startLent = below.filter((card) => this.cards[card].isKept).slice(0, heldAtStart);
    this.startPile = [...onTop, ...below.filter((card) => !this.startLent.includes(card))];
  }

  /** Stacks the scripted cards on top and the rest, shuffled, below. Seed `random` first. */
  reset(): void {
    const { pile, startPile } = this;
    for (let depth = 0; depth < startPile.length; depth++) pile[depth] = startPile[depth];
    for (let seat = 0; seat < this.held.length; seat++) this.held[seat] = 0;
    while (this.lent.length > 0) this.lent.pop();
    for (const card of this.startLent) this.lent.push(card);
    this.top = 0;
    this.size = startPile.length;
    this.random.shuffle(pile, this.scripted, this.size);
  }

  /** Forgets the order of the pile, scripted cards and all. Seed `random` first. */
  reshuffle(): void {
    const { cards, pile, lent } = this;
    this.top = 0;
    this.size = 0;
    for (let card = 0; this.cycles && card < cards.length; card++)
      if (!lent.includes(card)) this.putUnder(card);
    this.random.shuffle(pile, 0, this.size);
  }

  copy(source: Deck): void {
    for (let at = 0; at < this.pile.length; at++) this.pile[at] = source.pile[at];
    for (let seat = 0; seat < this.held.length; seat++) this.held[seat] = source.held[seat];
    while (this.lent.length > 0) this.lent.pop();
    for (const card of source.lent) this.lent.push(card);
    this.top = source.top;
    this.size = source.size;
    this.random.copy(source.random);
  }

  /** The next card, or null from an emptied deck. */
  draw(): DeckCard | null {
    const { cards, pile, top } = this;
    if (this.size === 0)
      return this.cycles || cards.length === 0 ? null : cards[this.random.below(cards.length)];
    const drawn = pile[top];
    const card = cards[drawn];
    this.top = top + 1 === pile.length ? 0 : top + 1;
    this.size--;
    if (!this.cycles) return card;
    if (card.isKept) this.lent.push(drawn);
    else this.putUnder(drawn);
    return card;
  }

  /** The ids of the cards that could be drawn, if their order were not known. */
  drawable(): string[] {
    const free = this.cards.filter((_, card) => !this.lent.includes(card));
    return [...new Set(free.map(({ id }) => id))];
  }

  putOnTop(id: string): void {
    const { cards, pile, top } = this;
    if (!this.cycles) {
      pile[top] = cards.findIndex((card) => card.id === id);
      this.size = 1;
      return;
    }
    const at = (top + this.order().indexOf(id)) % pile.length;
    [pile[top], pile[at]] = [pile[at], pile[top]];
  }

  takeBackJailCard(): void {
    const card = this.lent.pop();
    if (card !== undefined) this.putUnder(card);
  }

  /** The pile's ids, from the top down. */
  order(): string[] {
    const { cards, pile, top } = this;
    return Array.from(
      { length: this.size },
      (_, depth) => cards[pile[(top + depth) % pile.length]].id,
    );
  }

  private putUnder(card: number): void {
    const { length } = this.pile;
    const bottom = this.top + this.size++;
    this.pile[bottom < length ? bottom : bottom - length] = card;
  }
}
