// Installs the tools if they are missing or out of date, then builds if the sources changed.
// It runs before anything is installed, so it uses Node's built-ins alone, and it logs to standard
// error, so that a command's own output stays clean. Node 12 must be able to load it, to be told that
// it is too old: so it has no top-level await, no `?.` and no import of a newer name.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inWords, isWithin } from './node-range.js';

const { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } = fs;

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const COMPILER = 'node_modules/typescript/bin/tsc';
const INSTALL_STAMP = 'node_modules/.rentier-lockfile';
const BUILD_STAMP = 'dist/.sources';
const LOCK = 'build/.preparing';
const SOURCES = [
  'src',
  'web',
  'scripts',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.build.json',
];

const NOT_SOURCE = /(\.test|\bcompiled)\.ts$/;

function stop(message) {
  console.error(`rentier: ${message}`);
  process.exit(1);
}

function run(what, command, args, options = {}) {
  console.error(`${what}…`);
  const { status } = spawnSync(command, args, { stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) stop(`${what.toLowerCase()} failed; the reason is above.`);
}

function filesIn(path) {
  if (!statSync(path).isDirectory()) return NOT_SOURCE.test(path) ? [] : [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const file of paths.filter(existsSync).flatMap(filesIn))
    hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

function stampOf(path) {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return null;
  }
}

function checkNode() {
  const range = JSON.parse(readFileSync('package.json', 'utf8')).engines.node;
  const { node } = process.versions;
  if (isWithin(node, range) || process.env.npm_config_force === 'true') return;
  stop(
    `this is Node ${node}, but Rentier needs Node ${inWords(range)}. Install one from https://nodejs.org, or give npm --force to try anyway.`,
  );
}

function checkGlobalInstall() {
  const {
    npm_config_global: global,
    npm_config_install_links: copies,
    _PACOTE_NO_PREPARE_: fromGit,
  } = process.env;
  // npm would report success, and leave a link to a temporary clone that it then deletes.
  if (fromGit && global === 'true' && copies !== 'true') {
    stop(
      'a global install from git needs the flag --install-links: npm install -g --install-links URL',
    );
  }
}

function isRunning(pid) {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Two commands may be started at once, and each would delete what the other is building. */
async function waitForOthers() {
  for (let tries = 0; ; tries++) {
    try {
      mkdirSync('build', { recursive: true });
      writeFileSync(LOCK, String(process.pid), { flag: 'wx' });
      return process.on('exit', () => rmSync(LOCK, { force: true }));
    } catch (error) {
      // Where nothing can be written, nothing can be built either.
      if (error.code !== 'EEXIST') return;
    }
    if (tries === 5) console.error(`Waiting for another build. If there is none, delete ${LOCK}…`);
    await new Promise((resolve) => setTimeout(resolve, 200));
    const holder = stampOf(LOCK);
    if (holder !== null && !(holder && isRunning(Number(holder)))) rmSync(LOCK, { force: true });
  }
}

const isUpToDate = () =>
  existsSync(COMPILER) &&
  stampOf(INSTALL_STAMP) === fingerprint(['package-lock.json']) &&
  stampOf(BUILD_STAMP) === fingerprint(SOURCES);

function install() {
  const lockfile = fingerprint(['package-lock.json']);
  const justInstalled = ['ci', 'install'].includes(process.env.npm_command);
  if (!existsSync(COMPILER) || (stampOf(INSTALL_STAMP) !== lockfile && !justInstalled)) {
    // `npm pack --dry-run` would otherwise hand its flag down, and nothing would be installed.
    const flags = [
      '--global=false',
      '--prefix',
      '.',
      '--include=dev',
      '--ignore-scripts',
      '--dry-run=false',
    ];
    run('Installing', 'npm', ['ci', ...flags, '--no-audit', '--no-fund'], {
      shell: process.platform === 'win32',
    });
  }
  if (stampOf(INSTALL_STAMP) !== lockfile) writeFileSync(INSTALL_STAMP, lockfile);
}

function build() {
  const sources = fingerprint(SOURCES);
  if (stampOf(BUILD_STAMP) === sources) return;
  for (const folder of ['dist', 'build/src']) rmSync(folder, { recursive: true, force: true });
  run('Packing the network', process.execPath, ['scripts/pack-network.js']);
  run('Compiling', process.execPath, [COMPILER, '-p', 'tsconfig.build.json']);
  run('Bundling', process.execPath, ['scripts/bundle.js']);
  run('Copying the types', process.execPath, ['scripts/copy-types.js']);
  run('Writing the schema', process.execPath, ['scripts/write-schema.js']);
  run('Describing the results', process.execPath, ['scripts/write-results.js']);
  run('Building the page', process.execPath, ['node_modules/vite/bin/vite.js', 'build', 'web']);
  writeFileSync(BUILD_STAMP, sources);
}

checkNode();
checkGlobalInstall();
if (!isUpToDate()) waitForOthers().then(install).then(build);
