import { InputError, errorMessage } from '../../rules/errors.js';
import type { GameFile } from '../../rules/game-file.js';
import { readSeed } from '../../rules/seed.js';
import { readSetup } from '../../rules/setup.js';
import { setupWarnings } from '../../rules/warnings.js';
import { inBatches, type Runner } from '../../run/runner.js';
import { forfeitWarnings } from '../../stats/forfeit-warnings.js';
import { firstForfeits, type Forfeit } from '../../stats/forfeits.js';
import type { Estimate } from '../../stats/intervals.js';
import type { Outcomes } from '../../stats/outcomes.js';
import { type Count, type ResultHeader, resultHeader } from '../../stats/result.js';
import { type EntrantFigures, Scoreboard } from '../../stats/scoreboard.js';
import { turnCeiling } from '../../stats/summary.js';
import { chooseStrategies } from '../../strategies/registry.js';
import type { CommandOptions, Work } from '../command.js';
import type { TOURNAMENT } from './command.js';
import type { LineUp } from './line-ups.js';
import { planTournament, type TournamentPlan } from './plan.js';

export interface HeadToHead {
  /** `first` is the higher in the standings. */
  first: string;
  second: string;
  /** The games that seated both. */
  games: Count;
  /** The first's score less the second's, in those games; null if there were none. */
  difference: Estimate | null;
}

export interface TournamentResult extends ResultHeader {
  seed: Count;
  games: Count;
  /** Set where the run was interrupted: it then holds deals 1 to `deals`. */
  partial?: true;
  seats: Count;
  /** A deal is one game of each of `lineUps` line-ups, all on the same dice. */
  deals: Count;
  lineUps: Count;
  /** Whether the line-ups were picked at random, afresh every few deals. */
  sampled: boolean;
  limitRate: Estimate;
  /** By score, best first. */
  standings: (EntrantFigures & { name: string; strategy: string })[];
  /** The first's score less the second's. */
  lead: Estimate;
  /** Whether that lead is beyond chance, at 95%. */
  bestIsClear: boolean;
  headToHead: HeadToHead[];
  warnings: string[];
}

/** Some deals in a row of the same line-ups, with the outcomes of each line-up. */
interface Stretch {
  readonly count: number;
  readonly lineUps: readonly LineUp[];
  readonly outcomes: Outcomes[];
  /** By line-up, then by seat. */
  readonly forfeits: number[][];
  /** By line-up, with entrants as the players. Older checkpoints have none. */
  readonly causes?: Forfeit[];
}

const lineUpText = ({ setup }: TournamentPlan, lineUp: LineUp) =>
  `line-up ${lineUp.map((entrant) => setup.players[entrant].name).join(', ')}`;

function failureInLineUp(error: unknown, plan: TournamentPlan, lineUp: LineUp): Error {
  const place = lineUpText(plan, lineUp);
  return error instanceof InputError
    ? new InputError(error.message, place)
    : new Error(`${place}: ${errorMessage(error)}`, { cause: error });
}

/** Yields the deals in order, and stops between two of them once `signal` is aborted. */
async function* playDeals(
  runner: Runner,
  plan: TournamentPlan,
  seed: number,
  signal?: AbortSignal,
): AsyncGenerator<Stretch> {
  const { fixtures } = plan;
  let over = false;
  async function play(firstDeal: number, deals: number) {
    const stretches: Stretch[] = [];
    const end = firstDeal + deals;
    let milliseconds = 0;
    for (let first = firstDeal; first < end;) {
      const { lineUps, lastDeal } = fixtures.blockAt(seed, first);
      const count = (fixtures.sampled ? Math.min(lastDeal + 1, end) : end) - first;
      const outcomes: Outcomes[] = [];
      const forfeits: number[][] = [];
      const causes: Forfeit[] = [];
      for (const lineUp of lineUps) {
        // Nobody is waiting for this batch any more, and the runner may be closed.
        if (over) return { stretches, milliseconds };
        const played = await runner
          .play({ game: plan.makeGame(lineUp), seed, first, count, outcomes: true })
          .catch((error: unknown) => Promise.reject(failureInLineUp(error, plan, lineUp)));
        outcomes.push(played.outcomes);
        forfeits.push(played.tally.forfeits);
        for (const forfeit of played.tally.firstForfeits ?? [])
          causes.push({
            ...forfeit,
            player: lineUp[forfeit.player],
            table: lineUpText(plan, lineUp),
          });
        milliseconds += played.milliseconds;
      }
      stretches.push({ count, lineUps, outcomes, forfeits, causes });
      first += count;
    }
    return { stretches, milliseconds };
  }
  try {
    for await (const { stretches } of inBatches(runner, { games: plan.deals, signal, play }))
      yield* stretches;
  } finally {
    over = true;
  }
}

