// What is always in view: what has just happened, the question of the moment, and the coach.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { inWins } from '../../src/commands/review/report.js';
import { isChance, isForced, isPhase } from '../../src/engine/decisions/legal.js';
import { inkOn } from '../../src/views/theme.js';
import { counted, decimal, listed, percent } from '../../src/views/wording.js';
import type { Advice } from './coach.js';
import { chancesNow } from './deeds.js';
import { MainButton, Panel, type TableProps } from './parts.js';
import { QuestionPanel } from './questions.js';
import { Payments } from './real-dice.js';
import type { OpenGame, Session } from './session.js';
import { latestLine } from './story.js';

const LEAST_CHANCE_WRITTEN = 0.17;

function howSure({ over }: Advice): string {
  if (over === null) return 'The coach sees nothing else worth trying.';
  return over.isClear
    ? `It is clearly better than “${over.label}”, by ${inWins(over.gain)}.`
    : `It is too close to call against “${over.label}”.`;
}

function CoachPanel({ session, advice }: { session: Session; advice: Advice }) {
  const { label, reason, intended } = advice;
  return (
    <Panel
      title={intended ? 'Are you sure? The coach has a better move' : "The coach's hint"}
      answers={
        <>
          <button data-first onClick={session.coach.drop}>
            Back
          </button>
          {intended && <button onClick={() => void session.insist(advice)}>Play mine</button>}
          <button class="primary" onClick={() => void session.follow(advice)}>
            Play this
          </button>
        </>
      }
    >
      <div class="advice" role="status">
        <p>
          <b>{label}.</b> {reason}
        </p>
        <p>{howSure(advice)}</p>
      </div>
    </Panel>
  );
}

function Ending({
  session,
  game,
  ending,
  showReview,
}: TableProps & { ending: NonNullable<OpenGame['ending']> }) {
  const { players } = game.playback.scene;
  const left = ending.ranking.filter(({ seat }) => !players[seat].out);
  const turns = counted(game.record.reached.turns, 'turn');
  const seatName = ({ seat }: { seat: number }) => game.names[seat];
  return (
    <Panel
      title={
        ending.isTie
          ? `A draw among ${listed(left.map(seatName))}, after ${turns}`
          : `${seatName(ending.ranking[0])} wins, after ${turns}`
      }
      answers={
        <>
          <button onClick={() => session.showSeats(true)}>Play again</button>
          <MainButton onClick={() => showReview(true)}>See the review</MainButton>
        </>
      }
    >
      {left.length > 1 && (
        <p class="hint">
          Worth: {listed(left.map((each) => `${seatName(each)} ${decimal(each.worth)}`))}.
        </p>
      )}
    </Panel>
  );
}

function Waiting({ session, game: { playback, names } }: TableProps) {
  return (
    <Panel
      title={`${names[playback.scene.mover ?? 0]} is playing…`}
      answers={
        <button data-first onClick={session.hurry}>
          Hurry
        </button>
      }
    />
  );
}

function ChancesBar(props: TableProps) {
  const { game, look } = props;
  const chances = chancesNow(props);
  if (!chances) return null;
  const words = game.names.map((name, seat) => `${name} ${percent(chances[seat], 0)}`);
  return (
    <div class="chances" role="img" aria-label={`Chances of winning: ${listed(words)}`}>
      {chances.map((chance, seat) => {
        const { colour } = look.badgeFor(game.names[seat]);
        return (
          <span style={{ width: `${100 * chance}%`, background: colour, color: inkOn(colour) }}>
            {chance >= LEAST_CHANCE_WRITTEN && percent(chance, 0)}
          </span>
        );
      })}
    </div>
  );
}

/** A new question takes the focus, unless that is in use elsewhere on the page. */
function useFocus() {
  const dock = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (!focused?.matches('body, main, .dock [hidden] *')) return;
    const buttons = dock.current?.querySelectorAll<HTMLElement>('[data-first]') ?? [];
    [...buttons].find((button) => !button.closest('[hidden]'))?.focus({ preventScroll: true });
  });
  return dock;
}

export function Dock(props: TableProps) {
  const { session, game } = props;
  const { question, ending, coach, isBusy, settings } = session;
  const { playback, record, realDice } = game;
  const mayAsk = question !== null && !isChance(question.kind);
  const dock = useFocus();
  const said = question && coach.advice;
  const isOnlyThrow = question !== null && isForced(question);
  const step = isOnlyThrow ? 'throw' : (question?.kind ?? (ending ? 'ended' : 'playing'));
  // A phase stays open from one action to the next. Any other question starts afresh, so that no bid is left to be seen.
  const key =
    question && isPhase(question.kind)
      ? `${playback.turn} ${question.seat} ${question.kind} ${question.when}`
      : `${step} ${record.answers.length}`;
  return (
    <section
      ref={dock}
      class={`card dock ${realDice ? 'real' : ''}`}
      aria-label="Your move"
      aria-busy={isBusy}
      data-step={step}
      data-when={isOnlyThrow ? undefined : question?.when}
    >
      <p class="latest" aria-live="polite">
        <span>{latestLine(game)}</span>
        {coach.isThinking && (
          <span class="thinking" aria-hidden="true">
            The coach is thinking…
          </span>
        )}
      </p>
      {realDice && <Payments game={game} />}
      <div key={key} class="panel" hidden={said !== null}>
        {question ? (
          <QuestionPanel {...props} question={question} />
        ) : ending ? (
          <Ending {...props} ending={ending} />
        ) : (
          <Waiting {...props} />
        )}
      </div>
      {said && (
        <div class="panel">
          <CoachPanel session={session} advice={said} />
        </div>
      )}
      {session.mayTakeBack && (
        <div class="row lesser coach">
          {settings.coach && (
            <button
              data-always
              aria-disabled={!mayAsk}
              onClick={() => mayAsk && void coach.hint(game)}
            >
              Hint
            </button>
          )}
          <button data-always aria-disabled={!session.canUndo} onClick={session.undo}>
            Take back
          </button>
          {session.canRedo && (
            <button data-always onClick={session.redo}>
              Play it again
            </button>
          )}
          <ChancesBar {...props} />
        </div>
      )}
    </section>
  );
}
