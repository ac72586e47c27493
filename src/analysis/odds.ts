// Each player's chance of winning a position, as advice would give it for leaving things as they are.
import { toPosition } from '../engine/position.js';
import type { GameFile } from '../rules/game-file.js';
import { readSetup } from '../rules/setup.js';
import type { Estimate } from '../stats/intervals.js';
import { asWritten } from '../strategies/value/chances.js';
import { assumedOfPosition, supposing } from './assumptions.js';
import { adviceBudget } from './budgets.js';
import { type Evaluator, makePlayOuts, trustsValue } from './evaluate.js';
import { outcomeShare } from './margins.js';

/** In the order of the file's list. */
export async function estimateOdds(
  evaluator: Evaluator,
  file: GameFile,
  asked: { assume?: string; seed: number },
): Promise<Estimate[]> {
  const setup = readSetup(file);
  const assumed = assumedOfPosition(file, setup, asked);
  const start = supposing(
    { ...toPosition(asWritten(setup)), rules: setup.rules, decks: {} },
    assumed,
  );
  const origin = { start, seed: asked.seed, turns: 0 };
  const depth = trustsValue(origin) ? 'normal' : 'deep';
  const { looks } = adviceBudget(assumed.strategies);
  const played = makePlayOuts(origin, {}, depth);
  await evaluator.play([{ each: [played], games: looks[depth][depth === 'deep' ? 0 : 2] }]);
  return start.players.map((_, seat) => outcomeShare(played, ({ chances }) => chances[seat]));
}
