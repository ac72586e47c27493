// The words and tables of an exact answer.
import { type Board, isDeed, jailSquare } from '../../rules/board.js';
import type { Remedies } from '../../rules/remedies.js';
import type { Setup } from '../../rules/setup.js';
import { levelName } from '../../views/story.js';
import type { Table } from '../../views/table.js';
import { counted, decimal, listed, percent } from '../../views/wording.js';
import type { ExactResult, Whereabouts } from './answer.js';
import type { DeedReturns, GroupReturns } from './returns.js';

const SHORT_TABLE = 5;
/** A board of up to so many squares is listed whole, even in a terminal. */
const SMALL_BOARD = 24;
/** Past this, a count of ways is no easier to read than a percentage. */
const MOST_WAYS = 1e6;
const LONGEST_RANKING = 10;
/** Shares that differ by less are equal but for rounding. */
const ROUNDING = 1e-12;

interface SquareShare {
  square: number;
  name: string;
  share: number;
}

const listSquareShares = ({ squares }: ExactResult, shares = squares.map(({ landed }) => landed)) =>
  squares.map(({ name }, square): SquareShare => ({ square, name, share: shares[square] }));

/** Names as a sentence gives them: with their numbers, if any is given twice. */
function listNames(places: readonly SquareShare[]): string {
  const repeats = new Set(places.map(({ name }) => name)).size < places.length;
  return listed(places.map(({ name, square }) => (repeats ? `${name} (square ${square})` : name)));
}

const likeliestFirst = (places: readonly SquareShare[]) =>
  places.toSorted((a, b) => Math.round((b.share - a.share) / ROUNDING));

/** The likeliest places, named where they are few, and the share of each. */
function leaders(places: readonly SquareShare[]): { names: string; share: string; count: number } {
  const most = Math.max(...places.map(({ share }) => share));
  const tied = places.filter(({ share }) => most - share < ROUNDING);
  return {
    names: tied.length > 3 ? counted(tied.length, 'square') : listNames(tied),
    share: percent(most, 2) + (tied.length > 1 ? ' each' : ''),
    count: tied.length,
  };
}

export const afterTitle = ({ squares }: ExactResult, { from, fromInJail, turns }: Whereabouts) =>
  `After ${counted(turns, 'turn')} from ${squares[from].name}${fromInJail ? ' as a prisoner' : ''}`;

type Returns = DeedReturns | GroupReturns;

/** What stands on each street at a level, as "a hotel"; empty where nothing does. */
function builtOn(entry: Returns, level: number, { squares }: Board): string {
  const square = 'square' in entry ? entry.square : entry.squares[0];
  return level === 0 ? '' : levelName(squares[square], level);
}

/** Says which way of being on the jail's square was solved, and how to ask for another. */
function jailStart(
  { from, fromInJail }: Whereabouts,
  { jail }: ExactResult,
  board: Board,
  words: Remedies,
): string {
  if (from !== jailSquare(board.squares)) return '';
  if (!fromInJail) return ` That is for a visitor: for a prisoner, ${words.forPrisoner}.`;
  return jail === 'leave'
    ? ` This one pays at once: to throw for doubles, ${words.forDoubles}.`
    : '';
}

export function exactTitle(
  { throwsPerTurn, player, dice }: ExactResult,
  { board, boardName }: Setup,
): string {
  const where = boardName === null ? `a board of ${board.squares.length} squares` : board.name;
  const thrown = `${counted(dice.length, 'die', 'dice')} of ${listed([...new Set(dice)].map(String))}`;
  const throws = decimal(throwsPerTurn, 2);
  return `Exact odds${player === null ? '' : ` for ${player}`} on ${where}, with ${thrown} faces${throws === '1.00' ? '' : `, at ${throws} throws a turn`}`;
}

export function exactLead(result: ExactResult, { board }: Setup, words: Remedies): string {
  if (result.after) {
    const { names, share, count } = leaders(listSquareShares(result, result.after.squares));
    const where =
      count > 1
        ? `${names} are the likeliest places to be`
        : `the likeliest place to be is ${names}`;
    return `${afterTitle(result, result.after)}, ${where} (${share}).${jailStart(result.after, result, board, words)}`;
  }
  const places = listSquareShares(result);
  const top = leaders(places);
  const best = quickestPaybacks(result, board).at(0);
  const buy = best
    ? ` Nothing pays back sooner than ${best.name}${best.built && ` with ${best.built}${result.groups.length > 0 ? ' on each street' : ''}`}.`
    : '';
  if (top.count === places.length)
    return `In the long run, all squares are landed on equally often (${top.share}).${buy}`;
  const deeds = places.filter(({ square }) => isDeed(board.squares[square]));
  const topDeed = deeds.length > 0 ? leaders(deeds) : top;
  const among =
    topDeed.names === top.names ? '' : `; among deeds, on ${topDeed.names} (${topDeed.share})`;
  return `In the long run, throws end most often on ${top.names} (${top.share})${among}.${buy}`;
}

/** Each group at the level that repays it soonest, best first; on a board without groups, each deed. */
export function quickestPaybacks({ groups, deeds }: ExactResult, board: Board) {
  const entries: readonly Returns[] = groups.length > 0 ? groups : deeds;
  return entries
    .flatMap((entry) =>
      entry.levels
        .flatMap(({ paybackTurns: turns, level, ...stake }) =>
          turns === null
            ? []
            : [{ name: entry.name, turns, built: builtOn(entry, level, board), ...stake }],
        )
        .sort((a, b) => a.turns - b.turns)
        .slice(0, 1),
    )
    .sort((a, b) => a.turns - b.turns)
    .slice(0, LONGEST_RANKING);
}

