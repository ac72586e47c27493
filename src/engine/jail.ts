import { canAfford } from './buying.js';
import { Status } from './constants.js';
import { useJailCard } from './decks.js';
import { deedsOf, refreshToll } from './deeds.js';
import type { JailCause, Release } from './events.js';
import type { Game } from './game.js';
import { transfer } from './money.js';
import type { JailChoice } from './strategy.js';

export function setJailed(game: Game, seat: number, jailed: boolean): void {
  game.status[seat] = jailed ? Status.Jailed : Status.Free;
  game.failedThrows[seat] = 0;
  if (!game.rules.rentInJail) for (const deed of deedsOf(game, seat)) refreshToll(game, deed);
}

export function sendToJail(game: Game, seat: number, cause: JailCause): void {
  const square = game.layout.jail;
  game.position[seat] = square;
  game.landedInJail++;
  setJailed(game, seat, true);
  game.events?.push({ type: 'jail', player: seat, square, cause });
}

export function release(game: Game, seat: number, by: Release): void {
  setJailed(game, seat, false);
  game.events?.push({ type: 'release', player: seat, by });
}

/** Frees a prisoner by card or fine, if that is their choice and they can. Otherwise they throw. */
export function leaveJail(game: Game, seat: number, choice: JailChoice): void {
  const { jailFine } = game.rules;
  if (choice === 'card' && useJailCard(game, seat)) {
    release(game, seat, 'card');
  } else if (choice === 'pay' && canAfford(game, seat, jailFine)) {
    transfer(game, seat, game.treasury, jailFine, 'fine');
    release(game, seat, 'fine');
  }
}
