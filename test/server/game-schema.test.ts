import { describe, expect, it } from 'vitest';
import { gameSchema } from '../../src/formats/game-schema.js';
import { play } from '../../src/index.js';
import { PRESET_NAMES } from '../../src/rules/presets.js';
import { readSetup } from '../../src/rules/setup.js';

const LOOSELY_WRITTEN = {
  $schema: 'game.schema.json',
  format: '1',
  preset: ' CLASSIC ',
  rules: { salary: '1e2', auctions: 'False', order: 'Fixed', dice: '6', pot: null, bank: 0 },
  board: {
    name: 7,
    squares: [
      { kind: 'GO', price: null },
      { kind: 'street', price: '60', rent: 2, group: 1 },
      { kind: 'card', deck: 1 },
    ],
    decks: { 1: [{ id: 5, advance: 'go', cash: null }], empty: null },
  },
  players: [null, 'Buyer', { name: 2, cash: 2 ** 53, strategy: { name: 'buyer', reserve: '5' } }],
  bankBalance: -(2 ** 53),
  buildings: { 1: '0' },
  mortgaged: null,
  next: '1',
  played: { turns: null },
  decks: { 1: [5], empty: null },
  throws: ['3', [4]],
};

describe('the schema of a game', () => {
  it('accepts the spellings that the reader does', () => {
    readSetup(LOOSELY_WRITTEN);
    expect(gameSchema.safeParse(LOOSELY_WRITTEN).error).toBeUndefined();
  });

  it.each(PRESET_NAMES)('accepts the positions of %s, with the board in place', async (preset) => {
    const { start, final } = await play({ preset }, { seed: 1 });
    for (const game of [start, { ...final, board: readSetup({ preset }).board }]) {
      expect(gameSchema.safeParse(game).error).toBeUndefined();
    }
  });

  it.each([{ rules: { salary: 'lots' } }, { board: './board.json' }, { playrs: [] }])(
    'refuses %j',
    (game) => expect(gameSchema.safeParse(game).success).toBe(false),
  );
});
