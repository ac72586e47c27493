import { useEffect, useMemo } from 'preact/hooks';
import { type ReviewResult, reviewOn } from '../../src/commands/review/answer.js';
import {
  gradesTable,
  inWins,
  luckTable,
  report,
  turnsText,
} from '../../src/commands/review/report.js';
import { TableSection } from '../../src/views/report/table-section.js';
import { capitalised } from '../../src/views/wording.js';
import { download } from '../download.js';
import { ChartBox } from '../parts/chart-box.js';
import { WorkStatus } from '../parts/work-status.js';
import { describeProblem } from '../problem.js';
import type { Page } from '../store/page.js';
import { useWork } from '../store/work.js';
import { seedBeside } from './coach.js';
import type { TableProps } from './parts.js';

function Decisions({
  session,
  showReview,
  decisions,
}: Pick<TableProps, 'session' | 'showReview'> & Pick<ReviewResult, 'decisions'>) {
  return (
    <ol class="findings">
      {decisions.map((each) => (
        <li key={each.place}>
          <button onClick={() => void session.playFrom(each.place).then(() => showReview(false))}>
            <b>
              {capitalised(turnsText(each))}, {each.player}: {each.chosen}
            </b>
            <span>
              {each.isMistake ? 'Better' : 'Or else'}: {each.best}. {each.reason}
            </span>
            <span class="hint">
              {each.isMistake ? `It cost ${inWins(each.cost)}. ` : ''}
              <u>Play on from here</u>
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}

export function Review({ session, game, look, showReview, page }: TableProps & { page: Page }) {
  const { record, setup } = game;
  const key = useMemo(() => JSON.stringify(record), [record]);
  const work = useWork<ReviewResult>('review', key, ({ runner, ...controls }) =>
    reviewOn(runner, record.game, { record, seed: seedBeside(record), ...controls }),
  );
  // It would slow the coach down, so it waits while the game goes on.
  useEffect(() => {
    if (work.stopped) work.resume();
    return () => void (work.progress && work.stop());
  }, [work]);
  const { result, progress } = work;
  const told = result && report(result, setup);
  const mistakes = result?.decisions.filter(({ isMistake }) => isMistake) ?? [];
  const close = result?.decisions.filter(({ isMistake }) => !isMistake) ?? [];

  async function saveReport(): Promise<void> {
    const { reportHtml } = await import('../../src/views/report/document.js');
    if (told) download('review.html', reportHtml(told));
  }

  return (
    <div class="review" aria-busy={progress !== undefined}>
      <section class="card">
        <p class="lead" role="status">
          {told && (!progress || mistakes.length > 0) ? told.lead : 'Going over the game…'}
        </p>
        {told && <ChartBox chart={told.charts[0].chart} look={look} />}
        <WorkStatus work={work} />
        <div class="row">
          <button class="primary" onClick={() => showReview(false)}>
            Back to the game
          </button>
          <button
            disabled={!told || progress !== undefined}
            onClick={() =>
              void saveReport().catch((error: unknown) => page.tell(describeProblem(error)))
            }
          >
            Save as a report
          </button>
        </div>
      </section>
      {mistakes.length > 0 && (
        <section class="card">
          <h2>Mistakes, the costliest first</h2>
          <Decisions {...{ session, showReview }} decisions={mistakes} />
        </section>
      )}
      {result && !progress && (
        <section class="card">
          <TableSection {...gradesTable(result)} />
          <TableSection {...luckTable(result)} />
          {told?.notes.map((note) => (
            <p class="hint">{note}</p>
          ))}
        </section>
      )}
      {close.length > 0 && (
        <details class="card">
          <summary>
            <h2>Too close to call</h2>
          </summary>
          <Decisions {...{ session, showReview }} decisions={close} />
        </details>
      )}
    </div>
  );
}
