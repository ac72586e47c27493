import { exp } from '../src/strategies/value/arithmetic.js';
import type { BoardFile } from '../src/rules/board.js';
import type { Chance } from './chance.js';

type Squares = Exclude<BoardFile['squares'], number>[number][];

/** What one to four houses and a hotel multiply the bare rent by, on a cheap street and on a dear one. */
const CHEAP_LADDER = [1, 5, 15, 45, 70, 100];
const DEAR_LADDER = [1, 4.5, 13, 31, 38, 44];

function makeGroup(
  chance: Chance,
  name: string,
  price: number,
  dearness: number,
  steepness: number,
) {
  const size = chance.pick([2, 2, 3, 3, 3, 3, 3, 4]);
  const rentShare = (0.055 + 0.05 * dearness) * chance.spread(0.25);
  const houseCost = 10 * Math.max(1, Math.round(price * 0.06 * chance.spread(0.25)));
  const steep = steepness * chance.spread(0.15);
  return Array.from({ length: size }, (_, lot): Squares[number] => {
    const own = Math.round(price * (lot === size - 1 ? 1.1 : 1));
    const rent = CHEAP_LADDER.map((cheap, level) => {
      const times = cheap + dearness * (DEAR_LADDER[level] - cheap);
      return Math.ceil(own * rentShare * (1 + (times - 1) * steep));
    });
    return { kind: 'street', group: name, price: own, rent, houseCost };
  });
}

/** A board of colour groups, such as a designer might make, with `groups` of them. */
export function generatedBoard(chance: Chance, groups: number): BoardFile {
  const [cheapest, dearest] = [chance.between(40, 120), chance.between(250, 500)];
  const steepness = exp(chance.between(-0.7, 0.4));
  const squares: Squares = [];
  for (let group = 0; group < groups; group++) {
    const dearness = group / Math.max(1, groups - 1);
    const price = cheapest + dearness * (dearest - cheapest);
    squares.push(...makeGroup(chance, `group ${group + 1}`, price, dearness, steepness));
  }
  const scatter = (share: number, square: () => Squares[number]) => {
    for (let count = Math.round(groups * share * chance.between(0.2, 1.6)); count > 0; count--)
      squares.splice(chance.below(squares.length + 1), 0, square());
  };
  const fare = chance.pick([20, 25, 25, 35]);
  scatter(0.5, () => ({
    kind: 'railroad',
    price: 200,
    rent: [fare, 2 * fare, 4 * fare, 8 * fare],
  }));
  scatter(0.25, () => ({ kind: 'utility', price: 150, rent: [4, 10] }));
  scatter(0.25, () => ({ kind: 'tax', amount: chance.pick([75, 100, 200]) }));
  scatter(0.6, () => ({ kind: 'card', deck: 'chance' }));
  scatter(0.2, () => ({ kind: 'rest' }));
  if (chance.happens(0.25))
    scatter(0.25, () => ({
      kind: 'action',
      do: [
        chance.pick([{ skip: 1 }, { percent: 5 }, { percent: -10 }, { cash: 100 }, { cash: -100 }]),
      ],
    }));
  squares.unshift({ kind: 'go' });
  (['jail', 'parking', 'go-to-jail'] as const).forEach((kind, corner) =>
    squares.splice(Math.round(((corner + 1) * squares.length) / 4), 0, { kind }),
  );
  const streets = [...squares.keys()].filter((square) => squares[square].kind === 'street');
  const chanceCards = [
    { advance: 0 },
    { advance: chance.pick(streets) },
    { advance: chance.pick(streets) },
    { jail: 'go' as const },
    { jail: 'free' as const },
    { repairs: [25, 100] as const },
    ...[-100, -50, -15, 25, 50, 100, 150].map((cash) => ({ cash })),
  ];
  return { squares, decks: { chance: chanceCards } };
}

/** A board of lone streets, as the small games have. */
export function plainBoard(chance: Chance, price: number): BoardFile {
  const rentShare = chance.between(0.1, 0.6);
  return {
    squares: Array.from({ length: 5 + chance.below(25) }, () => {
      const own = Math.round(price * chance.between(0.25, 1.6));
      return {
        kind: 'street',
        price: own,
        rent: [Math.ceil(own * rentShare * chance.spread(0.4))],
      };
    }),
  };
}
