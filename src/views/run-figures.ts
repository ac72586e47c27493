// A run's figures, worded once for the terminal and the reports.
import { isDeed } from '../rules/board.js';
import type { Setup } from '../rules/setup.js';
import type { Standing } from '../stats/leaders.js';
import type { SimulateResult, SquareShares } from '../stats/summary.js';
import { seedOptions } from './repeat.js';
import type { Table } from './table.js';
import {
  boardCaveat,
  DRAW_KEY,
  INTERVAL_KEY,
  gameName,
  howLong,
  howManyMinutes,
  limitName,
  whoWins,
} from './verdicts.js';
import {
  counted,
  decimal,
  meanRange,
  meanValue,
  percent,
  percentRange,
  placesFor,
} from './wording.js';

/** From this share of games at the limit, the mean says more about the limit than about the game. */
const MANY_AT_LIMIT = 0.05;
/** Boards this large get their top and bottom squares. */
const LARGE_BOARD = 40;
const SQUARES_SHOWN = 3;

function lengths(result: SimulateResult, setup: Setup): Table {
  const { atLimit, limitRate, turns, rounds, finishedTurns } = result;
  const rows = [
    [
      `Games that reached ${limitName(setup)}`,
      `${decimal(atLimit)} (${percent(limitRate.value, placesFor(limitRate, 100, 1))})`,
      percentRange(limitRate),
    ],
    ['Turns in a game, on average', meanValue(turns), meanRange(turns)],
    ['Rounds in a game, on average', meanValue(rounds), meanRange(rounds)],
  ];
  if (finishedTurns && limitRate.value >= MANY_AT_LIMIT) {
    rows.push([
      'Turns in a game that finished',
      meanValue(finishedTurns),
      meanRange(finishedTurns),
    ]);
  }
  return { title: 'Length of a game', head: ['', '', '95% interval'], rows, align: 'lrr' };
}

function standings(
  title: string,
  column: string,
  entries: readonly Standing[],
  inFull: boolean,
): Table {
  const places = Math.max(
    ...entries.map(({ score }) => (score.value > 0 ? placesFor(score, 100, 1) : 1)),
  );
  const hasDraws = entries.some(({ ties }) => ties > 0);
  const rows = entries.map(({ name, winRate, wins, losses, ties, score }) => [
    name,
    percent(score.value, places),
    percentRange(score, places),
    decimal(wins),
    ...(inFull ? [decimal(losses), decimal(ties)] : []),
    ...(hasDraws ? [percent(winRate.value, places)] : []),
  ]);
  const head = [
    column,
    'Chance of winning',
    '95% interval',
    'Wins',
    ...(inFull ? ['Losses', 'Ties'] : []),
    ...(hasDraws ? ['Won outright'] : []),
  ];
  return { title, head, rows, align: 'lrrrrrr' };
}

function topAndBottom({ squares, best }: SimulateResult, { board }: Setup): Table {
  const deeds = squares.filter((_, index) => isDeed(board.squares[index]));
  const reachable = squares.filter((_, index) => board.squares[index].kind !== 'go-to-jail');
  const line = (
    title: string,
    among: SquareShares[],
    figure: 'landed' | 'ownedByWinner',
    sign: number,
  ) => {
    const shown = among.toSorted((a, b) => sign * (b[figure] - a[figure])).slice(0, SQUARES_SHOWN);
    return [
      title,
      shown
        .map((square) => `${square.name} ${percent(square[figure], figure === 'landed' ? 2 : 0)}`)
        .join(', '),
    ];
  };
  const rows = [
    line('Most landed on', reachable, 'landed', 1),
    line('Deeds least landed on', deeds, 'landed', -1),
  ];
  if (best !== null)
    rows.push(
      line('Winners own most', deeds, 'ownedByWinner', 1),
      line('Winners own least', deeds, 'ownedByWinner', -1),
    );
  return { title: 'Squares', rows: rows.filter(([, shown]) => shown !== ''), align: 'll' };
}

export function runTables(result: SimulateResult, setup: Setup): Table[] {
  const { players, strategies } = result;
  const large = setup.board.squares.length >= LARGE_BOARD;
  const inFull = large || players.some(({ ties }) => ties > 0);
  const mixed = strategies.length > 1 && strategies.length < players.length;
  return [
    lengths(result, setup),
    standings('Standings', 'Player', players, inFull),
    ...(mixed ? [standings('Strategies', 'Strategy, per player', strategies, inFull)] : []),
    ...(large ? [topAndBottom(result, setup)] : []),
  ];
}

export const runLead = (result: SimulateResult, setup: Setup) =>
  `${result.partial ? 'Partial result: ' : ''}${whoWins(result)} ${howLong(result, setup)} ${howManyMinutes(result)}`.trimEnd();

export function runTitle({ games, partial }: SimulateResult, setup: Setup): string {
  return `${partial ? 'Partial result: stopped after ' : ''}${counted(games, 'game')} of ${gameName(setup)}`;
}

export function runNotes({ players, warnings }: SimulateResult, setup: Setup): string[] {
  const key = players.some(({ ties }) => ties > 0) ? `${INTERVAL_KEY} ${DRAW_KEY}` : INTERVAL_KEY;
  const caveat = boardCaveat(setup);
  return [key, ...(caveat ? [caveat] : []), ...warnings];
}

export function howToRepeatRun({
  seed,
  games,
  partial,
  engine,
}: Pick<SimulateResult, 'seed' | 'games' | 'partial' | 'engine'>): string {
  return `Repeat this run with ${seedOptions(seed, engine)}${partial ? ` -n ${games}` : ''}`;
}
