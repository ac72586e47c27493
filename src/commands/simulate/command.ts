import { InputError } from '../../rules/errors.js';
import type { Field } from '../../rules/field.js';
import { oneOf, unchecked, yesOrNo } from '../../rules/option.js';
import type { Progress } from '../../run/options.js';
import { turnSeconds } from '../../stats/minutes.js';
import type { GameRow } from '../../stats/row.js';
import type { SimulateResult } from '../../stats/summary.js';
import { STATISTICS } from '../../views/board/statistics.js';
import type { Declaration } from '../command.js';
import { GAME, manyGames, outputFile, reportWith, withoutTurnSeconds } from '../options.js';

export const SIMULATE = {
  name: 'simulate',
  summary: 'Play many games, and say who wins, how long they last and where players land',
  help: 'play many games: who wins, and how long it takes',
  examples: `
  rentier simulate --preset classic -p trader -p buyer
  rentier simulate --preset house-rules --report heat.png
  rentier simulate --preset classic -n 1000 --turn-seconds 20
  rentier simulate --preset classic -n 1000 --timeline`,
  options: {
    ...GAME,
    ...manyGames({ help: "games to play (default: the preset's number)" }),
    onProgress:
      unchecked<(progress: Progress & { readonly resultSoFar: () => SimulateResult }) => void>(),
    /** Is given a row for each game, in order, some at a time. The run waits for it. */
    onRows: unchecked<(rows: GameRow[], seed: number) => void | Promise<void>>(),
    each: {
      ...outputFile,
      flag: '--each <file>',
      help: 'write a row for each game, as .csv or .jsonl',
    },
    timeline: {
      ...yesOrNo,
      flag: '--timeline',
      help: "follow each player's worth, who is still in, and inequality, round by round",
    },
    timelineCsv: {
      ...outputFile,
      read(field: Field) {
        const file = outputFile.read(field);
        if (/[^/\\]\.csv$/i.test(file)) return file;
        throw new InputError('the name must end in .csv.', `${field.place} ${file}`);
      },
      flag: '--timeline-csv <file>',
      help: 'the same, and write a row for each round as .csv',
    },
    turnSeconds,
    report: reportWith('the heat map'),
    statistic: {
      ...oneOf('statistic', STATISTICS),
      default: STATISTICS[0],
      only: 'cli',
      flag: '--statistic <name>',
      help: `on the heat map: ${STATISTICS.join(', ')}`,
    },
  },
  forCheckpoint: withoutTurnSeconds,
} satisfies Declaration;
