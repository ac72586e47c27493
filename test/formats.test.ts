import { chmodSync, chownSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { byteOrderMarkFor, csvLines } from '../src/formats/csv.js';
import { decodeText } from '../src/formats/decode.js';
import { parseDocumentText } from '../src/formats/document.js';
import { readBytes } from '../src/formats/files.js';
import { loadGame } from '../src/formats/load.js';
import { writeWhole } from '../src/formats/write-whole.js';
import { play, simulate } from '../src/index.js';
import { folderWith, PROJECT } from './support/cli.js';
import { inputErrorOf } from './support/scripted.js';

describe('files stored at format 1', () => {
  const sample = (name: string) => loadGame(join(PROJECT, 'test/samples', name));

  // Bob passes Go and pays for the hotel on Baltic Avenue. The third player is sent back to
  // Income Tax, which feeds the pot.
  const AFTER_TWO_TURNS = {
    players: [
      { name: 'Ann', cash: 900 + 450, position: 24, deeds: [1, 3], jailCards: ['chance'] },
      { name: 'Bob', cash: 700 + 200 - 450, position: 3, deeds: [5] },
      { name: 'cautious', cash: 1500 - 200, position: 4, deeds: [] },
    ],
    buildings: { 1: 4, 3: 5 },
    mortgaged: [5],
    potBalance: 650 + 200,
    bankBalance: 8000 - 200,
    next: 0,
    played: { turns: 63, rounds: 21 },
  };

  test.for(['game-v1.json', 'game-v1.yaml'])('%s opens and plays', async (name) => {
    expect((await play(await sample(name))).final).toMatchObject(AFTER_TWO_TURNS);
  });

  test('the final position of that game opens and plays on', async () => {
    const position = await sample('final-v1.json');
    const { start, turns } = await play(position, { seed: 1 });
    expect(start).toMatchObject(AFTER_TWO_TURNS);
    expect(turns).toBeGreaterThan(63);
    expect((await simulate(position, { games: 5, seed: 1 })).games).toBe(5);
  });
});

describe('text', () => {
  const TEXT = 'name: Zoë 🎩';
  const utf16 = (text: string) => Buffer.from(text, 'utf16le');

  test.for<[string, Buffer]>([
    ['UTF-8', Buffer.from(TEXT)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
    ['UTF-16', utf16(TEXT)],
    ['UTF-16 with a mark', utf16(`\ufeff${TEXT}`)],
    ['big-endian UTF-16', utf16(TEXT).swap16()],
    ['big-endian UTF-16 with a mark', utf16(`\ufeff${TEXT}`).swap16()],
  ])('is read from %s', ([, bytes]) => {
    expect(decodeText(bytes)).toBe(TEXT);
  });

  test('in another encoding is refused, not garbled', () => {
    const { message } = inputErrorOf(() => decodeText(Buffer.from('name: Zoë', 'latin1')));
    expect(message).toContain('UTF-8');
  });
});

describe('a document', () => {
  test.for([
    '{"rules": {"pot": 500}}',
    '// A note\r\n{"rules": {"pot": 500,},}\r\n',
    'rules:\n  pot: 500 # a note',
    '---\r\nrules:\r\n  pot: 500\r\n',
    'rules:\r  pot: 500\r',
    '{ rules: { pot: 500 } }',
  ])('is read from %j', (text) => {
    expect(parseDocumentText(text)).toEqual({ rules: { pot: 500 } });
  });

  test.for<[string, string, RegExp]>([
    ['nothing', ' \n', /empty/],
    ['a missing comma', '{\n"a": 1\n"b": 2}', /^line 3: .*JSON/],
    ['JSON cut short', '{"a": [1,', /^line 1: .*JSON/],
    ['a repeated JSON key', '{"a": 1,\n"a": 2}', /^line 2: .*"a".*twice/],
    ['a repeated YAML key', 'a: 1\nb: 2\na: 3', /^line 3: .*"a".*twice/],
    ['a tab for an indent', 'a:\n\tb: 1', /^line 2: .*YAML/],
    ['a second document', 'a: 1\n---\na: 2', /^line 2: .*second document/],
    ['a tag that asks for code', 'a: !!js/function "() => 1"', /^line 1: .*YAML/],
    ['deep JSON', '['.repeat(100_000), /limit of 32/],
    ['deep YAML', `a: ${'['.repeat(100_000)}`, /limit of 32/],
  ])('is refused for %s', ([, text, message]) => {
    expect(inputErrorOf(() => parseDocumentText(text)).message).toMatch(message);
  });

  test('is refused where aliases would multiply it', () => {
    const levels = Array.from(
      { length: 9 },
      (_, level) => `k${level + 1}: &k${level + 1} [${`*k${level}, `.repeat(10)}]`,
    );
    const text = ['k0: &k0 [1]', ...levels].join('\n');
    expect(inputErrorOf(() => parseDocumentText(text)).message).toMatch(/alias/i);
  });

  test.for(['{"rules": {"salary": 2.000}}', 'rules: { salary: 2.000 }'])(
    'does not take the 2.000 in %s for 2',
    async (text) => {
      await expect(play(parseDocumentText(text) as object)).rejects.toThrow(/salary.*2\.000/);
    },
  );

  test.for(['{"__proto__": {"preset": "classic"}}', '__proto__: { preset: classic }'])(
    'has no special keys: %s',
    async (text) => {
      await expect(play(parseDocumentText(text) as object)).rejects.toThrow(/key "__proto__"/);
    },
  );
});

describe('CSV', () => {
  test('is quoted as RFC 4180 says, and keeps negative numbers as numbers', () => {
    expect(csvLines([['a,b', 'say "hi"', -5, null], ['two\nlines']])).toBe(
      '"a,b","say ""hi""",-5,\r\n"two\nlines"\r\n',
    );
  });

  test.for(['=1+1', '+1', '-1', '@A1', '\t=1', '\r=1', '=1\n+1'])('keeps %j as text', (text) => {
    expect(csvLines([[text]])).toBe(`"'${text}"\r\n`);
  });

  test('gets a byte order mark only where Excel needs one', () => {
    expect(['Zoe', 'Zoë'].map(byteOrderMarkFor)).toEqual(['', '\ufeff']);
  });
});

describe('files', () => {
  test('are read up to 10 MB and no further', async () => {
    const folder = folderWith({ at: Buffer.alloc(1e7), past: Buffer.alloc(1e7 + 1) });
    expect((await readBytes(join(folder, 'at'))).length).toBe(1e7);
    await expect(readBytes(join(folder, 'past'))).rejects.toThrow(/past: .*10 MB/);
  });

  test('are replaced only once the new one is whole', async () => {
    const folder = folderWith({ rows: 'old' });
    const path = join(folder, 'rows');
    await writeWhole(path, async (append) => {
      await append('one, ');
      expect(readFileSync(path, 'utf8')).toBe('old');
      await append('two');
    });
    expect([readFileSync(path, 'utf8'), readdirSync(folder)]).toEqual(['one, two', ['rows']]);
  });

  test.for([0o666, 0o600, 0o775])('keep the mode %i, whatever the umask', async (mode) => {
    const path = join(folderWith({ rows: 'old' }), 'rows');
    chmodSync(path, mode);
    await writeWhole(path, (append) => append('new'));
    expect(statSync(path).mode & 0o777).toBe(mode);
  });

  describe.runIf(process.getuid?.() === 0)('of another user', () => {
    const [OWNER, COLLEAGUE, TEAM] = [4001, 4002, 4003];

    async function replacedBy(user: number, groups: number[]) {
      const folder = folderWith({ rows: 'old' });
      const path = join(folder, 'rows');
      chmodSync(folder, 0o777);
      chmodSync(path, 0o666);
      chownSync(path, OWNER, TEAM);
      const before = process.getgroups();
      process.setgroups(groups);
      process.seteuid(user);
      try {
        await writeWhole(path, (append) => append('new'));
      } finally {
        process.seteuid(0);
        process.setgroups(before);
      }
      const { uid, gid, mode } = statSync(path);
      return [readFileSync(path, 'utf8'), mode & 0o777, uid, gid];
    }

    test('keep their owner and group, as far as the writer may give them', async () => {
      expect(await replacedBy(0, [])).toEqual(['new', 0o666, OWNER, TEAM]);
      expect(await replacedBy(COLLEAGUE, [TEAM])).toEqual(['new', 0o666, COLLEAGUE, TEAM]);
      expect(await replacedBy(COLLEAGUE, [])).toEqual(['new', 0o666, COLLEAGUE, process.getgid()]);
    });
  });

  test('are left as they were by a failure halfway', async () => {
    const folder = folderWith({ rows: 'old' });
    const path = join(folder, 'rows');
    const failing = writeWhole(path, async (append) => {
      await append('new');
      throw new Error('halfway');
    });
    await expect(failing).rejects.toThrow('halfway');
    expect([readFileSync(path, 'utf8'), readdirSync(folder)]).toEqual(['old', ['rows']]);
  });

  test('are written through a link', async () => {
    const folder = folderWith({ rows: 'old' });
    symlinkSync('rows', join(folder, 'link'));
    await writeWhole(join(folder, 'link'), (append) => append('new'));
    expect(readFileSync(join(folder, 'rows'), 'utf8')).toBe('new');
  });

  test.for(['.', 'missing/rows'])('at %s are refused before any work is done', async (name) => {
    const fill = vi.fn();
    await expect(writeWhole(join(folderWith(), name), fill)).rejects.toThrow(/cannot write/);
    expect(fill).not.toHaveBeenCalled();
  });
});
