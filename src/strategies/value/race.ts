// How a game may end before only one is left: at a limit, at a goal, or as others go out.
import type { Game } from '../../engine/game.js';
import type { Portfolio } from './holdings.js';
import { inputsFor, PlayerInput, TableInput } from './inputs.js';

/** Rounds beyond which nobody can see who will be ahead, and beyond which an end is not thought of. */
const FAR = 40;
const OUT_OF_SIGHT = 200;

/** 1 for an end that is here, and towards 0 for one that is far off. */
const nearness = (rounds: number) => 12 / (12 + rounds);

/** `swing` is how far a round's luck moves a player's cash. */
export function describeRace(
  game: Game,
  holdings: readonly Portfolio[],
  perUnit: number,
  swing: number,
  x: Float32Array,
): void {
  const { rules, rounds, turns, outsToEnd, left: players } = game;
  const toLimit = Math.min(
    (rules.maxRounds ?? Infinity) - rounds,
    ((rules.maxTurns ?? Infinity) - turns) / players,
  );
  if (toLimit < OUT_OF_SIGHT || outsToEnd < players - 1 || rules.goalWorth !== null)
    describeEnds(
      game,
      holdings.slice(0, players),
      Math.max(0, toLimit),
      (rules.goalWorth ?? Infinity) * perUnit,
      swing,
      x,
    );
}

function describeEnds(
  { rules, outsToEnd }: Game,
  holdings: readonly Portfolio[],
  toLimit: number,
  goal: number,
  swing: number,
  x: Float32Array,
): void {
  const endsEarly = outsToEnd < holdings.length - 1;
  const roundsToGoal = ({ worth, gain }: Portfolio) =>
    Math.max(0, goal - worth) / (Math.max(0, gain) + swing / 4);
  const roundsToRuin = ({ raisableAfter, gain }: Portfolio) =>
    Math.max(0, raisableAfter) / (Math.max(0, -gain) + swing / 4);
  let toGoal = Infinity;
  let toRuin = endsEarly ? FAR : Infinity;
  for (const holding of holdings) {
    toGoal = Math.min(toGoal, roundsToGoal(holding));
    if (endsEarly) toRuin = Math.min(toRuin, outsToEnd * roundsToRuin(holding));
  }
  const toRanking = rules.onLimit === 'draw' ? Infinity : toLimit;
  const horizon = Math.min(toGoal, toRuin, toRanking);
  const byCash =
    horizon !== toGoal && (horizon === toRanking ? rules.onLimit : rules.rankBy) === 'cash';
  const ahead = Math.min(FAR, horizon);
  /** How far one would be ahead of the best rival after so many rounds, in what luck could undo by the end. */
  const leadAfter = (own: Portfolio, rounds: number) => {
    const then = ({ cash, worth, gain }: Portfolio) => (byCash ? cash : worth) + rounds * gain;
    let best = -Infinity;
    for (const other of holdings) if (other !== own) best = Math.max(best, then(other));
    return (then(own) - best) / (3 * swing * Math.sqrt(ahead + 0.3));
  };
  if (horizon < OUT_OF_SIGHT) x[TableInput.Race + Number(byCash)] = 0.1 + nearness(horizon);
  if (toLimit < OUT_OF_SIGHT)
    x[TableInput.Race + (rules.onLimit === 'draw' ? 2 : 3)] = nearness(toLimit);
  x[TableInput.Race + 4] = nearness(toGoal);
  if (endsEarly) x[TableInput.Race + (outsToEnd > 1 ? 5 : 6)] = 0.25 + nearness(toRuin) / 2;
  for (const own of holdings) {
    const at = inputsFor(own.place) + PlayerInput.Race;
    if (horizon < OUT_OF_SIGHT) {
      x[at + Number(byCash)] = leadAfter(own, 0) * (0.25 + nearness(horizon));
      x[at + 2] = leadAfter(own, ahead) * (0.25 + nearness(horizon));
    }
    if (toLimit < OUT_OF_SIGHT)
      x[at + 3] = nearness(toLimit) * nearness((12 * toLimit) / (roundsToRuin(own) + 0.5));
    x[at + 4] = 2 * nearness(4 * roundsToGoal(own));
    x[at + 5] = nearness(12 * Math.max(0, goal - own.worth));
  }
}
