import { makeVariants } from '../../src/commands/compare/answer.js';
import { LIGHT } from '../../src/views/theme.js';
import { download } from '../download.js';
import { AskButton } from '../parts/ask-button.js';
import { describeProblem } from '../problem.js';
import type { Page } from '../store/page.js';
import { SaveBoardButton } from '../setup/board-card.js';
import { saveGame } from '../setup/files.js';
import type { ShownAnswer, OfferedChange } from './answer.js';
import { splitSettings } from './settings.js';

/** Takes up a change that an answer tried, or hands the answer out. */
export function AnswerActions({ answer, page }: { answer: ShownAnswer; page: Page }) {
  const { question, game } = page.state;

  function takeUp({ vs }: OfferedChange): void {
    if (!page.changeGame((former) => makeVariants(former, { vs })[0].game)) return;
    const rest = splitSettings(question.vs).filter((setting) => !vs.includes(setting));
    // The balance is measured again, but a change that is kept is no longer one to try.
    page.update({
      question: { ...question, asked: question.kind === 'balance', vs: rest.join(' ') },
    });
    page.tell(`The game now has ${vs.length > 1 ? 'these changes' : 'this change'}.`, {
      title: 'Take it back',
      take: page.undo,
    });
  }

  async function saveReport(): Promise<void> {
    const { reportHtml } = await import('../../src/views/report/document.js');
    download(`${question.kind}.html`, reportHtml(answer.reportIn(LIGHT)));
  }

  return (
    <div class="row">
      {!question.ofReplay &&
        answer.offers?.map((offer) => <button onClick={() => takeUp(offer)}>{offer.title}</button>)}
      <button
        onClick={() =>
          void saveReport().catch((error: unknown) => page.tell(describeProblem(error)))
        }
      >
        Save as a report
      </button>
      {answer.board && <SaveBoardButton game={{ ...game, board: answer.board }} />}
      {question.kind === 'balance' && (
        <>
          <AskButton page={page} kind="tune">
            Tune it
          </AskButton>
          <SaveBoardButton game={game} />
          <button onClick={() => saveGame(game)}>Save board and rules</button>
        </>
      )}
    </div>
  );
}
