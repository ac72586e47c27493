import { type Columns, givenColumns, writeColumns } from '../../src/formats/board/columns/roles.js';
import type { Layout } from '../../src/formats/board/grid.js';
import { byNumberKey, NUMBER_KEYS } from '../../src/rules/board.js';
import { Choice } from '../parts/fields.js';

type ColumnChoice = keyof Columns;

const ROWS_SHOWN = 6;
const ROLE_TITLES: Record<ColumnChoice, string> = {
  skip: 'Not used',
  name: 'Name',
  price: 'Price',
  rent: 'Rent',
  houseCost: 'House cost',
  hotelCost: 'Hotel cost',
  mortgage: 'Mortgage',
  group: 'Colour group',
  kind: 'Kind of square',
  position: 'Position',
  ...byNumberKey((key) => NUMBER_KEYS[key].title),
  amount: 'Tax or bonus',
  heldRent: 'Railroad rent',
  action: 'Description',
  do: 'Effects',
  deck: 'Deck',
  levelNames: 'Level names',
};
const ROLES = Object.keys(ROLE_TITLES) as ColumnChoice[];
const OF_MANY: readonly ColumnChoice[] = ['rent', 'heldRent', 'skip'];

/** The choices so far, with one more. The reader works the rest out again, but a ladder of rents is given whole. */
function withChoice(given: Columns, read: Columns, column: number, role: ColumnChoice): Columns {
  const entries = ROLES.map((each) => {
    const isLadder = each !== 'skip' && OF_MANY.includes(each);
    const isTouched = each === role || read[each]?.includes(column);
    const places = (given[each] ?? (isLadder && isTouched ? read[each] : []) ?? []).filter(
      (place) => place !== column,
    );
    if (each !== role) return [each, places] as const;
    const before = places.filter((place) => place < column).length;
    return [each, OF_MANY.includes(role) ? places.toSpliced(before, 0, column) : [column]] as const;
  });
  return Object.fromEntries(entries.filter(([, places]) => places.length > 0));
}

interface ColumnsProps {
  layout: Layout;
  /** The choices so far, as the reader takes them. */
  chosen: string | undefined;
  onChoose: (chosen: string) => void;
}

/** A table's first rows, with a menu over each column that says what it holds. */
export function ColumnMenus({ layout, chosen, onChoose }: ColumnsProps) {
  const { headings, rows = [], columns = {}, doubted = [] } = layout;
  const width = rows.reduce(
    (most, { cells }) => Math.max(most, cells.length),
    headings?.length ?? 0,
  );
  const places = [...Array(width).keys()].filter((place) =>
    rows.some(({ cells }) => (cells[place] ?? '') !== ''),
  );
  if (places.length === 0) return null;
  const given = givenColumns(chosen, []);

  function menu(place: number) {
    const isOpen = doubted.includes(place) && !Object.values(given).flat().includes(place);
    const role = isOpen
      ? 'open'
      : (ROLES.findLast((each) => columns[each]?.includes(place)) ?? 'skip');
    return (
      <th scope="col" class={role}>
        <Choice<ColumnChoice | 'open'>
          label={String(headings?.[place] ?? '') || `Column ${place + 1}`}
          value={role}
          choices={role === 'open' ? [role, ...ROLES] : ROLES}
          getTitle={(each) => (each === 'open' ? 'Choose…' : ROLE_TITLES[each])}
          onChoose={(each) =>
            each !== 'open' && onChoose(writeColumns(withChoice(given, columns, place, each)))
          }
        />
      </th>
    );
  }
  return (
    <>
      <p class="hint">The menu over each column says what it holds. Change any that is wrong.</p>
      <div class="scrolls columns">
        <table>
          <thead>
            <tr>{places.map(menu)}</tr>
          </thead>
          <tbody>
            {rows.slice(0, ROWS_SHOWN).map(({ cells }) => (
              <tr>
                {places.map((place) => (
                  <td>{cells[place]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
