import { describe, expect, it } from 'vitest';
import { breakEven } from '../src/analysis/break-even.js';
import { adviseOn } from '../src/commands/advise/answer.js';
import { report as adviseReport } from '../src/commands/advise/report.js';
import { readTradeWords } from '../src/analysis/trade-words.js';
import { playGame } from '../src/core.js';
import { Dealer } from '../src/engine/dealer.js';
import { applyScenario } from '../src/engine/decisions/apply.js';
import { askingStrategy } from '../src/engine/decisions/hooks.js';
import { observe } from '../src/engine/position.js';
import { stateBehind } from '../src/engine/view.js';
import { advise, type AdviseOptions, simulate } from '../src/index.js';
import { Field } from '../src/rules/field.js';
import type { GameFile, PlayerFile } from '../src/rules/game-file.js';
import { readSetup } from '../src/rules/setup.js';
import { inlineRunner } from '../src/run/machine/inline.js';
import type { Runner } from '../src/run/runner.js';
import { decisionsIn, momentIn } from '../src/stepping/moment.js';
import { readRecord } from '../src/stepping/record.js';

const ask = (game: GameFile, options: AdviseOptions) =>
  adviseOn(inlineRunner(), game, { games: 200, seed: 1, ...options });

/** One turn on streets that cost 100 and earn nothing. Then the greatest worth wins. */
function lastTurn(
  players: PlayerFile[],
  rules: GameFile['rules'] = {},
  names = 'ABCDEFGH'.split(''),
) {
  return {
    preset: 'classic',
    board: { squares: names.map((name) => ({ kind: 'street', name, price: 100, rent: [0] })) },
    rules: { dice: [6], salary: 0, maxTurns: 1, onLimit: 'worth', mortgages: false, ...rules },
    players: players.map((player, seat) => ({
      name: ['Ann', 'Bob', 'Cy'][seat],
      strategy: 'passive',
      ...player,
    })),
  } satisfies GameFile;
}

function classic(ann: PlayerFile, bob: PlayerFile, rest: GameFile = {}): GameFile {
  const players = [
    { name: 'Ann', strategy: 'passive', ...ann },
    { name: 'Bob', strategy: 'passive', ...bob },
  ];
  return { preset: 'classic', players, ...rest };
}

