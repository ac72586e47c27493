import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { solveExactly, type ExactResult } from '../src/commands/exact/answer.js';
import { longRun } from '../src/commands/exact/markov.js';
import { bareGame } from '../src/commands/exact/probe.js';
import { Dealer } from '../src/engine/dealer.js';
import { Status } from '../src/engine/player.js';
import { playTurns } from '../src/engine/turn.js';
import { type BoardFile, exact, type GameFile, simulate } from '../src/index.js';
import { readSetup } from '../src/rules/setup.js';
import { anyBoard, SWITCH_VALUES } from './support/arbitraries.js';
import { answer, folderWith, printed, refusal } from './support/cli.js';

const CLASSIC: GameFile = { preset: 'classic' };
const REFERENCE = JSON.parse(
  readFileSync(new URL('samples/classic-landing.json', import.meta.url), 'utf8'),
) as Record<'leave' | 'stay', { throwsPerTurn: number; inJail: number; landed: number[] }>;

const EXAMPLES = fileURLToPath(new URL('../examples', import.meta.url));
const REST = { kind: 'rest' } as const;
const landings = ({ squares }: { squares: { landed: number }[] }) =>
  squares.map(({ landed }) => landed);
const near = (values: number[]) => values.map((value): unknown => expect.closeTo(value, 9));
const withCoin = (board: BoardFile): GameFile => ({ ...CLASSIC, board, rules: { dice: [2] } });

describe('the classic board', () => {
  it.each(['leave', 'stay'] as const)('matches the reference where prisoners %s', (jail) => {
    const result = solveExactly(CLASSIC, { jail });
    const { throwsPerTurn, inJail, landed } = REFERENCE[jail];
    expect([result.throwsPerTurn, result.inJail, ...landings(result)]).toEqual(
      near([throwsPerTurn, inJail, ...landed]),
    );
    expect(result.squares[30].landed).toBe(0);
  });

  it("matches Truman Collins's table", () => {
    const result = solveExactly(CLASSIC);
    const landed = landings(result);
    expect(landed[0]).toBeCloseTo(0.030961, 6);
    expect(landed[24]).toBeCloseTo(0.031858, 6);
    expect(result.inJail).toBeCloseTo(0.0395, 6);
    expect(landed[10] - result.inJail).toBeCloseTo(0.022695, 6);
  });

  it("gives Project Euler's answer for four-sided dice", () => {
    const landed = landings(solveExactly({ ...CLASSIC, rules: { dice: [4, 4] } }));
    expect([...landed.keys()].sort((a, b) => landed[b] - landed[a]).slice(0, 3)).toEqual([
      10, 15, 24,
    ]);
  });

  it('prices Boardwalk and its group at each level', () => {
    const { deeds, groups } = solveExactly(CLASSIC);
    const { landed, throwsPerTurn } = REFERENCE.leave;
    const levels = deeds.at(-1)?.levels ?? [];
    const visits = landed[39] * throwsPerTurn;
    expect(levels.map(({ cost }) => cost)).toEqual([400, 400, 600, 800, 1000, 1200, 1400]);
    expect(levels.map(({ rentPerTurn }) => Math.round(rentPerTurn / visits))).toEqual([
      50, 100, 200, 600, 1400, 1700, 2000,
    ]);
    expect(levels[4].stepPaybackTurns).toBeCloseTo(200 / (800 * visits), 5);
    expect(groups.at(-1)?.levels[5].paybackTurns).toBeCloseTo(
      2750 / (throwsPerTurn * (1500 * landed[37] + 2000 * landed[39])),
      5,
    );
  });

  it('takes no notice of a position', () => {
    const players = [{ deeds: [1, 3], cash: 0, position: 10, jail: 1 }, 'buyer'];
    expect(solveExactly({ ...CLASSIC, players, buildings: { 1: 2 } })).toEqual(
      solveExactly(CLASSIC),
    );
  });
});

