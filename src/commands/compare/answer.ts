import { amend, readSetting, type Setting, valueText, withPreset } from '../../rules/amend.js';
import { InputError, withPlace } from '../../rules/errors.js';
import { Field } from '../../rules/field.js';
import type { GameFile } from '../../rules/game-file.js';
import { settingWarnings } from '../../rules/number-names.js';
import { readOptions } from '../../rules/option.js';
import { readSeed } from '../../rules/seed.js';
import type { Setup } from '../../rules/setup.js';
import type { RunOptions } from '../../run/options.js';
import { readRandomSetup } from '../../run/random-setup.js';
import type { Runner } from '../../run/runner.js';
import { playVariants } from '../../run/variants.js';
import { PairedChange } from '../../stats/change.js';
import { scaled } from '../../stats/intervals.js';
import { PairedLengths } from '../../stats/lengths.js';
import { minutesIn } from '../../stats/minutes.js';
import { resultHeader } from '../../stats/result.js';
import { summarise, turnCeiling, withMinutes } from '../../stats/summary.js';
import { emptyTally, mergeTally } from '../../stats/tally.js';
import { chooseStrategies } from '../../strategies/registry.js';
import type { CommandOptions, Work } from '../command.js';
import { COMPARE } from './command.js';
import type { Change, CompareResult } from './result.js';
import { verdictOn } from './verdict.js';

export type { CompareResult };

const MOST_TRIED_ALONE = 16;

/** A game, and what was changed to make it. */
interface Changed {
  readonly game: GameFile;
  readonly changes: string[];
  readonly settings: readonly Setting[];
  /** Set where this is one change of several, tried by itself. */
  readonly alone?: true;
}

/** The second game; then, with `oneByOne`, a game for each change. */
export function makeVariants(game: GameFile, options: CommandOptions<typeof COMPARE>): Changed[] {
  const { vs, against, oneByOne } = readOptions(COMPARE.options, options);
  const field = new Field(typeof vs === 'string' ? [vs] : vs, 'vs');
  const edits: { text: string; setting: Setting }[] = [];
  if (Array.isArray(field.value)) {
    for (const setting of field.list('changes')) {
      const text =
        typeof setting.value === 'string' ? setting.value : setting.expected('PATH=VALUE');
      edits.push({ text, setting: withPlace(`vs ${text}`, () => readSetting(text)) });
    }
  } else {
    for (const path of field.keys()) {
      const { value } = field.at(path);
      edits.push({ text: `${path}=${valueText(value)}`, setting: [path, value] });
    }
  }
  if (edits.length === 0 && against === undefined) {
    throw new InputError(
      'say what to compare with: a change such as pot=500, or a second game.',
      'vs',
    );
  }
  const made = (chosen: typeof edits): Changed => ({
    game: chosen.reduce<GameFile>(
      (before, { text, setting }) => withPlace(`vs ${text}`, () => amend(before, ...setting)),
      {
        ...withPreset(against ?? game),
        engine: against?.engine ?? game.engine,
      },
    ),
    changes: chosen.map(({ text }) => text),
    settings: chosen.map(({ setting }) => setting),
  });
  if (!oneByOne) return [made(edits)];
  if (against !== undefined || edits.length < 2 || edits.length > MOST_TRIED_ALONE)
    throw new InputError(
      `this takes 2 to ${MOST_TRIED_ALONE} changes, and no second game.`,
      'oneByOne',
    );
  return [made(edits), ...edits.map((edit): Changed => ({ ...made([edit]), alone: true }))];
}

