import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LIMITS } from '../src/rules/limits.js';
import { readSetup } from '../src/rules/setup.js';
import { TableCentre } from '../src/views/board/centre.js';
import { worthChart } from '../src/views/charts/worth.js';
import { shownResult } from '../src/views/names.js';
import { Replay, startingScene } from '../src/views/replay.js';
import { tellEnding, tellTurns } from '../src/views/story.js';
import { counted, decimal } from '../src/views/wording.js';
import { aboutReplay, type AskForm } from './ask/ask-form.js';
import { anotherReplay, useReplayed } from './ask/replayed.js';
import { BoardFrame } from './parts/board-frame.js';
import { ChartBox } from './parts/chart-box.js';
import { Choice, CountBox, Dot } from './parts/fields.js';
import { Odds } from './parts/odds.js';
import { SeedBox } from './parts/seed-box.js';
import { goToError } from './parts/typing.js';
import type { ViewProps } from './view.js';
import { useWork } from './store/work.js';
import './watch-view.css';
import { askWorker } from './workers.js';

const STEPS = [1, 2, 3, 4, 5, 10, 25, 50, 100];
const MILLISECONDS_A_STEP = 900;
const TURNS_TOLD = 3;

interface StoryProps extends ViewProps {
  replay: Replay;
  turn: number;
  onAsk: (question: AskForm) => void;
}

function Story({ replay, turn, onAsk, page: { state }, setup, look }: StoryProps) {
  const { result } = replay;
  const names = result.start.players.map(({ name }) => name);
  const decisions = useReplayed(state).result?.decisions;
  const told = Array.from({ length: TURNS_TOLD }, (_, back) => turn - back).flatMap((at) =>
    tellTurns(replay.eventsIn(at), { board: setup.board, names }).map((each) => ({ ...each, at })),
  );
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => element.current?.scrollTo(0, 0), [replay, turn]);
  return (
    <section ref={element} class="story" aria-label="The story" tabindex={0}>
      {turn === replay.length && <p class="lead">{tellEnding(result)}</p>}
      {turn === replay.length && result.eventsCut && (
        <p>The game is too long to replay past this turn.</p>
      )}
      {turn === 0 && <p>The order of play is {names.join(', ')}.</p>}
      {told.map(({ turn: number, player, sentences, at }) => (
        <div class="told">
          <h2>
            <Dot badge={look.badgeFor(names[player])} /> Turn {decimal(number)}
          </h2>
          <p>{sentences.join(' ')}</p>
          <div class="row">
            {decisions?.get(at)?.map(({ number: decision, kind, question }) => (
              <button
                onClick={() =>
                  onAsk({ ...aboutReplay(state.question, kind, at, player), decision, asked: true })
                }
              >
                {question}
              </button>
            ))}
          </div>
        </div>
      ))}
    </section>
  );
}

export function WatchView(props: ViewProps) {
  const { page, setup, look } = props;
  const { state, update, playing, setPlaying } = page;
  const { game, seed, gameNumber } = state;
  const [step, setStep] = useState(1);
  const { result: replay, error } = useWork(
    'replay',
    JSON.stringify([game, seed, gameNumber]),
    async () =>
      new Replay(shownResult(await askWorker('play', { game, seed, gameNumber }), readSetup(game))),
  );
  const last = replay?.length ?? 0;
  const turn = Math.min(state.turn, last);
  const scene = replay?.sceneAfter(turn) ?? startingScene(setup);
  const goTo = (to: number) => update({ turn: Math.max(0, Math.min(last, to)) });
  const jumpTo = (to: number) => {
    setPlaying(false);
    goTo(to);
  };

  useEffect(() => {
    if (!playing || !replay) return;
    if (turn === last) return setPlaying(false);
    const timer = setTimeout(() => goTo(turn + step), MILLISECONDS_A_STEP);
    return () => clearTimeout(timer);
  }, [playing, replay, turn, step]);

  function togglePlaying(): void {
    if (turn === last) goTo(0);
    setPlaying(!playing);
  }

  const moment = { game, seed, gameNumber, turn };
  function ask(question: AskForm): void {
    setPlaying(false);
    update({ view: 'ask', turn, question });
  }

  const before = setup.played.turns;
  const subtitle = replay
    ? `Turn ${decimal(before + turn)} of ${decimal(replay.result.turns)}`
    : error
      ? ''
      : 'Playing…';
  return (
    <>
      <BoardFrame board={setup.board} look={{ ...look, scene }}>
        <TableCentre board={setup.board} scene={scene} subtitle={subtitle} look={look} />
      </BoardFrame>
      <div class="side">
        <section class="card replay" aria-label="Replay">
          <div class="row transport">
            <button onClick={() => jumpTo(0)}>Start</button>
            <button onClick={() => jumpTo(turn - step)}>Back</button>
            <button class="primary" onClick={togglePlaying}>
              {playing ? 'Pause' : 'Play'}
            </button>
            <button onClick={() => jumpTo(turn + step)}>Next</button>
            <button onClick={() => jumpTo(last)}>End</button>
          </div>
          <input
            type="range"
            aria-label="Turn"
            min={0}
            max={last}
            value={turn}
            onInput={({ currentTarget }) => {
              if (goToError()) currentTarget.valueAsNumber = turn;
              else jumpTo(currentTarget.valueAsNumber);
            }}
          />
          {replay ? (
            <Story {...props} replay={replay} turn={turn} onAsk={ask} />
          ) : (
            <div class="story" />
          )}
          <div class="row inputs">
            <Choice
              label="Step"
              value={step}
              choices={STEPS}
              getTitle={(turns) => counted(turns, 'turn')}
              onChoose={setStep}
            />
            <CountBox
              label="Game"
              value={gameNumber}
              range={[1, LIMITS.games]}
              onCommit={(number) => update({ gameNumber: number, ...anotherReplay(state) })}
            />
            <SeedBox page={page} />
            <button
              disabled={turn === last}
              onClick={() => ask(aboutReplay(state.question, 'trade', turn, scene.mover))}
            >
              Ask about this turn
            </button>
          </div>
          {error !== undefined && (
            <p class="error" role="alert">
              {error}
            </p>
          )}
        </section>
        {replay && turn < last && (
          <Odds
            of={JSON.stringify(moment)}
            position={() => askWorker('position', moment)}
            passing={playing}
            seed={seed}
            look={look}
          />
        )}
        {replay && (
          <section class="card finding">
            <ChartBox chart={worthChart(replay, turn)} look={look} />
          </section>
        )}
      </div>
    </>
  );
}
