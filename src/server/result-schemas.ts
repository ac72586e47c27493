// What the answers hold, for the OpenAPI document. The compiler holds them to the results' types.
import { z } from 'zod';
import type { AdviseResult } from '../analysis/advise.js';
import { QUESTION_NAMES } from '../analysis/advise/question.js';
import type { BalanceResult } from '../analysis/balance.js';
import { FINDING_KINDS } from '../analysis/balance/findings.js';
import { QUIET_REASONS } from '../analysis/balance/quiet-squares.js';
import type { CompareResult } from '../analysis/compare.js';
import { type ExactResult, JAIL_POLICIES } from '../analysis/exact.js';
import { LISTS } from '../analysis/list.js';
import type { PlayResult } from '../analysis/play.js';
import { GOALS, type SearchResult } from '../analysis/search.js';
import type { SimulateResult } from '../analysis/summary.js';
import type { TournamentResult } from '../analysis/tournament.js';
import { gameSchema } from '../formats/game-schema.js';

type SchemaOfEachKey<Result> = { [Key in keyof Result]-?: z.ZodType<Result[Key]> };

const count = z.int().min(0);
const share = z.number().min(0).max(1);
const names = z.array(z.string());
const header = { format: count, engine: count, preset: z.string(), seed: count };
const estimate = z
  .object({ value: z.number(), low: z.number(), high: z.number() })
  .describe('A value with its 95% interval');
const standing = z.object({
  name: z.string(),
  wins: z.number(),
  losses: z.number(),
  ties: z.number(),
  winRate: estimate,
  tieRate: estimate,
  score: estimate,
});
const gameLength = z.object({ gameNumber: count, turns: count }).nullable();

export const simulateResult = z.object({
  ...header,
  games: count,
  atLimit: count,
  limitRate: estimate,
  turns: estimate,
  rounds: estimate,
  finishedTurns: estimate.nullable(),
  medianTurns: z.number(),
  players: z.array(
    standing.extend({ strategy: z.string(), firstWin: count.nullable(), forfeits: count }),
  ),
  strategies: z.array(standing.extend({ seats: count })),
  seats: z.array(z.object({ wins: count, winRate: estimate })),
  best: z.string().nullable(),
  bestIsClear: z.boolean(),
  inJail: share,
  squares: z.array(
    z.object({
      name: z.string(),
      landed: share,
      lostOn: share,
      ownedByWinner: share,
      ownedBySecond: share,
    }),
  ),
  lengths: z.array(z.object({ from: count, to: count, finished: count, atLimit: count })),
  shortest: gameLength,
  longest: gameLength,
  warnings: names,
} satisfies SchemaOfEachKey<Omit<SimulateResult, 'partial'>>);

export const tournamentResult = z.object({
  ...header,
  games: count,
  seats: count,
  deals: count,
  lineUps: count,
  sampled: z.boolean(),
  limitRate: estimate,
  standings: z.array(
    standing
      .pick({ name: true, score: true, winRate: true, tieRate: true })
      .extend({ strategy: z.string() }),
  ),
  lead: estimate,
  bestIsClear: z.boolean(),
  headToHead: z.array(
    z.object({
      first: z.string(),
      second: z.string(),
      games: count,
      difference: estimate.nullable(),
    }),
  ),
  warnings: names,
} satisfies SchemaOfEachKey<Omit<TournamentResult, 'partial'>>);

export const searchResult = z.object({
  ...header,
  goal: z.enum(GOALS),
  games: count,
  method: z.enum(['halving', 'evolution']),
  best: z.object({ settings: z.record(z.string(), z.unknown()), score: estimate }),
  freshGames: count,
  baseline: estimate,
  limitRate: z.object({ best: estimate, baseline: estimate }),
  gain: estimate,
  gainIsClear: z.boolean(),
  curves: z.array(
    z.object({
      path: z.string(),
      values: count,
      current: z.unknown().optional(),
      points: z.array(z.object({ value: z.unknown(), games: count, score: estimate })),
    }),
  ),
  warnings: names,
} satisfies SchemaOfEachKey<Omit<SearchResult, 'partial'>>);

const odds = standing.pick({ score: true, winRate: true, tieRate: true });

