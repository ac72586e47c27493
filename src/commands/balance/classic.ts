// The classic game, beside which a board's figures are set.
import type { GameFile } from '../../rules/game-file.js';
import { readSetup, type Setup } from '../../rules/setup.js';
import type { Runner } from '../../run/runner.js';
import type { GameRange } from './grants.js';
import { listHoldings } from './holdings.js';
import { freshTable } from './tables.js';
import { measure } from './tuner/measure.js';

/** Its holdings lie so far apart that this share of a run shows it. */
const SHARE_OF_RUN = 1 / 4;
/** What weighing its ten holdings comes to, in full runs. */
export const CLASSIC_RUNS = 3;

/** With as many players as this game has. */
export function classicTable({ engine }: GameFile, { players }: Setup) {
  const classic = { engine, preset: 'classic' } as const;
  return freshTable(classic, readSetup(classic), players.length);
}

export async function classicGains(runner: Runner, game: GameFile, setup: Setup, run: GameRange) {
  const table = classicTable(game, setup);
  const holdings = listHoldings(readSetup(table).board, null);
  const games = Math.ceil(SHARE_OF_RUN * run.games);
  return (await measure(runner, table, table.players.length, holdings, { ...run, games })).gains;
}
