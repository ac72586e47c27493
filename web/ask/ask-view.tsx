import { useEffect, useMemo, useRef } from 'preact/hooks';
import { GOOD_PLAY, SEATED } from '../../src/analysis/options.js';
import { amend } from '../../src/rules/amend.js';
import { isDeed } from '../../src/rules/board.js';
import type { GameFile } from '../../src/rules/game-file.js';
import { LIMITS } from '../../src/rules/limits.js';
import { readSetup } from '../../src/rules/setup.js';
import { TableCentre } from '../../src/views/board/centre.js';
import { shownResult, shownSetup } from '../../src/views/names.js';
import { startingScene } from '../../src/views/replay.js';
import { decimal } from '../../src/views/wording.js';
import { BoardFrame } from '../parts/board-frame.js';
import { Choice, CountBox } from '../parts/fields.js';
import { Odds } from '../parts/odds.js';
import { ReportCards } from '../parts/report-cards.js';
import { WorkStatus } from '../parts/work-status.js';
import type { ViewProps } from '../view.js';
import { useWork } from '../store/work.js';
import { askWorker } from '../workers.js';
import { AnswerActions } from './answer-actions.js';
import { presentAnswer, findAnswer, type Found, type AskedPosition } from './answer.js';
import {
  aboutSetup,
  isAdvice,
  type QuestionKind,
  KINDS,
  type AskForm,
  turnedTo,
} from './ask-form.js';
import './ask.css';
import type { ToldDecision } from './decisions.js';
import { QuestionForm } from './forms.js';
import { useReplayed } from './replayed.js';
import { tapped } from './trade.js';
import { toggled } from './tune-form.js';

/** These ask about the board and the rules, which can be changed from here, rather than about a position. */
const OF_THE_RULES: readonly QuestionKind[] = ['compare', 'exact', 'balance', 'tune'];

const ASSUMED: Partial<Record<string, string>> = {
  [GOOD_PLAY]: 'Well',
  [SEATED]: 'By their own strategy',
};

interface AskingProps extends ViewProps, AskedPosition {
  /** Those of the turn being watched, and the one that is asked about. */
  decisions?: readonly ToldDecision[];
  decision?: ToldDecision;
}

