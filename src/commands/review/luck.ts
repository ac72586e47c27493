// A turn's luck: the chances after its dice and cards, less the chances after any. Good players decide in both, so skill has no part in it.
import { type Assumptions, supposing, withGoodPlay } from '../../analysis/assumptions.js';
import { type Evaluator, makePlayOuts, seedFor } from '../../analysis/evaluate.js';
import { pairedDifference, toEstimate, addGains } from '../../analysis/margins.js';
import type { Estimate } from '../../stats/intervals.js';
import type { PastTurn } from './history.js';

/** For each turn: with the dice that came, and with any. The turns share the latter, within bounds. */
export const luckGames = (turns: number) => ({
  thrown: 2,
  any: Math.max(32, Math.min(128, Math.ceil(4000 / turns))),
});

/** By seat, over all the turns. Null if it is stopped. */
export async function measureLuck(
  evaluator: Evaluator,
  turns: readonly PastTurn[],
  assumed: Assumptions,
  seed: number,
): Promise<Estimate[] | null> {
  const games = luckGames(turns.length);
  const pairs = turns.map(({ start: played, throws }, at) => {
    const start = supposing(played, withGoodPlay(assumed));
    // Counted from the top, so that they are not the seeds of the decisions.
    const origin = { start, seed: seedFor(seed, 2 ** 26 - 1 - at), turns: 1 };
    const any = { ...origin, start: { ...start, decks: {} } };
    return [makePlayOuts(origin, { throws }, 'quick'), makePlayOuts(any, {}, 'quick')];
  });
  await evaluator.play(
    pairs.flatMap(([thrown, any]) => [
      { each: [thrown], games: games.thrown },
      { each: [any], games: games.any },
    ]),
  );
  if (evaluator.isStopped) return null;
  return assumed.strategies.map((_, seat) =>
    toEstimate(addGains(pairs.map(([thrown, any]) => pairedDifference(thrown, any, seat)))),
  );
}
