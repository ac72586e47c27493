// What a change does, in words that claim no more than its intervals allow.
import { type Estimate, excludesZero } from '../../stats/intervals.js';
import type { SimulateResult } from '../../stats/summary.js';
import { runsToLimit } from '../../views/verdicts.js';
import { counted, decimal, giveOrTake, roughPercent } from '../../views/wording.js';
import type { Change } from './result.js';

interface Clause {
  readonly isClear: boolean;
  readonly words: string;
}

const shares = (before: Estimate, after: Estimate, change: Estimate) =>
  `from ${roughPercent(before.value)} to ${roughPercent(after.value)}${giveOrTake(change, 100, '%')}`;

function onTypicalGame(a: SimulateResult, b: SimulateResult, { medianTurns }: Change): Clause {
  const isClear = medianTurns.low > 0 || medianTurns.high < 0;
  const [before, after] = [a, b].map((run) => decimal(run.medianTurns));
  const figures = `from ${before} to ${after} turns${giveOrTake(medianTurns)}`;
  // Such a game's length is the limit's, and is told only where the limit itself was changed.
  if (runsToLimit(a) && runsToLimit(b)) {
    const moved = isClear && a.atLimit === a.games && b.atLimit === b.games;
    const words = `the typical game runs to the limit either way${moved ? ` (${figures})` : ''}`;
    return { isClear: moved, words };
  }
  const length = (run: SimulateResult) =>
    runsToLimit(run) ? 'the limit' : counted(Math.round(run.medianTurns), 'turn');
  const way = medianTurns.value > 0 ? 'gets longer' : 'gets shorter';
  const span = [a, b].some(runsToLimit) ? `from ${length(a)} to ${length(b)}` : figures;
  return {
    isClear,
    words: `the typical game ${isClear ? way : 'does not clearly change'} (${span})`,
  };
}

function onLongGames(a: SimulateResult, b: SimulateResult, change: Change): Clause {
  const { dragging, limitRate } = change;
  const { before, after, isClear, ...rest } = dragging ?? {
    before: a.limitRate,
    after: b.limitRate,
    change: limitRate,
    isClear: excludesZero(limitRate),
  };
  const what = dragging ? `drag on past ${counted(dragging.pastTurns, 'turn')}` : 'reach the limit';
  const who = isClear
    ? `${rest.change.value > 0 ? 'more' : 'fewer'} games`
    : 'no clear change in how many';
  return { isClear, words: `${who} ${what} (${shares(before, after, rest.change)})` };
}

/** The players who gain and lose most. With several to pick from, it takes more to rule out chance. */
function onPlayers(a: SimulateResult, b: SimulateResult, { players }: Change): string[] {
  const clear = players
    .filter(({ score }) => excludesZero(score, players.length))
    .sort((one, other) => other.score.value - one.score.value);
  const gainer = clear.find(({ score }) => score.value > 0);
  const loser = clear.findLast(({ score }) => score.value < 0);
  const chanceIn = (run: SimulateResult, player: string) =>
    run.players.filter(({ name }) => name === player)[0].score;
  return [gainer, loser]
    .filter((player) => player !== undefined)
    .map(
      ({ name, nameInB, score }) =>
        `${name}'s chance of winning ${score.value > 0 ? 'rises' : 'falls'} (${shares(chanceIn(a, name), chanceIn(b, nameInB), score)})`,
    );
}

export function verdictOn(a: SimulateResult, b: SimulateResult, change: Change): string {
  const lengths = [onTypicalGame(a, b, change), onLongGames(a, b, change)];
  const players = onPlayers(a, b, change);
  if (lengths.some(({ isClear }) => isClear))
    return [...lengths.map(({ words }) => words), ...players].join('; ');
  const found =
    players.join('; ') || `no difference that ${counted(a.games, 'game')} can show in who wins`;
  return [found, ...lengths.map(({ words }) => words)].join('; ');
}