describe('odd chains', () => {
  const jumps = (kinds: Record<string, number>) =>
    Object.fromEntries(Object.entries(kinds).map(([deck, advance]) => [deck, [{ advance }]]));
  const card = (deck: string) => ({ kind: 'card', deck }) as const;

  it('averages over a period of two, and gives 0 to squares never reached', () => {
    const squares = [REST, card('on'), card('on'), REST, card('home'), card('home')];
    const game = withCoin({ squares, decks: jumps({ on: 3, home: 0 }) });
    expect(landings(solveExactly(game))).toEqual([0.5, 0, 0, 0.5, 0, 0]);
    expect(solveExactly(game, { turns: 7 }).after?.squares).toEqual([0, 0, 0, 1, 0, 0]);
  });

  it('weighs each trap by the chance of falling into it', () => {
    const [a, b] = [card('a'), card('b')];
    const squares = [REST, REST, a, b, REST, a, a, REST, b, b];
    const result = solveExactly(withCoin({ squares, decks: jumps({ a: 4, b: 7 }) }));
    // Only a 1 and then a 2 reach square 3, which leads to the second trap.
    expect(landings(result)).toEqual(near([0, 0, 0, 0, 0.75, 0, 0, 0.25, 0, 0]));
    expect(result.closedClasses).toBe(2);
  });

  it('follows doubles without end', () => {
    const result = solveExactly({ ...CLASSIC, board: { squares: [REST, REST, REST] } });
    expect([result.throwsPerTurn, ...landings(result)]).toEqual(near([6 / 5, 1 / 3, 1 / 3, 1 / 3]));
  });

  it('does not overflow where the first state is all but never visited', () => {
    const length = 200;
    const matrix = Array.from({ length }, (_, state) => {
      const row = new Float64Array(length);
      row[Math.max(0, state - 1)] = 0.001;
      row[Math.min(length - 1, state + 1)] = 0.999;
      return row;
    });
    expect(longRun({ matrix, pauses: [] }, 0).shares[length - 1]).toBeCloseTo(1 - 1 / 999, 12);
  });
});

it('says where a player is after some turns', () => {
  const game = withCoin({ squares: Array.from({ length: 6 }, () => REST) });
  expect(solveExactly(game, { from: 3, turns: 2 }).after?.squares).toEqual([
    0.5, 0.25, 0, 0, 0, 0.25,
  ]);
});

// On two squares, a 1 changes square and a 2 does not, and the card always leads to the deed.
it.each([
  ['railroad', 0.5 * 4 + 0.5 * 2 * 4],
  ['utility', 0.5 * 2 * 4 + 0.5 * 10 * 1.5],
] as const)('counts the throw and the card that lead to a %s', (kind, rent) => {
  const { deeds } = solveExactly(
    withCoin({
      squares: [
        { kind, price: 100, rent: [4] },
        { kind: 'card', deck: 'chance' },
      ],
      decks: { chance: [{ nearest: kind }] },
    }),
  );
  expect(deeds[0].levels[0].rentPerTurn).toBeCloseTo(rent, 9);
});

describe('effects', () => {
  const action = (...effects) => ({ kind: 'action', do: effects }) as const;
  const street = { kind: 'street', price: 100, rent: [10] } as const;
  const rests = (length: number) => Array.from({ length }, () => REST);

  it('takes rent on a deed in the middle of a list', () => {
    // Both faces lead over square 3 to square 0.
    const over = action({ advance: 3 }, { forward: 1 });
    const { squares, deeds } = solveExactly(withCoin({ squares: [REST, over, over, street] }));
    expect(landings({ squares })).toEqual([1, 0, 0, 0]);
    expect(squares.map(({ visitsPerTurn }) => visitsPerTurn)).toEqual([1, 0.5, 0.5, 1]);
    expect(deeds[0].levels[0].rentPerTurn).toBe(10);
  });

  it('goes on with a list from where a card left the player, unless that is in jail', () => {
    const list = action({ advance: 3 }, { forward: 1 });
    const squares = [
      REST,
      list,
      list,
      { kind: 'card', deck: 'd' },
      REST,
      street,
      REST,
      { kind: 'jail' },
    ];
    const decks = { d: [{ cash: 5, copies: 2 }, { nearest: 'street' }, { jail: 'go' }] };
    const { after } = solveExactly(withCoin({ squares, decks }), { turns: 1 });
    expect(after).toMatchObject({ squares: [0, 0, 0, 0, 0.5, 0, 0.25, 0.25], inJail: 0.25 });
  });

  it('counts missed turns as turns', () => {
    // Half of all throws end on each square, so a throw takes 1 + 3/2 turns.
    const game = withCoin({ squares: [street, action({ skip: 1 }, { skip: 2 })] });
    const { throwsPerTurn, missedTurns, deeds } = solveExactly(game);
    expect([throwsPerTurn, missedTurns, deeds[0].levels[0].rentPerTurn]).toEqual(
      near([0.4, 0.6, 2]),
    );
    // Only one who has never thrown a 1 is on square 0, until those who did so at once throw again.
    const home = [1, 2, 3, 4, 5].map((turns) => solveExactly(game, { turns }).after?.squares[0]);
    expect(home).toEqual([1 / 2, 1 / 4, 1 / 8, 1 / 16, 1 / 32 + 1 / 4]);
  });

  it('gives no further throw after a skip', () => {
    const squares = [action({ skip: 1 }), action({ skip: 1 })];
    expect(solveExactly({ ...CLASSIC, board: { squares } }).throwsPerTurn).toBeCloseTo(0.5, 12);
  });

  it('counts the turns of each trap by its own clock', () => {
    const [a, b] = [action({ advance: 3 }), action({ advance: 6 }, { skip: 1 })];
    const result = solveExactly(withCoin({ squares: [REST, a, b, REST, a, a, REST, b, b] }));
    expect(result.throwsPerTurn).toBeCloseTo((1 + 1 / 2) / 2, 12);
  });

  it('is not troubled by interest, however often it is paid', () => {
    const interest = Array.from({ length: 10 }, () => [{ percent: 1000 }, { each: 1e9 }]).flat();
    const squares = [...rests(2), action(...interest), action(...interest)];
    expect(landings(solveExactly(withCoin({ squares })))).toEqual(near([0.25, 0.25, 0.25, 0.25]));
  });
});

