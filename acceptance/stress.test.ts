// The commands at their limits, and the server under many, slow and bad clients. It reads /proc, so it needs Linux.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import autocannon from 'autocannon';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ROUTES } from '../src/server/routes.js';
import { serving } from '../test/server/serving.js';
import { folderWith, printed, refusal, start } from '../test/support/cli.js';

const RAW_ERROR = /undefined|NaN|Infinity|Invalid string length|call stack|\n\s+at /;
/** Far more than Ctrl-C needs, and far less than the games that it interrupts. */
const STOPPED_WITHIN = 15_000;

const times = <Item>(length: number, make: (index: number) => Item) =>
  Array.from({ length }, (_, index) => make(index));

function boardOf({ squares = 1000, rents = 100, decks = 100, cards = 1000, price = 100 } = {}) {
  const square = (at: number) =>
    at % 10 === 7 && decks > 0
      ? { kind: 'card', deck: `deck ${Math.floor(at / 10) % decks}` }
      : {
          kind: 'street',
          group: `group ${Math.floor(at / 3)}`,
          price,
          houseCost: price,
          rent: times(rents, (level) => Math.min(1e9, (price / 10) * (level + 1))),
        };
  const card = (at: number) =>
    at % 3 ? { cash: (at % 100) - 50 } : { advance: (at * 10) % squares };
  return {
    squares: times(squares, square),
    decks: Object.fromEntries(times(decks, (deck) => [`deck ${deck}`, times(cards, card)])),
  };
}

const gameOn = (board: object, rules = {}) => JSON.stringify({ preset: 'classic', board, rules });
const FILES = {
  'huge.json': gameOn(boardOf(), { dice: [100, 100, 100, 100], maxTurns: 500 }),
  'wide.json': gameOn(boardOf({ rents: 6, decks: 0 }), { maxTurns: 200 }),
  'tiny.json': gameOn(boardOf({ squares: 2, decks: 0 }), { dice: [100, 100, 100, 100] }),
  'rich.json': gameOn(boardOf({ squares: 40, decks: 0, price: 1e9 }), {
    salary: 1e9,
    startCash: 1e9,
    maxTurns: 1000,
  }),
  'board.json': JSON.stringify(boardOf({ rents: 6, decks: 0 })),
  'stuck.mjs': 'export default () => { for (;;); };',
  'stuck-later.mjs': `export default ({ game }) => {
    if (game.turns === 0 && ++games === 50) for (console.error('stuck');;);
    return true;
  };
  let games = 0;`,
};

const SIXTEEN_SETTINGS = times(16, (seat) => `--vary players.${seat}.cash=0..1000:1`).join(' ');
const SIXTEEN_ENTRANTS = times(16, (seat) => `-p buyer:reserve=${seat}`).join(' ');
const ENDLESS_GAME = '--preset classic --players 4 -p planner:effort=1000000 --seed 1';

function usageOf({ pid }: { pid?: number }) {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const figure = (name: string) => Number(new RegExp(`${name}:\\s+(\\d+)`).exec(status)![1]);
  return {
    megabytes: figure('VmRSS') / 1000,
    threads: figure('Threads'),
    files: readdirSync(`/proc/${pid}/fd`).length,
  };
}

function interrupt({ child, ended }: ReturnType<typeof start>) {
  child.kill('SIGINT');
  const late = sleep(STOPPED_WITHIN, null, { ref: false });
  return Promise.race([ended, late.then(() => expect.fail('Ctrl-C had no answer'))]);
}

