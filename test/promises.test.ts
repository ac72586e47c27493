// A program written against a release keeps working. The sample holds what was released: add to it,
// and never take from it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { jsonOf, serving } from './server/serving.js';
import { COMMANDS, folderWith, printed, PROJECT } from './support/cli.js';

const sample = (name: string) => readFileSync(join(PROJECT, 'test/samples', name), 'utf8');
const promised: {
  flags: Record<string, string[]>;
  routes: string[];
  results: Record<string, object>;
} = JSON.parse(sample('interface-1.json'));

/** Each path to a value, with its type. A list's items share one path. */
function shapeOf(value: unknown, path = ''): string[] {
  if (value === null) return [];
  if (typeof value !== 'object') return [`${path}: ${typeof value}`];
  const isList = Array.isArray(value);
  return Object.entries(value).flatMap(([key, item]) =>
    shapeOf(item, isList || /^\d+$/.test(key) ? `${path}[]` : `${path}.${key}`),
  );
}

const lacking = (now: string[], before: string[]) => before.filter((each) => !now.includes(each));

it('holds every command', () => {
  const answering = Object.keys(promised.results).map((command) => command.split(' ')[0]);
  expect(lacking(Object.keys(promised.flags), COMMANDS)).toEqual([]);
  expect(lacking(answering, COMMANDS)).toEqual(['serve', 'worker', 'gym']);
});

it.each(Object.entries(promised.flags))('%s keeps its flags', async (command, flags) => {
  const help = await printed(`${command} --help`);
  expect(lacking(help.match(/(?<=^ {2}(-\w, )?)--?[\w-]+/gm)!, flags)).toEqual([]);
});

it.each(Object.entries(promised.results))('%s keeps its JSON keys', async (command, result) => {
  const report = join(folderWith(), 'report.html');
  const args = command
    .match(/"[^"]+"|\S+/g)!
    .map((arg) => (arg === 'REPORT' ? report : arg.replaceAll('"', '')));
  // Which keys a story has depends on how its game went, so it must be the same game.
  // Whether a trade has a fair price depends on who plays on, too.
  const sameGame = { play: ['--set', 'engine=1'], advise: ['--assume', 'seated'] }[args[0]] ?? [];
  const now = JSON.parse(await printed([...args, ...sameGame, '--json']));
  expect(lacking(shapeOf(now), shapeOf(result))).toEqual([]);
});

it.each(['csv', 'jsonl'])('rows as .%s keep their columns', async (ending) => {
  const cwd = folderWith();
  await printed(`--preset business-house -n 2 --seed 1 --each rows.${ending}`, { cwd });
  const keysOf = (text: string) => {
    const [first] = text.split(/\r?\n/);
    return ending === 'csv' ? first.split(',') : shapeOf(JSON.parse(first));
  };
  const now = keysOf(readFileSync(join(cwd, `rows.${ending}`), 'utf8'));
  expect(lacking(now, keysOf(sample(`rows-1.${ending}`)))).toEqual([]);
});

it('keeps its routes', async () => {
  const { paths } = await jsonOf((await serving()).call('/api/openapi.json'));
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods as object).map((method) => `${method} ${path}`),
  );
  expect(lacking(routes, promised.routes)).toEqual([]);
});
