import type { Row } from '../../src/formats/board/grid.js';
import { OPEN } from '../../src/formats/board/write.js';
import { SQUARE_KINDS } from '../../src/rules/board.js';

/** What has been typed, by square and heading, so that it outlives another reading of the file. */
export type Typed = Readonly<Partial<Record<string, string>>>;

/** A draft's first row has its mark, format, name and note, and then all that was assumed. */
const ASSUMED_FROM = 4;
const LEFT_OUT = 'leave out';

interface DraftProps {
  draft: readonly Row[];
  typed: Typed;
  onType: (typed: Typed) => void;
  onUse: (filled: readonly Row[]) => void;
}

/** The rows of a draft that have a ? in them, as a table to fill in. */
export function DraftTable({ draft, typed, onType, onUse }: DraftProps) {
  const headings = draft[1].cells.map(String);
  const rowName = ({ cells }: Row) => String(cells[headings.indexOf('name')] ?? '');
  const open = draft.slice(2).filter(({ cells }) => cells.includes(OPEN));
  const ids = new Map(
    open.map((row) => {
      const namesakes = draft.filter((each) => rowName(each) === rowName(row));
      return [row, `${namesakes.indexOf(row)} ${rowName(row)}`];
    }),
  );
  const cellKey = (row: Row, heading: string) => `${ids.get(row)}: ${heading}`;
  const cellValue = (row: Row, column: number) =>
    typed[cellKey(row, headings[column])] ?? String(row.cells[column] ?? '');
  const type = (row: Row, heading: string, text: string) =>
    onType({ ...typed, [cellKey(row, heading)]: text });
  const filled = () =>
    draft
      .filter((row) => !typed[cellKey(row, LEFT_OUT)])
      .map((row) =>
        ids.has(row) ? { ...row, cells: headings.map((_, column) => cellValue(row, column)) } : row,
      );

  function cell(row: Row, heading: string, column: number) {
    const value = cellValue(row, column);
    const shared = {
      value,
      'aria-label': `Row ${row.number}, ${heading}`,
      class: value === OPEN ? 'open' : undefined,
    };
    return (
      <td>
        {heading === 'kind' ? (
          <select
            {...shared}
            onChange={({ currentTarget }) => type(row, heading, currentTarget.value)}
          >
            <option value={OPEN}>{OPEN}</option>
            {Object.entries(SQUARE_KINDS).map(([kind, { title }]) => (
              <option value={kind}>{title}</option>
            ))}
          </select>
        ) : (
          <input
            {...shared}
            type="text"
            size={Math.max(4, heading.length, String(row.cells[column] ?? '').length)}
            autocomplete="off"
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget }) => type(row, heading, currentTarget.value)}
          />
        )}
      </td>
    );
  }
  if (open.length === 0) return null;
  return (
    <>
      <p class="hint">
        These squares were not wholly understood. A tax needs an amount, and effects go under “do”,
        as in “forward 3”.
      </p>
      <div class="scrolls draft">
        <table>
          <thead>
            <tr>
              {['row', ...headings, LEFT_OUT].map((heading) => (
                <th scope="col">{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {open.map((row) => (
              <tr>
                <th scope="row">{row.number}</th>
                {headings.map((heading, column) => cell(row, heading, column))}
                <td>
                  <input
                    type="checkbox"
                    aria-label={`Leave out row ${row.number}`}
                    checked={Boolean(typed[cellKey(row, LEFT_OUT)])}
                    onChange={({ currentTarget }) =>
                      type(row, LEFT_OUT, currentTarget.checked ? 'yes' : '')
                    }
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {draft[0].cells.slice(ASSUMED_FROM).map((assumption) => (
        <p class="hint">{assumption}</p>
      ))}
      <div class="row">
        <button onClick={() => onUse(filled())}>Use this table</button>
      </div>
    </>
  );
}
