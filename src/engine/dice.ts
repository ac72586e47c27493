import { InputError } from '../rules/errors.js';
import { Field } from '../rules/field.js';
import type { Face } from '../rules/game-file.js';
import { readFaces } from '../rules/read-script.js';
import type { Game } from './game.js';
import { Block, type Player } from './player.js';
import {
  packFaces,
  packThrow,
  SpeedFace,
  speedFaceIn,
  type Throw,
  withSpeedFace,
} from './throw.js';

/** Fills a block two throws to a word, by looking each half up in the table of all throws. */
function fillBlock({ dice, throws }: Player, table: Int32Array): void {
  const count = table.length;
  const biased = 0x10000 % count;
  for (let at: number = Block.Size; at > 0;) {
    const word = dice.word();
    const first = Math.imul(word >>> 16, count);
    const second = Math.imul(word & 0xffff, count);
    if ((first & 0xffff) < biased || (second & 0xffff) < biased) continue;
    throws[--at] = table[first >>> 16];
    throws[--at] = table[second >>> 16];
  }
}

function nextScripted(
  game: Game,
  { rules }: Player,
  script: readonly (readonly Face[])[],
  withSpeedDie: boolean,
): Throw {
  if (game.scriptUsed === script.length) {
    throw new InputError(
      `the scripted dice ran out in the middle of turn ${game.turns + 1}: add a throw.`,
      'throws',
    );
  }
  // With the script spent, the game ends when this turn does.
  if (game.scriptUsed === script.length - 1) game.turnLimit = 0;
  const faces = script[game.scriptUsed];
  const place = `throws.${game.scriptUsed++}`;
  return packFaces(readFaces(new Field(faces, place), rules.dice, withSpeedDie), rules.dice.length);
}

function refillThrows(game: Game, player: Player): void {
  player.throwsLeft = 1;
  if (game.script !== null) {
    player.throws[0] = nextScripted(game, player, game.script, false);
  } else if (player.throwTable === null) {
    player.throws[0] = packThrow(player.rules.dice.map((faces) => 1 + player.dice.below(faces)));
  } else {
    fillBlock(player, player.throwTable);
    player.throwsLeft = Block.Size;
  }
}

export function throwDice(game: Game, player: Player): Throw {
  if (player.throwsLeft === 0) refillThrows(game, player);
  return player.throws[--player.throwsLeft];
}

/** The speed die has a stream of its own, so that games with and without it share their ordinary dice. */
export function throwWithSpeedDie(game: Game, player: Player): Throw {
  if (game.script !== null) return nextScripted(game, player, game.script, true);
  const thrown = throwDice(game, player);
  // A throw that is being played again has its face already.
  return speedFaceIn(thrown) !== SpeedFace.None
    ? thrown
    : withSpeedFace(thrown, Math.min(SpeedFace.Tycoon, 1 + player.speedDie.below(6)));
}
