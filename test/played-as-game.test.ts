// A record or a transcript where a game is wanted, and beside one.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { playGame } from '../src/core.js';
import { Remarks } from '../src/formats/board/grid.js';
import { readBoardFile } from '../src/formats/board/read.js';
import * as library from '../src/index.js';
import { readRequest } from '../src/server/read-request.js';
import { ROUTES } from '../src/server/routes.js';
import { describeProblem } from '../web/problem.js';
import { openFile } from '../web/setup/files.js';
import { folderWith, PROJECT, refusal } from './support/cli.js';

const GAME = { preset: 'classic', players: ['buyer', 'buyer'], rules: { maxTurns: 4 } };
const { record } = playGame(GAME, { seed: 1, record: true });
const transcript = readFileSync(join(PROJECT, 'examples/records/the-shortest-game.txt'), 'utf8');
const TAKERS = ['play', 'review', 'advise'];
const OTHERS = Object.keys(ROUTES).filter((name) => !TAKERS.includes(name));

const request = (name: string, body: object) =>
  readRequest(ROUTES[name], JSON.stringify(body), (work) => work());

describe.each([
  ['the record of a played game', record, 'played.json'],
  ['the transcript of a played game', transcript, 'played.txt'],
  ['the transcript of a played game', 'Ann throws 2+4\nAnn buys\nBob 1+2\n', 'bare.txt'],
])('%s (%#)', (what, played, file) => {
  const told = new RegExp(`this is ${what}, not .* play, review or advise`);
  const text = typeof played === 'string' ? played : JSON.stringify(played);

  test('is named by each function and class that takes a game', async () => {
    for (const name of OTHERS.filter((each) => !['board', 'list'].includes(each)))
      await expect(library[name](played), name).rejects.toThrow(told);
    await expect(library.compare({}, { against: played })).rejects.toThrow(told);
    expect(() => playGame(played)).toThrow(told);
    expect(() => library.winChances(played)).toThrow(told);
    expect(() => new library.SteppedGame(played)).toThrow(told);
    expect(() => new library.Environment(played)).toThrow(told);
  });

  test('is named by each route that takes a game', () => {
    for (const name of OTHERS) expect(() => request(name, { game: played }), name).toThrow(told);
    expect(() => request('compare', { against: played })).toThrow(told);
  });

  test('is named on the command line, with its file', async () => {
    const cwd = folderWith({ [file]: text });
    const commands = ['exact', 'compare --vs', 'board'];
    for (const message of await Promise.all(
      commands.map((command) => refusal(`${command} ${file}`, { cwd })),
    )) {
      expect(message).toMatch(told);
      expect(message).toContain(`${file}: `);
    }
  });

  test("is sent to the Play screen by the page's set-up", async () => {
    const problem = await openFile(new File([text], file), {}, new Remarks()).catch(
      describeProblem,
    );
    expect(problem).toMatch(new RegExp(`^This is ${what}, .* on the Play screen`));
  });

  test.each(TAKERS)('is refused beside a game or another record by %s', async (name) => {
    for (const game of [GAME, record, transcript]) {
      expect(() => request(name, { game, record: played })).toThrow(/^record: .*not both/);
      await expect(library[name](game, { record: played })).rejects.toThrow(/^record: .*not both/);
    }
  });

  test('is taken alone, in either place', async () => {
    const { events } = await library.play(played);
    expect((await library.play({}, { record: played })).events).toEqual(events);
    expect((await library.play(played, { record: true })).events).toEqual(events);
    const asked = request('advise', { game: played });
    for (const game of [undefined, null, {}])
      expect(request('advise', { game, record: played })).toEqual(asked);
  });
});

test('other text is not called a played game', async () => {
  await expect(library.simulate('classic')).rejects.toThrow(/expected a game.*"classic"/);
  const { board } = await readBoardFile(Buffer.from('60 2\n100 6\n140 10\n'), 'board.txt');
  expect(board.squares.length).toBeGreaterThanOrEqual(3);
});

test('a transcript given to restore is named', () => {
  expect(() => library.SteppedGame.restore(transcript)).toThrow(
    'the transcript of a played game, not a record',
  );
});
