// What each line of a transcript says, before any of it is played.
import type { TradeTerms } from '../analysis/options.js';
import { itemsIn, readTradeWords } from '../analysis/trade-words.js';
import { type LotAction, type Subject, isLotAction } from '../engine/decisions/types.js';
import { isDashes } from '../rules/transcript-parts.js';
import { isDeed, type Square } from '../rules/board.js';
import { grouped, InputError, quote, withPlace } from '../rules/errors.js';
import { Field } from '../rules/field.js';
import { LIMITS } from '../rules/limits.js';
import type { Setup } from '../rules/setup.js';
import { readSquareRef, squaresNamed } from '../rules/square-ref.js';
import { nearestName, unknownName } from '../rules/suggest.js';

const LONGEST_LINE = 10_000;
const FACE = String.raw`(?:\d+|bus|tycoon)`;
const SUM = String.raw`(?<amount>[-−]?[$£€]? ?[-−]?\d[\d,.]*)`;
const dice = (between: string) => String.raw`(?<rest>\d+(?:(?:${between})${FACE})*)`;
const PLUS = ' ?[-+,&] ?| and ';

/** The first that fits is meant. */
const GRAMMAR = (
  [
    ['throws', `(?:throws|rolls) (?:an? )?${dice(`${PLUS}| `)}`],
    ['throws', dice(PLUS)],
    ['draws', 'draws (?<rest>.+)'],
    ['buys', `buys(?: it| (?<square>.+?))??(?: for ${SUM})?`],
    [
      'wins',
      `wins(?: the| an)?(?: auction)?(?: of| for)?(?: it| (?<square>.+?))?? (?:for|at) ${SUM}`,
    ],
    [
      'piece',
      String.raw`bids ${SUM} for (?:(?<count>an?|\d+) )?(?:house|hotel)s? on (?<square>.+)`,
    ],
    ['bids', `bids ${SUM}(?: for (?<square>.+))?`],
    ['trades', 'trades (?<rest>.+)'],
    ['offers', 'offers (?<rest>.+)'],
    ['build', 'builds(?: on)? (?<rest>.+)'],
    ['sellGroup', 'sells all from (?<rest>.+)'],
    ['sell', 'sells from (?<rest>.+)'],
    ['mortgage', 'mortgages (?<rest>.+)'],
    ['lift', '(?:lifts(?: the mortgages? on)?|unmortgages) (?<rest>.+)'],
    ['pay', 'pays(?: the| a)? fine'],
    ['card', 'uses(?: an?| the| his| her| their)?(?: jail)? card'],
    ['moves', String.raw`moves (?:(?<count>\d+)|to (?<square>.+))`],
    ['resigns', 'resigns'],
    ['has', `has ${SUM}`],
    ['raises', 'raises the rest'],
    ['waits', 'waits'],
  ] as const
).map(([verb, words]) => [verb, new RegExp(`^${words}$`, 'i')] as const);

export type Verb = (typeof GRAMMAR)[number][0];

const EXAMPLES: Record<string, string> = {
  throws: 'throws 3+4',
  draws: 'draws collect 50',
  buys: 'buys',
  wins: 'wins the auction for 120',
  trades: 'trades Baltic + 100 for Boardwalk',
  builds: 'builds on Baltic, Mediterranean',
  sells: 'sells from Baltic',
  mortgages: 'mortgages Baltic',
  lifts: 'lifts Baltic',
  pays: 'pays the fine',
  uses: 'uses a card',
  moves: 'moves to Boardwalk',
  resigns: 'resigns',
  has: 'has 1,240',
};
/** What people write, with what to write instead. */
const MENDS: readonly [RegExp, string][] = [
  [
    /^(builds|buys|sells) .*\b(house|hotel)s?\b/i,
    'Name a lot once for each piece, as in "builds on Baltic, Baltic" or "sells from Baltic".',
  ],
  [/^(buys .+ from|sells .+ to) /i, 'Write a deal like "trades Baltic for 100 with Bob".'],
  [
    /^pays\b/i,
    'Rent and tax follow by themselves: leave this out. To leave jail, write "pays the fine".',
  ],
  [
    /^(collects|passes|lands|goes|is|declines|stays)\b/i,
    'Moves, salary and bankruptcy follow by themselves: leave this out, or put # before it.',
  ],
  [
    /^((throws|rolls) )?\d/i,
    'Write a throw like 3+4, or with the speed die 3+4+2, 3+4+bus or 3+4+tycoon.',
  ],
];
const mendFor = (said: string) => MENDS.find(([words]) => words.test(said))?.[1];

