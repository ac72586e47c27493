// What one throw can do from a state.
import type { ThrowEnd, LandingResult, LandingSolver } from './landings.js';
import type { Probe, State } from './probe.js';
import type { LikelyThrow } from './throws.js';

export interface ThrowResult extends ThrowEnd {
  /** Whether another throw follows in the same turn. */
  readonly again: boolean;
  /** The chance that is not `byNearest`, weighted by the total thrown. */
  pips: number;
}

export interface Moves {
  readonly moves: readonly ThrowResult[];
  /** What the dice themselves lead to. */
  readonly arrivals: readonly { landing: LandingResult; chance: number; pips: number }[];
}

export function movesFrom(
  from: State,
  probe: Probe,
  throws: readonly LikelyThrow[],
  landings: LandingSolver,
): Moves {
  const moves = new Map<number, ThrowResult>();
  const arrivals = throws.map(({ thrown, pips, chance }) => {
    const { state, earnsAnother } = probe.afterThrow(from, thrown);
    const landing = landings.on(state);
    for (const ending of landing.endings) {
      const { to, skips } = ending;
      const again = earnsAnother && probe.isFree(to) && skips === 0;
      const key = 2 * (to + probe.states * skips) + Number(again);
      const move = moves.get(key) ?? { to, skips, again, chance: 0, byNearest: 0, pips: 0 };
      move.chance += chance * ending.chance;
      move.byNearest += chance * ending.byNearest;
      move.pips += chance * (ending.chance - ending.byNearest) * pips;
      moves.set(key, move);
    }
    return { landing, chance, pips };
  });
  return { moves: [...moves.values()], arrivals };
}
