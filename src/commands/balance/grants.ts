// What a holding does for its holder: the same games, with and without it.
import type { GameFile } from '../../rules/game-file.js';
import { readSetup, type Setup } from '../../rules/setup.js';
import type { RunOptions } from '../../run/options.js';
import type { Runner } from '../../run/runner.js';
import { playVariants } from '../../run/variants.js';
import { PairedChange } from '../../stats/change.js';
import type { Estimate } from '../../stats/intervals.js';
import type { Count } from '../../stats/result.js';
import { emptyTally, mergeTally } from '../../stats/tally.js';
import type { Holding } from './holdings.js';
import { freshTable, grantedTable } from './tables.js';

export interface WeighedHolding extends Holding {
  games: Count;
  /** The change in the holder's score, when it is given for nothing. */
  free: Estimate;
  /** The same when its price is paid; null where the starting cash would not cover that. */
  atPrice: Estimate | null;
}

/** Which games to play. They begin at number `first`, or 1. */
export type GameRange = RunOptions & { seed: number; games: number; first?: number };

/** Plays a table, and the same with each head start. Gives the table's own tally, and what each start gains. */
export async function playGrants(
  runner: Runner,
  table: GameFile,
  granted: readonly GameFile[],
  { seed, first, games, signal, onProgress }: GameRange,
) {
  const variants = [table, ...granted];
  const tally = emptyTally(readSetup(table));
  const changes = granted.map(() => new PairedChange());
  for await (const [plain, ...others] of playVariants(runner, {
    variants,
    seed,
    first,
    games,
    signal,
  })) {
    changes.forEach((change, at) => change.add(plain.outcomes, others[at].outcomes));
    mergeTally(tally, plain.tally);
    onProgress?.({ done: tally.games * variants.length, total: games * variants.length });
  }
  return { tally, gains: changes.map((change) => change.forPlayer(0, 0).score) };
}

export async function weighHoldings(
  runner: Runner,
  game: GameFile,
  setup: Setup,
  holdings: readonly Holding[],
  games: GameRange,
): Promise<WeighedHolding[]> {
  if (holdings.length === 0) return [];
  const payments = holdings.map(({ price }) => (price <= setup.rules.startCash ? [0, price] : [0]));
  const granted = holdings.flatMap(({ squares }, at) =>
    payments[at].map((paid) => grantedTable(game, setup, squares, paid)),
  );
  const { tally, gains } = await playGrants(runner, freshTable(game, setup), granted, games);
  return holdings.map((holding, at) => {
    const [free, atPrice = null] = gains.splice(0, payments[at].length);
    return { ...holding, games: tally.games, free, atPrice };
  });
}