it('agrees with the rents and the throws of a long game full of effects', () => {
  const deed = (kind, rent) => ({ kind, price: 0, rent: [rent] });
  const card = { kind: 'card', deck: 'd' };
  const list = [{ forward: 2 }, { nearest: 'utility' }, { advance: 8 }, { forward: 1 }];
  const squares = [
    { kind: 'jail' },
    deed('street', 10),
    { kind: 'action', do: list },
    deed('railroad', 20),
    card,
    deed('utility', 3),
    deed('street', 30),
    { kind: 'go-to-jail' },
    deed('street', 5),
    REST,
  ];
  const d = [
    { do: [{ nearest: 'railroad' }, { skip: 2 }, { forward: 2 }] },
    { do: [{ skip: 1 }, { jail: 'go' }, { advance: 1 }] },
    { nearest: 'street' },
    { forward: 1 },
  ];
  const turns = 40_000;
  const rules = { cardDraw: 'replace', maxRounds: turns, startCash: 1e9 };
  const players = [
    { strategy: 'passive', deeds: [1, 3, 5, 6, 8] },
    { strategy: 'passive', rules: { dice: [3, 3] } },
  ];
  const game = { ...CLASSIC, board: { squares, decks: { d } }, rules, players };
  const walker = { shouldBuy: () => false, inJail: () => 'throw' };
  const setup = readSetup(game);
  const dealer = new Dealer(setup, [() => walker, () => walker]);
  const rents = squares.map(() => 0);
  let throws = 0;
  dealer.deal(1, 1);
  const { seat } = dealer.game.players.find(({ listed }) => listed === 1);
  dealer.game.addListener({
    push(event) {
      if (event.type === 'pay' && event.reason === 'rent') rents[event.square] += event.amount;
      if (event.type === 'throw' && event.purpose !== 'rent' && event.player === seat) throws++;
    },
  });
  dealer.play();
  const { deeds, throwsPerTurn } = solveExactly(game, { for: 1, jail: 'stay' });
  expect(Math.abs(throws / turns / throwsPerTurn - 1)).toBeLessThan(0.02);
  // The rarest rent is paid over 1,000 times, so 10% is three standard errors.
  for (const { square, levels } of deeds)
    expect(Math.abs(rents[square] / turns / levels[0].rentPerTurn - 1)).toBeLessThan(0.1);
});

describe("players' own dice", () => {
  const players = ['buyer', { name: 'Bob', rules: { dice: [6] } }];

  it("solves the first player's, or those that are asked for, and says whose", () => {
    expect(solveExactly(CLASSIC).player).toBeNull();
    expect(solveExactly({ ...CLASSIC, players })).toEqual({
      ...solveExactly(CLASSIC),
      player: 'buyer',
    });
    expect(solveExactly({ ...CLASSIC, players }, { for: 'Bob' })).toEqual({
      ...solveExactly({ ...CLASSIC, rules: { dice: [6] } }),
      player: 'Bob',
    });
  });

  it('names the player, and refuses one who is not there', async () => {
    const command = `exact ${EXAMPLES}/rich-and-poor.yaml --for`;
    expect(await printed(`${command} Poor`)).toContain('Exact odds for Poor');
    expect(await refusal(`${command} Bob`)).toContain('--for');
  });
});

it('points to simulate for the speed die', () => {
  expect(() => solveExactly({ preset: 'speed' })).toThrow(/who owns what.*simulate/);
});

