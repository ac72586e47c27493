// The benchmark as it is kept: decisions, each with its options and what whole games made of them.
import { readFileSync } from 'node:fs';
import type { Choice } from '../src/analysis/candidates/choice.js';
import { GOOD_PLAY } from '../src/analysis/options.js';
import type { Position } from '../src/rules/game-file.js';

export const FILE = 'decisions/benchmark.json';

type Table = Pick<Position, 'rules' | 'board'>;

export interface StoredDecision extends Omit<Choice, 'start' | 'assumed'> {
  /** Its place among the tables, which hold the rest of its start. */
  readonly table: number;
  readonly position: Omit<Position, keyof Table>;
  /** The option that each bot takes. */
  readonly bots: Readonly<Record<string, number>>;
  /** For each option, the player's chance of winning. */
  readonly scores: readonly number[];
  /** For each pair of options, the 95% margin of their difference. */
  readonly margins: readonly (readonly number[])[];
}

export interface Benchmark {
  readonly format: 1;
  readonly seed: number;
  /** For each option. */
  readonly games: number;
  readonly tables: readonly Table[];
  readonly decisions: readonly StoredDecision[];
}

export function readBenchmark(): (StoredDecision & { choice: Choice; games: number })[] {
  const { tables, decisions, games } = JSON.parse(readFileSync(FILE, 'utf8')) as Benchmark;
  return decisions.map((stored) => {
    const start = { ...stored.position, ...tables[stored.table] };
    const assumed = { strategies: start.players.map(() => GOOD_PLAY), rules: {} };
    return { ...stored, games, choice: { ...stored, start, assumed } };
  });
}

/** A line for each decision. */
export function benchmarkText({ decisions, ...head }: Benchmark): string {
  const lines = decisions.map((each) => JSON.stringify(each)).join(',\n');
  return `${JSON.stringify(head).slice(0, -1)},"decisions":[\n${lines}\n]}\n`;
}
