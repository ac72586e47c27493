// The events of every turn. They are built here to keep the turn's own functions small enough to inline.
import type { PaymentReason } from './events.js';
import type { Game } from './game.js';
import { worth } from './money.js';
import type { Player, Purse } from './player.js';
import { unpackFaces, SPEED_FACES, SpeedFace, speedFaceIn, type Throw } from './throw.js';

export function tellTurn({ events, current, turns, rounds, players }: Game): void {
  events?.push({
    type: 'turn',
    player: current,
    turn: turns + 1,
    round: rounds + 1,
    worth: players.map(worth),
  });
}

export function tellThrow(
  game: Game,
  { seat, rules }: Player,
  thrown: Throw,
  purpose: 'move' | 'jail' | 'rent',
): void {
  game.events?.push({
    type: 'throw',
    player: seat,
    dice: unpackFaces(thrown, rules.dice.length),
    purpose,
    ...(game.hasSpeedDie &&
      speedFaceIn(thrown) !== SpeedFace.None && { speedDie: SPEED_FACES[speedFaceIn(thrown)] }),
  });
}

export function tellPayment(
  game: Game,
  from: Purse,
  to: Purse,
  amount: number,
  reason: PaymentReason,
  square: number | null,
): void {
  if (amount !== 0)
    game.events?.push({ type: 'pay', from: from.party, to: to.party, amount, reason, square });
}

export function tellMove(
  game: Game,
  player: Player,
  from: number,
  salary: number,
  lapped = false,
): void {
  game.events?.push({
    type: 'move',
    player: player.seat,
    from,
    to: player.position,
    ...(lapped && { lapped }),
  });
  tellPayment(game, game.bank, player.purse, salary, 'salary', null);
}