describe('advice on a position with a provable answer', () => {
  it('declines a deed when only cash counts at the end of this turn', async () => {
    const game = lastTurn([{ cash: 500 }, { cash: 450 }], { onLimit: 'cash', auctions: false });
    const { options, bestIsClear } = await ask(game, { buy: true });
    expect(options.map(({ label, score }) => [label, score.value])).toEqual([
      ['Decline A', 1],
      ['Buy A for 100', 0],
    ]);
    expect(options[1].players[1].winRate.value).toBe(1);
    expect(bestIsClear).toBe(true);
  });

  it('bids as long as the lead survives', async () => {
    // At a price p, whoever buys loses p - 100. Ann trails by 31 either way round: she wins by
    // buying while p < 69, and by letting Bob buy only once p > 131.
    const { fairPrice } = await ask(lastTurn([{ cash: 500 }, { cash: 531 }]), { bid: 'A' });
    // At 69 their worth is equal, and the first in turn order wins.
    expect(fairPrice).toEqual({ min: 0, max: 69 });
  });

  it('finds no cash at which two players both gain, but names the even price', async () => {
    const game = lastTurn([{ cash: 500 }, { cash: 451, deeds: ['B'] }]);
    const result = await ask(game, { trade: '10 for B' });
    expect(result.options[0].label).toBe('Trade 10 for B with Bob');
    expect(result.changes?.map(({ score }) => score.value)).toEqual([1, -1]);
    // Ann has 600 - p against Bob's 451 + p.
    expect(result.breakEven?.map(({ price }) => price)).toEqual([74, null]);
    expect(result.fairPrice).toBeNull();
    expect(result.evenPrice).toEqual({ value: 74, low: 74, high: 74 });
    expect(adviseReport(result, readSetup(game)).lead).toContain('even if you paid Bob 74.');
  });

  it('advises whoever offers a trade, and leaves the turn where it is', async () => {
    // Only Ann moves, and her income gives her 550 to Bob's 540 unless the trade lifts him to 630.
    const players = [{ cash: 500 }, { cash: 540 }, { cash: 0, deeds: ['B'] }];
    const game = lastTurn(players, { turnIncome: 50, auctions: false });
    const result = await ask(game, { trade: 'bob gives 10 for B' });
    expect(result).toMatchObject({ player: 'Bob', partner: 'Cy' });
    expect(result.changes?.map(({ score }) => score.value)).toEqual([-1, 1, 0]);
    expect(adviseReport(result, readSetup(game)).lead).toMatch(
      /^Bob: accept. It takes your chance of winning from 0% to 100%.* Cy has little to gain or lose/,
    );
  });

  it('takes refusing to be ordinary play, and shows beside it what happens if the deeds never move', async () => {
    const game = classic(
      { strategy: 'trader', deeds: [16, 18, 24] },
      { strategy: 'trader', deeds: [21, 23, 19] },
      { next: 0 },
    );
    const { options, noDeal, evenPrice } = await ask(game, { trade: '#24 for #19', games: 40 });
    const { players } = await simulate(game, { games: 40, seed: 1 });
    expect(options.map(({ label }) => label.split(' ')[0]).sort()).toEqual(['Refuse', 'Trade']);
    expect(options.find(({ label }) => label.startsWith('Refuse'))?.score).toEqual(
      players[0].score,
    );
    expect(noDeal?.players).toHaveLength(2);
    expect(evenPrice).toHaveProperty('low');
  });

  it.each(['10 for B', 'Ann gives 10 for B', 'B for 10'])(
    'advises Bob on "%s" from his side',
    async (trade) => {
      const game = lastTurn([{ cash: 500 }, { cash: 451, deeds: ['B'] }]);
      const { player, options, verdicts, evenPrice } = await ask(game, { trade, for: 'Bob' });
      expect([player, ...options.map(({ label }) => label)]).toEqual([
        'Bob',
        'Refuse the trade',
        'Trade B for 10 with Ann',
      ]);
      expect(verdicts?.map(({ verdict }) => verdict)).toEqual(['refuse', 'accept']);
      // He loses by it up to a price of 74.
      expect(evenPrice?.value).toBe(-74);
    },
  );

  it('mortgages to build, for a player who is not on turn too', async () => {
    const game = classic(
      { cash: 0, position: 10, deeds: [37, 39, 5, 15] },
      { cash: 150, position: 37 },
      { rules: { dice: [2], maxTurns: 3, salary: 0 }, next: 1 },
    );
    const { options } = await ask(game, { build: true, for: 'Ann' });
    expect(options.map(({ label }) => label).sort()).toEqual([
      'Build nothing',
      'Mortgage 2 deeds and build a house on Boardwalk',
    ]);
  });

  it('stops at its first look once the answer is safe', async () => {
    const game = lastTurn([{ cash: 500 }, { cash: 450 }], { onLimit: 'cash', auctions: false });
    expect(await ask(game, { buy: true, games: undefined })).toMatchObject({
      games: 1000,
      bestIsClear: true,
    });
  });

  it('stays in jail when the fine would lose the game, whatever the strategy would do', async () => {
    const game = classic(
      { strategy: 'buyer:jail=leave', cash: 1000, jail: 0, deeds: [12, 14, 16, 18] },
      { cash: 990 },
      { rules: { maxTurns: 1, onLimit: 'cash' } },
    );
    const { options } = await ask(game, { jail: true });
    expect(options[0].label).toBe('Stay, and throw for doubles');
    // Only double six, on to a Chance card, can cost anything.
    expect(options[0].score.high).toBeGreaterThan(35 / 36);
  });

  it('builds when only a house can bankrupt the rival in time', async () => {
    // Bob reaches Boardwalk with a 2. He can pay its bare 100, but not the 200 of one house.
    const game = classic(
      { cash: 200, position: 10, deeds: [37, 39, 11, 12] },
      { cash: 150, position: 37 },
      { rules: { dice: [2], maxTurns: 2 } },
    );
    const { options } = await ask(game, { build: true, games: 2000 });
    expect(options.map(({ label }) => label)).toEqual([
      'Build a house on Boardwalk for 200',
      'Build nothing',
    ]);
    expect(options[0].winRate.low).toBeLessThan(0.5);
    expect(options[0].winRate.high).toBeGreaterThan(0.5);
    expect(options[1].winRate.value).toBe(0);
  });

  it('says so when draws leave nothing to advise, and names the strategies', async () => {
    const game = lastTurn([{}, {}], { onLimit: 'draw' });
    const { lead, notes } = adviseReport(await ask(game, { buy: true }), readSetup(game));
    expect(lead).toMatch(/^Draws leave nothing to advise/);
    expect(notes[0]).toContain('all as passive');
    const mixed = { ...game, players: ['passive', 'buyer'] };
    const told = adviseReport(await ask(mixed, { buy: true }), readSetup(mixed)).notes;
    expect(told[0]).toContain('passive as passive and buyer as buyer');
  });

  it('does not see the cards to come', async () => {
    const game = classic({ position: 1 }, {}, { rules: { maxTurns: 20, onLimit: 'cash' } });
    expect(await ask({ ...game, decks: { chance: ['back-three'] } }, { buy: true })).toEqual(
      await ask(game, { buy: true }),
    );
  });
});

