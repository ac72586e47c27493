import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { playGame } from '../src/core.js';
import { sameMoments } from './support/same-moments.js';

const played = (preset: string, players: string[], maxTurns: number) => () =>
  playGame({ preset, players, rules: { maxTurns } }, { seed: 5, record: true }).record;

it.each([
  ["the README's game", () => JSON.parse(readFileSync('examples/records/a-game.json', 'utf8'))],
  ['a duel', played('classic', ['trader-v1', 'random'], 30)],
  ['a game with the speed die', played('speed', ['buyer', 'trader', 'cautious'], 36)],
])('advice, the hint and the review agree on %s', { timeout: 120_000 }, async (_, record) => {
  const moments = await sameMoments(record(), 3);
  expect(moments.flatMap(({ verdicts }) => verdicts).length).toBeGreaterThan(0);
  for (const { firsts, contradictions, missed, isClear } of moments) {
    expect({ firsts, contradictions, missed }).toEqual({ firsts, contradictions: [], missed: [] });
    if (isClear) expect(firsts.hint).toBe(firsts.advice);
  }
});
