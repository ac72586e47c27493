// A game at a real table is told its dice and cards. While it waits for a throw, the players may act out of turn.
import type { Deck } from './deck.js';
import type { Action, Subject } from './decisions/types.js';
import type { Game } from './game.js';
import { transfer } from './money.js';
import { type Player, Status } from './player.js';
import { throwsSpeedDie } from './speed-die.js';
import { packFaces } from './throw.js';
import { takeResignations } from './turn.js';

/** More throws than any game has. */
const ALL_THROWS = 2 ** 29;

export function useRealDice(game: Game, areReal: boolean): void {
  game.toldThrows = areReal ? ALL_THROWS : 0;
  game.toldCards = areReal;
}

function interrupt(game: Game, action: Action): void {
  if (!('seat' in action)) return;
  const player = game.players[action.seat];
  if (action.type === 'pause') return player.agent.manageBetween();
  if (action.type === 'correct') {
    const [from, to] = action.amount > 0 ? [game.bank, player.purse] : [player.purse, game.bank];
    return transfer(game, from, to, Math.abs(action.amount), 'correction');
  }
  player.resigned = true;
  takeResignations(game);
}

/** Asks for a player's next throw, and puts it in their hand. Returns false if they or the game are finished first. */
export function askThrow(game: Game, player: Player, purpose: Subject['purpose']): boolean {
  const { dice } = player.rules;
  const hasSpeedDie = purpose === 'move' && game.hasSpeedDie && throwsSpeedDie(game, player);
  const subject: Subject = {
    kind: 'throw',
    purpose,
    sides: [...dice],
    ...(hasSpeedDie && { speedDie: true }),
  };
  for (; game.toldThrows > 0; game.toldThrows--) {
    const action = player.agent.decide(subject);
    // Fresh luck may have come in the answer's place.
    if (game.toldThrows === 0) break;
    if (action.type === 'dice') {
      player.throws[player.throwsLeft++] = packFaces(action.faces, dice.length);
      game.toldThrows--;
      break;
    }
    interrupt(game, action);
    if (player.status === Status.Out || game.outsToEnd === 0) return false;
  }
  return true;
}

/** Asks which card is drawn, and puts it on top of its deck. */
export function askCard(game: Game, player: Player, deck: Deck): void {
  if (deck.drawable().length === 0) return;
  const action = player.agent.decide({ kind: 'draw', deck: deck.name });
  if (game.toldCards && action.type === 'draw') deck.putOnTop(action.card);
}