function rankings({ setup: { players } }: TournamentPlan, scoreboard: Scoreboard) {
  const figures = players.map((_, entrant) => scoreboard.summarise(entrant));
  const order = [...players.keys()].sort((a, b) => figures[b].score.value - figures[a].score.value);
  const lead = scoreboard.gap(order[0], order[1], 'overall');
  const meeting = (first: number, second: number): HeadToHead => {
    const games = scoreboard.gamesTogether(first, second);
    const difference = games === 0 ? null : scoreboard.gap(first, second, 'together');
    return { first: players[first].name, second: players[second].name, games, difference };
  };
  return {
    standings: order.map((entrant) => {
      const { name, strategy } = players[entrant];
      return { name, strategy, ...figures[entrant] };
    }),
    lead,
    bestIsClear: lead.low > 0,
    headToHead: order.flatMap((first, rank) =>
      order.slice(rank + 1).map((second) => meeting(first, second)),
    ),
  };
}

export async function tournamentOn(
  runner: Runner,
  game: GameFile,
  options: CommandOptions<typeof TOURNAMENT>,
): Promise<TournamentResult> {
  const plan = planTournament(game, options);
  const { setup, fixtures } = plan;
  const { gamesInDeal } = fixtures;
  chooseStrategies(setup, options.strategies);
  const seed = readSeed(options.seed);
  const scoreboard = new Scoreboard(setup.players.length);
  const forfeits = setup.players.map(({ name }) => ({ name, forfeits: 0 }));
  let causes: Forfeit[] = [];
  let deals = 0;
  for await (const stretch of playDeals(runner, plan, seed, options.signal)) {
    for (let index = 0; index < stretch.count; index++) {
      stretch.outcomes.forEach(({ leaders, atLimit }, lineUp) =>
        scoreboard.addGame(stretch.lineUps[lineUp], leaders[index], atLimit[index]),
      );
      deals++;
      if (fixtures.blockAt(seed, deals).lastDeal === deals) scoreboard.endSample();
    }
    stretch.forfeits.forEach((bySeat, lineUp) =>
      bySeat.forEach((games, seat) => (forfeits[stretch.lineUps[lineUp][seat]].forfeits += games)),
    );
    causes = firstForfeits([...causes, ...(stretch.causes ?? [])]);
    options.onProgress?.({ done: deals * gamesInDeal, total: plan.deals * gamesInDeal });
  }
  // The last block may have been cut short.
  scoreboard.endSample();
  return {
    ...resultHeader(setup),
    seed,
    games: deals * gamesInDeal,
    ...(deals < plan.deals && { partial: true }),
    seats: plan.seats,
    deals,
    lineUps: gamesInDeal,
    sampled: fixtures.sampled,
    limitRate: scoreboard.limitRate(),
    ...rankings(plan, scoreboard),
    warnings: [...setupWarnings(setup), ...forfeitWarnings(forfeits, causes)],
  };
}

export const work: Work<CommandOptions<typeof TOURNAMENT>, TournamentResult> = {
  answer: tournamentOn,
  turns(game, options) {
    const { deals, fixtures, makeGame } = planTournament(game, options);
    const [anyLineUp] = fixtures.blockAt(0, 1).lineUps;
    return deals * fixtures.gamesInDeal * turnCeiling(readSetup(makeGame(anyLineUp)));
  },
};
