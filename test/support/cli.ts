import { type ChildProcess, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, vi } from 'vitest';
import { runProgram } from '../../src/cli/program.js';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
export const COMMAND = join(PROJECT, 'dist/cli/main.js');

const declared = readdirSync(join(PROJECT, 'src/commands')).filter((name) => !name.endsWith('.ts'));

/** Those of the command line, where balance is a part of board. */
export const COMMANDS = [
  ...declared.filter((name) => name !== 'balance'),
  'serve',
  'worker',
  'gym',
];

interface Outcome {
  /** Null if a signal ended the process. */
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface Surroundings {
  /** By default, the project. */
  cwd?: string;
  input?: string | Uint8Array;
  /** A shell's line in which `"$@"` is the command, to give it a limit or a redirection. */
  shell?: string;
}

/** A string is split at its spaces. */
type Arguments = string | readonly string[];

const split = (args: Arguments) => (typeof args === 'string' ? (args.match(/\S+/g) ?? []) : args);

/** Starts a Node process, which cannot outlive the test. */
export function startNode(
  args: readonly string[],
  { cwd = PROJECT, input, shell }: Surroundings = {},
): { child: ChildProcess; ended: Promise<Outcome> } {
  const child =
    shell === undefined
      ? spawn(process.execPath, args, { cwd })
      : spawn('/bin/sh', ['-c', shell, 'sh', process.execPath, ...args], { cwd });
  onTestFinished(() => void child.kill('SIGKILL'));
  const said = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const)
    child[stream].setEncoding('utf8').on('data', (text: string) => (said[stream] += text));
  // The command may refuse its input before it has read it all.
  child.stdin.on('error', () => undefined).end(input);
  const ended = new Promise<Outcome>((resolve, reject) => {
    child.on('error', reject).on('close', (code) => resolve({ code, ...said }));
  });
  return { child, ended };
}

/** Starts the built command. */
export const start = (args: Arguments, surroundings?: Surroundings) =>
  startNode([COMMAND, ...split(args)], surroundings);

async function runHere(args: readonly string[], cwd = PROJECT): Promise<Outcome> {
  const said = { stdout: '', stderr: '' };
  const spies = (['stdout', 'stderr'] as const).map((stream) =>
    vi.spyOn(process[stream], 'write').mockImplementation((text) => {
      said[stream] += String(text);
      return true;
    }),
  );
  process.chdir(cwd);
  try {
    const code = (await runProgram(args)) ?? 0;
    return { code, ...said };
  } finally {
    process.chdir(PROJECT);
    for (const spy of spies) spy.mockRestore();
  }
}

/** Outside bots and queues leave things running, which only a process of their own can show. */
const NEEDS_PROCESS = /exec:|\.m?js\b|^--queue$|^(serve|worker|gym)$/;
let lastRun: Promise<unknown> = Promise.resolve();

/** Runs a command. Most run in this process, one at a time, since starting Node and warming it up costs more than they do. */
export function rentier(args: Arguments, surroundings: Surroundings = {}): Promise<Outcome> {
  const { cwd, input, shell } = surroundings;
  if ((input ?? shell) !== undefined || split(args).some((arg) => NEEDS_PROCESS.test(arg)))
    return start(args, surroundings).ended;
  const run = lastRun.then(() => runHere(split(args), cwd));
  lastRun = run;
  return run;
}

/** What a command prints, where it must succeed. */
export async function printed(args: Arguments, surroundings?: Surroundings): Promise<string> {
  const { code, stdout, stderr } = await rentier(args, surroundings);
  expect(code, stderr).toBe(0);
  return stdout;
}

/** What a command prints with `--json`. */
export async function answer<Result>(args: Arguments, surroundings?: Surroundings) {
  return JSON.parse(await printed([...split(args), '--json'], surroundings)) as Result;
}

/** The message of a command that must refuse its input: one line, so no stack trace. */
export async function refusal(args: Arguments, surroundings?: Surroundings): Promise<string> {
  const { code, stdout, stderr } = await rentier(args, surroundings);
  expect({ code, stdout }, stderr).toEqual({ code: 2, stdout: '' });
  expect(stderr).toMatch(/^rentier: .+\n$/);
  return stderr;
}

/** A folder with these files, removed when the test ends. */
export function folderWith(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'rentier-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
