import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { advise, play, review, SteppedGame } from '../src/index.js';
import { decisionsIn } from '../src/stepping/moment.js';
import { movesIn } from '../src/commands/review/moves.js';
import { readRecord } from '../src/stepping/record.js';
import { recordOfTranscript } from '../src/transcript/read.js';
import { writeTranscript } from '../src/transcript/write.js';
import { jsonOf, serving } from './server/serving.js';
import { answer, folderWith, printed, PROJECT, refusal } from './support/cli.js';

const SHORTEST = readFileSync(join(PROJECT, 'examples/records/the-shortest-game.txt'), 'utf8');
const QUICK = { seed: 1, games: 30, depth: 'quick', threads: 1 } as const;
/** Lines are parted by semicolons here. */
const lines = (text: string) => text.replaceAll('; ', '\n');
const withHead = (head: object, text: string) => `${JSON.stringify(head)}\n---\n${lines(text)}`;
const pair = (ann = {}, bob = {}, rest = {}) => ({
  players: [
    { name: 'Ann', ...ann },
    { name: 'Bob', ...bob },
  ],
  next: 0,
  ...rest,
});
const cashOf = ({ final }) => final.players.map(({ cash }) => cash);

describe('a transcript', () => {
  test("of the shortest game ends on the second player's second turn", async () => {
    const result = await play(SHORTEST);
    expect(result).toMatchObject({ winner: 'Ann', outcome: 'won', turns: 4 });
    // Two 200s from the bank, two deeds, five houses, and all that Bob had after his tax.
    expect(cashOf(result)).toEqual([1500 + 400 - 750 - 1000 + 1300, 0]);
  });

  test.each([
    ['on Windows', `\ufeff${SHORTEST.replaceAll('\n', '\r\n')}`],
    ['in capitals', SHORTEST.toUpperCase().replaceAll('ANN', 'Ann').replaceAll('BOB', 'Bob')],
    [
      'on a phone',
      `Players: [Ann, Bob]\n—-\n${SHORTEST.replaceAll('+', ' + ').replaceAll('Ann buys', 'ann\u00a0buys. ').replace('collect 200', 'Collect $200')}`,
    ],
    [
      'in short',
      SHORTEST.replaceAll(' throws', ':').replace('3+4', '7').replace('\nBob', '\n---\nBob'),
    ],
  ])('reads the same when it is written %s', async (_, text) => {
    const { final, turns } = await play(SHORTEST);
    expect(await play(text)).toMatchObject({ final, turns });
  });

  test('is told as far as it goes', async () => {
    const result = await play(readFileSync(join(PROJECT, 'test/samples/transcript-1.txt'), 'utf8'));
    expect(result).toMatchObject({ outcome: 'unfinished', winner: null, turns: 3 });
    expect(result.final).toMatchObject({
      next: 1,
      potBalance: 700,
      players: [
        { cash: 1400, deeds: [6] },
        { cash: 1500 - 200 - 135, position: 4, deeds: [9] },
      ],
    });
  });

  test('leaves with the bank a deed that nobody buys, and leaves the question open for advice', async () => {
    const text = withHead(pair(), 'Ann 2+4');
    expect((await play(text)).final).toMatchObject({ next: 1, players: [{ deeds: [] }, {}] });
    expect(await advise(text, QUICK)).toMatchObject({ question: 'buy', player: 'Ann' });
    const next = await advise(lines('Ann 2+4; Ann buys; Bob 3+3'), { ...QUICK, for: 'Ann' });
    expect(next).toMatchObject({ question: 'best', player: 'Ann' });
  });

  test('takes the order of play from the throws, unless its game fixes one', async () => {
    const players = [{ name: 'Ann' }, { name: 'Bob' }, { name: 'Cy' }];
    const { start } = await play(withHead({ players }, 'Bob 4+6; Ann 4+6'));
    expect(start.players.map(({ name }) => name)).toEqual(['Bob', 'Ann', 'Cy']);
    await expect(play(withHead({ players, next: 0 }, 'Bob 4+6'))).rejects.toThrow('expected Ann');
  });

  test('lets anyone build and trade between the throws of a turn', async () => {
    const game = pair({ deeds: ['Reading'] }, { deeds: [6, 8, 9] });
    const text = 'Ann 2+2; Bob builds on Oriental, Vermont; Bob trades $1,250 for Reading; Ann 1+3';
    // Income Tax, and then Vermont with one house.
    expect(cashOf(await play(withHead(game, text)))).toEqual([
      1500 - 200 + 1250 - 30,
      1500 - 100 - 1250 + 30,
    ]);
  });

  test('takes a mortgage before the purchase that it pays for, and a jump at an auction', async () => {
    const game = pair({ cash: 10, deeds: ['Reading'] }, { cash: 900 });
    const text = 'Ann 2+4; Ann mortgages Reading; Ann buys; Bob 4+5; Bob wins the auction for 700';
    expect(cashOf(await play(withHead(game, text)))).toEqual([10 + 100 - 100, 200]);
  });

  test('takes a sale after the mortgage that was not enough, and debtors in any order', async () => {
    const sale = 'Ann 1+3; Ann mortgages Baltic; Ann trades Reading for 160';
    const seller = pair({ cash: 20, deeds: ['Reading', 'Baltic'] });
    expect(cashOf(await play(withHead(seller, sale)))).toEqual([20 + 30 + 160 - 200, 1340]);
    const poor = [1, 3].map((deed, at) => ({ name: ['Bob', 'Cy'][at], cash: 5, deeds: [deed] }));
    const gifts =
      'Ann 1+1; Ann draws collect 10 from everyone; Cy mortgages Baltic; Bob mortgages Mediterranean';
    expect(cashOf(await play(withHead({ players: ['Ann', ...poor] }, gifts)))).toEqual([
      1520, 25, 25,
    ]);
  });

  test.each([
    ['Advance to Go (Collect $200)', { position: 0, cash: 1700 }],
    ['Advance to Illinois Ave.', { position: 24 }],
    ['go back three spaces', { position: 4 }],
    ['next railroad', { position: 15 }],
    ['Get out of jail free card', { jailCards: ['chance'] }],
    ['pay 50 each', { cash: 1450 }],
    ['get 150', { cash: 1650 }],
    ['pay $25 per house and $100 per hotel', { cash: 1500 }],
  ])('takes a card in the words "%s"', async (words, ann) => {
    const { final } = await play(withHead(pair(), `Round 1; Ann 7; Ann draws ${words}`));
    expect(final.players[0]).toMatchObject(ann);
  });

  test('may say what follows by itself', async () => {
    const game = pair({ jail: 2 }, {}, { rules: { mustBuy: true } });
    const text = 'Ann 1+2; Ann pays the fine; Ann moves to States; Ann buys';
    expect(cashOf(await play(withHead(game, text)))).toEqual([1500 - 50 - 140, 1500]);
  });

  test('puts cash right where the line stands, with a warning, and as neither luck nor skill', async () => {
    const start = 'Ann 4+6; Bob 2+4; ';
    const text = lines(`${start}Bob has 1,240; Bob buys; Ann has 1500`);
    const result = await play(text);
    expect(cashOf(result)).toEqual([1500, 1140]);
    expect(result.warnings).toEqual([expect.stringMatching(/Bob's cash was put right/)]);
    const [right, usual] = await Promise.all(
      [text, lines(`${start}Bob buys`)].map((each) => review(each, QUICK)),
    );
    expect(right.players).toEqual(usual.players);
  });

  test('ends when a player resigns', async () => {
    expect(await play(lines('Ann 4+6; Bob 2+2; Ann resigns'))).toMatchObject({ winner: 'Bob' });
  });

  test.each([
    ['Ann 2+4; Bob 10; Bob 4+6', /line 3: .*expected Ann to throw.*line 2 was doubles/],
    ['Ann 2+2; Bob 4+6', /line 2: .*expected Ann to throw again/],
    ['Ann 3+4; Bob 4+6', /line 2: .*expected Ann to draw.*"Ann draws"/],
    ['Ann 3+4; Ann draws collect 51; Bob 4+6', /line 2: chance has no card "collect 51"/],
    ['Ann 3+4; Ann draws collect 200; Bob 4+6', /line 2: .*check the throw/],
    ['Ann 4+6; Ann buys; Bob 4+6', /line 2: .*Ann is on Jail.*throw on line 1/],
    ['Ann 2+4; Ann buys; Ann buys; Bob 4+6', /line 3: .*Line 2 has said this already/],
    ['Ann 2+4; Ann buys; Bob 2+4; Bob buys', /line 4: .*Oriental Avenue, which is Ann's/],
    ['Ann 2+4; Ann buys; Bob 2+4; Bob pays Ann 6', /line 4: .*follow by themselves/],
    ['Ann 2 4; Bob 4 6', /line 1: .*like 3\+4/],
    ['Ann 2+4; Bob thows 4+6', /line 2: .*"Bob throws 3\+4"/],
    ['Ann 2+4; Bob 4+6; Anne 1+3', /line 3: .*Did you mean "Ann"/],
    ['Ann 2+4; Bob buys Oriental for 80', /line 2: .*"Bob wins the auction for 80"/],
    ['Ann 4+6; Bob builds a hotel on Baltic', /line 2: .*once for each piece/],
    ['Ann 4+6; Bob sells Baltic to Ann for 30', /line 2: .*"trades/],
    ['players: [Ann, Bob]; Ann 4+6', /line 2: .*three dashes/],
    ['Ann 2+4; Ann buys for 90; Bob 4+6', /line 2: the price is 100/],
    ['Ann 2+4; Ann buys; Ann builds on Oriental; Bob 4+6', /line 3: .*whole of Oriental/],
    ['Ann 2+4; Bob wins the auction for 1,501', /line 2: Bob can raise 1,500 at most/],
    ['Ann 2+4; Bob wins the auction for 1.250', /line 2: expected a whole number/],
    ['Ann 2+7; Bob 4+6', /line 1: .*cannot show 7/],
    ['Ann 12; Bob 4+6', /line 1: .*write 6\+6/],
    ['Ann 4+6; Bob 4+6; Ann 4+6; Bobb 4+6', /line 4: .*Did you mean "Bob"/],
    ['Ann 4+6; Bob 4+6; Ann trows 4+6', /line 3: .*"Ann throws 3\+4"/],
    ['Ann 4+6; Bob 4+6; Bob pays rent', /line 3: .*follow by themselves/],
    ['Ann 4+6; Bob 4+6; Ann pays the fine', /line 3: .*Ann is not in jail/],
    ['Ann 4+6; Bob 4+6; Ann mortgages Bordwalk', /line 3: .*Did you mean "Boardwalk"/],
    ['Ann 4+6; Bob 4+6; Ann trades Baltic for 50', /line 3: "Ann" does not own "Baltic/],
    ['Ann 4+6; Bob resigns; Ann 4+6', /line 3: the game was over by line 2/],
  ])('is refused with the line, the cause and a mend: %s', async (text, message) => {
    await expect(play(lines(text))).rejects.toThrow(message);
  });

  test.each([
    [pair({ cash: 150, deeds: [5] }), 'Ann 1+3; Bob 4+6', /line 4: .*raise cash from 150 to 200/],
    [pair({ jail: 0 }), 'Ann 2+3; Ann buys', /line 4: .*"Ann pays the fine"/],
    [pair({ deeds: [1, 3] }), 'Ann builds on Baltic, Baltic', /line 3: .*built evenly/],
    [
      pair({}, { jailCards: ['chance'] }),
      'Ann 7; Ann draws get out of jail free',
      /line 4: .*holds/,
    ],
    [pair({}, {}, { preset: 'short' }), 'Ann 4+6', /deeds that they were dealt/],
  ])('is refused where its game does not allow a line: %#', async (game, text, message) => {
    await expect(play(withHead(game, text))).rejects.toThrow(message);
  });
});

describe('the review of a transcript', () => {
  test("is that of the same game's record", async () => {
    const game = {
      preset: 'classic',
      rules: { maxTurns: 24 },
      players: ['trader', 'expert', 'buyer'],
    };
    const { record } = await play(game, { seed: 3, record: true });
    const [ofRecord, ofLines] = await Promise.all(
      [record, writeTranscript(record)].map(async (played) => {
        const { players, chances, decisions } = await review(played, QUICK);
        return { players, chances, decisions: decisions.map((each) => ({ ...each, place: 0 })) };
      }),
    );
    expect(ofRecord.decisions).not.toEqual([]);
    expect(ofLines).toEqual(ofRecord);
  });

  test('judges what is done between throws', async () => {
    const game = pair({ deeds: [19, 21, 23] }, { deeds: [16, 18] });
    const text = withHead(game, 'Ann 5+5; Ann trades New York for nothing; Ann 4+6');
    const { decisions } = await review(text, { ...QUICK, depth: 'normal', for: 'Ann' });
    expect(decisions[0]).toMatchObject({
      chosen: expect.stringContaining('for nothing'),
      isMistake: true,
    });
  });

  test('takes those who lost an auction aloud to have bid up to its price', () => {
    const record = recordOfTranscript(lines('Ann 2+4; Bob wins the auction for 135'));
    const moves = movesIn(decisionsIn(readRecord(record)));
    expect(moves.slice(0, 2).map(({ actions }) => actions.at(-1))).toEqual(
      Array(2).fill({ type: 'bid', amount: 135 }),
    );
  });
});

describe('a game with real dice', () => {
  function dealt() {
    const game = new SteppedGame({ preset: 'classic', ...pair() }, { realDice: true });
    return { game, seen: game.reset({ seed: 1 }) };
  }

  test("stops for each throw and card, a bot's too, and keeps them in its record", () => {
    const { game, seen } = dealt();
    expect(seen.question).toMatchObject({ kind: 'throw', seat: 0, sides: [6, 6] });
    expect(game.legalActions()).toHaveLength(36);
    expect(() => game.step({ type: 'dice', faces: [7, 1] })).toThrow('not a legal answer');
    expect(game.step({ type: 'dice', faces: [4, 6] }).question).toMatchObject({
      kind: 'throw',
      seat: 1,
    });
    expect(game.step({ type: 'dice', faces: [3, 4] }).question).toMatchObject({
      kind: 'draw',
      deck: 'chance',
    });
    expect(SteppedGame.restore(game.save()).observe()).toEqual(game.observe());
  });

  test('throws its own in a clone with fresh luck', () => {
    const clone = dealt().game.clone({ seed: 5 });
    expect(clone.observe().events.map(({ type }) => type)).toContain('throw');
    for (let step = 0; step < 20; step++)
      expect(clone.step(clone.legalActions()[0]).question.kind).not.toMatch(/throw|draw/);
    expect(SteppedGame.restore(clone.save()).observe()).toEqual(clone.observe());
  });

  test('opens from a stored record of format 2', async () => {
    const record = JSON.parse(readFileSync(join(PROJECT, 'test/samples/record-2.json'), 'utf8'));
    expect(cashOf(await play(record))).toEqual([1400, 1165]);
  });
});

describe('the command and the server', () => {
  test('write and read a transcript, on a board of its own too', async () => {
    const cwd = folderWith({
      'evening/board.csv': 'name,price,rent\nMill,100,10\nDock,120,12\nHall,140,14\n',
      'evening/game.txt': Buffer.from(
        '\ufeffboard: board.csv\r\n---\r\nAnn 1\r\nAnn buys\r\nBob 4\r\n',
        'utf16le',
      ),
    });
    const first = await answer('play --preset speed --set maxTurns=40 --seed 2 --save game.txt', {
      cwd,
    });
    expect(await answer('play game.txt', { cwd })).toMatchObject({
      events: first.events,
      worth: first.worth,
    });
    expect(await printed('play evening/game.txt', { cwd })).toContain('Bob pays 12 in rent to Ann');
    expect(await refusal('simulate game.txt', { cwd })).toContain('transcript of a played game');
    expect(await refusal('review -', { input: lines('Ann 2+2; Bob 4+6') })).toContain(
      'input: line 2:',
    );
  });

  test('take one over HTTP', async () => {
    const { post } = await serving();
    for (const key of ['game', 'record'])
      expect(await jsonOf(post('/api/play', { [key]: SHORTEST }))).toMatchObject({ winner: 'Ann' });
    const asked = { record: SHORTEST, seed: 1, games: 30, depth: 'quick' };
    expect(await jsonOf(post('/api/review', asked))).toMatchObject({ isOver: true });
    expect(await jsonOf(post('/api/advise', { ...asked, turn: 1 }))).toMatchObject({
      question: 'buy',
    });
    const refused = await post('/api/review', { record: lines('Ann 2+2; Bob 4+6') });
    expect([refused.status, (await refused.json()).error]).toEqual([
      400,
      expect.stringContaining('line 2'),
    ]);
  });

  test('open a record of more values than a game file may have, and a bid written 37.0', async () => {
    const cwd = folderWith();
    const long = '--preset classic -p passive --players 12 --set maxRounds=1000 --set salary=1000';
    await printed(`play ${long} --seed 1 --save long.json --json`, {
      cwd,
      shell: '"$@" > /dev/null',
    });
    const { answers } = JSON.parse(readFileSync(join(cwd, 'long.json'), 'utf8'));
    expect(5 * answers.length).toBeGreaterThan(600_000);
    expect(await printed('advise long.json --turn 1 --depth quick', { cwd })).toContain(
      'Advice for',
    );
    const bid = JSON.stringify(recordOfTranscript(lines('Ann 2+4; Bob wins the auction for 37')));
    expect(cashOf(await answer('play -', { input: bid.replace(':37,', ':37.0,') }))).toEqual([
      1500, 1463,
    ]);
  });
});

test('a record has no answer where nothing could be done, but keeps a resignation there', async () => {
  const { record } = await play({ preset: 'simple' }, { seed: 1, record: true });
  expect(record.answers.map(({ kind }) => kind)).not.toContain('manage');
  const quitter = {
    shouldBuy: () => false,
    manage: ({ game, resign }) => void (game.turns > 5 && resign()),
  };
  const options = { seed: 1, record: true, strategies: { quitter } };
  const played = await play({ preset: 'simple', players: ['quitter', 'cautious'] }, options);
  expect(played.winner).toBe('cautious');
  expect((await play(played.record)).events).toEqual(played.events);
});
