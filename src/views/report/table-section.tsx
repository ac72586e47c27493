import type { Table } from '../table.js';
import { printable } from '../wording.js';

export function TableSection({ title, head, rows, align }: Table) {
  const columnClass = (column: number) => (align[column] === 'r' ? 'figure' : undefined);
  return (
    <section>
      <h2>{printable(title)}</h2>
      <div class="scrolls" role="group" aria-label={printable(title)} tabindex={0}>
        <table>
          {head && (
            <thead>
              <tr>
                {head.map((text, column) =>
                  text === '' ? (
                    <td />
                  ) : (
                    <th scope="col" class={columnClass(column)}>
                      {printable(text)}
                    </th>
                  ),
                )}
              </tr>
            </thead>
          )}
          <tbody>
            {rows.map(([name, ...cells]) => (
              <tr>
                <th scope="row">{printable(name)}</th>
                {cells.map((text, index) => (
                  <td class={columnClass(index + 1)}>{printable(text)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
