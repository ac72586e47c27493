import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import {
  type GameEvent,
  type GameFile,
  type GameRecord,
  InputError,
  playGame,
  type StepObservation,
  SteppedGame,
  STRATEGIES,
} from '../src/core.js';
import { Dealer } from '../src/engine/dealer.js';
import { readSetup } from '../src/rules/setup.js';
import { anyDeal, anyGame, anyPlainStrategy } from './support/arbitraries.js';
import { atRandom, strategies } from './support/stepping.js';

const throughJson = (record: GameRecord) => JSON.parse(JSON.stringify(record)) as GameRecord;
const everyone = ({ players = [] }: GameFile) => [...players.keys()];

/** Steps to the end as the strategies intend, and at some steps goes on with a restored game or a clone instead. */
function eventsOf(file: GameFile, deal: object, watch: number[], every: number): GameEvent[] {
  let game = new SteppedGame(file, { watch, strategies });
  let seen = game.reset(deal);
  const events = [...seen.events];
  for (let steps = 1; !seen.done; steps++) {
    if (steps % every === 0) {
      game = SteppedGame.restore(throughJson(game.save()), { strategies });
      expect(game.observe()).toEqual(seen);
    }
    seen = game.step();
    events.push(...seen.events);
  }
  return events;
}

describe('a game that is stopped, saved, restored and played on', () => {
  it('has the events that play gives, at any decision of any seat under any rules', () => {
    const anyStrategy = fc.oneof(
      anyPlainStrategy,
      fc.constantFrom('trader', 'trader-v1', 'expert', 'haggler', 'forgetful'),
    );
    fc.assert(
      fc.property(
        anyGame(anyStrategy),
        anyDeal,
        fc.integer({ min: 5, max: 40 }),
        fc.nat(3),
        (any, deal, every, unwatched) => {
          const file = { ...any, rules: { ...any.rules, maxTurns: 50 } };
          const watch = everyone(file).filter((place) => place !== unwatched);
          expect(eventsOf(file, deal, watch, every)).toEqual(
            playGame(file, { ...deal, strategies }).events,
          );
        },
      ),
      { seed: 13, numRuns: 60 },
    );
  }, 60_000);

  it.each(Object.keys(STRATEGIES))('has them with %s, and so has a clone', (name) => {
    const strategy = name.startsWith('planner') ? `${name}:effort=2` : name;
    const file = {
      preset: 'classic',
      rules: { maxTurns: 90, dealtDeeds: 6, manageBetween: true },
      players: [strategy, 'expert', strategy],
    };
    const { events } = playGame(file, { seed: 4 });
    expect(eventsOf(file, { seed: 4 }, [0, 1], 97)).toEqual(events);
    let game = new SteppedGame(file, { watch: [1] });
    const told = game.reset({ seed: 4 }).events;
    while (!game.observe().done) told.push(...(game = game.clone()).step().events);
    expect(told).toEqual(events);
  });
});

const among = (...others: string[]): GameFile => ({
  preset: 'classic',
  rules: { maxTurns: 150 },
  players: [{ name: 'Ann' }, ...others.map((strategy) => ({ strategy }))],
});

function playedTo(file: GameFile, until: (seen: StepObservation) => boolean, options = {}) {
  const game = new SteppedGame(file, { strategies, ...options });
  for (let seen = game.reset({ seed: 3 }); !until(seen);)
    seen = game.step(seen.intended ?? atRandom(seen));
  return game;
}

const afterTurn = (turns: number) => (seen: StepObservation) => seen.position.played.turns >= turns;
const finish = (game: SteppedGame) => {
  let seen = game.observe();
  while (!seen.done) seen = game.step(seen.intended ?? atRandom(seen));
  return seen;
};

