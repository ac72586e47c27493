// What a tuning came to, in sentences.
import { minutesIn } from '../../stats/minutes.js';
import { paceText } from '../../views/playing-time.js';
import { counted, decimal, listed, percent } from '../../views/wording.js';
import { gapsIn, outliers } from '../balance/findings.js';
import type { TableSize } from '../balance/tables.js';
import { middleTable, tunedGaps } from '../balance/tuner/goal.js';
import type { Measured } from '../balance/tuner/measure.js';
import { MOST_FACTORS } from '../balance/tuner/tuner.js';
import type { TuneResult } from './answer.js';
import type { Obstacle } from './obstacles.js';

const tunedIn = ({ holdings }: TuneResult) =>
  [...holdings.keys()].filter((at) => !holdings[at].leftOut);

export const lengthText = (turns: number, { turnSeconds }: TuneResult) =>
  `${counted(Math.round(turns), 'turn')} (${counted(Math.round(minutesIn(turns, turnSeconds)), 'minute')})`;

/** The fewest and the most games in 100 that a player wins who begins with one tuned holding. */
function winsText(tables: readonly Measured[], result: TuneResult): string {
  const { plainScore, gains } = middleTable(tables);
  const wins = tunedIn(result).map((at) => 100 * (plainScore + gains[at].value));
  return [...new Set([Math.min(...wins), Math.max(...wins)].map((each) => decimal(each)))].join(
    ' to ',
  );
}

const CAUSES = {
  kept: 'Figures that are kept stand in the way: free them, or leave the holding out',
  'no-further': `Rents can move no further, being 0 or already changed ${MOST_FACTORS.rent}-fold: change the number of deeds or their place, or leave the holding out`,
  sizes: 'What a holding is worth depends on the number of players: tune for fewer sizes of table',
  'too-few-games': 'Tune with more games, or tune the tuned board again',
};

function measuredText(kind: Obstacle['kind'], table: TableSize, result: TuneResult): string {
  if (kind === 'first-seat')
    return `the first to move wins ${percent(table.firstSeat?.value ?? 0, 0)} of games`;
  if (kind === 'drags') return `${percent(table.limitRate.value, 0)} of games reach the limit`;
  return `the typical game lasts ${lengthText(table.medianTurns, result)}`;
}

/** Holdings that are off for one cause share a sentence. */
function holdingsText(result: TuneResult): string[] {
  const tuned = tunedIn(result);
  return Object.entries(CAUSES).flatMap(([cause, remedy]) => {
    const off = result.obstacles.flatMap((each) =>
      each.cause === cause ? (each.holding ?? []) : [],
    );
    if (off.length === 0) return [];
    const gaps = result.after.flatMap((table) =>
      off.map((at) => tunedGaps(table, { tuned })[tuned.indexOf(at)]),
    );
    const names = listed(off.map((at) => result.holdings[at].name));
    const most = decimal(100 * Math.max(...gaps.map(Math.abs)));
    return `Owning ${names} still gives ${gaps.length > 1 ? 'up to ' : ''}${most} wins in 100 more or fewer than the middle holding does. ${remedy}.`;
  });
}

function obstacleText({ kind, players, holding }: Obstacle, at: number, result: TuneResult) {
  if (holding !== null) return [];
  const [table] = result.after.filter((each) => each.players === players);
  const fault =
    kind === 'first-seat'
      ? `, where ${percent(1 / players, 0)} is even`
      : kind === 'drags'
        ? ''
        : `, which is ${kind.replace('-', ' ')}`;
  const tried = result.suggestions
    .filter(({ obstacle }) => obstacle === at)
    .map(
      ({ title, vs, table: changed }) =>
        `${title} (${listed(vs)}): ${measuredText(kind, changed, result)}.`,
    );
  return [
    `With ${players} players, ${measuredText(kind, table, result)}${fault}.`,
    ...(tried.length > 0
      ? ['Rents and prices did not mend that, so other rules were tried.', ...tried]
      : []),
  ];
}

function verdictText(result: TuneResult): string {
  const { partial, balanced, obstacles, changes, after, holdings, games } = result;
  const board = changes.length > 0 ? 'The tuned board' : 'This board';
  const table = `for ${listed(after.map(({ players }) => String(players)))} players`;
  const leftOut = holdings.filter((holding) => holding.leftOut).map(({ name }) => name);
  const even = `has even holdings ${table}${leftOut.length > 0 ? `, apart from ${listed(leftOut)}` : ''}`;
  if (partial && balanced === null)
    return 'Tuning was stopped. This is the best board so far, and it was not checked on fresh games';
  if (balanced)
    return `${board} is balanced ${table}${obstacles.length > 0 ? ', but not of the length that was wanted' : ''}`;
  if (balanced === null)
    return `${board} may be balanced ${table}, but runs of ${counted(games, 'game')} are too few to tell`;
  if (obstacles.some(({ holding }) => holding !== null)) return `${board} is not balanced ${table}`;
  return obstacles.length > 0 || leftOut.length === 0
    ? `${board} ${even}, but falls short otherwise`
    : `${board} ${even}`;
}

export function tuneLead(result: TuneResult): string {
  const { before, after, changes, goalTurns, obstacles } = result;
  const { medianTurns, players } = middleTable(after);
  const was = changes.length > 0 ? `; before, it was ${winsText(before, result)}` : '';
  return [
    `${verdictText(result)}.${changes.length > 0 ? '' : ' Nothing was changed.'}`,
    `${after.length > 1 ? `With ${players} players, one` : 'A player'} who begins with one holding, such as a colour group, wins ${winsText(after, result)} games in 100${tunedIn(result).length > 1 ? ', depending on which' : ''}${was}.`,
    `The typical game lasts ${lengthText(medianTurns, result)}, and the aim was ${counted(Math.round(goalTurns), 'turn')}${result.mayBeShorter ? ' or fewer' : ''}.`,
    ...holdingsText(result),
    ...obstacles.flatMap((each, at) => obstacleText(each, at, result)),
  ].join(' ');
}

function checkText({ strategy, table }: TuneResult['checks'][number], result: TuneResult): string {
  const tuned = tunedIn(result);
  const gains = tuned.map((at) => table.gains[at]);
  const margin = Math.max(...gains.map(({ low, high }) => (high - low) / 2));
  const apart = outliers(gains).map(({ holding, kind }) => {
    const gap = decimal(100 * Math.abs(gapsIn(gains)[holding ?? 0]));
    return `${result.holdings[tuned[holding ?? 0]].name} is clearly ${kind === 'strong' ? 'stronger' : 'weaker'} than the middle holding, by ${gap} wins in 100`;
  });
  return `With ${strategy} in every seat, a player who begins with one holding wins ${winsText([table], result)} games in 100, each give or take ${decimal(100 * margin)}: ${apart.join('; ') || 'no holding clearly stands out'}. The typical game then lasts ${lengthText(table.medianTurns, result)}.`;
}

export function tuneNotes(result: TuneResult): string[] {
  return [
    ...result.checks.map((check) => checkText(check, result)),
    'A holding is a group of deeds, or a deed that is in no group. The middle one has as many stronger than it as weaker. Brackets show how far luck could move a figure (95% intervals).',
    `Minutes are at ${paceText(result.turnSeconds)}.`,
    ...result.warnings,
  ];
}