describe('the commands', () => {
  test.each([
    'simulate huge.json --players 16 -p buyer -n 3 --threads 1 --each rows.csv --checkpoint run.ck',
    'simulate wide.json --players 16 -p trader -n 2 --report out.png',
    'simulate tiny.json --players 16 -n 20 --report out.svg',
    'simulate --preset classic --players 16 -p passive --set maxRounds=1000000 -n 1',
    'play rich.json --players 16 -p trader --report out.html',
    'exact wide.json --turns 1000 --report out.html',
    'compare rich.json --vs salary=0 -n 20',
    'advise wide.json --players 16 -p buyer --bid 1 -n 2',
    `search --players 16 --set maxTurns=100 ${SIXTEEN_SETTINGS} -n 1000`,
    `tournament --set maxTurns=100 ${SIXTEEN_ENTRANTS} --seats 16 -n 500`,
    'board board.json --set maxTurns=100 -n 2 --report out.html',
  ])('answer at their limits: %s', async (command) => {
    const seed = command.startsWith('exact') ? '' : '--seed 1';
    expect(await printed(`${command} ${seed}`, { cwd: folderWith(FILES) })).not.toMatch(RAW_ERROR);
  });

  test('name the limit, one step past it', async () => {
    const small = { squares: 10, rents: 2, decks: 1, cards: 1 };
    const onBoard = (past: object) => gameOn(boardOf({ ...small, ...past }));
    for (const [command, limit, input] of [
      ['simulate -', '1,000', onBoard({ squares: 1001 })],
      ['play -', '100', onBoard({ rents: 101 })],
      ['exact -', '100', onBoard({ decks: 101 })],
      ['simulate -', '1,000', onBoard({ cards: 1001 })],
      ['tournament --players 17', '16'],
      ['tournament --seats 17', '16'],
      ['play --set dice=6,6,6,6,6', '4'],
      ['play --set dice=101', '100'],
      ['play --set salary=1000000001', '1,000,000,000'],
      ['play --set maxRounds=1000001', '1,000,000'],
      [`play --set players.0.cash=${2 ** 53} --set turnIncome=1000000000`, '2^53'],
      ['simulate -n 10000000001', '10,000,000,000'],
      ['simulate --threads 257', '256'],
      [`search ${SIXTEEN_SETTINGS} --vary pot=1,2`, '16'],
      ['search --vary pot=0..1001:1', '1,001'],
    ]) {
      expect(/limit (?:is|of) ([\d,^]*\d)/.exec(await refusal(command, { input }))?.[1]).toBe(
        limit,
      );
    }
  });

  test('start no more threads than the machine can use, and stop 10^10 games at Ctrl-C', async () => {
    const cwd = folderWith();
    const run = start('simulate -n 10000000000 --threads 256 --checkpoint run.ck --json', { cwd });
    await expect
      .poll(() => readFileSync(join(cwd, 'run.ck')).length, { timeout: 60_000 })
      .toBeGreaterThan(20_000);
    const nodesOwn = 16;
    expect(usageOf(run.child).threads).toBeLessThan(2 * availableParallelism() + nodesOwn);
    const { code, stdout } = await interrupt(run);
    expect([code, JSON.parse(stdout).partial]).toEqual([130, true]);
  });

  test.each([
    `simulate ${ENDLESS_GAME} --threads 1 --each rows.csv --report out.html`,
    `tournament ${ENDLESS_GAME} --threads 2 --checkpoint other.ck`,
    'compare -p ./stuck.mjs -p cautious --vs salary=1',
    `search huge.json --players 16 ${SIXTEEN_SETTINGS}`,
    `play ${ENDLESS_GAME} --report out.html`,
  ])('answer Ctrl-C before any game has ended: %s', async (command) => {
    const cwd = folderWith(FILES);
    const run = start(command, { cwd });
    await sleep(2000);
    const { code, stdout, stderr } = await interrupt(run);
    // The signal itself ends a command that has set no handler, which a shell also shows as 130.
    expect([code ?? run.child.signalCode, stdout]).toEqual([code === null ? 'SIGINT' : 130, '']);
    expect(stderr).not.toMatch(RAW_ERROR);
    expect(readdirSync(cwd).filter((name) => name.endsWith('.part'))).toEqual([]);
  });

  test('give the games so far at Ctrl-C, when a later one never ends', async () => {
    const cwd = folderWith(FILES);
    const run = start('simulate -p ./stuck-later.mjs -p cautious -n 100000 --threads 2 --json', {
      cwd,
    });
    await once(run.child.stderr!, 'data');
    const { code, stdout } = await interrupt(run);
    expect([code, JSON.parse(stdout).partial]).toEqual([130, true]);
  });
});

