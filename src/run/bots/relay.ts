// A worker that owns one program. The engine cannot await, so its thread sleeps while this one listens.
import { spawn } from 'node:child_process';
import { workerData } from 'node:worker_threads';
import { grouped, quote } from '../../rules/errors.js';
import type { Heard, RelayRequest, RelayData } from './relay-messages.js';

const LONGEST_LINE = 65_536;

// Descriptor 3 closes when Rentier ends, even by SIGKILL. A watcher then kills the process group.
const WATCHED_COMMAND = `(read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 &
exec /bin/sh -c "$1" 3<&-`;

const { command, greeting, port, heardCount } = workerData as RelayData;
// In a group of its own, so that a terminal's Ctrl-C leaves it to finish the game.
const child = spawn('/bin/sh', ['-c', WATCHED_COMMAND, 'sh', command], {
  detached: true,
  stdio: ['pipe', 'pipe', 'inherit', 'pipe'],
});
const exited = new Promise((resolve) => child.once('exit', resolve).once('error', resolve));
let answerIsDue = true;
let listening = true;
let killed = false;
let unread = '';

function killGroup(): void {
  if (killed || child.pid === undefined) return;
  killed = true;
  try {
    process.kill(-child.pid, 'SIGKILL');
  } catch {
    // The group has gone already.
  }
}

function report(heard: Heard): void {
  port.postMessage(heard);
  Atomics.add(heardCount, 0, 1);
  Atomics.notify(heardCount, 0);
}

function fail(fault: string): void {
  if (!listening) return;
  listening = false;
  killGroup();
  report({ fault });
}

function hear(text: string): void {
  if (!listening) return;
  const lines = (unread + text).split('\n');
  if (lines.some(({ length }) => length > LONGEST_LINE))
    return fail(`wrote a line of more than ${grouped(LONGEST_LINE)} characters`);
  unread = lines.pop() ?? '';
  if (lines.length > Number(answerIsDue)) {
    const written = quote(lines.slice(0, 2).join('\n'));
    return fail(`wrote more lines than it was asked for (${written}); log to standard error`);
  }
  if (lines.length === 0) return;
  answerIsDue = false;
  report({ line: lines[0] });
}

function stop(graceMilliseconds: number): void {
  listening = false;
  child.stdin?.end();
  setTimeout(killGroup, graceMilliseconds);
  // In a worker, this ends only the worker.
  void exited.then(() => process.exit());
}

child.on('error', (error) => fail(`could not be run (${error.message})`));
child.on('exit', killGroup);
child.on('close', (code, signal) =>
  fail(code === null ? `was ended by ${signal}` : `exited with code ${code}`),
);
child.stdout?.setEncoding('utf8').on('data', hear);
// A closed pipe shows itself as an exit or as silence.
child.stdin?.on('error', () => undefined).write(`${greeting}\n`);
port.on('message', (order: RelayRequest) => {
  if (!('line' in order)) return stop(order.stopWithinMilliseconds);
  answerIsDue ||= order.wantsAnswer;
  child.stdin?.write(`${order.line}\n`);
});
