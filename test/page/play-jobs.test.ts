import { describe, expect, it } from 'vitest';
import { SteppedGame, simulate } from '../../src/index.js';
import { PRESET_NAMES } from '../../src/rules/presets.js';
import { tellRecord } from '../../src/run/play.js';
import { decisionsIn } from '../../src/stepping/moment.js';
import { readRecord } from '../../src/stepping/record.js';
import { PLAY_JOBS, type GameUpdate, type Wishes } from '../../web/play/jobs.js';
import { BOTS } from '../../web/play/seats.js';

const WISHES: Wishes = { stops: 'build', waiting: [], quietUntil: [] };
const GAME = {
  preset: 'classic',
  rules: { order: 'fixed', maxRounds: 25 },
  players: ['trader', BOTS.easy, BOTS.medium, BOTS.hard],
} as const;

/** A game in which the person buys all that they can, and refuses every offer. */
function played(seed: number, wishes = WISHES, between: (now: GameUpdate) => void = () => {}) {
  let now: GameUpdate = PLAY_JOBS.deal({ game: GAME, control: [0], seed, wishes });
  const events = [...now.events];
  while (now.question) {
    between(now);
    const { kind, choices } = now.question;
    const actions = [choices[kind === 'buy' ? 1 : 0]];
    now = PLAY_JOBS.move({ record: now.record, wishes, actions });
    events.push(...now.events);
  }
  const offers = decisionsIn(readRecord(now.record)).filter(
    ({ decision }) => decision.kind === 'trade' && decision.seat === 0,
  );
  return { ...now, events, offers };
}

describe("the page's game", () => {
  it('spares a person a second offer in a turn, and one from a bot that was lately refused', () => {
    const games = [1, 2, 3, 4].map((seed) => played(seed).offers);
    expect(games.flat().length).toBeGreaterThan(8);
    for (const offers of games)
      offers.forEach(({ turn, decision }, at) => {
        for (const before of offers.slice(0, at)) {
          const [one, other] = [decision.trade!, before.decision.trade!];
          const isRepeat =
            String([one.give, '|', one.take]) === String([other.give, '|', other.take]);
          const wait = one.with !== other.with ? 1 : 4 * (isRepeat ? 8 : 3);
          expect(turn - before.turn).toBeGreaterThanOrEqual(wait);
        }
      });
  });

  it('makes no offer to one who wants none, and records no refusal of theirs', () => {
    expect(played(1).offers).not.toEqual([]);
    expect(played(1, { ...WISHES, quietUntil: [1000] }).offers).toEqual([]);
  });

  it('plays the same when it is opened afresh at every move, and tells each event once', () => {
    const straight = played(2);
    const reopened = played(2, WISHES, ({ record }) => PLAY_JOBS.open({ record, wishes: WISHES }));
    expect(reopened.record.answers).toEqual(straight.record.answers);
    const whole = SteppedGame.restore({ ...straight.record, lastStep: -1 }).observe();
    expect(straight.events).toEqual(whole.events);
  });

  it.each(PRESET_NAMES)('is saved at the throw that it waits for: %s', (preset) => {
    const wishes = WISHES;
    let now: GameUpdate = PLAY_JOBS.deal({ game: { preset }, control: [0], seed: 1, wishes });
    let throws = 0;
    for (let { question, record } = now; question && throws < 4; { question, record } = now) {
      if (question.when === 'turn-start') {
        // The person has had one turn for each tap on Throw, and no more.
        const { events, turns } = tellRecord(record);
        const own = events.filter(
          ({ type, player }) => type === 'turn' && player === question.seat,
        );
        expect(own).toHaveLength(throws++);
        expect(
          PLAY_JOBS.open({ record: structuredClone(record), wishes }).record.reached.turns,
        ).toBe(turns);
      }
      const next = PLAY_JOBS.move({ record, wishes, actions: [question.choices[0]] });
      const back = PLAY_JOBS.goBack({ record: next.record, wishes, place: record.answers.length });
      expect(back.record.reached).toEqual(record.reached);
      now = next;
    }
    expect(throws).toBeGreaterThan(1);
  });

  it('has easy bots that end their games, and lose to a medium one', async () => {
    const run = (players: string[]) =>
      simulate({ preset: 'classic', players }, { games: 100, seed: 1, threads: 1 });
    const [alone, mixed] = [
      await run(Array(4).fill(BOTS.easy)),
      await run([BOTS.medium, ...Array(3).fill(BOTS.easy)]),
    ];
    expect(alone.players.reduce((sum, { wins }) => sum + wins, 0)).toBeGreaterThan(95);
    expect(mixed.players[0].score.low).toBeGreaterThan(0.25);
  });
});
