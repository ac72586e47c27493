import { extname } from 'node:path';
import { InputError } from '../rules/errors.js';
import type { GameRow } from '../stats/row.js';
import { byteOrderMarkFor, csvLines } from './csv.js';

const ROWS_FORMAT = 1;

function csvHeader({ players }: GameRow): string {
  const ofPlayers = players.flatMap(({ name }) =>
    ['seat', 'rank', 'cash', 'worth'].map((figure) => `${name} ${figure}`),
  );
  const line = csvLines([
    ['game', 'outcome', 'winner', 'turns', 'rounds', ...ofPlayers, 'seed', 'engine', 'format'],
  ]);
  return byteOrderMarkFor(line) + line;
}

function asCsv(rows: GameRow[], seed: number, engine: number): string {
  const lines = csvLines(
    rows.map(({ game, outcome, winner, turns, rounds, ranking, players }) => [
      game,
      outcome,
      winner,
      turns,
      rounds,
      ...players.flatMap(({ name, seat, cash, worth }) => [
        seat,
        ranking.indexOf(name) + 1,
        cash,
        worth,
      ]),
      seed,
      engine,
      ROWS_FORMAT,
    ]),
  );
  return rows[0].game === 1 ? csvHeader(rows[0]) + lines : lines;
}

function asJsonLines(rows: GameRow[], seed: number, engine: number): string {
  return rows
    .map((row) => `${JSON.stringify({ ...row, seed, engine, format: ROWS_FORMAT })}\n`)
    .join('');
}

/** How to write a run's rows, some at a time and in order, for a file of this name. */
export function rowFormat(path: string): (rows: GameRow[], seed: number, engine: number) => string {
  const extension = extname(path).toLowerCase();
  if (extension === '.csv') return asCsv;
  if (extension === '.jsonl') return asJsonLines;
  throw new InputError('the name must end in .csv or .jsonl.', `--each ${path}`);
}