describe('a record', () => {
  const saved = () => throughJson(playedTo(among('haggler', 'trader'), afterTurn(60)).save());

  it.each([
    ['another way', { shouldBuy: () => false }],
    [
      'not at all',
      {
        shouldBuy: () => {
          throw new Error('broken');
        },
      },
    ],
  ])('keeps its past when a strategy now plays %s', (_, haggler) => {
    const game = playedTo(among('haggler', 'trader'), afterTurn(60));
    const restored = SteppedGame.restore(game.save(), { strategies: { haggler } });
    expect(restored.observe()).toEqual(game.observe());
    expect(restored.save()).toEqual(game.save());
  });

  it("keeps a clone's fresh luck, and a watched strategy's being overruled", () => {
    const atPurchase = (seen: StepObservation) =>
      afterTurn(9)(seen) && seen.intended?.type === 'yes';
    const game = playedTo(among('trader', 'expert'), atPurchase, {
      control: [0],
      watch: [1],
    }).clone({ seed: 8 });
    game.step({ type: 'no' });
    expect(finish(SteppedGame.restore(throughJson(game.save())))).toEqual(finish(game));
  });

  it('can be taken up with other seats', () => {
    const record = playedTo(among('buyer', 'trader'), afterTurn(30)).save();
    expect(SteppedGame.restore(record, { control: [] }).observe().done).toBe(true);
    const { question, position } = SteppedGame.restore(record, { control: ['buyer'] }).observe();
    expect(position.players[question?.seat ?? -1].name).toBe('buyer');
  });

  it.each<[string, (record: GameRecord) => unknown, RegExp]>([
    ['a newer format', (record) => ({ ...record, format: 3 }), /format 3.*newer Rentier/],
    ['a newer engine', (record) => ({ ...record, engine: 99 }), /engine 99.*newer Rentier/],
    ['a game file in its place', ({ game }) => game, /not the record of a game/],
    ['nothing in it', () => null, /not the record of a game/],
    ['another seed', (record) => ({ ...record, seed: 4 }), /damaged/],
    ['a wrong game', (record) => ({ ...record, game: { preset: 'clasic' } }), /game: preset/],
    [
      'an answer lost',
      (record) => ({ ...record, answers: record.answers.toSpliced(20, 1) }),
      /answers\.2\d.*damaged/,
    ],
    [
      'its end cut off',
      (record) => ({ ...record, answers: record.answers.slice(0, -9) }),
      /damaged/,
    ],
    [
      'an answer that is none',
      (record) => ({ ...record, answers: [7, ...record.answers] }),
      /answers\.0/,
    ],
    [
      'an illegal answer',
      (record) => ({
        ...record,
        answers: record.answers.map((each, at) =>
          at === 0 ? { ...each, action: { type: 'build', square: 39 } } : each,
        ),
      }),
      /answers\.0.*rules do not allow/,
    ],
  ])('with %s is refused', (_, damage, reason) => {
    const restore = () => SteppedGame.restore(damage(saved()) as GameRecord, { strategies });
    expect(restore).toThrow(InputError);
    expect(restore).toThrow(reason);
  });

  it('of format 1 still opens', () => {
    const record = JSON.parse(
      readFileSync(new URL('samples/record-1.json', import.meta.url), 'utf8'),
    ) as GameRecord;
    const { position } = SteppedGame.restore(record).observe();
    expect(position.players.map(({ cash }) => cash)).toEqual(record.reached.cash);
  });
});

it('a step among built-in strategies never goes back to the deal, though they offer trades', () => {
  const deal = vi.spyOn(Dealer.prototype, 'deal');
  let offers = 0;
  playedTo(
    among('trader', 'expert', 'trader-v1'),
    ({ done, question }) => ((offers += Number(question?.kind === 'trade')), done),
  );
  expect(offers).toBeGreaterThan(0);
  expect(deal).toHaveBeenCalledTimes(1);
  deal.mockRestore();
});

it('an observed position reads back as a game file at the start of a turn, and is refused in the middle of one', () => {
  fc.assert(
    fc.property(anyGame(anyPlainStrategy), anyDeal, (any, deal) => {
      const file = { ...any, rules: { ...any.rules, maxTurns: 30 } };
      const game = new SteppedGame(file, { watch: everyone(file) });
      for (let seen = game.reset(deal); seen.question; seen = game.step()) {
        const { position, question } = seen;
        if (question.kind !== 'jail' && question.when !== 'turn-start') {
          expect(() => readSetup(position)).toThrow(/middle of a turn.*record/);
          continue;
        }
        const { rules, board, players, buildings, mortgaged, next } = readSetup(position);
        expect([rules, board.squares]).toEqual([
          readSetup(file).rules,
          readSetup(file).board.squares,
        ]);
        expect(
          players.map((player) => ({ ...player, jailCards: player.jailCards.length })),
        ).toMatchObject(position.players);
        expect({ buildings: Object.fromEntries(buildings), mortgaged, next }).toEqual({
          buildings: position.buildings,
          mortgaged: position.mortgaged,
          next: position.next,
        });
      }
    }),
    { seed: 14, numRuns: 40 },
  );
}, 60_000);