describe('who plays on', () => {
  const players = [
    { name: 'Ann', position: 1 },
    { name: 'Bob', strategy: 'buyer' },
  ];
  const game = { preset: 'classic', players };

  it.each([
    [undefined, ['master', 'buyer']],
    ['seated', ['trader', 'buyer']],
    ['passive', ['passive', 'passive']],
  ])('with %s assumed, is %j, and whole games decide', async (assume, strategies) => {
    const { assumed, depth } = await ask(game, { buy: true, assume, games: 2 });
    expect([assumed.map(({ strategy }) => strategy), depth]).toEqual([strategies, 'deep']);
  });

  it('in a record, is master, whoever sat there', async () => {
    const { record } = playGame(game, { seed: 1, record: true });
    const { assumed, depth } = await advise(record!, { turn: 1, games: 2, depth: 'normal' });
    expect([assumed.map(({ strategy }) => strategy), depth]).toEqual([
      ['master', 'master'],
      'normal',
    ]);
  });

  it('says so where good play would reverse the answer', async () => {
    // A passive player never builds, so to them the last orange is not worth nearly all their spare cash.
    const position = classic({ deeds: [21, 23] }, { cash: 1400, deeds: [16, 18] });
    position.players[0].deeds.push(19);
    const asked = { trade: 'New York for 300', assume: 'passive' };
    const result = await ask({ ...position, rules: { maxRounds: 40, onLimit: 'worth' } }, asked);
    expect(result.options[0].label).toMatch(/^Trade/);
    expect(adviseReport(result, readSetup(position)).lead).toMatch(
      /But among good players, "Refuse/,
    );
  });
});

it('with a round left on the clock, plays for the most worth', async () => {
  // Ann trails by 50, and only the price of this deed can put her ahead.
  const game = lastTurn([{ cash: 500 }, { cash: 450, deeds: ['B'] }], {
    maxTurns: null,
    onLimit: 'draw',
    auctions: false,
  });
  const { verdicts, roundsLeft } = await ask(game, { trade: '10 for B', roundsLeft: 1 });
  expect([verdicts?.map(({ verdict }) => verdict), roundsLeft]).toEqual([['accept', 'refuse'], 1]);
});

