import { amend, applySetting, withPreset } from '../rules/amend.js';
import { InputError, withPlace } from '../rules/errors.js';
import { Field } from '../rules/field.js';
import type { GameFile } from '../rules/game-file.js';
import type { Setup } from '../rules/setup.js';
import { PairedChange } from '../stats/change.js';
import type { Estimate } from '../stats/intervals.js';
import { emptyTally, mergeTally } from '../stats/tally.js';
import { chooseStrategies } from '../strategies/registry.js';
import { verdictOn } from './compare-verdict.js';
import { type ResultHeader, resultHeader } from './result.js';
import type { Runner } from './runner.js';
import { readSeed } from './seed.js';
import { readGames, readRandomSetup, type RunOptions } from './simulate.js';
import { type SimulateResult, summarise, turnCeiling } from './summary.js';
import { playVariants } from './variants.js';

export const COMPARED_GAMES = 10_000;

export interface Variant {
  /** What to change: `{ pot: 500 }`, or as typed, `['pot=500']`. */
  readonly vs?: Readonly<Record<string, unknown>> | readonly string[] | string;
  /** A whole second game, to which any changes apply instead. */
  readonly against?: GameFile;
}

export type CompareOptions = RunOptions & Variant;

export interface Change {
  turns: Estimate;
  limitRate: Estimate;
  /** Those in both games: matched by name where the names agree, and otherwise by place in the list. */
  players: { name: string; nameInB: string; winRate: Estimate; score: Estimate }[];
}

export interface CompareResult extends ResultHeader {
  seed: number;
  /** Of each variant. */
  games: number;
  partial?: true;
  /** The changes, as `PATH=VALUE`. */
  vs: string[];
  a: SimulateResult;
  b: SimulateResult;
  /** b minus a, game by game. */
  change: Change;
  verdict: string;
}

/** The second game, and what was changed to make it. */
export function variantOf(
  game: GameFile,
  { vs, against }: Variant,
): { game: GameFile; changes: string[] } {
  const field = new Field(typeof vs === 'string' ? [vs] : vs, 'vs');
  let variant: GameFile = withPreset(against ?? game);
  const changes: string[] = [];
  const change = (text: string, make: () => GameFile) => {
    variant = withPlace(`vs ${text}`, make);
    changes.push(text);
  };
  if (Array.isArray(field.value)) {
    for (const setting of field.list('changes')) {
      const text =
        typeof setting.value === 'string' ? setting.value : setting.expected('PATH=VALUE');
      change(text, () => applySetting(variant, text));
    }
  } else {
    for (const path of field.keys()) {
      const { value } = field.at(path);
      change(`${path}=${typeof value === 'string' ? value : JSON.stringify(value)}`, () =>
        amend(variant, path, value),
      );
    }
  }
  if (changes.length === 0 && against === undefined) {
    throw new InputError(
      'say what to compare with: a change such as pot=500, or a second game.',
      'vs',
    );
  }
  return { game: variant, changes };
}

export function readVariantSetup(
  { game, changes }: ReturnType<typeof variantOf>,
  strategies?: RunOptions['strategies'],
): Setup {
  return withPlace(['vs', ...changes].join(' '), () => {
    const setup = readRandomSetup(game);
    chooseStrategies(setup, strategies);
    return setup;
  });
}

function matchPlayers(a: Setup, b: Setup): [inA: number, inB: number][] {
  const byName = a.players.map(({ name }) => b.players.findIndex((other) => other.name === name));
  const shared = Math.min(a.players.length, b.players.length);
  const namesAgree = byName.filter((place) => place >= 0).length === shared;
  const places = namesAgree ? byName : a.players.map((_, place) => (place < shared ? place : -1));
  return [...places.entries()].filter(([, inB]) => inB >= 0);
}

export async function compareOn(
  runner: Runner,
  game: GameFile,
  options: CompareOptions,
): Promise<CompareResult> {
  return compareGames(runner, game, variantOf(game, options), options);
}

export async function compareGames(
  runner: Runner,
  game: GameFile,
  variant: ReturnType<typeof variantOf>,
  options: RunOptions,
): Promise<CompareResult> {
  const { signal, onProgress, strategies } = options;
  const first = readRandomSetup(game);
  const setups = [first, readVariantSetup(variant, strategies)];
  const keys = setups.map((setup) => chooseStrategies(setup, strategies).map(({ key }) => key));
  const games = readGames(options.games, COMPARED_GAMES);
  const seed = readSeed(options.seed);
  const tallies = setups.map(emptyTally);
  const paired = new PairedChange();
  for await (const batches of playVariants(runner, {
    variants: [game, variant.game],
    seed,
    games,
    signal,
  })) {
    batches.forEach(({ tally }, side) => mergeTally(tallies[side], tally));
    paired.add(batches[0].outcomes, batches[1].outcomes);
    onProgress?.({ done: 2 * tallies[0].games, total: 2 * games });
  }
  const partial = tallies[0].games < games && { partial: true as const };
  const [a, b] = setups.map((setup, side) => ({
    ...summarise(setup, keys[side], seed, tallies[side]),
    ...partial,
  }));
  const change = {
    turns: paired.inTurns(Math.max(...setups.map(turnCeiling))),
    limitRate: paired.inLimitRate(),
    players: matchPlayers(first, setups[1]).map(([inA, inB]) => ({
      name: a.players[inA].name,
      nameInB: b.players[inB].name,
      ...paired.forPlayer(inA, inB),
    })),
  };
  return {
    ...resultHeader(first),
    seed,
    games: a.games,
    ...partial,
    vs: variant.changes,
    a,
    b,
    change,
    verdict: verdictOn(a, b, change),
  };
}