/** A line that names several deeds is one of these for each. */
export interface Line {
  /** From 1. */
  readonly number: number;
  readonly seat: number;
  readonly verb: Verb;
  /** A throw's faces, or a card's words. */
  readonly words?: string;
  readonly amount?: number;
  readonly count?: number;
  /** Those that its name may stand for. */
  readonly squares?: readonly number[];
  readonly terms?: TradeTerms;
}

export const isDeal = (verb: Verb) => verb === 'trades' || verb === 'offers';
export const isAbout = ({ squares }: Pick<Line, 'squares'>, square?: number | null) =>
  squares?.includes(square ?? -1) ?? true;

export const folded = (text: string) =>
  text.normalize('NFC').replace(/\s+/g, ' ').replaceAll('’', "'").trim().toLowerCase();

const withoutNote = (text: string) => text.replace(/#(?!\d).*/, '').trim();

function parseSentence(text: string) {
  const plain = withoutNote(text).replace(/[.!]$/, '');
  for (const [verb, words] of GRAMMAR) {
    const found = words.exec(plain);
    if (found) return { verb, parts: (found.groups ?? {}) as Partial<Record<string, string>> };
  }
  return null;
}

/** Each way to cut a line into a name and the rest, the shortest name first. */
function listCuts(line: string) {
  if (line.length > LONGEST_LINE)
    throw new InputError(`this line is past the limit of ${grouped(LONGEST_LINE)} characters.`);
  const text = `${line.replace(/\s+/g, ' ').trim()} `;
  return [...text.slice(0, LIMITS.textLength + 2).matchAll(/:? /g)].map(({ index, 0: gap }) => ({
    name: text.slice(0, index),
    rest: text.slice(index + gap.length),
  }));
}

const isEmpty = (line: string) =>
  /^((turn|round) \d+:?)?$/i.test(withoutNote(line)) || isDashes(line);

/** Who a line is about and what they do, as far as that can be told with no list of the players. */
export function guessLine(line: string): { name: string; verb?: Verb } | null {
  if (isEmpty(line) || line.length > LONGEST_LINE) return null;
  const cuts = listCuts(line);
  for (const { name, rest } of cuts) {
    const verb = parseSentence(rest)?.verb;
    // "Bob pays Ann 6" and "Ann trows 3+4" are not the throws of players with long names.
    const isDoubtful = /^\d+\b(?! ?\+)/.test(rest)
      ? name.includes(' ')
      : /^\d/.test(rest) && / \p{Ll}/u.test(name);
    if (verb && !isDoubtful) return { name, verb };
  }
  return { name: cuts.at(0)?.name ?? line };
}

/** The seat and the sentence of a line that begins with one of these names. */
export function matchLine(line: string, names: readonly string[]) {
  const known = names.map(folded);
  const cuts = listCuts(line).flatMap(({ name, rest }) => {
    const seat = known.indexOf(folded(name));
    return seat < 0 ? [] : { seat, rest, sentence: parseSentence(rest) };
  });
  return cuts.findLast(({ sentence }) => sentence) ?? cuts.at(-1);
}

function refuseSentence(name: string, rest: string): never {
  const said = withoutNote(rest);
  const example = EXAMPLES[nearestName(said.split(' ')[0], Object.keys(EXAMPLES)) ?? ''] as
    string | undefined;
  const mend =
    mendFor(said) ??
    (example
      ? `Write it like ${quote(`${name} ${example}`)}.`
      : `After the name comes one of ${Object.keys(EXAMPLES).join(', ')}.`);
  throw new InputError(`cannot read what ${name} does in ${quote(said)}. ${mend}`);
}

function readAmount(text: string, verb: Verb): number {
  const digits = text.replace(/[$£€ ]/g, '').replace('−', '-');
  const field = new Field(
    /^-?\d{1,3}(,\d{3})+$/.test(digits) ? digits.replaceAll(',', '') : digits,
  );
  return verb === 'has' ? field.balance() : field.amount();
}

function readSquares(name: string, squares: readonly Square[]): number[] {
  const named = squaresNamed(name, squares);
  return named.length > 0 ? named : [readSquareRef(new Field(name), squares)];
}

/** "Pennsylvania" is the street where a house is built, and "Go" is never a deed. */
function readDeed(name: string, verb: LotAction, squares: readonly Square[]): number {
  const fitting = squaresNamed(name, squares).filter((square) =>
    verb === 'mortgage' || verb === 'lift'
      ? isDeed(squares[square])
      : squares[square].kind === 'street',
  );
  return fitting.length === 1 ? fitting[0] : readSquareRef(new Field(name), squares);
}

function readLine(text: string, number: number, setup: Setup, names: readonly string[]): Line[] {
  const { squares } = setup.board;
  const match = matchLine(text, names);
  if (!match?.sentence && isEmpty(text)) return [];
  if (!match) {
    const name = guessLine(text)?.name ?? text;
    throw new InputError(
      `a line begins with a player's name: ${unknownName('player', name, names)}`,
    );
  }
  const { seat, sentence } = match;
  if (!sentence) return refuseSentence(names[seat], match.rest);
  const { verb, parts } = sentence;
  const { rest = '', amount, count, square } = parts;
  const line = { number, seat, verb };
  const named = isLotAction(verb) ? rest.split(',')[0] : square;
  if (named && squaresNamed(named, squares).length === 0 && mendFor(match.rest))
    return refuseSentence(names[seat], match.rest);
  if (isLotAction(verb))
    return itemsIn(rest, (item) => squaresNamed(item, squares).length > 0).map((name) => ({
      ...line,
      squares: [readDeed(name, verb, squares)],
    }));
  if (isDeal(verb)) return [{ ...line, terms: readTradeWords(new Field(rest), rest, setup) }];
  return [
    {
      ...line,
      words: rest,
      ...(amount && { amount: readAmount(amount, verb) }),
      ...(count && { count: Number(count) || 1 }),
      ...(square && { squares: readSquares(square, squares) }),
    },
  ];
}

export function readLines(texts: readonly string[], setup: Setup): Line[] {
  const names = setup.players.map(({ name }) => name);
  return texts.flatMap((text, at) =>
    text.trim() === ''
      ? []
      : withPlace(`line ${at + 1}`, () => readLine(text, at + 1, setup, names)),
  );
}

/** Whether a decision that may be let pass would take a line as its answer. `partner` is the other side of a deal. */
export function takes(
  { kind, seat, when, square }: Subject & { seat: number },
  line: Pick<Line, 'seat' | 'verb' | 'squares'> & { partner?: number },
): boolean {
  const { verb } = line;
  const isOwn = line.seat === seat;
  if (kind === 'lift') return isOwn && verb === 'lift' && isAbout(line, square);
  if (kind === 'raise') return isOwn && isLotAction(verb) && verb !== 'build' && verb !== 'lift';
  if (kind === 'manage' && isOwn && isLotAction(verb)) return true;
  // A deal that one player needs at this moment may be written from the other's side.
  const isNeeded = kind === 'sell-for-debt' || when === 'turn-start';
  return isDeal(verb) && (isOwn || (isNeeded && verb === 'trades' && line.partner === seat));
}
