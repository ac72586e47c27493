import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import { parseHTML } from 'linkedom';
import { describe, expect, test, vi } from 'vitest';
import { report as adviseReport } from '../../src/commands/advise/report.js';
import { report as balanceReport } from '../../src/commands/balance/report.js';
import { report as compareReport } from '../../src/commands/compare/report.js';
import { report as exactReport } from '../../src/commands/exact/report.js';
import { report as searchReport } from '../../src/commands/search/report.js';
import { report as tournamentReport } from '../../src/commands/tournament/report.js';
import { renderPng } from '../../src/formats/png.js';
import { advise, balance, compare, exact, search, tournament } from '../../src/library/table.js';
import type { GameFile } from '../../src/rules/game-file.js';
import { PRESET_NAMES } from '../../src/rules/presets.js';
import { readSetup } from '../../src/rules/setup.js';
import type { SimulateResult } from '../../src/stats/summary.js';
import { reportHtml } from '../../src/views/report/document.js';
import { answer, folderWith, printed, refusal, start } from '../support/cli.js';

/** A run that would outlast any test. */
const ENDLESS = '-n 1000000000';

async function reported(args: string, name: string, game?: object) {
  const cwd = folderWith(game && { 'game.json': JSON.stringify(game) });
  const stdout = await printed(`${args} ${game ? 'game.json' : ''} --seed 1 --report ${name}`, {
    cwd,
  });
  const bytes = readFileSync(join(cwd, name));
  return { stdout, bytes, text: bytes.toString() };
}

const documentOf = (html: string) => parseHTML(html).document;
const textsOf = (html: string, selector: string) =>
  [...documentOf(html).querySelectorAll(selector)].map(({ textContent }) => textContent);
const sizeOf = (png: Buffer) => ({ width: png.readUInt32BE(16), height: png.readUInt32BE(20) });
/** Throws unless the text is well-formed XML. */
const parseSvg = (svg: string) =>
  new Resvg(svg, { font: { loadSystemFonts: false }, logLevel: 'off' });
const streets = (length: number) => ({
  board: { squares: Array.from({ length }, () => ({ kind: 'street', price: 100, rent: 60 })) },
});

