// Answers, notes and what went wrong, in the page's own words: with no path, flag or command.
import { InputError, errorMessage } from '../src/rules/errors.js';
import { GAME_FILE_KEYS } from '../src/rules/game-file.js';
import type { Remedies } from '../src/rules/remedies.js';
import type { Setup } from '../src/rules/setup.js';
import { SWITCH_NAMES } from '../src/rules/switches.js';
import type { Report } from '../src/views/report/report.js';
import { capitalised } from '../src/views/wording.js';
import { settingPhrase, switchAt, settingTitle } from './phrases.js';

export const ON_THE_PAGE: Remedies = {
  sampleTable: '“Save the board as CSV” gives you one to start from',
  ownCards: 'choose “Save the board as CSV”',
  asGame: '',
  asPlayed: () => 'To open it, choose “Load a game” on the Play screen.',
  blankBoard: 'choose “Start a blank board”',
  pointToColumn: 'pick it in the menu over its column',
  chooseSheet: 'in the menu',
  fillDraft: 'To go on, fill in each ? in the table below.',
  forPrisoner: 'tick “Start as a prisoner”',
  forDoubles: 'choose that players stay in jail',
  forAnother: '',
  chooseColumns: (bare) => bare,
  columnsRead: () => 'told by what is in them.',
  setSalary: (salary) => `enter ${salary} as the salary among the rules`,
};

const SWITCH = SWITCH_NAMES.join('|');
/** Those that are no ordinary word, and so can only mean the switch. */
const COINED_SWITCH = new RegExp(
  String.raw`\b(?:${SWITCH_NAMES.filter((name) => /[A-Z]/.test(name)).join('|')})\b`,
  'g',
);
const KEYS = String.raw`(?:${[...GAME_FILE_KEYS, 'squares'].join('|')})(?:\.[\w-]+)+`;
const VALUE = String.raw`\[[\w, ]*\]|[\w-]+(?:[.,]\d+)*`;
const SETTING = new RegExp(
  String.raw`(?<![\w.])(?:${KEYS}|${SWITCH})=(?:${VALUE})(?!\w|\.\.)`,
  'g',
);
const PATH = new RegExp(String.raw`(?<![\w.])${KEYS}`, 'g');
const FILE_ENDING = /\.(json|ya?ml|csv|tsv|txt|xls\w?|xml|ods|pdf|png|jpe?g)$/i;
const COINED_KEY = /\b(?:houseCost|hotelCost|levelNames)\b/g;

/** A place as a message names it. A rule is quoted, since its title is a field's label. */
export function placeTitle(path: string, game?: unknown): string {
  const title = settingTitle(path, game);
  return switchAt(path) ? `“${capitalised(title)}”` : title;
}

/** Any lead, note, warning or error, with the game file's keys under their titles. `setup` gives the names of players and squares. */
export function plainly(message: string, setup?: Setup): string {
  // What stands in quotation marks is the user's own, and is set aside meanwhile.
  const quotes: string[] = [];
  return message
    .replace(/"(?:[^"\\\n]|\\.)*"/g, (quote) => `"${quotes.push(quote) - 1}"`)
    .replace(SETTING, (setting) => settingPhrase(setting, setup))
    .replace(/\bthe switch (?=\w)(?!rules\.)/g, 'the switch rules.')
    .replace(/\bthe switch\b/g, 'the rule')
    .replace(PATH, (path) => (FILE_ENDING.test(path) ? path : placeTitle(path, setup)))
    .replace(COINED_KEY, (key) => settingTitle(key))
    .replace(COINED_SWITCH, (name) => placeTitle(name))
    .replace(/"(\d+)"/g, (whole, at: string) => quotes[Number(at)] ?? whole)
    .trim();
}

export function plainReport(report: Report, setup: Setup): Report {
  const worded = (text: string) => plainly(text, setup);
  return {
    ...report,
    title: worded(report.title),
    lead: worded(report.lead),
    tables: report.tables.map((table) => ({
      ...table,
      rows: table.rows.map((row) => row.map(worded)),
    })),
    notes: report.notes.map(worded).filter(Boolean),
  };
}

/** The outermost place goes without saying, beside its field or its file's name, unless it is a line. */
export function describeProblem(error: unknown, setup?: Setup): string {
  if (!(error instanceof InputError)) return capitalised(plainly(errorMessage(error), setup));
  const { place, within, reason, remedy } = error;
  const places = [...(place.startsWith('line ') ? [place] : []), ...within];
  const where = places.filter((each) => !each.startsWith('--'));
  return capitalised(plainly([...where, reason + (remedy?.(ON_THE_PAGE) ?? '')].join(': '), setup));
}