/** Over a long game, a percentage would leave a player with no fine to pay, or with more than can be counted. */
const withoutInterest = (board: BoardFile): BoardFile =>
  JSON.parse(JSON.stringify(board, (key, value) => (key === 'percent' ? 0 : value)));

it('agrees with long games on random boards', async () => {
  const anyMovement = fc.record({
    dice: fc.constantFrom([2], [6], [2, 2], [6, 6], [3, 12], [2, 3, 6]),
    doublesAgain: fc.boolean(),
    doublesToJail: fc.nat(3),
    jailThrows: fc.integer({ min: 1, max: 4 }),
  });
  const anyPolicy = fc.constantFrom('leave', 'stay');
  const agrees = fc.asyncProperty(
    anyBoard,
    anyMovement,
    anyPolicy,
    async (board, movement, jail) => {
      const game: GameFile = {
        ...CLASSIC,
        board: withoutInterest(board),
        players: ['waiter', 'waiter'],
        rules: {
          ...movement,
          cardDraw: 'replace',
          shortfall: 'overdraw',
          startCash: 1e9,
          maxRounds: 50_000,
        },
      };
      const solved = solveExactly(game, { jail });
      fc.pre(solved.closedClasses === 1);
      const waiter = {
        create: () =>
          ({ shouldBuy: () => true, inJail: () => (jail === 'leave' ? 'pay' : 'throw') }) as const,
      };
      const played = await simulate(game, { games: 2, seed: 1, strategies: { waiter } });
      // Over 200,000 turns, 0.005 is more than four standard errors.
      expect([played.inJail, ...landings(played)]).toEqual(
        [solved.inJail, ...landings(solved)].map((share): unknown => expect.closeTo(share, 2)),
      );
    },
  );
  await fc.assert(agrees, { seed: 1, numRuns: 60 });
}, 60_000);

it('refuses a chain past its limit', () => {
  const squares = Array.from({ length: 1000 }, (_, square) =>
    square % 2 === 0 ? REST : ({ kind: 'card', deck: 'far' } as const),
  );
  const far = Array.from({ length: 500 }, (_, half) => ({ advance: 2 * half }));
  expect(() =>
    solveExactly({ board: { squares, decks: { far } }, rules: { dice: [100, 100] } }),
  ).toThrow('past the limit');
}, 60_000);

describe('rentier exact', () => {
  it("prints the library's result", async () => {
    expect(
      await answer<ExactResult>('exact --preset classic --jail stay --from Boardwalk --turns 3'),
    ).toEqual(await exact(CLASSIC, { jail: 'stay', from: 39, turns: 3 }));
  });

  it('leads with the answer, and writes a report', async () => {
    const cwd = folderWith();
    const text = await printed('exact --preset classic --report odds.html', { cwd });
    expect(text).toMatch(/^In the long run.*Jail.*6\.22%.*Illinois.*3\.19%/s);
    expect(readFileSync(join(cwd, 'odds.html'), 'utf8')).toContain('Payback at the best level');
  }, 60_000);

  it.each(['--jail pay', '--from 99', '--turns 1001'])('refuses %s', async (option) => {
    expect(await refusal(`exact ${option}`)).toContain(option.split(' ')[0]);
  });
});

// `exact` asks a real game where a throw leads, with some rules turned off. A new switch that
// should be among those, or that moves a player, fails here until it has been thought about.
describe('whatever the switches say', () => {
  const MOVING = ['startSquare', 'dice', 'doublesAgain', 'doublesToJail', 'jailThrows'];
  // The speed die is refused.
  const anyRules = fc.record(
    { ...SWITCH_VALUES, speedDie: fc.constant('never') },
    { noNullPrototype: true },
  );
  const limits = { maxRounds: 1000, maxTurns: null };

  it('nobody in the probed game buys, owns or goes out, and it does not end', () => {
    fc.assert(
      fc.property(anyRules, (rules) => {
        const game = bareGame(readSetup({ ...CLASSIC, rules: { ...rules, ...limits } }));
        playTurns(game, 200);
        expect(game.turns).toBe(200);
        for (const { deeds, status } of game.players)
          expect([deeds, status === Status.Out]).toEqual([[], false]);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it.each(['leave', 'stay'] as const)('only those of movement change a landing: %s', (jail) => {
    const usual = near(landings(solveExactly(CLASSIC, { jail })));
    fc.assert(
      fc.property(anyRules, (all) => {
        const rules = Object.entries(all).filter(([name]) => !MOVING.includes(name));
        const game = { ...CLASSIC, rules: { ...Object.fromEntries(rules), ...limits } };
        expect(landings(solveExactly(game, { jail }))).toEqual(usual);
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});
