import { z } from 'zod';
import { adviseOn } from '../analysis/advise.js';
import { mostGames, planAdvice } from '../analysis/advise/plan.js';
import { balanceOn, mostBalanceTurns } from '../analysis/balance.js';
import { COMPARED_GAMES, compareOn, readVariantSetup, variantOf } from '../analysis/compare.js';
import { EXACT_LIMITS, exactOf, JAIL_POLICIES } from '../analysis/exact.js';
import { catalogue, LISTS } from '../analysis/list.js';
import { playGame } from '../analysis/play.js';
import { GOALS, SEARCH_GAMES, searchOn } from '../analysis/search.js';
import { planSearch } from '../analysis/search/plan.js';
import { readGames, readRandomSetup, simulateOn } from '../analysis/simulate.js';
import { turnCeiling } from '../analysis/summary.js';
import { planTournament } from '../analysis/tournament-plan.js';
import { tournamentOn } from '../analysis/tournament.js';
import { readBoardFile } from '../formats/board/read.js';
import { boardResult } from '../formats/board/use.js';
import { oneOf, whole } from '../formats/game-schema.js';
import { InputError } from '../rules/errors.js';
import { isRecord } from '../rules/field.js';
import type { GameFile } from '../rules/game-file.js';
import { LIMITS } from '../rules/limits.js';
import { PRESETS } from '../rules/presets.js';
import { readSetup } from '../rules/setup.js';
import { inlineRunner } from '../runners/inline.js';
import { SERVER_LIMITS } from './limits.js';
import {
  adviseResult,
  balanceResult,
  compareResult,
  exactResult,
  listResult,
  playResult,
  searchResult,
  simulateResult,
  tournamentResult,
} from './result-schemas.js';

export interface Question<Options extends z.ZodObject = z.ZodObject> {
  readonly summary: string;
  /** The keys of the body besides `game`. */
  readonly options: Options;
  readonly result: z.ZodType;
  /** Left out where no game is played: such a question never queues, and is also asked by GET. */
  readonly work?: {
    readonly mostTurns: number;
    /** The most turns that the answer could take, found without playing. */
    turns(game: GameFile, options: z.output<Options>): number;
  };
  answer(game: GameFile, options: z.output<Options>): object | Promise<object>;
}

const question = <Options extends z.ZodObject>(entry: Question<Options>): Question => entry;

export const seed = whole(0, LIMITS.seed).optional().describe('By default a fresh one');

const threads = whole(1, LIMITS.threads).optional().describe('Ignored: a request has one thread');

const nameOrNumber = z.union([z.string(), z.number()]);

