import { type Board, listGroups, isDeed, type Square } from '../../rules/board.js';
import { squareLabel } from '../../rules/square-ref.js';

/** A figure this many times out of line with its neighbours probably has a digit too many, or too few. */
const FAR_OUT = 5;
/** A rent dips if, against its group's, it is this share of what its neighbours in the list are. */
const DIP = 0.6;
/** No board's price is this many times its rent. */
const LEAST_RENT = 200;
const USUAL_THROW = 7;
const BLANK_RUN = 4;

/** What one visit costs, by a deed's first rent. */
export const usualRent = (kind: Square['kind'], rent: number) =>
  rent * (kind === 'utility' ? USUAL_THROW : 1);

function deedSlips({ squares }: Board): string[] {
  const slips: string[] = [];
  const someCharge = squares.some((square) => isDeed(square) && square.rent[0] > 0);
  const groups = listGroups(squares);
  squares.forEach((square, index) => {
    if (!isDeed(square)) return;
    const say = (slip: string) => slips.push(`${squareLabel(index, squares)} ${slip}.`);
    const { price, rent, mortgage } = square;
    const usual = usualRent(square.kind, rent[0]);
    const falls = rent.findIndex((each, level) => each < rent[level - 1]);
    if (falls >= 0)
      say(
        `has a rent that falls from ${rent[falls - 1]} to ${rent[falls]} as ${square.kind === 'street' ? 'houses rise' : 'more are held'}`,
      );
    if (rent[0] === 0 && someCharge) say('has a rent of 0');
    if (price === 0) say('costs nothing');
    else if (usual > price || (usual > 0 && usual * LEAST_RENT < price))
      say(
        `has a rent of ${rent[0]}${usual > rent[0] ? ' times the throw' : ''}, out of all proportion to its price of ${price}`,
      );
    if (mortgage && mortgage >= price)
      say(`lends ${mortgage} and costs ${price}, so it can be had for nothing`);
    if (square.kind !== 'street' || square.group === undefined) return;
    const mates = (groups.get(square.group) ?? [])
      .filter((lot) => lot !== index)
      .map((lot) => squares[lot])
      .filter((mate) => mate.kind === 'street');
    const allMates = (holds: (mate: (typeof mates)[number]) => boolean) =>
      mates.length > 0 && mates.every(holds);
    if (mates.length === 0 && groups.size > 1) say(`is alone in the group "${square.group}"`);
    if (allMates((mate) => price > FAR_OUT * mate.price))
      say('costs far more than the rest of its group');
    const [own, theirs] = [square, mates.at(0)].map((lot) => String(lot?.houseCost));
    if (mates.length > 1 && own !== theirs && allMates((mate) => String(mate.houseCost) === theirs))
      say(`has a house cost of ${own}, against ${theirs} in the rest of its group`);
    const dips = (mate: (typeof mates)[number], level: number) => {
      const [before, here, after] = [level - 1, level, level + 1].map(
        (at) => rent[at] / mate.rent[at],
      );
      return here < DIP * Math.min(before, after);
    };
    const below = rent.findIndex((_, level) => allMates((mate) => dips(mate, level)));
    if (below >= 0 && falls < 0)
      say(`has a rent of ${rent[below]} at level ${below}, far below the rest of its group`);
  });
  return slips;
}

/** What shows only in the board as a whole. */
function layoutSlips({ squares }: Board): string[] {
  const where = (holds: (square: Square) => boolean) =>
    [...squares.keys()].filter((index) => holds(squares[index]));
  const ofKind = (wanted: Square['kind']) => where(({ kind }) => kind === wanted);
  const jails = ofKind('jail');
  const senders = where(
    (square) =>
      square.kind === 'go-to-jail' ||
      (square.kind === 'action' && square.do.some((effect) => 'jail' in effect)),
  );
  const streets = (holds: (street: Extract<Square, { kind: 'street' }>) => boolean) =>
    where((square) => square.kind === 'street' && holds(square));
  const built = streets(({ rent }) => rent.length > 3);
  const doubled = streets(
    ({ rent }) => rent.length > 3 && rent[1] === 2 * rent[0] && rent[2] > 2 * rent[1],
  );
  const blanks = new Set(squares.some(isDeed) ? ofKind('rest') : []);
  const startsRun = (index: number) =>
    [...Array(BLANK_RUN).keys()].every((step) => blanks.has(index + step));
  const groups = [...listGroups(squares).values()].sort((a, b) => b.length - a.length);
  const usualSize = groups[groups.length >> 1]?.length;
  const findings: [readonly number[], string][] = [
    [
      doubled.length === built.length ? doubled : [],
      "the second rent is twice the first, as a whole group's is, but is read as the rent with one house",
    ],
    [[...blanks].filter(startsRun).slice(0, 1), `${BLANK_RUN} or more squares in a row do nothing`],
    [
      groups.find(
        (lots) => lots.length > 2 * Math.min(usualSize, groups[groups.length - 1].length + 1),
      ) ?? [],
      'this group is far larger than the others',
    ],
    [jails.slice(1), 'a further jail does nothing, since only the first holds anybody'],
    [senders.length === 0 ? jails.slice(0, 1) : [], 'no square sends a player to this jail'],
    [jails.length === 0 ? senders : [], 'there is no jail to send a player to'],
    [
      ofKind('go').filter((index) => index > 0),
      'players start on square 0 and are paid there, so a Go elsewhere does nothing',
    ],
    [
      streets(({ rent, group }) => rent.length > 1 && group === undefined),
      'there are rents for houses but no group, so building needs building=on-landing',
    ],
    [
      streets(({ rent, houseCost }) => rent.length === 1 && houseCost !== undefined),
      'there is a house cost but no rent for a house, so nothing can be built',
    ],
  ];
  return findings
    .filter(([found]) => found.length > 0)
    .map(
      ([[first, ...more], slip]) =>
        `${squareLabel(first, squares)}${more.length > 0 ? ` and ${more.length} more` : ''}: ${slip}.`,
    );
}

/** What is allowed on a board but looks like a slip. Nothing is corrected. */
export const likelySlips = (board: Board) => [...deedSlips(board), ...layoutSlips(board)];