describe('an HTML report', () => {
  test('of a run has the figures of the text, the heat map and both charts', async () => {
    const { stdout, text } = await reported('--preset classic -n 40', 'run.html');
    expect(stdout).toBe(await printed('--preset classic -n 40 --seed 1'));
    const words = stdout.replace(/\s+/g, ' ');
    const figures = textsOf(text, 'h1, .lead, th, td');
    expect(figures.length).toBeGreaterThan(40);
    for (const figure of figures) expect(words).toContain(figure);
    expect(textsOf(text, '.wide [data-square]')).toHaveLength(40);
    expect(textsOf(text, '.chart svg')).toHaveLength(2);
    expect(textsOf(text, 'footer')[0]).toMatch(/--seed 1 .* engine \d/);
  });

  test('of a game has the ending, the position and the chart', async () => {
    const { stdout, text } = await reported('play --preset business-house', 'game.html');
    expect(stdout.replace(/\s+/g, ' ')).toContain(textsOf(text, '.lead')[0]);
    expect(textsOf(text, 'h2')).toEqual(
      expect.arrayContaining(['Cash and assets', 'Final position', 'Worth over time']),
    );
    expect(textsOf(text, '[data-piece="owner"]')).not.toHaveLength(0);
  });

  test.each(['simulate -n 20', 'play'])('of %s fetches nothing and has no script', async (args) => {
    const { text } = await reported(args, 'report.html');
    expect(text).not.toMatch(/<script|<link|\b(src|href)=|url\(|@import|NaN|undefined/);
  });
});

describe('a picture', () => {
  test.each(PRESET_NAMES)('of %s is well-formed', async (preset) => {
    for (const command of ['simulate -n 5', 'play']) {
      const { text } = await reported(`${command} --preset ${preset}`, 'board.svg');
      expect(parseSvg(text).width).toBeGreaterThan(1000);
      expect(text).not.toMatch(/NaN|undefined/);
    }
  });

  test.each([
    ['', 'Landed on'],
    ['--statistic lostOn', 'Lost on'],
    ['--statistic ownedBySecond', 'Owned by second place'],
  ])('with "%s" shows %s', async (option, title) => {
    const { text } = await reported(`-n 20 ${option}`, 'board.SVG');
    expect(textsOf(text, `[data-heat="${title}"]`)).toHaveLength(20);
  });

  test('as PNG has its text, in both weights', async () => {
    const [svg, png] = await Promise.all(['a.svg', 'a.png'].map((name) => reported('play', name)));
    expect(png.bytes.equals(renderPng(svg.text))).toBe(true);
    expect(png.bytes.equals(renderPng(svg.text.replace(/<text.*?<\/text>/g, '')))).toBe(false);
    expect(png.bytes.equals(renderPng(svg.text.replaceAll('weight="700"', 'weight="400"')))).toBe(
      false,
    );
  });

  test('as PNG stays legible and of bounded size on the largest board', async () => {
    const { width, height } = sizeOf((await reported('-n 2', 'a.png', streets(1000))).bytes);
    expect(width).toBeGreaterThan(1000);
    expect(width * height).toBeLessThan(17e6);
  });
});

describe.each([
  ['markup', '<img src=x onerror=alert(1)>"&amp;]]>'],
  ['control characters', 'a\u0000\u001b[31m\u202e\uffff\ud800b'],
])('a name with %s', (_, name) => {
  const game = {
    rules: { maxRounds: 20 },
    players: [{ name, deeds: [1] }, { name: 'Bo' }],
    board: {
      name,
      squares: [
        { kind: 'go' },
        { kind: 'street', name, group: name, price: 100, rent: 10 },
        { kind: 'card', deck: 'luck' },
      ],
      decks: { luck: [{ cash: 10, text: name }] },
    },
  };

  test.each(['simulate -n 20', 'play'])('stays text in each report of %s', async (args) => {
    const [html, svg, png] = await Promise.all(
      ['a.html', 'a.svg', 'a.png'].map((file) => reported(args, file, game)),
    );
    const shown = name.startsWith('<') ? name : 'a\ufffd\ufffd[31m\ufffd\ufffd\ufffdb';
    for (const { text } of [html, svg]) {
      expect(documentOf(text).querySelector('img, [onerror]')).toBeNull();
      expect(text).not.toContain('<img');
      expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e\uffff]/u);
    }
    expect(textsOf(html.text, 'tbody th')).toContain(shown);
    expect(() => parseSvg(svg.text)).not.toThrow();
    expect(sizeOf(png.bytes).width).toBeGreaterThan(1000);
  });

  test('stays text in the report of each other question, charts included', async () => {
    const file: GameFile = { ...game, players: [{ name, position: 1 }, { name: 'Bo' }] };
    const [setup, run] = [readSetup(file), { games: 4, seed: 1, threads: 1 }];
    const vary = { [`players.${name}.cash`]: [1, 2], 'players.1.name': [`${name}1`, 'Bo'] };
    for (const report of [
      exactReport(await exact(file, { turns: 1 }), setup),
      compareReport(await compare(file, { ...run, vs: { 'players.1.name': `${name}1` } }), setup),
      searchReport(await search(file, { ...run, games: 200, vary }), setup),
      adviseReport(await advise(file, { ...run, buy: true }), setup),
      tournamentReport(
        await tournament({ ...file, players: [{ name }, { name: 'Bo' }] }, run),
        setup,
      ),
      balanceReport(await balance(file, run), setup),
    ]) {
      const html = reportHtml(report);
      expect(html.replaceAll('\n', '')).not.toMatch(/<img|[\p{Cc}\p{Cs}\u202e\uffff]/u);
      // A bare "&amp;" would be read back as "&".
      expect(html).not.toContain('&amp;]]');
    }
  });
});

describe('--report', () => {
  test.each([
    ['--report a.pdf', '.html, .svg or .png'],
    ['--report missing/a.html --each a.csv', 'cannot write this file'],
    ['--report a.html --each missing/a.csv', 'cannot write this file'],
    ['--report a.svg --statistic rent', 'lostOn'],
    ['--statistic lostOn', 'needs --report'],
  ])('refuses %s before playing, and leaves no file', async (options, message) => {
    const cwd = folderWith();
    expect(await refusal(`${ENDLESS} ${options}`, { cwd })).toContain(message);
    expect(readdirSync(cwd)).toEqual([]);
  });

  test('keeps the old file when the game fails', async () => {
    const game = JSON.stringify({ preset: 'classic', throws: [[5, 5]] });
    const cwd = folderWith({ 'a.html': 'old', 'game.json': game });
    await refusal('play game.json --report a.html', { cwd });
    expect(readFileSync(join(cwd, 'a.html'), 'utf8')).toBe('old');
    expect(readdirSync(cwd)).toEqual(['a.html', 'game.json']);
  });

  test('works with --json and --each', async () => {
    const cwd = folderWith();
    const result = await answer<SimulateResult>('-n 9 --each a.csv --report a.html', { cwd });
    expect([result.games, readdirSync(cwd)]).toEqual([9, ['a.csv', 'a.html']]);
  });

  test.each(['a.html', 'a.svg'])('marks an interrupted run as partial in %s', async (name) => {
    const cwd = folderWith();
    const { child, ended } = start(`${ENDLESS} --threads 1 --each a.csv --report ${name}`, { cwd });
    // A trial file may be gone again before it is looked at.
    const sizeOf = (file: string) => statSync(join(cwd, file), { throwIfNoEntry: false })?.size;
    await vi.waitUntil(() => readdirSync(cwd).some(sizeOf), 30_000);
    child.kill('SIGINT');
    expect((await ended).code).toBe(130);
    expect(readFileSync(join(cwd, name), 'utf8')).toContain('Partial result: stopped after');
  });
});
