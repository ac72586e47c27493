import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type GameFile, InputError, playGame, SteppedGame } from '../src/core.js';
import { tellRecord } from '../src/run/play.js';
import { recordOfTranscript } from '../src/transcript/read.js';
import { writeTranscript } from '../src/transcript/write.js';
import { anyDeal, anyGame, anyPlainStrategy, anyShortage } from './support/arbitraries.js';
import { atRandom, strategies } from './support/stepping.js';

const RUNS = Number(process.env.RENTIER_RUNS ?? 1);
const anyStrategy = fc.oneof(anyPlainStrategy, fc.constantFrom('trader', 'expert', 'haggler'));
const anyTable = fc.oneof(
  { weight: 4, arbitrary: anyGame(anyStrategy) },
  { weight: 1, arbitrary: anyShortage(anyStrategy) },
);
const told = (transcript: string) => tellRecord(recordOfTranscript(transcript, { endsTurn: true }));
const storyOf = ({ events, outcome, winner, ranking, worth, turns, final }) => ({
  events,
  ending: { outcome, winner, ranking, worth, turns },
  final: { ...final, decks: {}, players: final.players.map((each) => ({ ...each, strategy: '' })) },
});

test('a game that is written as a transcript and read again has the same story and ending', () => {
  fc.assert(
    fc.property(anyTable, anyDeal, (game, deal) => {
      const played = playGame(game, { ...deal, strategies, record: true });
      expect(storyOf(told(writeTranscript(played.record)))).toEqual(storyOf(played));
    }),
    { seed: 24, numRuns: 25 * RUNS },
  );
});

/** The first player answers at random, and anyone may interrupt a throw. */
function withRealDice(game: GameFile, steps: readonly number[]): SteppedGame {
  const table = new SteppedGame(game, { realDice: true, control: [0, 1], strategies });
  let seen = table.reset({ seed: 1 });
  for (const step of steps) {
    if (seen.done) break;
    const { kind, choices, maxBid } = seen.question;
    const seat = step % game.players.length;
    const wanted = {
      throw: [
        { type: 'pause', seat },
        { type: 'pause', seat },
        { type: 'correct', seat, amount: (step % 90) - 30 },
        step % 7 === 0 && { type: 'resign', seat },
      ][(step >> 4) % 16],
      bid: step % 2 === 0 && { type: 'bid', amount: step % (maxBid + 1), aloud: true },
    }[kind];
    const usual =
      kind === 'throw' || kind === 'draw' ? choices[step % choices.length] : atRandom(seen);
    try {
      seen = table.step(wanted || usual);
    } catch (error) {
      expect(error.message).toContain('not a legal answer');
      seen = table.step(usual);
    }
  }
  while (!seen.done && seen.question.kind !== 'throw') seen = table.step(seen.question.choices[0]);
  return table;
}

test('so has a game with real dice, whatever was done between its throws', () => {
  fc.assert(
    fc.property(anyTable, fc.nat(), (game, seed) => {
      const steps = fc.sample(fc.noBias(fc.nat(1e6)), { seed, numRuns: 150 });
      const record = JSON.parse(JSON.stringify(withRealDice(game, steps).save()));
      const played = tellRecord(record);
      expect(storyOf(told(writeTranscript(record)))).toEqual(storyOf(played));
    }),
    { seed: 25, numRuns: 12 * RUNS },
  );
});

const SLIPS = {
  dropped: () => [],
  doubled: (line: string) => [line, line],
  'given to another': (line: string, other: string) => [line.replace(/^\S+/, other.split(' ')[0])],
  'given other figures': (line: string, _: string, n: number) => [
    line.replace(/\d+/, String(n % 14)),
  ],
  'cut short': (line: string, _: string, n: number) => [line.slice(0, n % line.length)],
  replaced: (_: string, other: string) => [other],
};

test("one with a line dropped, doubled or changed is another game, or is refused with a line's number", () => {
  const outcomes = new Set();
  const slip = fc.tuple(fc.constantFrom(...Object.values(SLIPS)), fc.nat(), fc.nat());
  fc.assert(
    fc.property(anyTable, anyDeal, fc.array(slip, { minLength: 8 }), (any, deal, slips) => {
      const game = { ...any, rules: { ...any.rules, maxTurns: 30 } };
      const lines = writeTranscript(
        playGame(game, { ...deal, strategies, record: true }).record,
      ).split('\n');
      const places = [...lines.keys()].filter(
        (at) => at > lines.indexOf('---') && lines[at] !== '',
      );
      for (const [change, one, other] of places.length > 0 ? slips : []) {
        const [at, from] = [one, other].map((n) => places[n % places.length]);
        try {
          told(lines.toSpliced(at, 1, ...change(lines[at], lines[from], other)).join('\n'));
          outcomes.add('read');
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          expect(error.message).toMatch(/^line \d+: (?!.*(undefined|NaN))/);
          outcomes.add('refused');
        }
      }
    }),
    { seed: 26, numRuns: 12 * RUNS },
  );
  expect(outcomes.size).toBe(2);
});
