// Runs what the README, the manual and --help show, and follows their links.
import { execFile, spawnSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
} from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { hasRedis, saying } from '../bench/redis.js';
import { serving } from '../test/server/serving.js';
import { COMMANDS, folderWith, printed, PROJECT, start, startNode } from '../test/support/cli.js';
import { startRedis } from '../test/support/redis.js';

const PAGES = [
  'README.md',
  'COMMENTS.md',
  'CONTRIBUTING.md',
  ...readdirSync(join(PROJECT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const textOf = (page: string) => readFileSync(join(PROJECT, page), 'utf8');

const PLAYS_MANY =
  /^rentier( (simulate|review|compare|tournament|search|advise|tune|board .*--report)\b|$| -)/;
/** These set up the machine, check the project or need gymnasium. `.ci/run` does the like. */
const NOT_RUN =
  /python\/|^(pip install|sudo apt-get install|npm (install|link|test|run)\b|npx vitest|\.ci\/run)/;
const NEEDS: [RegExp, boolean][] = [
  [/redis/, hasRedis()],
  [/python3/, spawnSync('python3', ['--version']).status === 0],
  [/\bcurl /, spawnSync('curl', ['--version']).status === 0],
];

interface Shown {
  command: string;
  /** What it is shown to print, where … stands for what is left out. */
  output: string;
}

function blocksOf(page: string, language: string): string[] {
  const fence = new RegExp(`^ *\`\`\`${language}\\n([^]*?)^ *\`\`\``, 'gm');
  return [...textOf(page).matchAll(fence)].map(([, block]) => block);
}

function shownOn(page: string): Shown[] {
  const plain = blocksOf(page, 'sh')
    .flatMap((block) => block.replaceAll('\\\n', '').trim().split('\n'))
    .map((command) => ({ command, output: '' }));
  const answered = blocksOf(page, 'console')
    .flatMap((block) => block.split(/^\$ /m).slice(1))
    .map((text) => ({ command: text.split('\n')[0], output: text.replace(/.*\n/, '') }));
  return [...plain, ...answered];
}

/** A stranger's folder: the examples, the package, and `rentier` on the path. */
function workplace() {
  const main = join(PROJECT, 'dist/cli/main.js');
  const cwd = folderWith({
    'bin/rentier': `#!/bin/sh\nexec "${process.execPath}" "${main}" "$@"\n`,
  });
  chmodSync(join(cwd, 'bin/rentier'), 0o755);
  cpSync(join(PROJECT, 'examples'), join(cwd, 'examples'), { recursive: true });
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(PROJECT, join(cwd, 'node_modules/rentier'));
  return { cwd, env: { ...process.env, PATH: join(cwd, 'bin') + delimiter + process.env.PATH } };
}

function expectShown(said: string, output: string, source: string): void {
  const flat = (text: string) => text.replace(/\s+/g, ' ').trim();
  let rest = flat(said);
  for (const part of output.split('…').map(flat)) {
    expect(rest, source).toContain(part);
    rest = rest.slice(rest.indexOf(part) + part.length);
  }
}

/** Runs commands in order. Servers take free ports, and a run whose output is not shown plays few games. */
async function runAll(shown: readonly Shown[]): Promise<void> {
  const place = workplace();
  let [port, redis] = [0, ''];
  for (const { command: written, output } of shown) {
    const command = written
      .replace(/ +# .*/, '')
      .trim()
      .replace(/^npm start( -s)?( --)?/, 'rentier')
      .replace(/redis:\/\/\S+/, redis)
      .replace(':8080', `:${port}`);
    if (NOT_RUN.test(command) || NEEDS.some(([needs, has]) => !has && needs.test(written)))
      continue;
    if (command === 'rentier serve') ({ port } = await serving());
    else if (command.startsWith('redis-server')) redis = (await startRedis()).address;
    else if (command.startsWith('rentier worker'))
      await saying(start(command.replace('rentier', '')).child.stdout, /ready/);
    else {
      const shortens = output === '' && PLAYS_MANY.test(command) && !command.includes('>');
      const few = `-n ${command.includes('search') ? 400 : 10}`;
      // A program answers each question of each turn, and some games of plain strategies never end.
      const brief = output === '' && command.includes('exec:') ? ' --set maxRounds=5' : '';
      const line = `${command.replace(/^curl/, 'curl -sS --fail --noproxy "*"')}${shortens ? ` ${few}` : ''}${brief}`;
      const isRefusal = output.startsWith('rentier: ');
      const { stdout, stderr } = await promisify(execFile)(
        'sh',
        ['-c', `${line}; test $? = ${isRefusal ? 2 : 0}`],
        { ...place, maxBuffer: Infinity },
      );
      expectShown(isRefusal ? stderr : stdout, output, written);
    }
  }
}

describe.skipIf(process.platform === 'win32')('the commands shown', () => {
  it.each(PAGES.filter((page) => shownOn(page).length > 0))('in %s work', (page) =>
    runAll(shownOn(page)),
  );

  it.each(['', ...COMMANDS.filter((name) => !['list', 'serve', 'worker', 'gym'].includes(name))])(
    'by rentier %s --help work',
    async (name) => {
      const examples = (await printed(`${name} --help`)).match(/^ {2}rentier.*/gm) ?? [];
      expect(examples).not.toEqual([]);
      await runAll(examples.map((command) => ({ command, output: '' })));
    },
  );

  it.each(PAGES.filter((page) => blocksOf(page, 'js').length > 0))(
    'as programs in %s print what their comments say',
    async (page) => {
      for (const program of blocksOf(page, 'js')) {
        if (NEEDS.some(([needs, has]) => !has && needs.test(program))) continue;
        const { code, stdout, stderr } = await startNode(
          ['--input-type=module', '--eval', program],
          workplace(),
        ).ended;
        expect(code, stderr).toBe(0);
        expectShown(stdout, /console\.log.*\n\/\/ (.*)/.exec(program)?.[1] ?? '', program);
      }
    },
  );
});

it('shows the position of advise --help as a game that can be played', async () => {
  const [, position] = (await printed('advise --help')).split('in YAML or JSON:\n');
  expect(await printed('advise - --build -n 5', { input: position })).toContain('Ann');
});

it.each(PAGES)('every link and npm script in %s is there', (page) => {
  const anchorsOf = (path: string) =>
    [...textOf(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const missing = [...textOf(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)].filter(
    ([, file, anchor]) => {
      const path = file === '' ? page : join(dirname(page), file);
      return (
        !existsSync(join(PROJECT, path)) || (anchor !== '' && !anchorsOf(path).includes(anchor))
      );
    },
  );
  const { scripts } = JSON.parse(textOf('package.json'));
  const unknown = [...textOf(page).matchAll(/npm run ([\w:]+)/g)].filter(
    ([, name]) => !scripts[name],
  );
  expect([...missing, ...unknown].map(([found]) => found)).toEqual([]);
});

it('lists every page of the manual in the README', () => {
  const readme = textOf('README.md');
  expect(PAGES.slice(2).filter((page) => !readme.includes(`](${page})`))).toEqual([]);
});

it.each(COMMANDS)('has a row for the command %s', (name) => {
  expect(textOf('docs/commands.md')).toContain(`| \`rentier ${name}`);
});