export const adviseResult = z.object({
  ...header,
  games: count,
  question: z.enum(QUESTION_NAMES),
  player: z.string(),
  options: z.array(
    odds.extend({
      label: z.string(),
      behind: estimate,
      isClearlyBehind: z.boolean(),
      drawRate: estimate,
      players: z.array(odds.extend({ name: z.string() })),
    }),
  ),
  bestIsClear: z.boolean(),
  drawn: z.boolean(),
  changes: z
    .array(z.object({ name: z.string(), score: estimate, isClear: z.boolean() }))
    .optional(),
  fairPrice: z.object({ min: z.number(), max: z.number() }).nullable().optional(),
  fairPriceIsClear: z.boolean().optional(),
  breakEven: z
    .array(z.object({ player: z.string(), against: z.string(), price: z.number().nullable() }))
    .optional(),
  gamesAtEachPrice: count.optional(),
  assumed: z.array(z.object({ name: z.string(), strategy: z.string() })),
  warnings: names,
} satisfies SchemaOfEachKey<Omit<AdviseResult, 'partial'>>);

const levelReturns = z.array(
  z.object({
    held: count,
    level: count,
    cost: count,
    rentPerTurn: z.number(),
    paybackTurns: z.number().nullable(),
    stepPaybackTurns: z.number().nullable(),
  }),
);

export const exactResult = z.object({
  format: count,
  engine: count,
  preset: z.string(),
  jail: z.enum(JAIL_POLICIES),
  throwsPerTurn: z.number(),
  inJail: share,
  squares: z.array(z.object({ name: z.string(), landed: share })),
  closedClasses: count,
  after: z.object({ from: count, turns: count, squares: z.array(share), inJail: share }).nullable(),
  deeds: z.array(z.object({ square: count, name: z.string(), levels: levelReturns })),
  groups: z.array(z.object({ name: z.string(), squares: z.array(count), levels: levelReturns })),
} satisfies SchemaOfEachKey<ExactResult>);

export const playResult = z.object({
  ...({
    ...header,
    gameNumber: count,
    outcome: z.enum(['won', 'limit']),
    winner: z.string().nullable(),
    turns: count,
    rounds: count,
    ranking: names,
    worth: z.array(z.number()),
    warnings: names,
    eventsCut: z.literal(true).optional(),
  } satisfies SchemaOfEachKey<Omit<PlayResult, 'start' | 'final' | 'events'>>),
  start: gameSchema,
  final: gameSchema,
  events: z.array(z.looseObject({ type: z.string() })),
});

export const listResult = z.object(
  Object.fromEntries(
    LISTS.map((list) => [list, z.array(z.looseObject({ name: z.string() })).optional()]),
  ),
);

export const jogoResult = z.strictObject({
  winner: z.string(),
  players: names.describe('By final balance, highest first'),
});

export const errorResult = z
  .object({
    error: z.string().describe('The cause'),
    place: z.string().optional().describe('The option, or the path into the game, that is wrong'),
  })
  .meta({ id: 'Error' });

export const compareResult = z.object({
  ...header,
  games: count,
  vs: names,
  a: simulateResult,
  b: simulateResult,
  change: z
    .object({
      turns: estimate,
      limitRate: estimate,
      players: z.array(
        z.object({ name: z.string(), nameInB: z.string(), winRate: estimate, score: estimate }),
      ),
    })
    .describe('b minus a'),
  verdict: z.string(),
} satisfies SchemaOfEachKey<Omit<CompareResult, 'partial'>>);

const finding = z.object({ kind: z.enum(FINDING_KINDS), holding: count.nullable() });

export const balanceResult = z.object({
  ...header,
  games: count,
  players: count,
  tables: z.array(
    z.object({
      players: count,
      games: count,
      rounds: estimate,
      medianTurns: z.number(),
      limitRate: estimate,
      firstSeat: estimate.nullable(),
    }),
  ),
  holdings: z.array(
    z.object({
      name: z.string(),
      squares: z.array(count),
      price: count,
      paybackTurns: z.number().nullable(),
      bestPaybackTurns: z.number().nullable(),
      games: count,
      free: estimate,
      atPrice: estimate.nullable(),
    }),
  ),
  holdingsOnBoard: count,
  unsolved: z.string().nullable(),
  landed: z.array(share),
  quietSquares: z.array(
    z.object({ square: count, name: z.string(), reason: z.enum(QUIET_REASONS) }),
  ),
  findings: z.array(finding),
  trials: z.array(
    finding.extend({
      title: z.string(),
      vs: names,
      games: count,
      verdict: z.string(),
      turns: estimate,
      limitRate: estimate,
      holder: estimate.nullable(),
    }),
  ),
  warnings: names,
} satisfies SchemaOfEachKey<Omit<BalanceResult, 'partial'>>);