it('gives no verdict from a handful of games', async () => {
  const game = lastTurn([{ cash: 500 }, { cash: 451, deeds: ['B'] }]);
  const result = await ask(game, { trade: '10 for B', games: 8 });
  expect(result).toMatchObject({ bestIsClear: false, evenPrice: null, isFair: false });
  expect(adviseReport(result, readSetup(game)).lead).toMatch(/^Ann: 8 games are too few to tell/);
});

it('gives no price where cash cannot move the chances', async () => {
  const game = lastTurn([{ cash: 500 }, { cash: 90_000, deeds: ['B'] }]);
  expect((await ask(game, { trade: '10 for B' })).evenPrice).toBeNull();
});

it.each([
  ['at least what the deed can be mortgaged for', 'Water Works', 75],
  ['more than its price for the deed that completes a group', 'New York', 201],
])('bids %s', async (_, bid, least) => {
  const game = {
    preset: 'classic',
    players: [{ deeds: [16, 18] }, { deeds: [21] }, { deeds: [39] }],
  };
  const { fairPrice } = await ask(game, { bid, games: 30 });
  expect(fairPrice?.max).toBeGreaterThanOrEqual(least);
});

it('rounds a break-even price to match its interval', async () => {
  // The gain is 0 at 313, and within its error of 0 for 64 either side: from 249 to 377.
  const gainAt = (price: number) => {
    const value = (313 - price) / 10_000;
    return Promise.resolve({ value, low: value - 0.0064, high: value + 0.0064 });
  };
  const stake = { best: -1000, worst: 1000, first: 0, step: 200 };
  expect(await breakEven(stake, gainAt)).toEqual({ price: { value: 300, low: 200, high: 400 } });
  expect(await breakEven({ ...stake, worst: 200 }, gainAt)).toMatchObject({ beyond: 'always' });
  expect(await breakEven({ ...stake, best: 400 }, gainAt)).toMatchObject({ beyond: 'never' });
});

describe('advice on a played game', () => {
  const file = { preset: 'classic', players: ['Ann', 'Bob', 'Cy'].map((name) => ({ name })) };
  const { record } = playGame(file, { seed: 3, record: true });
  const read = readRecord(record);
  const decisions = decisionsIn(read);

  it('comes from the game that play tells', () => {
    expect(playGame(file, { seed: 3, record: true })).toEqual({
      ...playGame(file, { seed: 3 }),
      record,
    });
  });

  it("reaches each decision again from its turn's start, whatever the luck to come", () => {
    for (const { decision, place } of decisions.filter(
      (each, at) => each.decision.kind !== 'manage' || at % 9 === 0,
    )) {
      const { start, past, game } = momentIn(read, place)!;
      const seen: unknown[] = [];
      const asked = askingStrategy((open, context) => {
        if (open.seat === decision.seat)
          seen.push([open, observe(stateBehind(context.game), open)]);
        return open.choices[0];
      });
      const dealer = new Dealer(readSetup(start), [() => asked, () => asked, () => asked]);
      dealer.deal(place, 1);
      applyScenario(dealer.game, past);
      dealer.play(game.turns + 1);
      expect(seen[0]).toEqual([decision, observe(game, decision)]);
    }
  });

  it("does not know the others' bids in the open auction", () => {
    const bids = decisions.filter(({ decision }) => decision.kind === 'bid');
    const second = bids.find(({ place }, at) => place === bids[at - 1]?.place + 1)!;
    expect(momentIn(read, second.place)?.past.replies.at(-1)?.kind).not.toBe('bid');
  });

  it.each(['buy', 'bid', 'jail', 'trade', 'raise', 'sell-for-debt', 'lift'])(
    'is given at a "%s", to whoever decides',
    async (kind) => {
      const { turn, decision } = decisions.find((each) => each.decision.kind === kind)!;
      const place = decisions
        .filter((each) => each.turn === turn)
        .findIndex((each) => each.decision === decision);
      const result = await advise(record!, { turn, decision: place + 1, games: 4, seed: 1 });
      expect(result).toMatchObject({
        question: kind,
        player: result.position.players[decision.seat].name,
      });
      expect(result.options.length).toBeGreaterThan(1);
    },
  );

  it.each<[AdviseOptions, RegExp]>([
    [{}, /game is over.*which of its \d+ turns/],
    [{ turn: 9999 }, /has only \d+ turns/],
    [{ turn: 3, decision: 40 }, /no such decision. Turn 3 has these decisions: \(1\)/],
  ])('refuses %j', async (options, reason) => {
    await expect(advise(record!, options)).rejects.toThrow(reason);
  });
});

