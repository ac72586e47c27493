// Installs Rentier as a stranger would, outside the checkout, and uses it: from a fresh clone, from
// the tarball of `npm pack`, and from a git URL. With --global, it tries the global installs too.
// With --npm VERSION, it uses that npm, on conda-forge's Node if this one is too old for it.
// It needs git and the npm registry.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { isWithin } from './node-range.js';

const PROJECT = fileURLToPath(new URL('..', import.meta.url));
const QUICKLY = ['--no-audit', '--no-fund', '--prefer-offline'];
const PNG_SIGNATURE = '89504e47';
const SHIPPED =
  /^(package\.json|README\.md|LICENSE|(assets|docs|examples)\/.+|dist\/.+\.(js|d\.ts|html|css|md|woff2?|schema\.json)|dist\/server\/results\.json|dist\/web\/(manifest\.json|icon[\w.-]+))$/;

const TYPED_PROGRAM = `
import { type SimulateResult, simulate, type StrategyFunc } from 'rentier';
import { playGame } from 'rentier/core';

const never: StrategyFunc = ({ cash, price }) => price > cash;
const result: SimulateResult = await simulate(
  { preset: 'business-house', players: ['never', 'passive'] },
  { games: 7, strategies: { never } },
);
const threaded = await simulate({}, { games: 9, threads: 2 });
// @ts-expect-error A count of games is a number, so the types are really there.
export const wrong: string = result.games;
console.log(result.games, threaded.games, playGame({ preset: 'business-house' }).turns);
`;

const { values: asked } = parseArgs({
  options: { global: { type: 'boolean' }, npm: { type: 'string' } },
});
const scratch = mkdtempSync(join(tmpdir(), 'rentier-install-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

// A stranger's shell has nothing of the npm that runs this script.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([key]) => !/^npm_(?!config_(registry|cache))/.test(key)),
);

const attempt = (cwd, command, ...args) => spawnSync(command, args, { cwd, env, encoding: 'utf8' });

function run(cwd, command, ...args) {
  const { status, stdout, stderr, error } = attempt(cwd, command, ...args);
  assert.equal(status, 0, `${command} ${args.join(' ')} failed:\n${error ?? stdout + stderr}`);
  return stdout;
}

function emptyProject(name) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  return folder;
}

function useNpm(version) {
  const folder = emptyProject('npm');
  run(folder, 'npm', 'install', ...QUICKLY, `npm@${version}`);
  const { engines } = JSON.parse(readFileSync(join(folder, 'node_modules/npm/package.json')));
  const paths = [join(folder, 'node_modules/.bin')];
  if (!isWithin(process.versions.node, engines.node)) {
    const prefix = join(scratch, 'node');
    run(scratch, 'micromamba', 'create', '-y', '-p', prefix, '-c', 'conda-forge', 'nodejs');
    paths.push(join(prefix, 'bin'));
  }
  env.PATH = [...paths, env.PATH].join(delimiter);
}

