// The built package, as a user's program meets it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as library from 'rentier';
import * as core from 'rentier/core';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { answer, folderWith, PROJECT, startNode } from './support/cli.js';

function runModule(source: string) {
  return startNode(['--input-type=module', '--eval', source]).ended;
}

/** Imports an entry in a Node that refuses any import but of the package's own files. */
function importAlone(entry: string, then = '') {
  const hook = `export function resolve(name, context, next) {
    if (name !== '${entry}' && !name.startsWith('.')) throw new Error('refused ' + name);
    return next(name, context);
  }`;
  return runModule(`
    import { register } from 'node:module';
    register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)});
    const entry = await import('${entry}');
    ${then}`);
}

test('rentier exports what the manual promises, and no more', () => {
  expect(Object.keys(library).sort()).toEqual([
    'Environment',
    'InputError',
    'RealEstateGame',
    'SteppedGame',
    'advise',
    'balance',
    'board',
    'compare',
    'defineStrategy',
    'exact',
    'list',
    'play',
    'review',
    'search',
    'simulate',
    'tournament',
    'tune',
    'winChances',
  ]);
});

test('rentier/core exports the rules, the engine, the strategies and RealEstateGame', () => {
  expect(Object.keys(core).sort()).toEqual([
    'BOARDS',
    'ENGINE',
    'Environment',
    'InputError',
    'PRESETS',
    'RealEstateGame',
    'STRATEGIES',
    'SWITCHES',
    'SteppedGame',
    'defineStrategy',
    'playGame',
    'winChances',
  ]);
  expect(core.RealEstateGame).toBe(library.RealEstateGame);
});

const words = (text: string) => text.trim().split(/\s+/);
const SHARED_TYPES = words(`
  Action BaseBoard BaseFamily BaseGame BaseGroup BasePlayer BaseProperty Board BoardFile Context Decision
  EnvironmentOptions EnvironmentStep GameEvent GameFile GameRecord JailChoice Manager Offer PlayOptions PlayResult Position Question Rules
  StepObservation SteppedOptions Strategy StrategyDefinition StrategyFunc Trade`);
const LIBRARY_TYPES = words(`
  ReviewOptions ReviewResult AdviseOptions AdviseResult BalanceOptions BalanceResult BoardResult CompareOptions CompareResult
  Estimate ExactOptions ExactResult GameRow Progress SearchOptions SearchResult SimulateOptions
  SimulateResult TournamentOptions TournamentResult TuneOptions TuneResult`);

test.for([
  ['.', [...Object.keys(library), ...SHARED_TYPES, ...LIBRARY_TYPES]],
  ['./core', [...Object.keys(core), ...SHARED_TYPES]],
] as const)('the entry %s declares its values and these types, and no more', ([entry, names]) => {
  const { exports } = JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8'));
  const path = join(PROJECT, exports[entry].types);
  const program = ts.createProgram([path], {
    module: ts.ModuleKind.NodeNext,
    noLib: true,
    types: [],
  });
  const checker = program.getTypeChecker();
  const declared = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(path)!)!,
  );
  expect(declared.map(({ name }) => name).sort()).toEqual([...names].sort());
});

test('rentier/core plays with no package and nothing from Node', async () => {
  const playing = `
    const { stdout } = process;
    for (const name of ['process', 'Buffer', 'setImmediate', 'global']) delete globalThis[name];
    stdout.write(String(entry.playGame({ preset: 'business-house' }, { seed: 1 }).turns));`;
  expect(await importAlone('rentier/core', playing)).toMatchObject({ code: 0, stdout: '30' });
  // The whole library does need them, which shows that the guard works.
  expect((await importAlone('rentier')).stderr).toMatch(/Error: refused \w/);
});

test('play and simulate give what the command prints', async () => {
  expect(await library.play({ preset: 'classic' }, { seed: 1, gameNumber: 7 })).toEqual(
    await answer('play --preset classic --seed 1 --game-number 7'),
  );
  expect(await library.simulate({ preset: 'simple' }, { games: 300, seed: 1 })).toEqual(
    await answer('simulate --seed 1'),
  );
});

test('list gives what the command prints, as a copy', async () => {
  expect(library.list()).toEqual(await answer('list'));
  const { presets } = library.list('presets');
  (presets[0].players as string[]).length = 0;
  expect(library.list('presets')).toEqual(await answer('list presets'));
});

test('a program that has played on threads prints nothing of ours, and ends by itself', async () => {
  expect(
    await runModule(`
      import { simulate } from 'rentier';
      console.log((await simulate({}, { games: 40, threads: 2 })).games);`),
  ).toEqual({ code: 0, stdout: '40\n', stderr: '' });
});

test('a plain function is a strategy that decides whether to buy', async () => {
  const { final } = await library.play(
    { players: ['always', 'never'], rules: { order: 'fixed' }, throws: [1, 2] },
    { strategies: { always: () => true, never: () => false } },
  );
  expect(final.players.map(({ deeds }) => deeds)).toEqual([[1], []]);
});

test('a board may be named by its path', async () => {
  const squares = ['Quay', 'Beach'].map((name) => ({ kind: 'rest', name }));
  const board = join(folderWith({ 'board.json': JSON.stringify({ squares }) }), 'board.json');
  const result = await library.simulate({ board }, { games: 1 });
  expect(result.squares.map(({ name }) => name)).toEqual(['Quay', 'Beach']);
});

test.for(['play', 'exact'] as const)('%s tells what it assumed of a board file', async (name) => {
  const board = join(PROJECT, 'examples/boards/harbour.csv');
  const notices: string[] = [];
  await library[name]({ board }, { onNotice: (notice) => notices.push(notice) });
  const { assumed } = await library.board(board);
  expect(assumed).not.toEqual([]);
  expect(notices).toEqual(assumed.map((each) => `assumed: ${each}`));
});

test.for(['play', 'simulate'] as const)('%s rejects bad input with an InputError', async (name) => {
  const failure = await library[name]({ preset: 'clasic' }).catch((error: unknown) => error);
  expect(failure).toBeInstanceOf(core.InputError);
  expect(failure).toMatchObject({ place: 'preset', problem: expect.stringContaining('"classic"') });
});
