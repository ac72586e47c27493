import { type Board, groupsOf, isDeed } from '../../rules/board.js';
import { squareLabel } from '../../rules/square-ref.js';

/** A figure this many times out of line with its neighbours probably has a digit too many, or too few. */
const FAR_OUT = 5;
/** A rent dips if, against its group's, it is this share of what its neighbours in the list are. */
const DIP = 0.6;

/** What is allowed on a board but looks like a slip. Nothing is corrected. */
export function likelySlips({ squares }: Board): string[] {
  const slips: string[] = [];
  const groups = groupsOf(squares);
  squares.forEach((square, index) => {
    if (!isDeed(square)) return;
    const say = (slip: string) => slips.push(`${squareLabel(index, squares)} ${slip}.`);
    const { price, rent, mortgage } = square;
    const falls = rent.findIndex((each, level) => each < rent[level - 1]);
    if (falls >= 0)
      say(
        `has a rent that falls from ${rent[falls - 1]} to ${rent[falls]} as ${square.kind === 'street' ? 'houses rise' : 'more are held'}`,
      );
    if (price === 0) say('costs nothing');
    else if (rent[0] > price) say(`has a rent of ${rent[0]}, above its price of ${price}`);
    if (mortgage !== undefined && mortgage > price)
      say(`lends ${mortgage}, more than its price of ${price}`);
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
    if (
      mates.length > 1 &&
      allMates(
        (mate) =>
          String(mate.houseCost) === String(mates[0].houseCost) &&
          String(mate.houseCost) !== String(square.houseCost),
      )
    ) {
      say(
        `has a house cost of ${String(square.houseCost)}, against ${String(mates[0].houseCost)} in the rest of its group`,
      );
    }
    const dips = ({ rent: theirs }: (typeof mates)[number], level: number) => {
      const [before, here, after] = [level - 1, level, level + 1].map(
        (at) => rent[at] / theirs[at],
      );
      return here < DIP * Math.min(before, after);
    };
    const below = rent.findIndex((_, level) => allMates((mate) => dips(mate, level)));
    if (below >= 0 && falls < 0)
      say(`has a rent of ${rent[below]} at level ${below}, far below the rest of its group`);
  });
  const loose = squares.findIndex(
    (square) => square.kind === 'street' && square.rent.length > 1 && square.group === undefined,
  );
  if (loose >= 0)
    slips.push(
      `${squareLabel(loose, squares)} has rents for houses but no group, so it can be built on only with building=on-landing.`,
    );
  return slips;
}