describe('the server', () => {
  type Server = Awaited<ReturnType<typeof serving>>;
  const PATHS = Object.keys(ROUTES).map((name) => `/api/${name}`);
  const ENDLESS = {
    game: { preset: 'classic', players: times(4, () => 'planner:effort=1000000') },
    seed: 1,
  };

  const head = (line: string, ...headers: string[]) =>
    [`${line} HTTP/1.1`, 'Host: 127.0.0.1', ...headers, '', ''].join('\r\n');
  function posting(path: string, body: object) {
    const json = JSON.stringify(body);
    return head(`POST ${path}`, `Content-Length: ${json.length}`) + json;
  }

  /** Sends this, and reads nothing unless it is asked to. */
  function client({ port }: Server, sent: string): Socket {
    const socket = connect(port, '127.0.0.1').on('error', () => undefined);
    onTestFinished(() => void socket.destroy());
    socket.write(sent);
    return socket;
  }

  /** Starts a server. `settles` checks that it comes back to where it began, and has said nothing. */
  async function watched() {
    const server = await serving();
    const play = async () =>
      (await server.post('/api/play', {}, AbortSignal.timeout(30_000))).status;
    expect(await play()).toBe(200);
    const before = usageOf(server.child);
    async function settles() {
      await expect.poll(play, { timeout: 30_000 }).toBe(200);
      // A few connections of `fetch` stay open.
      for (const [key, more] of [
        ['files', 4],
        ['threads', 0],
        ['megabytes', 500],
      ] as const) {
        await expect
          .poll(() => usageOf(server.child)[key], { timeout: 70_000, message: key })
          .toBeLessThanOrEqual(before[key] + more);
      }
      server.child.kill();
      expect(await server.ended).toMatchObject({ code: 0, stderr: '' });
    }
    return { ...server, settles };
  }

  test('answers each of 300 clients at once, or tells it to come back', async () => {
    const server = await watched();
    const { errors, statusCodeStats = {} } = await autocannon({
      url: `http://127.0.0.1:${server.port}`,
      connections: 300,
      amount: 6000,
      timeout: 60,
      requests: [
        { path: '/jogo/simular' },
        { path: '/' },
        { path: '/api/presets' },
        { method: 'POST', path: '/api/simulate', body: '{ "games": 1 }' },
      ],
    });
    expect([errors, Object.keys(statusCodeStats)]).toEqual([0, ['200', '503']]);
    await server.settles();
  });

  test('refuses bad bodies and methods on every route, in JSON', async () => {
    const server = await watched();
    const huge = ' '.repeat(1_000_001);
    const bad: [number, () => RequestInit][] = [
      [400, () => ({ body: '{ "game": { "pre' })],
      [400, () => ({ body: Buffer.from('\ufeff{}', 'utf16le') })],
      [400, () => ({ body: gzipSync('{}') })],
      [415, () => ({ body: gzipSync('{}'), headers: { 'Content-Encoding': 'gzip' } })],
      [400, () => ({ body: `${'{"game":'.repeat(50_000)}1${'}'.repeat(50_000)}` })],
      [413, () => ({ body: huge })],
      [413, () => ({ body: new Blob([huge]).stream(), duplex: 'half' })],
      [405, () => ({ method: 'DELETE' })],
    ];
    // The fraction is below the least time for a turn, which need not be whole.
    const wrongValues = ['[[]]', '{ "toString": 1 }', '"__proto__"', '-1e300', '0.05', '[true]'];
    for (const path of PATHS) {
      for (const [status, init] of bad) {
        const response = await server.call(path, { method: 'POST', ...init() });
        expect([path, response.status, await response.json()]).toMatchObject([
          path,
          status,
          { error: expect.any(String) },
        ]);
      }
      for (const key of ['game', ...Object.keys(ROUTES[path.slice(5)].options)]) {
        for (const value of wrongValues) {
          const response = await server.post(path, `{ "${key}": ${value} }`);
          const { error } = await response.json();
          expect([path, key, value, response.status]).toEqual([path, key, value, 400]);
          expect(error).not.toMatch(RAW_ERROR);
        }
      }
    }
    for (const path of [
      '/%',
      '/%00',
      '//',
      '/api/',
      '/api/__proto__',
      '/assets',
      `/${'x'.repeat(9000)}`,
      '*',
    ]) {
      const reply = await text(client(server, head(`GET ${path}`, 'Connection: close')));
      expect(reply, path).toMatch(/^HTTP\/1.1 4\d\d .*\{"error":/s);
    }
    const hostless = await text(client(server, 'GET / HTTP/1.1\r\nConnection: close\r\n\r\n'));
    expect(hostless).toMatch(/^HTTP\/1.1 400 .*\{"error":/s);
    await server.settles();
  });

  test('drops the work of clients that leave, even of requests in line on one connection', async () => {
    const server = await watched();
    for (let wave = 0; wave < 3; wave++) {
      const leavers = [
        client(server, posting('/api/play', ENDLESS).repeat(20)),
        ...PATHS.map((path) => client(server, posting(path, ENDLESS))),
        ...PATHS.map((path) => client(server, posting(path, ENDLESS).slice(0, -5))),
      ];
      await sleep(500);
      for (const socket of leavers) socket[wave % 2 ? 'destroy' : 'resetAndDestroy']();
    }
    await server.settles();
  });

  test('holds only so much for slow clients, serves the others meanwhile, and drops them in time', async () => {
    const server = await watched();
    const unfinished = head('POST /api/simulate', 'Content-Length: 1000000') + ' '.repeat(999_999);
    const slowSenders = ['', 'POST /api/play HTTP/1.1\r\nHo', unfinished.slice(0, 1000)].flatMap(
      (sent) => times(50, () => text(client(server, sent))),
    );
    const longGame = { game: { players: ['passive', 'passive'], rules: { maxRounds: 50_000 } } };
    client(server, posting('/api/play', longGame));
    client(server, head('GET /api/openapi.json').repeat(500));
    // 300 bodies of 1 MB do not fit in 200 MB.
    const [refused] = await Promise.any(times(300, () => once(client(server, unfinished), 'data')));
    expect(String(refused)).toMatch(/^HTTP\/1.1 503 .*retry-after/is);
    expect((await server.post('/api/simulate', { games: 1 })).status).toBe(200);
    for (const reply of await Promise.all(slowSenders))
      expect(reply).toMatch(/^HTTP\/1.1 408 .*\{"error":/s);
    await server.settles();
  });
});