describe('the words of a trade', () => {
  const names = ['Home for Cats', 'Rome, Italy', 'B. & O.', 'Room with View', '7', 'F', 'G'];
  const setup = readSetup(lastTurn([{}, {}], {}, names));

  it.each([
    ['Home for Cats + 200 for Rome, Italy', { give: [0], take: [1], cash: 200 }],
    ['b. & o., #4 for 1,000 with Bob', { give: [2, 4], take: [], cash: -1000, with: 'Bob' }],
    ['Bob offers Room for 5', { by: 'Bob', give: [3], take: [], cash: -5 }],
    ['Rome Italy for Home', { give: [1], take: [0], cash: 0 }],
    ['B, O for 5', { give: [2], take: [], cash: -5 }],
    ['F + a jail card for 20', { give: [5], take: [], cash: -20, cards: 1 }],
    ['90 for 2 Get Out of Jail Free cards', { give: [], take: [], cash: 90, cards: -2 }],
    ['7 for Room with View', { give: [], take: [3], cash: 7 }],
  ])('reads %s', (words, trade) => {
    expect(readTradeWords(new Field(words, 'trade'), words, setup)).toEqual(trade);
  });
});

describe('a question that does not fit', () => {
  const game = classic({ cash: 100, deeds: [3] }, { deeds: [39] });
  const unused: Runner = { ...inlineRunner(), play: () => Promise.reject(new Error('played')) };

  it.each<[AdviseOptions, string]>([
    [{ turn: 3 }, 'needs the record'],
    [{ for: 'Zed' }, 'unknown player'],
    [{ buy: true, jail: true }, 'one question at a time'],
    [{ buy: true }, 'has no deed'],
    [{ bid: 39 }, '"Bob" owns it'],
    [{ jail: true }, 'is not in jail'],
    [{ build: true }, 'cannot build'],
    [{ trade: 'Park Place for Boardwalk' }, '"Ann" does not own "Park Place"'],
    [{ trade: { take: [37] } }, '"Bob" does not own "Park Place"'],
    [{ trade: '101 for Boardwalk' }, 'can pay 100 at most'],
    [{ trade: 'Boardwalk for Baltic' }, 'begin with "Bob gives"'],
    [{ trade: '10 for Baltic' }, '"Ann" owns "Baltic Avenue" (square 3), and is on turn'],
    [{ trade: 'Bob gives Baltic for 10' }, '"Bob" does not own "Baltic Avenue"'],
    [{ trade: { by: 'Bob', with: 1, give: [39] } }, '"Bob" makes the offer'],
    [{ trade: 'Bobb gives Boardwalk for 5' }, 'unknown player "Bobb". Did you mean "Bob"?'],
    [{ trade: 'a jail card for Boardwalk' }, '"Ann" has 0 jail cards'],
    [{ assume: 'mastr' }, 'Did you mean "master"?'],
    [{ trade: '3 for 39' }, 'write #39'],
  ])('%j is refused before any game', async (options, message) => {
    await expect(adviseOn(unused, game, options)).rejects.toThrow(message);
  });
});
