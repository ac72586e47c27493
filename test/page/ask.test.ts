import { describe, expect, it } from 'vitest';
import { theAdvice } from '../../src/commands/advise/figures.js';
import { planAdvice } from '../../src/commands/advise/plan.js';
import { report as balanceReport } from '../../src/commands/balance/report.js';
import { report as tuneReport } from '../../src/commands/tune/report.js';
import { advise, balance, board, play, tune } from '../../src/index.js';
import { readSetup } from '../../src/rules/setup.js';
import { tellDecisions } from '../../web/ask/decisions.js';
import { parseLink } from '../../web/store/link.js';
import { folderWith, printed } from '../support/cli.js';
import { centre, eventually, finished, linkTo, press, square, type, visit } from './browsing.js';

const GAME = {
  preset: 'classic',
  players: [
    { name: 'Ann', deeds: [19, 21, 23] },
    { name: 'Bob', deeds: [16, 18, 24] },
  ],
  next: 0,
};
const words = (text: string | null) => text!.replace(/\s+/g, ' ').trim();

describe('asking', () => {
  it.each([
    [
      'trade',
      async (page) => {
        for (const deed of [19, 24]) await square(page, deed).click();
        await type(page, 'Ann pays', '50');
      },
      ['advise', '--trade', 'New York Avenue + 50 for Illinois Avenue', '-n', '60'],
    ],
    [
      'best',
      (page) => page.getByLabel('I am').selectOption('Bob'),
      ['advise', '--for', 'Bob', '-n', '60'],
    ],
    ['bid', (page) => square(page, 39).click(), ['advise', '--bid', '39', '-n', '60']],
    [
      'compare',
      async (page) => {
        await page.getByLabel('Add another change').selectOption('Jail fine');
        await type(page, 'Jail fine', '$500');
        await page.getByLabel('Add another change').selectOption("Ann's cash");
        await type(page, "Ann's cash", '100');
      },
      ['compare', '--vs', 'jailFine=500', '--vs', 'players.0.cash=100', '-n', '60'],
    ],
    [
      'search',
      async (page) => {
        await page.getByLabel('What to vary').selectOption("Ann's cash");
        await type(page, "Ann's cash, from", '0');
        await type(page, 'To', '2,000');
        await type(page, 'In steps of', '1000');
      },
      ['search', '--vary', 'players.0.cash=0..2000:1000', '-n', '400'],
    ],
    [
      'exact',
      (page) => page.getByLabel('In jail, players').selectOption('stay'),
      ['exact', '--jail', 'stay'],
    ],
    ['exact', (page) => page.getByLabel('Start as a prisoner').check(), ['exact', '--in-jail']],
  ])(
    'answers %s as the command does, with a chart, and keeps it in the link',
    async (kind, fillIn, args) => {
      const cwd = folderWith({ 'game.json': JSON.stringify(GAME) });
      const text = await printed(
        [...args, 'game.json', ...(kind === 'exact' ? [] : ['--seed', '1'])],
        { cwd },
      );
      const page = await visit(linkTo('ask', GAME));
      await page.getByRole('combobox', { name: 'Question' }).selectOption(kind);
      await fillIn(page);
      if (kind !== 'exact') await type(page, 'Games', args.at(-1)!);
      await press(page, 'Answer');
      await eventually(() => decodeURIComponent(page.url())).toContain('"asked":true');
      await page.reload();
      await finished(page);
      const inPageWords = words(text)
        .replace(/^Use /, 'Play with ')
        .replace('jailFine=', 'jail fine set to ')
        .replace(
          /players\.0\.cash=(\d+)/,
          (_, cash) => `Ann's cash set to ${Number(cash).toLocaleString('en')}`,
        )
        .replace('add --jail stay', 'choose that players stay in jail');
      expect(inPageWords).toContain(words(await page.locator('.answer .lead').textContent()));
      expect((await page.locator('.side').allInnerTexts()).join()).not.toMatch(
        /\w=|--\w|players\./,
      );
      expect(await page.locator('.chart svg').count()).toBeGreaterThan(0);
    },
  );

  it('says whether a board is balanced, as the library does', async () => {
    const game = { preset: 'simple-five' };
    const { lead } = balanceReport(await balance(game, { games: 50, seed: 1 }), readSetup(game));
    const page = await visit(linkTo('ask', game));
    await page.getByRole('combobox', { name: 'Question' }).selectOption('Is this board balanced?');
    await type(page, 'Games', '50');
    await press(page, 'Answer');
    await eventually(() => page.locator('.answer .lead').textContent()).toBe(lead);
    await eventually(() => page.locator('.chart svg').count()).toBeGreaterThan(0);
  });

  it('tunes a board as the library does, with a deed kept, and takes it up', async () => {
    const game = { preset: 'classic', board: (await board('examples/boards/harbour.csv')).board };
    const asked = {
      games: 60,
      seed: 1,
      seats: [3],
      minutes: 40,
      keep: ['utilities', 'board.squares.1'],
    };
    const result = await tune(game, asked);
    const page = await visit(linkTo('ask', game));
    await page
      .getByRole('combobox', { name: 'Question' })
      .selectOption('How can this board be balanced?');
    await type(page, 'Players, such as 3-5', '3');
    await type(page, 'Minutes in a typical game', '40');
    await page.getByText('Leave a holding out').click();
    await page.getByRole('checkbox', { name: 'utilities' }).check();
    await square(page, 1).click();
    await type(page, 'Games', '60');
    await press(page, 'Answer');
    await eventually(() => page.locator('.answer .lead').textContent()).toBe(
      tuneReport(result, readSetup(game)).lead,
    );
    await press(page, 'Keep the tuned board');
    await eventually(() => parseLink(new URL(page.url()).hash).state.game.board).toEqual(
      result.board,
    );
  });

  it('shows the odds at a turn of a replay, and asks about that turn', async () => {
    // Bob cannot win against hotels on half the board.
    const deeds = [16, 18, 19, 21, 23, 24, 26, 27, 29, 31, 32, 34];
    const game = {
      preset: 'classic',
      players: [
        { name: 'Ann', cash: 3000, deeds },
        { name: 'Bob', cash: 300, strategy: 'passive' },
      ],
      buildings: Object.fromEntries(deeds.map((deed) => [deed, 5])),
      next: 0,
    };
    const page = await visit(linkTo('watch', game, { turn: 2 }));
    await eventually(() => page.locator('.odds .played').allTextContents()).toEqual([
      '>99%',
      '<1%',
    ]);
    await press(page, 'Ask about this turn');
    await eventually(() => centre(page)).toContain('Game 1, after turn 2');
  });
});

