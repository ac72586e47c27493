import { useMemo } from 'preact/hooks';
import { isDeed } from '../../src/rules/board.js';
import type { GameFile } from '../../src/rules/game-file.js';
import { LIMITS } from '../../src/rules/limits.js';
import { readSetup } from '../../src/rules/setup.js';
import { Field } from '../../src/rules/field.js';
import { messageOf } from '../../src/rules/errors.js';
import { TableCentre } from '../../src/views/board/centre.js';
import { startingScene } from '../../src/views/replay.js';
import type { Report } from '../../src/views/report/report.js';
import { decimal } from '../../src/views/wording.js';
import { BoardFrame } from '../parts/board-frame.js';
import { Choice, TextBox } from '../parts/fields.js';
import { Odds } from '../parts/odds.js';
import { ReportCards } from '../parts/report-cards.js';
import { WorkStatus } from '../parts/work-status.js';
import type { ViewProps } from '../view.js';
import { useWork } from '../work.js';
import { askWorker } from '../workers.js';
import { QuestionForm } from './forms.js';
import { type Kind, KINDS, type Question } from './question-link.js';
import { answerQuestion } from './question.js';

function Asking({ page, look, game }: ViewProps & { game: GameFile }) {
  const { state, update, tell } = page;
  const setup = useMemo(() => readSetup(game), [game]);
  const { board, players, next } = setup;
  const onBoard = state.question.squares.filter((square) => square < board.squares.length);
  const partner =
    state.question.partner === next || state.question.partner >= players.length
      ? (next + 1) % players.length
      : state.question.partner;
  const question = { ...state.question, squares: onBoard, partner };
  const { kind, squares } = question;
  const work = useWork<Report>(
    question.asked
      ? JSON.stringify([
          question,
          game,
          state.seed,
          ['exact', 'balance'].includes(kind) && look.theme,
        ])
      : null,
    (controls) => answerQuestion(question, game, state.seed, controls, look.theme),
  );
  const change = (changed: Partial<Question>) => {
    update({ question: { ...question, asked: false, ...changed } });
    return true as const;
  };

  function onPick(square: number): void {
    if (kind === 'bid' || (kind === 'exact' && question.turns > 0)) change({ squares: [square] });
    if (kind !== 'trade' || !isDeed(board.squares[square])) return;
    change({
      squares: squares.includes(square)
        ? squares.filter((each) => each !== square)
        : [...squares, square],
    });
  }

  function setGames(text: string): boolean {
    try {
      return change({
        games: text.trim() === '' ? null : new Field(text, 'Games').integer(1, LIMITS.games),
      });
    } catch (error) {
      tell(messageOf(error));
      return false;
    }
  }

  const report = work.result;
  const picture = report?.picture;
  const scene = { ...startingScene(setup), mover: next };
  const subtitle = question.ofReplay
    ? `Game ${decimal(state.gameNumber)}, after turn ${decimal(setup.played.turns)}`
    : `${players[next].name} to play`;
  return (
    <>
      <BoardFrame
        board={board}
        look={picture?.look ?? { ...look, scene }}
        marked={squares}
        onPick={onPick}
      >
        {picture ? (
          picture.centre
        ) : (
          <TableCentre board={board} scene={scene} subtitle={subtitle} look={look} />
        )}
      </BoardFrame>
      <div class="side" aria-busy={work.progress !== undefined}>
        <section class="card" aria-label="The question">
          <Choice
            label="Question"
            value={kind}
            choices={Object.keys(KINDS) as Kind[]}
            titleOf={(each) => KINDS[each]}
            onChoose={(chosen) => change({ kind: chosen, squares: [], games: null })}
          />
          <QuestionForm question={question} change={change} setup={setup} tell={tell} />
          <div class="row">
            {kind !== 'exact' && (
              <TextBox
                label="Games"
                value={question.games ?? ''}
                placeholder="as needed"
                numeric
                onCommit={setGames}
              />
            )}
            {question.ofReplay && (
              <button onClick={() => change({ ofReplay: false })}>Use the set-up instead</button>
            )}
            <button class="primary" onClick={() => change({ asked: true })}>
              Answer
            </button>
          </div>
          <WorkStatus work={work} />
        </section>
        {report && <ReportCards report={report} look={look} />}
        {!question.asked && (
          <Odds of={JSON.stringify(game)} position={() => game} seed={state.seed} look={look} />
        )}
      </div>
    </>
  );
}

/** Asks about the set-up, or about the turn being watched. */
export function AskView(props: ViewProps) {
  const {
    state: { game, seed, gameNumber, turn, question },
    update,
  } = props.page;
  const moment = { game, seed, gameNumber, turn };
  const { result, error } = useWork<GameFile>(
    question.ofReplay ? JSON.stringify(moment) : null,
    () => askWorker('position', moment),
  );
  if (!question.ofReplay) return <Asking {...props} game={game} />;
  if (result) return <Asking {...props} game={result} />;
  return (
    <section class="card">
      <p class={error ? 'error' : 'hint'}>{error ?? 'Playing up to that turn…'}</p>
      <button onClick={() => update({ question: { ...question, ofReplay: false, asked: false } })}>
        Use the set-up instead
      </button>
    </section>
  );
}