/** The arguments of the manual's two installs from git, so that those are what is tried. */
function gitInstallsInManual(url) {
  const manual = readFileSync(join(PROJECT, 'docs/install.md'), 'utf8');
  const found = [...manual.matchAll(/`npm (install [^`]*)git\+URL`/g)];
  assert.equal(found.length, 2);
  return found.map(([, words]) => [...words.trim().split(' '), ...QUICKLY, url]);
}

/** A repository of the checkout as it stands, committed or not. */
function snapshot() {
  const repository = join(scratch, 'rentier.git');
  const git = (...args) =>
    run(PROJECT, 'git', '--git-dir', repository, '--work-tree', '.', ...args);
  run(scratch, 'git', 'init', '--bare', repository);
  git('add', '--all');
  git('-c', 'user.name=check', '-c', 'user.email=check@localhost', 'commit', '-m', 'Snapshot');
  return repository;
}

async function checkServer(folder, command) {
  const server = spawn(command, ['serve', '--port', '0'], {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [line] = await once(createInterface(server.stdout), 'line', {
      signal: AbortSignal.timeout(30_000),
    });
    const [address] = /http:\S+/.exec(line);
    async function get(path, options) {
      const response = await fetch(new URL(path, address), options);
      assert.equal(response.status, 200, path);
      return response;
    }
    const page = await (await get('/')).text();
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(page);
    const [worker] = /worker-[\w-]+\.js/.exec(await (await get(script)).text());
    await get(`assets/${worker}`);
    assert.equal((await (await get('/jogo/simular')).json()).players.length, 4);
    const asked = await get('/api/simulate', { method: 'POST', body: '{ "games": 11 }' });
    assert.equal((await asked.json()).games, 11);
  } finally {
    server.kill();
  }
}

async function checkCommand(folder, command) {
  const onThreads = (count) => run(folder, command, '--seed', '1', '--json', '--threads', count);
  assert.equal(JSON.parse(onThreads('2')).games, 300);
  assert.equal(onThreads('2'), onThreads('1'));
  run(folder, command, '--report', 'heat.png');
  assert.equal(readFileSync(join(folder, 'heat.png')).toString('hex', 0, 4), PNG_SIGNATURE);
  await checkServer(folder, command);
}

function checkLibrary(folder, compiler) {
  writeFileSync(join(folder, 'program.ts'), TYPED_PROGRAM);
  run(folder, compiler, '--strict', '--module', 'nodenext', '--target', 'es2022', 'program.ts');
  // Business House is ten turns for each of three players.
  assert.equal(run(folder, process.execPath, 'program.js'), '7 9 30\n');
}

const repository = snapshot();
const gitUrl = `git+${pathToFileURL(repository)}`;
const clone = join(scratch, 'clone');
const [intoProject, everywhere] = gitInstallsInManual(gitUrl);

if (asked.npm) useNpm(asked.npm);
console.log(`With npm ${run(scratch, 'npm', '--version').trim()}`);

run(scratch, 'git', 'clone', repository, clone);
assert.match(run(clone, 'npm', 'start'), /300 games of simple[^]+Repeat this run/);
console.log('ok: npm start in a fresh clone');

// A list until npm 12, which gives each package under its name.
const [{ filename, files }] = Object.values(JSON.parse(run(clone, 'npm', 'pack', '--json')));
assert.deepEqual(
  files.map(({ path }) => path).filter((path) => !SHIPPED.test(path)),
  [],
);
console.log(`ok: the package holds only what users need, in ${files.length} files`);

const fromTarball = ['install', ...QUICKLY, join(clone, filename)];
for (const [name, args] of Object.entries({ tarball: fromTarball, git: intoProject })) {
  const folder = emptyProject(name);
  run(folder, 'npm', ...args);
  await checkCommand(folder, join(folder, 'node_modules/.bin/rentier'));
  checkLibrary(folder, join(clone, 'node_modules/.bin/tsc'));
  console.log(`ok: the command, the server and the typed library, from ${name}`);
}

if (asked.global) {
  const unlinked = everywhere.filter((word) => word !== '--install-links');
  const bare = emptyProject('unlinked');
  const { status, stderr } = attempt(scratch, 'npm', ...unlinked, '--prefix', bare);
  // npm 12 has no need of the flag.
  if (status === 0) await checkCommand(bare, join(bare, 'bin/rentier'));
  else assert.match(stderr, /needs the flag --install-links/);
  console.log('ok: without --install-links, a global install from git works or asks for it');

  const ways = { git: everywhere, tarball: [...fromTarball, '-g'], link: ['link', ...QUICKLY] };
  for (const [name, args] of Object.entries(ways)) {
    const prefix = emptyProject(`global-${name}`);
    env.npm_config_prefix = prefix;
    run(name === 'link' ? clone : scratch, 'npm', ...args);
    await checkCommand(prefix, join(prefix, 'bin/rentier'));
    console.log(`ok: the command everywhere, from ${name}`);
  }
}