it('compares a rent from the list, and any other setting by its name', async () => {
  const page = await visit(linkTo('ask', GAME, { question: '{"kind":"compare","games":20}' }));
  await page.getByLabel('Add another change').selectOption("Boardwalk's rent at level 5");
  await page.getByText('Now 2,000.').waitFor();
  await type(page, "Boardwalk's rent at level 5", '3,000');
  await page.getByText('Not in the list?').click();
  await type(page, /^Any setting/, 'salry=1');
  await page.getByText('Did you mean').waitFor();
  // Until that is mended, neither a menu nor a tick acts.
  await page.getByRole('combobox', { name: 'Question' }).selectOption('exact');
  await page.getByLabel('No auctions').click();
  await type(page, /^Any setting/, 'board.squares.39.houseCost=100');
  await press(page, 'Answer');
  await eventually(() => page.locator('.answer .lead').textContent()).toContain(
    "With Boardwalk's rent at level 5 set to 3,000 and Boardwalk's house cost set to 100,",
  );
});

describe('a decision of the story', () => {
  it('is asked about where it stands, for the player who made it', async () => {
    const game = { preset: 'classic' };
    const { record } = await play(game, { seed: 1, record: true });
    const expected = await advise(record, { turn: 2, buy: true, games: 40, seed: 1 });
    const page = await visit(linkTo('watch', game, { turn: 2 }));
    await page
      .getByRole('button', { name: /^Should .* buy/ })
      .first()
      .click();
    await type(page, 'Games', '40');
    await press(page, 'Answer');
    await eventually(() => page.locator('.answer .lead').textContent()).toBe(theAdvice(expected));
    // It stays the question, though the replay moves on.
    await press(page, 'Back to the game');
    await press(page, 'Next');
    await press(page, 'Ask');
    expect(await page.locator('.answer .lead').textContent()).toBe(theAdvice(expected));
  });

  it('can be put, whatever its kind', async () => {
    const game = { preset: 'classic', rules: { speedDie: 'always' } };
    const asked = new Map();
    for (const seed of [1, 2, 3]) {
      const { record } = await play(game, { seed, record: true });
      for (const [turn, decisions] of tellDecisions(record))
        for (const { number, build, question } of decisions)
          asked.set(question.replace(/ [A-Z]\S*| trader \d/g, '').slice(0, 18), {
            record,
            turn,
            decision: number,
            build,
          });
    }
    const matters = [...asked.values()].map((each) => planAdvice(game, each).question);
    expect(matters).toEqual(
      expect.arrayContaining(['buy', 'bid', 'jail', 'build', 'trade', 'raise', 'bus']),
    );
  });

  it('keeps its turn when trades are allowed', async () => {
    const page = await visit(linkTo('watch', { ...GAME, rules: { trading: false } }, { turn: 5 }));
    await eventually(() => centre(page)).toContain('Turn 5 of');
    await press(page, 'Ask about this turn');
    await press(page, 'Allow trades');
    await page.getByText('Trades are allowed from this turn on.').waitFor();
    for (const deed of [19, 24]) await square(page, deed).click();
    expect(await centre(page)).toContain('after turn 5');
    await type(page, 'Games', '20');
    await press(page, 'Answer');
    await finished(page);
  });
});

