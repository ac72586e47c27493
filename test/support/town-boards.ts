// Boards as a designer might first draft them: of any size, with each holding's rents off by up to double.
import fc from 'fast-check';

const LADDER = [1, 5, 15, 38, 48, 58];

export function townBoard(seed: number) {
  const draws = fc.sample(fc.noBias(fc.integer({ min: 0, max: 999 })), { seed, numRuns: 300 });
  const next = () => draws.pop()! / 1000;
  const between = (least: number, most: number) => least + Math.floor(next() * (most - least + 1));
  const slip = () => 2 ** (2 * next() - 1);
  const groups = between(4, 8);
  const squares: object[] = Array.from({ length: groups }, (_, group) => {
    const [price, off] = [60 + 10 * Math.round((32 * group) / (groups - 1)), slip()];
    return Array.from({ length: between(2, 3) }, (_, lot) => ({
      kind: 'street',
      group: `group ${group + 1}`,
      price: price + 10 * lot,
      houseCost: 50 * Math.ceil(price / 110),
      rent: LADDER.map((step) => Math.round((step * off * (price + 10 * lot)) / 13)),
    }));
  }).flat();
  const add = (count: number, square: object) => {
    for (let added = 0; added < count; added++)
      squares.splice(between(0, squares.length), 0, square);
  };
  const [railroads, fare] = [between(2, 4), Math.round(25 * slip())];
  add(railroads, {
    kind: 'railroad',
    price: 200,
    rent: [1, 2, 4, 8].slice(0, railroads).map((held) => fare * held),
  });
  add(between(0, 2), { kind: 'utility', price: 150, rent: [4, 10] });
  add(between(1, 2), { kind: 'tax', amount: 50 * between(1, 4) });
  add(between(1, 4), { kind: 'card', deck: 'luck' });
  ['jail', 'parking', 'go-to-jail'].forEach((kind, corner) =>
    squares.splice(Math.round(((corner + 1) * (squares.length + 3)) / 4) - 1, 0, { kind }),
  );
  const luck = [{ cash: 100 }, { cash: -50 }, { advance: 0 }, { jail: 'go' }, { each: -25 }];
  return { name: `Town ${seed}`, squares: [{ kind: 'go' }, ...squares], decks: { luck } };
}
