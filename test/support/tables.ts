// Tables as strangers write them: with other headings, in another order, and with columns of their own.
import fc from 'fast-check';
import { csvLines } from '../../src/formats/csv.js';
import type { Square } from '../../src/rules/board.js';

const whole = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));
const TREES = 'Alder Beech Cedar Damson Elm Fir Gorse Hazel'.split(' ');
const COLOURS = 'teal plum rust sage sand slate moss wine'.split(' ');

const anyGroup = fc.record({
  lots: whole(2, 3),
  step: whole(3, 6),
  cost: whole(1, 5),
  lastIsDearer: whole(0, 3),
});

/** A board whose prices and rents rise round it, with no figure that the classic board would give. */
const anyTown = fc
  .record({
    groups: fc.array(anyGroup, { minLength: 4, maxLength: 8 }),
    levels: fc.constantFrom(1, 6, 6),
    loan: fc.constantFrom(0.5, 0.5, 0.4),
    tax: whole(3, 9),
  })
  .map(({ groups, levels, loan, tax }) => {
    const squares: Square[] = [{ name: 'Start', kind: 'go' }];
    const railroad = (name: string): Square => ({
      name,
      kind: 'railroad',
      price: 210,
      mortgage: 210 * loan,
      rent: [30, 60, 120, 240],
    });
    const between: Square[] = [
      { name: 'Window Tax', kind: 'tax', amount: 10 * tax + 5 },
      { name: 'Jail', kind: 'jail' },
      { name: 'Go to Jail', kind: 'go-to-jail' },
      ...(levels > 1 ? [railroad('North Station'), railroad('South Station')] : []),
      { name: 'Free Parking', kind: 'parking' },
    ];
    let [price, houseCost] = [40, 25];
    groups.forEach(({ lots, step, cost, lastIsDearer }, at) => {
      price += 10 * step;
      houseCost += 5 * cost;
      for (let lot = 0; lot < lots; lot++) {
        if (lot === lots - 1 || (lot > 0 && lastIsDearer === 0)) price += 20;
        const bare = price / 10 - 3;
        squares.push({
          name: `${TREES[at]} ${['Road', 'Lane', 'Walk'][lot]}`,
          kind: 'street',
          group: COLOURS[at],
          price,
          mortgage: price * loan,
          rent: [bare, 5 * bare, 15 * bare, 36 * bare + 50, 40 * bare + 170, 44 * bare + 300].slice(
            0,
            levels,
          ),
          ...(levels > 1 && { houseCost }),
        });
      }
      squares.push(...between.splice(0, at === groups.length - 1 ? between.length : 1));
    });
    return squares;
  });

type Field = [headings: string[], value: (square: Record<string, unknown>, at: number) => unknown];

const rentField = (level: number, headings: string[]): Field => [
  headings,
  ({ rent }) => (rent as number[] | undefined)?.[level],
];
const FIELDS: Field[] = [
  [['position', '#', 'Board index'], (_, at) => at],
  [['name', 'Property', 'Street name'], ({ name }) => name],
  [['type', 'Square type'], ({ kind }) => kind],
  [['group', 'Colour', 'set_name'], ({ group }) => group],
  [['price', 'Cost', 'deed_cost'], ({ price }) => price],
  [['mortgage', 'Mortgage value'], ({ mortgage }) => mortgage],
  [['house cost', 'Building price'], ({ houseCost }) => houseCost],
  [['amount', 'Tax'], ({ amount }) => amount],
  rentField(0, ['rent', 'Base rent']),
  ...[1, 2, 3, 4].map((level) => rentField(level, [`${level} houses`, `rent_${level}`])),
  rentField(5, ['hotel', 'Rent with hotel']),
];

/** Columns that say nothing new of the board, some under misleading headings. */
function extraFields(squares: Square[], noise: number[]): Field[] {
  const mates = (group: unknown) =>
    squares.filter((square) => 'group' in square && square.group === group);
  const ofStreets =
    (value: Field[1]): Field[1] =>
    (square, at) =>
      square.group ? value(square, at) : undefined;
  return [
    [['mortgaged', 'for sale', 'has hotel'], () => false],
    [['owner', 'Owner name'], (_, at) => ['bank', 'Ann', 'Bob'][noise[at] % 3]],
    [['x', 'position_x'], (_, at) => noise[at]],
    [['width'], () => 80],
    [['houses', 'visits'], () => 0],
    [['in_set', 'Group size'], ofStreets(({ group }) => mates(group).length)],
    [
      ['group_total_price'],
      ofStreets(({ group }) =>
        mates(group).reduce((sum, mate) => sum + ('price' in mate ? mate.price : 0), 0),
      ),
    ],
    [['Rent with set', 'doubled'], ofStreets(({ rent }) => 2 * (rent as number[])[0])],
    [['image', 'File name'], (_, at) => `square${at}.png`],
    [['row', 'id'], (_, at) => at + 1],
  ];
}

