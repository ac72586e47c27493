import { linkSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkIsNoOutput, checkOutputsDiffer } from '../../src/formats/outputs.js';
import { writeWhole } from '../../src/formats/write-whole.js';
import { compare, simulate } from '../../src/library/table.js';
import { folderWith, printed, refusal, rentier } from '../support/cli.js';

const BOARD = JSON.stringify({
  squares: [{ kind: 'go' }, { kind: 'street', price: 100, rent: 10 }],
});
const FILES = {
  'b.json': BOARD,
  'games/g.json': '{ "board": "../b.json" }',
  'bot.mjs': 'export default () => true;',
  'my bot.py': '',
};
const read = (...path: string[]) => readFileSync(join(...path), 'utf8');

describe('one file by two paths', () => {
  function linkedFolder() {
    const cwd = folderWith({ 'real/deep/old': '', 'real/old': 'x', old: 'y' });
    symlinkSync('real/deep', join(cwd, 'folder'));
    symlinkSync('real/old', join(cwd, 'soft'));
    linkSync(join(cwd, 'real/old'), join(cwd, 'hard'));
    symlinkSync('folder/../new', join(cwd, 'dangling'));
    symlinkSync('dangling', join(cwd, 'twice'));
    return (path: string) => ({ file: `${cwd}/${path}`, place: path });
  }

  test.each([
    ['real/old', 'soft'],
    ['real/old', 'hard'],
    ['real/old', 'folder/../old'],
    ['new', './new'],
    ['real/deep/new', 'folder/new'],
    ['real/new', 'twice'],
  ])('is known as %s and %s', async (...paths) => {
    const [one, other] = paths.map(linkedFolder());
    await expect(checkOutputsDiffer([one, other])).rejects.toThrow(`same file as ${paths[1]}`);
    await expect(checkIsNoOutput(one.file, 'it', [other])).rejects.toThrow('would overwrite it');
  });

  test('is not two files that only look alike', async () => {
    await checkOutputsDiffer(['old', 'folder/../old', 'new', 'dangling'].map(linkedFolder()));
  });
});

describe('an output that is an input or another output', () => {
  test.each([
    ['--board b.json --each out.csv', 'the board'],
    ['games/g.json --each out.csv', 'the board'],
    ['play --set board=b.json --report out.html', 'the board'],
    ['compare --vs board=b.json --report out.html', 'the board'],
    ['compare --vs games/g.json --report out.html', 'the board'],
    ['board b.json --report out.html', 'the board'],
    ['exact games/g.json --report game.html', 'the game file'],
    ['tournament -p ./bot.mjs -p buyer --checkpoint bot.mjs', 'bot bot'],
    [['--bot', 'py=exec:python3 "my bot.py"', '--checkpoint', 'my bot.py'], 'bot py'],
    ['--each x.csv --checkpoint x.csv', 'same file as --checkpoint x.csv'],
    ['search --report x.html --checkpoint ./x.html', 'same file as --checkpoint ./x.html'],
    ['board classic --out x.csv --report r.html --checkpoint x.csv', 'same file as --out x.csv'],
  ])('is refused: %s', async (args, cause) => {
    const cwd = folderWith(FILES);
    for (const link of ['out.csv', 'out.html']) symlinkSync('b.json', join(cwd, link));
    symlinkSync('games/g.json', join(cwd, 'game.html'));
    const before = readdirSync(cwd);
    expect(await refusal(args, { cwd })).toContain(cause);
    expect(readdirSync(cwd)).toEqual(before);
    for (const [name, text] of Object.entries(FILES)) expect(read(cwd, name)).toBe(text);
  });

  test.each([
    ['--board - --each b.csv', '"$@" < b.csv', 'standard input'],
    ['--each b.csv', '"$@" >> b.csv', 'standard output'],
  ])('is refused through a redirection: %s', async (args, shell, cause) => {
    expect(await refusal(args, { cwd: folderWith({ 'b.csv': BOARD }), shell })).toContain(cause);
  });

  test('is refused by the library', async () => {
    const cwd = folderWith(FILES);
    const [board, bot] = [join(cwd, 'b.json'), join(cwd, 'my bot.py')];
    for (const run of [
      () => simulate({ board }, { checkpoint: board }),
      () => compare({}, { vs: { board }, checkpoint: board }),
      () => simulate({}, { strategies: { py: `exec:python3 '${bot}'` }, checkpoint: bot }),
    ])
      await expect(run()).rejects.toThrow(/^checkpoint: this would overwrite/);
  });

  test('is allowed where a board is rewritten', async () => {
    const cwd = folderWith(FILES);
    await printed('board b.json --set board.squares.1.price=70 --out b.json', { cwd });
    expect(JSON.parse(read(cwd, 'b.json')).squares[1].price).toBe(70);
  });
});

describe('a file that cannot be written', () => {
  test.each([
    ['-n 30 --each a.csv --report a.html', ['a.csv', 'a.html'], { games: 30, seed: 1 }],
    ['play --report a.svg', ['a.svg'], { seed: 1 }],
    ['compare --vs pot=1 -n 30 --checkpoint a.ck', ['a.ck'], { games: 30, seed: 1 }],
    ['board classic --out a.csv', ['a.csv'], { assumed: [] }],
  ])('comes after the result: %s', async (args, files, result) => {
    const cwd = folderWith({ 'a.csv': 'old' });
    // One block of 512 bytes holds a checkpoint's header, and nothing else here.
    const shell = 'ulimit -f 1; exec "$@"';
    const { code, stdout, stderr } = await rentier(`${args} --seed 1 --json`, { cwd, shell });
    expect(JSON.parse(stdout)).toMatchObject(result);
    expect(stderr.match(/\S+(?=: cannot write this \w+: the file is larger)/g)).toEqual(
      expect.arrayContaining(files),
    );
    expect([code, readdirSync(cwd), read(cwd, 'a.csv')]).toEqual([1, ['a.csv'], 'old']);
  });

  test('is kept if it is finished, and cannot take its name', async () => {
    const path = join(folderWith(), 'rows.csv');
    const failure = await writeWhole(path, async (append) => {
      await append('all');
      mkdirSync(path);
    }).catch(String);
    const [, kept] = /it is a folder\. The finished file is kept as (.*rows\.csv\.\w+\.part)$/.exec(
      failure!,
    )!;
    expect(read(kept)).toBe('all');
  });
});

test('two writers of one file do not mix, and the last to finish stays', async () => {
  const cwd = folderWith();
  const path = join(cwd, 'n'.repeat(255));
  await writeWhole(path, async (append) => {
    await append('first, ');
    await writeWhole(path, (other) => other('second'));
    await append('whole');
  });
  expect([readdirSync(cwd), read(path)]).toEqual([[basename(path)], 'first, whole']);
});
