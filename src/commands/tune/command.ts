import { Field } from '../../rules/field.js';
import { LIMITS } from '../../rules/limits.js';
import { text, whole } from '../../rules/option.js';
import { turnSeconds, USUAL_TURN_SECONDS } from '../../stats/minutes.js';
import type { Declaration } from '../command.js';
import { GAME, htmlReport, manyGames, outputFile } from '../options.js';

const seats = whole(LIMITS.players.min, LIMITS.players.max);
const MOST_MINUTES = 100_000;

/** One size, a list of them, or as people type them: "3,4,5", "3 4 5", "3-5" or "3..5". */
function readSeats(field: Field): number | string | readonly number[] {
  const { value, place } = field;
  const parts: unknown[] =
    typeof value === 'string'
      ? value
          .replace(/\s*(?:\.\.|[-–]|to)\s*/g, '-')
          .split(/[\s,;]+/)
          .filter(Boolean)
      : [value].flat();
  const sizes = parts.flatMap((part) => {
    const ends = (typeof part === 'string' && /^(\d+)-(\d+)$/.exec(part)?.slice(1)) || [part];
    const counts = ends.map((end) => seats.read(new Field(end, place)));
    const [least, most] = [Math.min(...counts), Math.max(...counts)];
    return Array.from({ length: most - least + 1 }, (_, step) => least + step);
  });
  if (sizes.length === 0) field.expected('numbers of players, such as 3,4,5');
  return [...new Set(sizes)].sort((a, b) => a - b);
}

export const TUNE = {
  name: 'tune',
  summary: "Change a board's rents, prices and house costs until it is balanced",
  help: "change a board's rents, prices and house costs until it is balanced",
  examples: `
  rentier tune --board examples/boards/harbour.csv --out tuned.csv
  rentier tune --preset classic --seats 3,4,5 --minutes 45 --keep utilities`,
  options: {
    ...GAME,
    seats: {
      read: readSeats,
      schema: { anyOf: [{ type: 'array', items: seats.schema }, seats.schema, text.schema] },
      inLinks: true,
      flag: '--seats <list>',
      help: "the numbers of players to serve, such as 3,4,5 (default: the game's own)",
    },
    turns: {
      ...whole(1, LIMITS.turns * LIMITS.players.max),
      inLinks: true,
      flag: '--turns <count>',
      help: 'the length of the typical game, at the middle number of players (default: as it is)',
    },
    minutes: {
      read: (field: Field) => field.number(1, MOST_MINUTES),
      schema: { type: 'number', minimum: 1, maximum: MOST_MINUTES },
      inLinks: true,
      flag: '--minutes <count>',
      help: 'or that length in minutes',
    },
    turnSeconds: { ...turnSeconds, default: USUAL_TURN_SECONDS },
    keep: {
      read: (field: Field): readonly string[] =>
        field.list('things to keep').map((each) => each.text()),
      schema: { type: 'array', items: text.schema },
      repeats: true,
      inLinks: true,
      flag: '--keep <what>',
      help: 'a holding to leave out, or figures to fix: a deed, board.squares.39.price, or prices; may be repeated',
    },
    out: {
      ...outputFile,
      flag: '--out <file>',
      help: 'write the tuned board as .csv or .json',
    },
    ...manyGames({
      help: 'games in each run that checks the board; tuning plays up to six times as many',
    }),
    report: htmlReport('tune'),
  },
} satisfies Declaration;
