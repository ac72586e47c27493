import { InputError } from '../rules/errors.js';
import type { Game } from './game.js';
import { nextBelow, nextWord, Stream } from './random.js';
import { packThrow, type Throw } from './throw.js';

/** Each seat's throws are drawn a block at a time. The block's size does not change the throws. */
export const enum Block {
  Size = 32,
}

/** Fills a block two throws to a word, by looking each half up in the table of all throws. */
function fillFromTable(game: Game, seat: number, table: Int32Array): void {
  const { luck, throwBlocks } = game;
  const count = table.length;
  const biased = 0x10000 % count;
  const end = (seat + 1) * Block.Size;
  for (let at = seat * Block.Size; at < end;) {
    const word = nextWord(luck, Stream.Dice + seat);
    const first = Math.imul(word >>> 16, count);
    const second = Math.imul(word & 0xffff, count);
    if ((first & 0xffff) < biased || (second & 0xffff) < biased) continue;
    throwBlocks[at++] = table[first >>> 16];
    throwBlocks[at++] = table[second >>> 16];
  }
}

function throwEachDie(game: Game, seat: number): Throw {
  const { dice } = game.rules;
  const { faces } = game;
  for (let die = 0; die < dice.length; die++) {
    faces[die] = 1 + nextBelow(game.luck, Stream.Dice + seat, dice[die]);
  }
  return packThrow(faces);
}

function nextScripted(game: Game, script: readonly Throw[]): Throw {
  if (game.scriptUsed === script.length) {
    throw new InputError(
      `the scripted dice ran out in the middle of turn ${game.turns + 1}: add a throw.`,
      'throws',
    );
  }
  // With the script spent, the game ends when this turn does.
  if (game.scriptUsed === script.length - 1) game.turnLimit = 0;
  return script[game.scriptUsed++];
}

function throwWithoutBlock(game: Game, seat: number): Throw {
  if (game.script !== null) return nextScripted(game, game.script);
  const table = game.layout.throwTable;
  if (table === null) return throwEachDie(game, seat);
  fillFromTable(game, seat, table);
  game.throwsLeft[seat] = Block.Size - 1;
  return game.throwBlocks[seat * Block.Size];
}

export function throwDice(game: Game, seat: number): Throw {
  const left = game.throwsLeft[seat];
  if (left === 0) return throwWithoutBlock(game, seat);
  game.throwsLeft[seat] = left - 1;
  return game.throwBlocks[(seat + 1) * Block.Size - left];
}
