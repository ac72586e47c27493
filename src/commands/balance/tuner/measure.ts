// What tuning goes by: the balance report's own figures, for one board at one size of table.
import type { GameFile } from '../../../rules/game-file.js';
import { readSetup } from '../../../rules/setup.js';
import type { Runner } from '../../../run/runner.js';
import type { Estimate } from '../../../stats/intervals.js';
import type { Share } from '../../../stats/result.js';
import { summarise } from '../../../stats/summary.js';
import { type GameRange, playGrants } from '../grants.js';
import { type Holding, totalPrice } from '../holdings.js';
import { freshTable, grantedTable, type TableSize, tableSize } from '../tables.js';

export type Holdings = readonly Pick<Holding, 'squares'>[];

export interface Measured extends TableSize {
  /** The first listed player's share of the wins, when given nothing. */
  plainScore: Share;
  /** For each holding, what beginning with it adds to that: at its price, if the starting cash covers every holding's. */
  gains: Estimate[];
}

/** A fresh table, and the same with each holding given to its first player. */
export function startsWith(game: GameFile, players: number, holdings: Holdings) {
  const table = freshTable(game, readSetup(game), players);
  const setup = readSetup(table);
  const prices = holdings.map(({ squares }) => totalPrice(setup.board, squares));
  const isPaid = prices.every((price) => price <= setup.rules.startCash);
  const granted = holdings.map(({ squares }, at) =>
    grantedTable(table, setup, squares, isPaid ? prices[at] : 0),
  );
  return { table, setup, granted };
}

export async function measure(
  runner: Runner,
  game: GameFile,
  players: number,
  holdings: Holdings,
  games: GameRange,
): Promise<Measured> {
  const { table, setup, granted } = startsWith(game, players, holdings);
  const { tally, gains } = await playGrants(runner, table, granted, games);
  const plain = summarise(setup, [], games.seed, tally);
  return { ...tableSize(plain), plainScore: plain.players[0].score.value, gains };
}
