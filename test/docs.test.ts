import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { loadGame, withBoardLoaded } from '../src/formats/load.js';
import { play } from '../src/index.js';
import COMMANDS from '../src/library/table.js';
import { grouped } from '../src/rules/errors.js';
import { LIMITS } from '../src/rules/limits.js';
import { PRESET_NAMES, PRESETS } from '../src/rules/presets.js';
import { SWITCH_NAMES, SWITCHES } from '../src/rules/switches.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const EXAMPLES = join(ROOT, 'examples');

/** The cells of the table under a heading, without their backticks or the line under the titles. */
function tableUnder(page: string, heading: string): string[][] {
  const sections = readFileSync(join(ROOT, page), 'utf8').split(/^#+ /m);
  const lines = sections.map((text) => text.split(/\r?\n/)).find(([title]) => title === heading);
  if (!lines) throw new Error(`${page} has no heading "${heading}"`);
  return lines
    .filter((line) => line.startsWith('|') && !line.startsWith('| --'))
    .map((line) =>
      line
        .replaceAll('`', '')
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
}

async function playExample(name: string) {
  const game = await loadGame(join(EXAMPLES, name));
  return play(await withBoardLoaded(game, EXAMPLES), { seed: 1 });
}

describe("the manual's switch table", () => {
  const [titles, ...rows] = tableUnder('docs/presets.md', 'The switches');
  const column = (title: string) => rows.map((row) => row[titles.indexOf(title)]);
  const written = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));

  it('lists every switch, with its meaning and its choices', () => {
    const meanings = Object.values(SWITCHES).map((entry) =>
      entry.type === 'choice' ? `${entry.help} (${entry.choices.join(', ')})` : entry.help,
    );
    expect(column('Switch')).toEqual(SWITCH_NAMES);
    expect(column('Meaning')).toEqual(meanings);
  });

  it.each(PRESET_NAMES)('gives the values of %s', (preset) => {
    const classic = column('classic');
    const cells = column(preset === 'simple-five' ? 'simple' : preset);
    expect(cells.map((cell, row) => (cell === '' ? classic[row] : cell))).toEqual(
      SWITCH_NAMES.map((name) => written(PRESETS[preset].rules[name])),
    );
  });
});

describe("the manual's limits", () => {
  const POWERS = { [LIMITS.games]: '10^10', [LIMITS.seed]: '2^53 − 1' };
  const mostUnder = (heading: string) =>
    new Map(
      tableUnder('docs/game-file.md', heading).flatMap(([names, limit]) =>
        names.split(', ').map((name) => [name, limit.split(' to ').at(-1)]),
      ),
    );

  it('give the most of each switch that is no amount', () => {
    const stated = mostUnder('Limits of a game');
    for (const [name, { max = LIMITS.amount }] of Object.entries(SWITCHES))
      if (max !== LIMITS.amount) expect(stated.get(name), name).toBe(grouped(max));
  });

  it('give the most of each flag, as its command declares it', () => {
    const stated = mostUnder('Limits of a command');
    for (const { name, options } of Object.values(COMMANDS)) {
      for (const { flag, schema: { maximum } = {} } of Object.values(options)) {
        if (!flag || maximum === undefined) continue;
        const [long] = /--[\w-]+/.exec(flag);
        expect(stated.get(`${name} ${long}`) ?? stated.get(long), `${name} ${long}`).toBe(
          POWERS[maximum] ?? grouped(maximum),
        );
      }
    }
  });
});

describe('the examples', () => {
  it.each(readdirSync(EXAMPLES).filter((name) => /\.(json|yaml)$/.test(name)))(
    '%s loads, and plays without a warning',
    async (name) => {
      const { turns, start, warnings } = await playExample(name);
      expect(turns).toBeGreaterThan(start.played.turns);
      expect(warnings).toEqual([]);
    },
  );

  it.each([
    ['business-house-1.yaml', ['1100/500', '600/0', '1150/0'], 5150],
    ['business-house-2.yaml', ['650/500', '750/300', '850/200'], 5750],
  ])('%s ends with the cash and assets that its rules give', async (name, holdings, bank) => {
    const { final, worth, winner } = await playExample(name);
    expect(final.players.map(({ cash }, seat) => `${cash}/${worth[seat] - cash}`)).toEqual(
      holdings,
    );
    expect(final.bankBalance).toBe(bank);
    expect(winner).toBe('Ann');
  });
});
