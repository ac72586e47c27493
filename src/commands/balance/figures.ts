// The balance report's sentences and tables.
import type { Setup } from '../../rules/setup.js';
import type { Estimate } from '../../stats/intervals.js';
import type { Table } from '../../views/table.js';
import {
  capitalised,
  counted,
  decimal,
  listed,
  meanRange,
  meanValue,
  percent,
  percentRange,
  signed,
} from '../../views/wording.js';
import type { BalanceResult } from './answer.js';
import { MOST_HOLDINGS } from './holdings.js';
import { qualityNotes, qualityTable } from './quality-words.js';
import { hasStopovers, QUIET_REASONS } from './quiet-squares.js';
import { firstSeatEdge } from './verdict.js';

const MOST_NAMES = 8;

const QUIET_TITLES = {
  'never-reached': 'Never reached',
  'rarely-reached': 'Rarely reached',
  'never-pays-back': 'Earn less than they cost, in a game of average length',
};

function changeText({ value, low, high }: Estimate, factor = 100, places = 1): string {
  const figure = (amount: number) => signed(factor * amount, places);
  return `${figure(value)} (${figure(low)} to ${figure(high)})`;
}

const shareText = (share: Estimate) => `${percent(share.value)} (${percentRange(share)})`;

function lengthTable({ tables }: BalanceResult): Table {
  return {
    title: 'By number of players',
    head: ['Players', 'Rounds', 'Typical turns', 'Reach the limit', 'Extra wins, first seat'],
    rows: tables.map((table) => {
      const edge = firstSeatEdge(table);
      return [
        String(table.players),
        `${meanValue(table.rounds)} (${meanRange(table.rounds)})`,
        decimal(table.medianTurns),
        shareText(table.limitRate),
        edge ? changeText(edge) : 'no winners',
      ];
    }),
    align: 'lrrrr',
  };
}

function holdingsTable({ holdings, unsolved }: BalanceResult): Table {
  const payback = (turns: number | null) =>
    turns === null ? (unsolved === null ? 'never' : 'unknown') : decimal(turns, turns < 10 ? 1 : 0);
  return {
    title: 'What each holding is worth',
    head: [
      'Holding',
      'Price',
      'Turns to pay back',
      'If built on',
      'Extra wins if free',
      'If paid for',
    ],
    rows: holdings.map(({ name, price, paybackTurns, bestPaybackTurns, free, atPrice }) => [
      name,
      decimal(price),
      payback(paybackTurns),
      payback(bestPaybackTurns),
      changeText(free),
      atPrice ? changeText(atPrice) : 'too dear',
    ]),
    align: 'lrrrrr',
  };
}

function quietTable({ quietSquares }: BalanceResult): Table {
  const rows = QUIET_REASONS.flatMap((reason) => {
    const names = quietSquares.filter((each) => each.reason === reason).map(({ name }) => name);
    const rest = names.splice(MOST_NAMES).length;
    if (rest > 0) names.push(`${decimal(rest)} more`);
    return names.length === 0 ? [] : [[QUIET_TITLES[reason], listed(names)]];
  });
  return { title: 'Squares that hardly matter', rows, align: 'll' };
}

function trialsTable({ trials }: BalanceResult): Table {
  return {
    title: 'Changes worth trying',
    head: ['Change', 'Typical turns', 'Games in 100 that drag', 'Extra wins, owner'],
    rows: trials.map(({ title, medianTurns, dragging, holder }) => [
      title,
      changeText(medianTurns, 1, 0),
      dragging ? changeText(dragging.change) : 'cut off',
      holder ? changeText(holder) : '',
    ]),
    align: 'lrrr',
  };
}

const goodGameTable = ({ quality, turnSeconds }: BalanceResult) =>
  quality && qualityTable(quality, turnSeconds);

export function balanceTables(result: BalanceResult): Table[] {
  return [lengthTable, holdingsTable, goodGameTable, quietTable, trialsTable]
    .flatMap((table) => table(result) ?? [])
    .filter(({ rows }) => rows.length > 0);
}

export function balanceNotes(result: BalanceResult, { board, players }: Setup): string[] {
  const { trials, holdings, holdingsOnBoard, unsolved, solvedFor, quietSquares, partial } = result;
  return [
    ...trials.map(
      ({ title, holding, vs, verdict }) =>
        `${title} (${holding === null ? listed(vs) : `${counted(vs.length, 'figure')} changed; tune finishes the job`}), in ordinary games: ${verdict}.`,
    ),
    ...(result.quality ? qualityNotes(result.quality, result.turnSeconds) : []),
    !partial && trials.length === 0 && 'The findings suggest no change to try.',
    quietSquares.length === 0 &&
      ((unsolved ?? solvedFor) && hasStopovers(board)
        ? 'Squares that hardly matter were not looked for: effects here can move a player twice, and play counts only where a throw ends.'
        : 'No square was found that hardly matters.'),
    holdingsOnBoard === 0 && 'This board has no deeds.',
    holdings.length > 0 &&
      'A holding is a group, or a deed in none. The turns to pay back its cost are those of an opponent, with nothing built and then built as pays best. Its extra wins are those of a player who begins with it, on the same dice.',
    holdings.length > 0 &&
      holdingsOnBoard > MOST_HOLDINGS &&
      `Of ${decimal(holdingsOnBoard)} groups and lone deeds, ${holdings.length} were weighed: the best by ${unsolved === null ? 'payback' : 'rent for the price'}, the worst, and an even spread between.`,
    unsolved !== null &&
      `There are no paybacks, and landings are as played, because exact refused this game. ${capitalised(unsolved)}`,
    players.some(({ rules }) => rules) &&
      `Players keep their own rules, and the list is repeated or cut for other numbers of players. Holdings are given to ${players[0].name}. The verdict is on the board: simulate gives each player's chance of winning.`,
    solvedFor &&
      `The players' dice differ, so landings are as played, and paybacks are in the turns of an opponent with ${solvedFor}'s dice.`,
    partial && 'The runs were stopped early: parts may be missing, or rest on fewer games.',
    'Extra wins are in 100 games. Brackets hold 95% intervals: a change whose interval includes 0 could be luck.',
    ...result.warnings,
  ].filter((note) => typeof note === 'string');
}