function Asking({ page, look, game, played, decisions = [], decision }: AskingProps) {
  const { state, update, tell } = page;
  const asWritten = useMemo(() => readSetup(game), [game]);
  const setup = useMemo(() => shownSetup(asWritten), [asWritten]);
  const { board, players, next } = setup;
  const onBoard = state.question.squares.filter((square) => square < board.squares.length);
  const question = { ...state.question, squares: onBoard };
  const { kind, squares } = question;
  const work = useWork<Found>(
    'answer',
    question.asked
      ? JSON.stringify([question, game, state.seed, played && [state.game, state.gameNumber]])
      : null,
    (controls) => findAnswer(question, { game, played }, state.seed, controls),
    { isStored: true },
  );
  const change = (changed: Partial<AskForm>) => {
    update({ question: { ...question, asked: false, ...changed } });
    return true as const;
  };

  function onPick(square: number): void {
    if (decision) return;
    if (kind === 'bid' || kind === 'buy' || kind === 'exact') {
      // Exact odds need no games, so they follow the tap at once.
      change({ squares: [square], inJail: false, asked: question.asked && kind === 'exact' });
    }
    if (kind === 'tune' && isDeed(board.squares[square]))
      change({ squares: toggled(squares, square) });
    if (kind !== 'trade') return;
    const result = tapped(question, setup, square);
    tell('refusal' in result ? result.refusal : null);
    if (!('refusal' in result)) change(result);
  }

  const turnTo = (to: QuestionKind, about?: ToldDecision) =>
    change({ ...turnedTo(question, to), decision: about?.number ?? null });

  const answer = useMemo(
    () =>
      work.result &&
      presentAnswer(shownResult(work.result, asWritten), question, setup, state.seed),
    [work.result],
  );
  const form = useRef<HTMLElement>(null);
  // Where the form is under the board, a question that arrives with its answer due is brought into sight.
  useEffect(() => {
    if (question.asked)
      form.current?.querySelector('.work-status')?.scrollIntoView({ block: 'nearest' });
  }, []);
  // And so is the answer itself, once: not after Stop, nor when it follows a tap on the board.
  const isAwaited = useRef(question.asked);
  useEffect(() => {
    if (!answer || !isAwaited.current) return;
    isAwaited.current = false;
    if (!work.stopped)
      form.current?.parentElement?.querySelector('.lead')?.scrollIntoView({ block: 'nearest' });
  });
  const report = useMemo(() => answer?.reportIn(look.theme), [answer, look.theme]);
  // Advice gives only its scene, so that the players keep the colours that they have elsewhere.
  const picture = isAdvice(kind) ? undefined : report?.picture;
  const scene = report?.picture?.look.scene ?? { ...startingScene(setup), mover: next };
  const subtitle = question.ofReplay
    ? `Game ${decimal(state.gameNumber)}, ${decision ? `turn ${decimal(setup.played.turns + 1)}` : `after turn ${decimal(setup.played.turns)}`}`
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
      <div
        class={kind === 'balance' || kind === 'tune' ? 'side wide' : 'side'}
        aria-busy={work.progress !== undefined}
      >
        <section
          ref={form}
          class="card"
          aria-label="The question"
          // An answer goes as soon as one of its figures is typed over.
          onInput={({ target }) =>
            question.asked && (target as Element).matches('[type=text]') && change({})
          }
        >
          <Choice
            label="Question"
            value={kind}
            choices={Object.keys(KINDS) as QuestionKind[]}
            getTitle={(each) => KINDS[each]}
            onChoose={(chosen) =>
              turnTo(
                chosen,
                decisions.find((each) => each.kind === chosen),
              )
            }
          />
          {decisions.length > 0 && (
            <Choice
              label="About"
              value={decision ? decisions.indexOf(decision) : -1}
              choices={[...decisions.keys(), -1]}
              getTitle={(at) => (at < 0 ? 'The position after this turn' : decisions[at].question)}
              onChoose={(at) => (at < 0 ? turnTo(kind) : turnTo(decisions[at].kind, decisions[at]))}
            />
          )}
          {decision ? (
            <p>
              The choice in the game: <b>{decision.chosen}</b>.
            </p>
          ) : (
            <QuestionForm
              question={question}
              change={change}
              setup={setup}
              game={game}
              page={page}
            />
          )}
          {isAdvice(kind) && (
            <div class="row">
              <Choice
                label="From here, everyone plays"
                value={question.assume ?? GOOD_PLAY}
                choices={[...new Set([GOOD_PLAY, SEATED, question.assume ?? SEATED])]}
                getTitle={(each) => ASSUMED[each] ?? `As ${each}`}
                onChoose={(assume) => change({ assume })}
              />
              <CountBox
                label="Rounds left"
                value={question.roundsLeft ?? null}
                range={[1, LIMITS.turns]}
                onCommit={(roundsLeft) => change({ roundsLeft })}
                empty={{
                  placeholder: 'no clock',
                  onCommit: () => change({ roundsLeft: undefined }),
                }}
              />
            </div>
          )}
          <div class="row">
            {kind !== 'exact' && (
              <CountBox
                label="Games"
                value={question.games}
                range={[1, LIMITS.games]}
                onCommit={(games) => change({ games })}
                empty={{ placeholder: 'as needed', onCommit: () => change({ games: null }) }}
              />
            )}
            <button
              class="primary"
              onClick={() => {
                isAwaited.current = true;
                change({ asked: true });
                if (work.stopped) work.resume();
              }}
            >
              Answer
            </button>
          </div>
          <WorkStatus work={work} />
          {question.ofReplay && (
            <div class="row">
              <button onClick={() => update({ view: 'watch' })}>Back to the game</button>
              <button onClick={() => change(aboutSetup(question))}>Use the set-up instead</button>
            </div>
          )}
        </section>
        {answer && report && (
          <ReportCards report={report} look={look}>
            <AnswerActions answer={answer} page={page} />
          </ReportCards>
        )}
        {!question.asked && !decision && !OF_THE_RULES.includes(kind) && (
          <Odds
            of={JSON.stringify(game)}
            position={() => game}
            assume={question.assume}
            seed={state.seed}
            look={look}
          />
        )}
      </div>
    </>
  );
}

/** Asks about the set-up, or about the turn being watched. */
export function AskView(props: ViewProps) {
  const { state, update } = props.page;
  const { game, seed, gameNumber, question } = state;
  const replayed = useReplayed(state, question.ofReplay);
  const turn = question.turn ?? state.turn;
  const isOfDecision = question.decision !== null;
  // A decision is drawn on the board as its turn began, until its answer shows the very moment.
  const moment = { game, seed, gameNumber, turn: Math.max(0, turn - Number(isOfDecision)) };
  const position = useWork<GameFile>(
    'position',
    question.ofReplay ? JSON.stringify([moment, question.withTrades]) : null,
    async () => {
      const reached = await askWorker('position', moment);
      return question.withTrades ? amend(reached, 'trading', true) : reached;
    },
  );
  // The last position stays until the next is in, so that the form keeps its focus.
  const shown = useRef(position.result);
  shown.current = position.result ?? shown.current;
  if (!question.ofReplay) return <Asking {...props} game={game} />;

  const decisions = replayed.result?.decisions?.get(turn);
  const decision = decisions?.find(({ number }) => number === question.decision);
  const played = decision && {
    record: replayed.result?.record,
    turn: props.setup.played.turns + turn,
    decision: decision.number,
    build: decision.build,
  };
  const reached = position.result ?? (question.asked || position.error ? undefined : shown.current);
  if (reached && (decision || !isOfDecision))
    return <Asking {...props} game={reached} {...{ played, decisions, decision }} />;
  const error =
    position.error ??
    replayed.error ??
    (replayed.result && isOfDecision && !decision ? 'This turn has no such decision.' : undefined);
  return (
    <section class="card">
      <p class={error ? 'error' : 'hint'}>{error ?? 'Playing up to that turn…'}</p>
      <div class="row">
        <button onClick={() => update({ view: 'watch' })}>Back to the game</button>
        <button onClick={() => update({ question: aboutSetup(question) })}>
          Use the set-up instead
        </button>
      </div>
    </section>
  );
}
