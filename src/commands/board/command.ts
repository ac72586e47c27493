import type { Field } from '../../rules/field.js';
import { LIMITS } from '../../rules/limits.js';
import { eachWith, text } from '../../rules/option.js';
import { BALANCE_RUN } from '../balance/command.js';
import type { Declaration } from '../command.js';
import {
  BOTS,
  htmlFile,
  htmlReport,
  outputFile,
  path,
  READING,
  RULES_AND_PLAYERS,
} from '../options.js';

function readBase64(field: Field): string {
  const written = text.read(field);
  const isBase64 = written.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(written);
  return isBase64 ? written : field.expected('base64');
}

export const BOARD = {
  name: 'board',
  summary: 'Read the contents of a spreadsheet or other board file, and say all that was assumed',
  help: 'show how a spreadsheet was read as a board; with --report, whether it is balanced',
  examples: `
  rentier board examples/boards/harbour.csv --report balance.html
  rentier board classic --out template.csv
  rentier board examples/boards/harbour.csv --print kit.html`,
  options: {
    board: {
      ...path,
      only: 'cli',
      flag: '<file>',
      help: 'CSV, TSV, XLSX, JSON, YAML or lines of "price rent"; or a built-in board\'s name',
    },
    // A request cannot name a file, so it brings the contents.
    ...eachWith(
      { only: 'request' },
      {
        name: {
          read: (field: Field) => text.read(field) && field.text(),
          schema: { ...text.schema, maxLength: LIMITS.textLength },
          default: 'board',
          help: 'names the board; its ending hints at the format. No file is opened',
        },
        text: { ...text, help: 'the contents, as text' },
        base64: {
          read: readBase64,
          schema: { ...text.schema, format: 'base64' },
          help: 'or the contents as bytes, such as a workbook',
        },
      },
    ),
    ...READING,
    ...RULES_AND_PLAYERS,
    ...eachWith({ only: 'cli' }, BOTS),
    out: {
      ...outputFile,
      writes: { mayReplace: 'the board' },
      flag: '--out <file>',
      help: 'write the board as .csv or .json, which reads back the same; or as a .csv draft to fill in, where it is not all understood',
    },
    print: {
      ...htmlFile('a kit'),
      flag: '--print <file>',
      help: 'write a kit to print and play, as .html: the rules, board, title deeds and cards',
    },
    ...eachWith({ only: 'cli' }, BALANCE_RUN),
    report: htmlReport('board'),
  },
} satisfies Declaration;
