import { expect, test } from 'vitest';
import { copyGame } from '../src/engine/copy.js';
import type { Space } from '../src/engine/space.js';
import { BOARDS } from '../src/rules/boards/index.js';
import { readSetup } from '../src/rules/setup.js';
import { makeDealer } from '../src/strategies/registry.js';

/** What belongs to a table and not to its game: its strategies, who listens, its counts over many games, and what it has looked up. */
const NOT_COPIED = [
  'agent',
  'turnEnds',
  'events',
  'listeners',
  'longMoves',
  'landed',
  'landedInJail',
  'setup',
  'rules',
  'printed',
  'destinations',
];

/** Every number, flag and text that can be reached, by its path. */
function valuesOf(
  state: object,
  path = 'game',
  seen = new Set<object>(),
): [string, object, string][] {
  seen.add(state);
  return Object.entries(state as Record<string, unknown>).flatMap(
    ([key, value]): [string, object, string][] => {
      if (NOT_COPIED.includes(key)) return [];
      // Nobody is paid for an unowned deed, so its payee is left as it falls.
      if (key === 'payee' && (state as Space).deed?.owner === null) return [];
      if (typeof value !== 'object' || value === null) return [[`${path}.${key}`, state, key]];
      return seen.has(value) ? [] : valuesOf(value, `${path}.${key}`, seen);
    },
  );
}

const read = (game: object) =>
  new Map(
    valuesOf(game).map(([path, owner, key]) => [path, (owner as Record<string, unknown>)[key]]),
  );

const { squares, decks } = BOARDS.classic;

test.for([
  { rules: { pot: 100, firstLapBuying: false, houses: 9, startCash: 900 } },
  {
    rules: { speedDie: 'after-lap', goalWorth: 2500 },
    board: { squares: squares.with(20, { kind: 'action', do: [{ skip: 2 }] }), decks },
  },
] as const)('copying a game leaves out nothing that play changes: $rules', (game) => {
  const setup = readSetup({
    preset: 'classic',
    ...game,
    players: ['trader', 'trader', { rules: { salary: 50 } }, 'random'],
  });
  const [from, to] = [makeDealer(setup), makeDealer(setup)];
  for (let gameNumber = 1; gameNumber <= 40; gameNumber += 2) {
    from.deal(1, gameNumber);
    from.play(7 * gameNumber);
    to.deal(2, gameNumber);
    to.play(300 - 7 * gameNumber);
    copyGame(from.game, to.game);
    expect(read(to.game)).toEqual(read(from.game));
  }
});
