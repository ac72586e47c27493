import { useEffect, useState } from 'preact/hooks';
import { boardSummary, boardTable } from '../../src/commands/board/figures.js';
import { printedBoard } from '../../src/rules/presets.js';
import { TableSection } from '../../src/views/report/table-section.js';
import { AskButton } from '../parts/ask-button.js';
import { Choice } from '../parts/fields.js';
import { plainly } from '../problem.js';
import type { Page } from '../store/page.js';
import { ColumnMenus } from './columns.js';
import { DraftTable, type Typed } from './draft-table.js';
import { useInSight } from './in-sight.js';
import type { Loading } from './loading.js';

/** How a file was read, or why it could not be, with the ways to put that right. */
export function ReadingCard({
  loading: { loaded, load, loadDraft, dismiss },
  page,
}: {
  loading: Loading;
  page: Page;
}) {
  const card = useInSight(loaded?.file, 'start');
  const [typed, setTyped] = useState<Typed>({});
  useEffect(() => setTyped({}), [loaded?.file]);
  if (loaded === null) return null;
  const { file, options, layout, board, error, draft, assumed = [], warnings = [] } = loaded;
  // The game has gone on to another board. One that is only edited keeps its name.
  if (board && board.name !== printedBoard(page.state.game).name) return null;
  const { sheets = [], sheet = '' } = layout;
  return (
    <section ref={card} class="card reading" aria-label="The file">
      {board ? (
        <p class="lead">{boardSummary(board)}</p>
      ) : (
        <p class="error" role="alert">
          <b>{file.name}</b> is not loaded. {error}
        </p>
      )}
      {warnings.map((warning) => (
        <p class="error">{plainly(warning)}</p>
      ))}
      {sheets.length > 1 && (
        <Choice
          label="Sheet"
          value={sheet}
          choices={sheet ? sheets : ['', ...sheets]}
          getTitle={(name) => name || 'Choose…'}
          onChoose={(name) => load(file, { sheet: name })}
        />
      )}
      <ColumnMenus
        layout={layout}
        chosen={options.columns}
        onChoose={(columns) => void load(file, { ...options, columns })}
      />
      {draft && (
        <DraftTable
          draft={draft}
          typed={typed}
          onType={setTyped}
          onUse={(filled) => void loadDraft(filled)}
        />
      )}
      {assumed.map((assumption) => (
        <p class="hint">{plainly(assumption)}</p>
      ))}
      {board && (
        <details class="folded">
          <summary>The board as it was read</summary>
          <TableSection {...boardTable(board)} />
        </details>
      )}
      <div class="row">
        {board && (
          <AskButton page={page} kind="balance" primary asked>
            Is it balanced?
          </AskButton>
        )}
        {options.columns !== undefined && (
          <button onClick={() => void load(file, { sheet: options.sheet })}>
            Forget my choices
          </button>
        )}
        <button onClick={dismiss}>Close</button>
      </div>
    </section>
  );
}