function readVariantSetup(
  { game, changes, alone }: Changed,
  strategies?: RunOptions['strategies'],
): Setup {
  return withPlace(['vs', ...changes].join(' ') + (alone ? ', by itself' : ''), () => {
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

function changeBetween(
  a: Setup,
  b: Setup,
  paired: PairedChange,
  lengths: PairedLengths,
  turnSeconds?: number,
): Change {
  const longest = Math.max(turnCeiling(a), turnCeiling(b));
  const medianTurns = lengths.inMedian(longest);
  return {
    medianTurns,
    ...(turnSeconds && { medianMinutes: scaled(medianTurns, minutesIn(1, turnSeconds)) }),
    dragging: lengths.inDragging(),
    turns: paired.inTurns(longest),
    limitRate: paired.inLimitRate(),
    players: matchPlayers(a, b).map(([inA, inB]) => ({
      name: a.players[inA].name,
      nameInB: b.players[inB].name,
      ...paired.forPlayer(inA, inB),
    })),
  };
}

export async function compareOn(
  runner: Runner,
  game: GameFile,
  options: CommandOptions<typeof COMPARE>,
): Promise<CompareResult> {
  return compareGames(runner, game, makeVariants(game, options), options);
}

async function compareGames(
  runner: Runner,
  game: GameFile,
  variants: readonly Changed[],
  options: RunOptions,
): Promise<CompareResult> {
  const { signal, onProgress, strategies } = options;
  const first = readRandomSetup(game);
  const setups = [first, ...variants.map((variant) => readVariantSetup(variant, strategies))];
  const keys = setups.map((setup) => chooseStrategies(setup, strategies).map(({ key }) => key));
  const { games, turnSeconds } = readOptions(COMPARE.options, options);
  const seed = readSeed(options.seed);
  const tallies = setups.map(emptyTally);
  const paired = variants.map(() => new PairedChange());
  const lengths = variants.map(() => new PairedLengths());
  const files = [game, ...variants.map((variant) => variant.game)];
  for await (const batches of playVariants(runner, { variants: files, seed, games, signal })) {
    batches.forEach(({ tally }, side) => mergeTally(tallies[side], tally));
    for (const pairs of [paired, lengths])
      pairs.forEach((pair, index) => pair.add(batches[0].outcomes, batches[index + 1].outcomes));
    onProgress?.({ done: files.length * tallies[0].games, total: files.length * games });
  }
  const partial = tallies[0].games < games && { partial: true as const };
  const [a, ...others] = setups.map((setup, side) => ({
    ...withMinutes(summarise(setup, keys[side], seed, tallies[side]), turnSeconds),
    ...partial,
  }));
  others[0].warnings.push(...settingWarnings(variants[0].settings, setups[1]));
  const [whole, ...parts] = others.map((b, index) => {
    const change = changeBetween(
      first,
      setups[index + 1],
      paired[index],
      lengths[index],
      turnSeconds,
    );
    return { vs: variants[index].changes, change, verdict: verdictOn(a, b, change) };
  });
  return {
    ...resultHeader(first),
    seed,
    games: a.games,
    ...partial,
    vs: whole.vs,
    ...(turnSeconds && { turnSeconds }),
    a,
    b: others[0],
    change: whole.change,
    verdict: whole.verdict,
    stillGoing: lengths[0].stillGoing(),
    ...(parts.length > 0 && { alone: parts.map((part) => ({ ...part, vs: part.vs[0] })) }),
  };
}

export const work: Work<CommandOptions<typeof COMPARE>, CompareResult> = {
  answer: compareOn,
  turns(game, options) {
    const variants = makeVariants(game, options).map((variant) => readVariantSetup(variant));
    const turns = [readRandomSetup(game), ...variants].map(turnCeiling).reduce((a, b) => a + b);
    return readOptions(COMPARE.options, options).games * turns;
  },
  async withGamesLoaded(game, options, load) {
    const against = options.against && (await load(options.against));
    // A change may itself name a board by its path.
    const variants = await Promise.all(
      makeVariants(game, { ...options, against }).map(async (variant) => ({
        ...variant,
        game: await load(variant.game),
      })),
    );
    return {
      answer: (runner, first, settled) => compareGames(runner, first, variants, settled),
      // The second game as it was loaded, less an engine that it only inherits.
      changed: { against: { ...variants[0].game, engine: against?.engine } },
    };
  },
};