/** Each is a route, `POST /api/NAME`, and an entry in the OpenAPI document. */
export const QUESTIONS: Readonly<Record<string, Question>> = {
  simulate: question({
    summary: 'Play many games, and say who wins, how long they last and where players land',
    options: z.object({
      games: whole(1, LIMITS.games).optional().describe("By default, the preset's number"),
      seed,
      threads,
    }),
    result: simulateResult,
    work: {
      mostTurns: SERVER_LIMITS.turnsOfRun,
      turns(game, { games }) {
        const setup = readRandomSetup(game);
        return readGames(games, PRESETS[setup.preset].games) * turnCeiling(setup);
      },
    },
    answer: (game, options) => simulateOn(inlineRunner(), game, options),
  }),
  play: question({
    summary: 'Play one game, and give all that happened in it',
    options: z.object({
      seed,
      gameNumber: whole(1, LIMITS.games).optional().describe('Which game of the seed, from 1'),
    }),
    result: playResult,
    work: {
      mostTurns: SERVER_LIMITS.turnsOfToldGame,
      turns: (game) => turnCeiling(readSetup(game)),
    },
    answer: playGame,
  }),
  compare: question({
    summary: 'Play a game and a variant of it on the same dice, and say what the change does',
    options: z.object({
      vs: z
        .union([z.record(z.string(), z.unknown()), z.array(z.string()), z.string()])
        .optional()
        .describe('The changes: { "pot": 500 }, or ["pot=500"]'),
      against: z
        .custom<GameFile>(isRecord)
        .optional()
        .meta({ type: 'object', description: 'A whole second game file' }),
      games: whole(1, LIMITS.games).optional().describe('Of each variant'),
      seed,
      threads,
    }),
    result: compareResult,
    work: {
      mostTurns: SERVER_LIMITS.turnsOfRun,
      turns(game, options) {
        const setups = [readRandomSetup(game), readVariantSetup(variantOf(game, options))];
        return (
          readGames(options.games, COMPARED_GAMES) *
          (turnCeiling(setups[0]) + turnCeiling(setups[1]))
        );
      },
    },
    answer: (game, options) => compareOn(inlineRunner(), game, options),
  }),
  exact: question({
    summary: 'Solve where players land in the long run, and how soon each deed pays back',
    options: z.object({
      jail: oneOf(JAIL_POLICIES).optional().describe('By default, a prisoner leaves at once'),
      from: z
        .union([z.int(), z.string()])
        .optional()
        .describe('The square that `turns` start from'),
      turns: whole(0, EXACT_LIMITS.turns).optional().describe('Say where a player is after these'),
    }),
    result: exactResult,
    // It plays no game and has a limit of its own, but may take seconds, so it queues.
    work: { mostTurns: SERVER_LIMITS.turnsOfRun, turns: () => 0 },
    answer: exactOf,
  }),
  tournament: question({
    summary: "Rank the game's players as entrants, who share the seats and the dice",
    options: z.object({
      seats: whole(LIMITS.players.min, LIMITS.players.max)
        .optional()
        .describe("Players in each game; by default, the preset's number"),
      games: whole(1, LIMITS.games).optional().describe('In all, rounded to whole deals'),
      seed,
      threads,
    }),
    result: tournamentResult,
    work: {
      mostTurns: SERVER_LIMITS.turnsOfRun,
      turns(game, options) {
        const { deals, fixtures, gameOf } = planTournament(game, options);
        const [anyLineUp] = fixtures.heatOf(0, 1).lineUps;
        return deals * fixtures.gamesInDeal * turnCeiling(readSetup(gameOf(anyLineUp)));
      },
    },
    answer: (game, options) => tournamentOn(inlineRunner(), game, options),
  }),
  search: question({
    summary: 'Find the best settings, and measure them afresh against the game as it is',
    options: z.object({
      vary: z
        .array(z.string())
        .optional()
        .describe(
          "Each PATH=FROM..TO:STEP or PATH=A,B,C; by default, the first player's parameters",
        ),
      goal: oneOf(GOALS).optional().describe('By default win'),
      games: whole(SEARCH_GAMES.min, LIMITS.games).optional().describe('The most to play, in all'),
      seed,
      threads,
    }),
    result: searchResult,
    work: {
      mostTurns: SERVER_LIMITS.turnsOfRun,
      turns(game, options) {
        const { games, mostTurns } = planSearch(game, options);
        return games * mostTurns;
      },
    },
    answer: (game, options) => searchOn(inlineRunner(), game, options),
  }),
  advise: question({
    summary: 'Say what the player on turn should do: ask one of buy, bid, trade, jail and build',
    options: z.object({
      buy: z.boolean().optional().describe('Whether to buy the deed that the player stands on'),
      bid: nameOrNumber.optional().describe('The square whose deed is up for auction'),
      trade: z
        .union([
          z.string(),
          z.strictObject({
            with: nameOrNumber.optional(),
            give: z.array(nameOrNumber).optional(),
            take: z.array(nameOrNumber).optional(),
            cash: z.number().optional().describe('Paid by the player on turn'),
          }),
        ])
        .optional()
        .describe('A deal, also in words: "Baltic Avenue + 200 for Boardwalk"'),
      jail: z.boolean().optional().describe('Whether to pay, use a card or stay'),
      build: z.boolean().optional().describe('Where to build, and how much'),
      games: whole(1, LIMITS.games).optional().describe('For each option'),
      seed,
      threads,
    }),
    result: adviseResult,
    work: {
      mostTurns: SERVER_LIMITS.turnsOfRun,
      turns(game, options) {
        const plan = planAdvice(game, options);
        return mostGames(plan) * turnCeiling(plan.setup);
      },
    },
    answer: (game, options) => adviseOn(inlineRunner(), game, options),
  }),
  board: question({
    summary: 'Read the contents of a spreadsheet or other board file, and say all that was assumed',
    options: z.object({
      name: z
        .string()
        .max(LIMITS.textLength)
        .optional()
        .describe('Names the board; its ending hints at the format. No file is opened'),
      text: z.string().optional().describe('The contents, as text'),
      base64: z.base64().optional().describe('Or the contents as bytes, such as a workbook'),
      columns: z.string().optional().describe('As --columns'),
      sheet: z.union([z.string(), z.number()]).optional().describe('As --sheet'),
    }),
    result: z.object({
      board: z.looseObject({}),
      assumed: z.array(z.string()),
      warnings: z.array(z.string()),
    }),
    // No game is played, but reading can take a while, so it queues like the rest.
    work: { mostTurns: SERVER_LIMITS.turnsOfToldGame, turns: () => 1 },
    async answer(game, { name = 'board', text, base64, ...options }) {
      if ((text === undefined) === (base64 === undefined))
        throw new InputError('give the contents as text or as base64, and not both.');
      const bytes = text === undefined ? Buffer.from(base64 ?? '', 'base64') : Buffer.from(text);
      return boardResult(game, await readBoardFile(bytes, name, options));
    },
  }),
  balance: question({
    summary: 'Measure how well a board plays, and try the changes that this suggests',
    options: z.object({
      games: whole(1, LIMITS.games).optional().describe('In each run'),
      seed,
      threads,
    }),
    result: balanceResult,
    work: {
      mostTurns: SERVER_LIMITS.turnsOfRun,
      turns: (game, { games }) => mostBalanceTurns(game, games),
    },
    answer: (game, options) => balanceOn(inlineRunner(), game, options),
  }),
  list: question({
    summary: 'Show the presets, switches, boards and strategies',
    options: z.object({ which: oneOf(LISTS).optional().describe('Only this list') }),
    result: listResult,
    answer: (_game, { which }) => (which ? { [which]: catalogue()[which] } : catalogue()),
  }),
};
