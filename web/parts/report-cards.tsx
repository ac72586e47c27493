import type { ComponentChildren } from 'preact';
import type { Look } from '../../src/views/board/tile.js';
import type { Report } from '../../src/views/report/report.js';
import { TableSection } from '../../src/views/report/table-section.js';
import { ChartBox } from './chart-box.js';

/** A command's report, but for its picture, as cards of the page. */
export function ReportCards({
  report: { lead, title, tables, charts, notes },
  look,
  children,
}: {
  report: Report;
  look: Look;
  /** What can be done with the answer. */
  children: ComponentChildren;
}) {
  const filled = tables.filter(({ rows }) => rows.length > 0);
  return (
    <>
      <section class="card answer">
        <p class="lead">{lead}</p>
        {filled.map((table) => !table.onlyInReport && <TableSection {...table} />)}
        {children}
        {[`${title}.`, ...notes].map((note) => (
          <p class="hint">{note}</p>
        ))}
      </section>
      {filled.map(
        (table) =>
          table.onlyInReport && (
            <details class="card folded">
              <summary>
                <h2>{table.title}</h2>
              </summary>
              <TableSection {...table} />
            </details>
          ),
      )}
      {charts.map(({ title: name, chart }) => (
        <section class="card">
          <h2>{name}</h2>
          <ChartBox chart={chart} look={look} />
        </section>
      ))}
    </>
  );
}