describe('an answer', () => {
  it('is for whoever I am, on the deed that I tap', async () => {
    const page = await visit(linkTo('ask', GAME, { question: '{"kind":"buy","games":20}' }));
    await page.getByLabel('I am').selectOption('Bob');
    await square(page, 39).click();
    await press(page, 'Answer');
    await finished(page);
    expect(await page.locator('.answer').textContent()).toMatch(/Buy Boardwalk.*Advice for Bob/);
  });

  it('outlasts another screen, but not a change of its figures, and cash stays with its trade', async () => {
    const game = { ...GAME, players: [...GAME.players, { name: 'Cy', deeds: [39] }] };
    const question = JSON.stringify({
      kind: 'trade',
      squares: [19, 24],
      cash: -50,
      games: 20,
      asked: true,
    });
    const page = await visit(linkTo('ask', game, { question }));
    await finished(page);
    await press(page, 'Set up');
    await press(page, 'Ask');
    expect(await page.locator('.answer').count()).toBe(1);
    await page.getByLabel('Bob pays').fill('5o');
    await eventually(() => page.locator('.answer').count()).toBe(0);
    await type(page, 'Bob pays', '$60');
    for (const deed of [24, 39]) await square(page, deed).click();
    for (const payer of ['Ann', 'Cy'])
      expect(await page.getByLabel(`${payer} pays`).inputValue()).toBe('0');
  });

  it('goes on after Stop, to what it would have been', async () => {
    const expected = await advise(GAME, { bid: 39, games: 3000, seed: 1 });
    const question = JSON.stringify({ kind: 'bid', squares: [39], games: 3000, asked: true });
    const page = await visit(linkTo('ask', GAME, { question }));
    await page.getByLabel('Games played').waitFor();
    await press(page, 'Stop');
    await page.getByText('Stopped early.').waitFor();
    await press(page, 'Answer');
    await eventually(() => page.locator('.answer').textContent()).not.toContain('Partial');
    await eventually(() => page.locator('.answer .lead').textContent()).toBe(theAdvice(expected));
  });
});
