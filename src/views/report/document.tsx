// The same library in one file, which loads in a third of the time.
import { parseHTML } from 'linkedom/worker';
import { type ComponentChild, h } from 'preact';
import { BoardPicture } from '../board/board.js';
import { htmlDocument } from '../html-document.js';
import { assignBadges, LIGHT } from '../theme.js';
import { printable } from '../wording.js';
import type { Picture, Report } from './report.js';
import { STYLE } from './style.js';
import { TableSection } from './table-section.js';

/** Between a phone's width and half a desktop's, since the drawing is scaled to both. */
const CHART_WIDTH = 420;
const LONE_CHART_WIDTH = 520;

function PictureSection({ title, caption, board, look, centre }: Picture) {
  return (
    <section>
      <h2>{printable(title)}</h2>
      <p class="caption">{printable(caption)}</p>
      {[false, true].map((compact) => (
        <div class={compact ? 'narrow' : 'wide'}>
          <BoardPicture board={board} {...look} compact={compact}>
            {centre}
          </BoardPicture>
        </div>
      ))}
    </section>
  );
}

/** A chart goes through the same renderer as the rest, so that its text and attributes are as safe. */
function copyNode(node: Node): ComponentChild {
  if (node.nodeType !== node.ELEMENT_NODE) return printable(node.textContent ?? '');
  const { localName, attributes, childNodes, textContent } = node as Element;
  return h(
    localName,
    Object.fromEntries([...attributes].map(({ name, value }) => [name, printable(value)])),
    localName === 'style' ? textContent : [...childNodes].map(copyNode),
  );
}

function ChartSections({ charts, picture }: Report) {
  const look = picture?.look ?? { theme: LIGHT, badgeFor: assignBadges([]) };
  const { document } = parseHTML('<!doctype html><html></html>');
  const width = charts.length === 1 ? LONE_CHART_WIDTH : CHART_WIDTH;
  const canvas = { width, theme: look.theme, badgeFor: look.badgeFor, document };
  return (
    <>
      {charts.map(({ title, chart }) => (
        <section class="chart">
          <h2>{printable(title)}</h2>
          <div>{copyNode(chart(canvas))}</div>
        </section>
      ))}
    </>
  );
}

export function reportHtml(report: Report): string {
  const { title, lead, tables, position, picture, notes, repeat, engine } = report;
  const filled = tables.filter(({ rows }) => rows.length > 0);
  return htmlDocument(
    title,
    STYLE,
    <>
      <header>
        <p class="brand">Rentier</p>
        <h1>{printable(title)}</h1>
        <p class="lead">{printable(lead)}</p>
      </header>
      <main>
        {filled.map((table) => !table.onlyInReport && <TableSection {...table} />)}
        {position && <PictureSection {...position} />}
        {picture && <PictureSection {...picture} />}
        <ChartSections {...report} />
        {filled.map((table) => table.onlyInReport && <TableSection {...table} />)}
        {notes.length > 0 && (
          <section>
            <h2>Notes</h2>
            <ul>
              {notes.map((note) => (
                <li>{printable(note)}</li>
              ))}
            </ul>
          </section>
        )}
      </main>
      <footer>{printable(`${repeat} · Rentier, engine ${engine}`)}</footer>
    </>,
  );
}