const ODD_HEADINGS =
  'sted navn slags serie beløb pant bygning gebyr leje ett tva tre fyra topp alfa beta gamma delta eps zeta eta theta iota kappa'.split(
    ' ',
  );
const picks = (most: number) => fc.array(whole(0, most), { minLength: 48, maxLength: 48 });

/** The same kinds in no language. Where names are made up too, nothing says what the other squares are. */
const madeUp = (word: string) =>
  `zu${[...word.toLowerCase().replace(/\W/g, '')].reverse().join('')}`;

/** A dropped column leaves a board without it: a loan of half the price, or one level fewer. */
function without(squares: Square[], dropped: string): Square[] {
  return squares.map((square) => {
    if (!('price' in square)) return square;
    if (dropped === 'mortgage') return { ...square, mortgage: Math.floor(square.price / 2) };
    return dropped === 'hotel' ? { ...square, rent: square.rent.slice(0, 5) } : square;
  });
}

/** The table as records, in one list, in a list for each kind, or with the order or the rents in a second. */
export const anyLists = fc
  .record({
    squares: anyTown,
    split: fc.constantFrom('none', 'kind', 'order', 'rents'),
    keys: picks(1e6),
    setRent: fc.boolean(),
  })
  .map(({ squares, split, keys, setRent }) => {
    const records = squares.map(({ kind, ...square }) => {
      const rent = 'rent' in square ? square.rent : undefined;
      const rents = setRent && rent?.length === 6 ? rent.toSpliced(1, 0, 2 * rent[0]) : rent;
      return { ...square, type: kind, rent: rents };
    });
    const mixed = <Item>(items: Item[]) =>
      [...items.keys()].sort((a, b) => keys[a] - keys[b]).map((at) => items[at]);
    const placed = mixed(records.map((record, position) => ({ ...record, position })));
    const ofType = (type: string) => placed.filter((each) => each.type === type);
    const document = {
      none: records,
      kind: Object.fromEntries(records.map(({ type }) => [type, ofType(type)])),
      order: { defined: mixed(records), track: records.map(({ name }) => name) },
      rents: {
        squares: records.map((record) => ({ ...record, rent: undefined })),
        rents: mixed(records).flatMap(({ name, rent }) => (rent ? { name, rent } : [])),
      },
    }[split];
    return { squares, text: JSON.stringify(document), name: 'town.json', mustAsk: false };
  });

export const anyTable = fc
  .record({
    squares: anyTown,
    renamed: fc.constantFrom(1, 3, 6, 10),
    extra: fc.constantFrom(0, 2, 5),
    shuffled: fc.constantFrom('nothing', 'rows', 'columns', 'both'),
    blank: fc.constantFrom('', 0),
    dropped: fc.constantFrom('', '', 'type', 'mortgage', 'hotel', '2 houses'),
    translated: fc.constantFrom('', '', 'kinds', 'kinds and names'),
    rename: picks(9),
    heading: picks(5),
    add: picks(9),
    noise: picks(800),
    columnKeys: picks(1e6),
    rowKeys: picks(1e6),
  })
  .map(
    ({
      squares: town,
      dropped,
      translated,
      renamed,
      extra,
      shuffled,
      blank,
      rename,
      heading,
      add,
      noise,
      columnKeys,
      rowKeys,
    }) => {
      const squares = without(town, dropped).map((square) =>
        translated.includes('names') && !('price' in square)
          ? { ...square, name: madeUp(square.name) }
          : square,
      );
      // A gap in the rents shows only where their headings are known.
      const hasGap = dropped === '2 houses' && squares.some((square) => 'houseCost' in square);
      const isRenamed = (at: number) =>
        rename[at] < renamed && !(hasGap && at >= 8 && at < FIELDS.length);
      const inOrder = <Item>(items: Item[], keys: number[], what: string) =>
        [what, 'both'].includes(shuffled)
          ? [...items.keys()].sort((a, b) => keys[a] - keys[b]).map((at) => items[at])
          : items;
      const extras = extraFields(squares, noise).filter((_, at) => add[at] < extra);
      const columns = [...FIELDS, ...extras]
        .map(([headings, value], at) => ({
          heading: isRenamed(at) ? ODD_HEADINGS[at] : headings[heading[at] % headings.length],
          cells: squares.map((square, index) =>
            value({ ...square, kind: translated ? madeUp(square.kind) : square.kind }, index),
          ),
          isDropped: headings[0] === dropped,
        }))
        .filter(({ cells, isDropped }) => !isDropped && cells.some((cell) => cell !== undefined));
      const table = inOrder(columns, columnKeys, 'columns');
      const rows = squares.map((_, at) => table.map(({ cells }) => String(cells[at] ?? blank)));
      return {
        squares,
        name: 'town.csv',
        mustAsk: hasGap || translated.includes('names'),
        text: csvLines([table.map((column) => column.heading), ...inOrder(rows, rowKeys, 'rows')]),
      };
    },
  );