function likeliestTable(title: string, figure: string, places: readonly SquareShare[]): Table {
  return {
    title,
    head: ['Likeliest squares', 'Number', figure],
    rows: likeliestFirst(places)
      .filter(({ share }) => share > 0)
      .slice(0, SHORT_TABLE)
      .map(({ name, square, share }) => [name, String(square), percent(share, 4)]),
    align: 'lrr',
  };
}

/** Chances as counts of the ways that the dice can fall, or null unless all are whole counts. */
function asFractions(
  chances: readonly number[],
  turns: number,
  { dice }: ExactResult,
): string[] | null {
  const ways = dice.reduce((product, faces) => product * faces, 1) ** turns;
  const counts = chances.map((chance) => chance * ways);
  const isWhole = (count: number) => Math.abs(count - Math.round(count)) < MOST_WAYS * ROUNDING;
  return ways <= MOST_WAYS && counts.every(isWhole)
    ? counts.map((count) => `${Math.round(count)}/${ways}`)
    : null;
}

function everySquareTable(result: ExactResult): Table {
  const { after, squares } = result;
  const percents = (shares: readonly number[]) => shares.map((share) => percent(share, 4));
  const columns: [string, string[]][] = [];
  if (after) {
    [...after.earlier, after.squares].forEach((chances, index) => {
      const turns = after.turns - after.earlier.length + index;
      const fractions = asFractions(chances, turns, result);
      columns.push([`After ${turns}`, fractions ?? percents(chances)]);
      if (fractions && turns === after.turns) columns.push(['That is', percents(chances)]);
    });
  }
  columns.push(['Long run', percents(squares.map(({ landed }) => landed))]);
  return {
    title: `${after ? afterTitle(result, after) : 'In the long run'}, square by square`,
    head: ['Square', 'Number', ...columns.map(([head]) => head)],
    rows: squares.map(({ name }, square) => [
      name,
      String(square),
      ...columns.map(([, cells]) => cells[square]),
    ]),
    align: 'l'.padEnd(2 + columns.length, 'r'),
    onlyInReport: squares.length > SMALL_BOARD,
  };
}

function returnsTable(noun: string, entries: readonly Returns[], board: Board): Table {
  const turns = (payback: number | null) => (payback === null ? 'never' : decimal(payback, 1));
  return {
    title: `Every ${noun.toLowerCase()}, level by level`,
    head: [
      noun,
      'Held',
      'Built',
      'Cost',
      'Rent a turn',
      'Turns to pay back',
      'For this step alone',
    ],
    rows: entries.flatMap((entry) =>
      entry.levels.map(({ held, level, cost, rentPerTurn, paybackTurns, stepPaybackTurns }) => [
        entry.name,
        String(held),
        builtOn(entry, level, board) || 'nothing',
        decimal(cost),
        decimal(rentPerTurn, 2),
        turns(paybackTurns),
        turns(stepPaybackTurns),
      ]),
    ),
    align: 'lrrrrrr',
    onlyInReport: true,
  };
}

export function exactTables(result: ExactResult, setup: Setup): Table[] {
  const { after, groups, deeds } = result;
  const whole = everySquareTable(result);
  const likeliest = after
    ? likeliestTable(afterTitle(result, after), 'Chance', listSquareShares(result, after.squares))
    : likeliestTable('Most landed on', 'Share of throws', listSquareShares(result));
  const tables: Table[] = [
    whole.onlyInReport ? likeliest : whole,
    {
      title: 'Quickest to pay back',
      head: [
        groups.length > 0 ? 'Group' : 'Deed',
        'Best built with',
        'Cost',
        'Rent a turn',
        'Turns to pay back',
      ],
      rows: quickestPaybacks(result, setup.board)
        .slice(0, SHORT_TABLE)
        .map(({ name, built, cost, rentPerTurn, turns }) => [
          name,
          built || 'nothing',
          decimal(cost),
          decimal(rentPerTurn, 2),
          decimal(turns, 1),
        ]),
      align: 'lrrrr',
    },
    ...(whole.onlyInReport ? [whole] : []),
    returnsTable('Group', groups, setup.board),
    returnsTable('Deed', deeds, setup.board),
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}

export function exactNotes(
  result: ExactResult,
  { board, rules }: Setup,
  words: Remedies,
): string[] {
  const { jail, inJail, closedClasses, deeds, after, player, missedTurns } = result;
  const behindBars = after
    ? `the ${percent(after.inJail, 2)} chance of being behind bars after ${counted(after.turns, 'turn')}`
    : `the ${percent(inJail, 2)} of throws that end behind bars`;
  const prisoner =
    jail === 'leave' ? 'always pays to leave at once' : 'throws for as long as the rules allow';
  const hasCards = board.squares.some(({ kind }) => kind === 'card');
  return [
    player !== null &&
      `The players' dice differ. These are ${player}'s landings, and the rents that ${player} would pay. ${words.forAnother}`,
    missedTurns > 0 &&
      `In the long run, ${percent(missedTurns, 2)} of turns are missed. They count as turns in all of these figures.`,
    jailSquare(board.squares) >= 0 &&
      `A prisoner ${prisoner}, and uses no jail-free card. The jail's share includes ${behindBars}.`,
    hasCards &&
      rules.cardDraw === 'cycle' &&
      'Cards are taken as drawn with replacement. In play these decks cycle, which shifts the shares a little.',
    closedClasses > 1 &&
      `A player ends up in one of ${closedClasses} parts of the board, and never leaves it. The shares are an average over those fates.`,
    deeds.length > 0 &&
      "Rent is for one turn of one opponent. Mortgages, the bank's stock of houses and an owner's time in jail are left out.",
    "The game's position, bankruptcy and the game's end are left out.",
  ].filter((note) => note !== false);
}
