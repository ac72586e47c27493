import { describe, expect, test } from 'vitest';
import { playGame } from '../../src/core.js';
import { boardWith, eventsOf, refusalOf, scripted, TEN } from '../support/scripted.js';
import { expectUniform } from '../support/uniform.js';

const board = boardWith([]);
const thrown = (dice: number[], maxTurns: number) =>
  scripted({ board, rules: { dice, maxTurns, maxRounds: null, salary: 0 } });

describe('random dice', () => {
  test.each([
    [[2]],
    [[100]],
    [[6, 6]],
    [[100, 100]],
    [[3, 7, 20]],
    [[6, 6, 6, 6]],
    [[100, 2, 99, 100]],
  ])('%j show each face as often, and move by their sum', (dice) => {
    const result = thrown(dice, 4000);
    const throws = eventsOf(result, 'throw').map((event) => event.dice);
    dice.forEach((faces, die) => {
      const shown = throws.map((each) => each[die]);
      expect([Math.min(...shown), Math.max(...shown)]).toEqual([1, faces]);
      expectUniform(shown, faces);
    });
    const { length } = board.squares;
    expect(eventsOf(result, 'move').map(({ from, to }) => (to - from + length) % length)).toEqual(
      throws.map((faces) => faces.reduce((sum, face) => sum + face) % length),
    );
  });

  test('the dice of a throw are independent', () => {
    expectUniform(
      eventsOf(thrown([6, 6], 4000), 'throw').map(({ dice }) => dice.join()),
      36,
    );
  });

  test.each([1, 2])('a throw is independent of the one %i before', (lag) => {
    const faces = eventsOf(thrown([6], 8000), 'throw').map(({ dice }) => dice[0]);
    expectUniform(
      faces.flatMap((face, at) => (at % 4 === 3 ? [`${faces[at - lag]},${face}`] : [])),
      36,
    );
  });

  test('a seed and a game number fix the game, and each changes it', () => {
    const events = (seed: number, gameNumber: number) =>
      playGame({ preset: 'classic', rules: { maxRounds: 5 } }, { seed, gameNumber }).events;
    expect(events(5, 2)).toEqual(events(5, 2));
    for (const [seed, gameNumber] of [
      [6, 2],
      [5, 3],
      [2, 5],
      [5 + 2 ** 32, 2],
      [5, 2 + 2 ** 32],
    ]) {
      expect(events(seed, gameNumber)).not.toEqual(events(5, 2));
    }
  });

  test('a fresh seed is named, and plays the same game again', () => {
    const file = { rules: { maxRounds: 5 } };
    const first = playGame(file);
    expect(playGame(file, { seed: first.seed })).toEqual(first);
  });
});

describe('scripted dice', () => {
  test('the game ends as at its limit when a turn would start with none left', () => {
    const result = scripted({ rules: { onLimit: 'cash' }, throws: [[1, 3], TEN] });
    expect(result).toMatchObject({ outcome: 'limit', winner: 'Bob', turns: 2, rounds: 1 });
    expect(result.final).not.toHaveProperty('throws');
  });

  test('with none at all, the game ends as it starts', () => {
    const result = scripted({ throws: [] });
    expect(result).toMatchObject({ outcome: 'limit', turns: 0, rounds: 0, events: [] });
    expect(result.final).toEqual(result.start);
  });

  test.each([
    ['after doubles', { throws: [[5, 5]] }],
    [
      'for a utility',
      { players: [{}, { deeds: [12] }], decks: { chance: ['nearest-utility'] }, throws: [[3, 4]] },
    ],
  ])('running out %s is an error', (_, file) => {
    expect(refusalOf({ preset: 'classic', ...file }).message).toMatch(/^throws: .*ran out.*turn 1/);
  });

  test.each([
    [[TEN, [1, 7]], 'throws.1.1'],
    [[[0, 1]], 'throws.0.0'],
    [[[1.5, 1]], 'throws.0.0'],
    [[7], 'throws.0'],
    [[[1, 2, 3]], 'throws.0'],
  ])('%j is refused at %s', (throws, place) => {
    expect(refusalOf({ preset: 'classic', throws }).place).toBe(place);
  });
});
