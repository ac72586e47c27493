import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { simulateOn } from '../src/commands/simulate/answer.js';
import { LIMITS } from '../src/rules/limits.js';
import { readSetup } from '../src/rules/setup.js';
import { type SimulateResult, withMinutes } from '../src/stats/summary.js';
import { Heading, RunCentre } from '../src/views/board/centre.js';
import { HEAT_TITLES, makeHeats, STATISTICS } from '../src/views/board/heat.js';
import { lengthChart, winRateChart } from '../src/views/charts/run.js';
import { timelineCharts } from '../src/views/charts/timeline.js';
import { shownResult } from '../src/views/names.js';
import { timelineLead } from '../src/views/timeline-figures.js';
import { boardCaveat, howManyMinutes, limitName, whoWins } from '../src/views/verdicts.js';
import { counted, meanRange, meanValue, percent, percentRange } from '../src/views/wording.js';
import { anotherReplay } from './ask/replayed.js';
import { THE_END } from './store/link.js';
import type { Page } from './store/page.js';
import { BoardFrame } from './parts/board-frame.js';
import { ChartBox } from './parts/chart-box.js';
import { Choice, CountBox, Dot, Tick } from './parts/fields.js';
import { SeedBox } from './parts/seed-box.js';
import { TurnSecondsBox } from './parts/turn-seconds-box.js';
import { WorkStatus } from './parts/work-status.js';
import { plainly } from './problem.js';
import type { ViewProps } from './view.js';
import { useWork, type WorkState } from './store/work.js';

/** The run that the page's state describes. A link to one that was stopped plays as many games as that did. */
function useRun(page: Page): WorkState<SimulateResult> {
  const { game, seed, games, stoppedAt, timeline } = page.state;
  const key = JSON.stringify([game, seed, games, timeline]);
  const run = useWork<SimulateResult>('run', key, ({ runner, signal, onProgress }) =>
    simulateOn(runner, game, { games: stoppedAt ?? games, seed, timeline, signal, onProgress }),
  );
  const played = run.progress ? undefined : run.result?.games;
  useEffect(() => {
    const at = played === undefined ? stoppedAt : played < games ? played : null;
    if (at !== stoppedAt) page.update({ stoppedAt: at });
  }, [key, played]);
  return run;
}

function OpenAGame({
  page: { update, setPlaying, state },
  look,
  result,
}: ViewProps & { result: SimulateResult }) {
  function open(gameNumber: number): void {
    setPlaying(false);
    update({ view: 'watch', gameNumber, ...anotherReplay(state, THE_END) });
  }
  const extremes = [
    ['Shortest', result.shortest],
    ['Longest', result.longest],
  ] as const;
  const [number, setNumber] = useState(Math.min(state.gameNumber, result.games));
  // Enter and a tap on Open act before the typed number has been drawn.
  const typed = useRef(number);
  return (
    <section class="card">
      <h2>Open a game of this run</h2>
      <div class="row">
        {extremes.map(
          ([title, game]) =>
            game && (
              <button onClick={() => open(game.gameNumber)}>
                {title}: {counted(game.turns, 'turn')}
              </button>
            ),
        )}
        {result.players.map(
          ({ name, firstWin }) =>
            firstWin !== null && (
              <button onClick={() => open(firstWin)}>
                <Dot badge={look.badgeFor(name)} /> Won by {name}
              </button>
            ),
        )}
      </div>
      <div class="row">
        <CountBox
          label="Game number"
          value={number}
          range={[1, result.games]}
          onCommit={(value) => setNumber((typed.current = value))}
          onEnter={() => open(typed.current)}
        />
        <button onClick={() => open(typed.current)}>Open</button>
      </div>
    </section>
  );
}

function Findings(props: ViewProps & { result: SimulateResult }) {
  const { result, setup, look, page } = props;
  const minutes = howManyMinutes(withMinutes(result, page.state.turnSeconds));
  const { turns, finishedTurns, atLimit, limitRate, warnings } = result;
  return (
    <>
      <section class="card">
        <p class="lead">{plainly(whoWins(result), setup)}</p>
        <ChartBox chart={winRateChart(result)} look={look} />
        {[boardCaveat(setup), ...warnings].map(
          (note) => note && <p class="hint">{plainly(note, setup)}</p>,
        )}
      </section>
      <section class="card">
        <p>
          A game takes <b>{meanValue(turns)} turns</b> on average ({meanRange(turns)}).{' '}
          {atLimit > 0 &&
            `${counted(atLimit, 'game')}, or ${percent(limitRate.value)} (${percentRange(limitRate)}), reached ${limitName(setup)}. `}
          {atLimit > 0 &&
            finishedTurns &&
            `Those that finished took ${meanValue(finishedTurns)} turns (${meanRange(finishedTurns)}).`}
        </p>
        {minutes && <p>{minutes}</p>}
        <ChartBox chart={lengthChart(result)} look={look} />
      </section>
      {result.timeline && (
        <section class="card" aria-label="Round by round">
          <p>{timelineLead(result)}</p>
          {timelineCharts(result).map(({ chart }) => (
            <ChartBox chart={chart} look={look} />
          ))}
        </section>
      )}
      <OpenAGame {...props} />
    </>
  );
}

export function AnalyseView(props: ViewProps) {
  const {
    page,
    setup: { board },
  } = props;
  const run = useRun(page);
  const { state, update } = page;
  const result = useMemo(() => shownResult(run.result, readSetup(state.game)), [run.result]);
  const look = { ...props.look, heats: result ? makeHeats(result, board, state.statistic) : [] };
  return (
    <>
      <BoardFrame board={board} look={look}>
        {result ? (
          <RunCentre board={board} result={result} look={look} />
        ) : (
          <Heading title={board.name} subtitle={run.error ? '' : 'Playing…'} look={look} />
        )}
      </BoardFrame>
      <div class="side" aria-busy={run.progress !== undefined}>
        <section class="card inputs" aria-label="The run">
          <div class="row">
            <CountBox
              label="Games"
              value={state.games}
              range={[1, LIMITS.games]}
              onCommit={(games) => update({ games, stoppedAt: null })}
            />
            <SeedBox page={page} />
          </div>
          <Choice
            label="Beside the share of winners who owned each deed"
            value={state.statistic}
            choices={STATISTICS}
            getTitle={(each) => HEAT_TITLES[each]}
            onChoose={(statistic) => update({ statistic })}
          />
          <TurnSecondsBox
            value={state.turnSeconds}
            onCommit={(turnSeconds) => update({ turnSeconds })}
          />
          <Tick
            label="Show worth and inequality, round by round"
            value={state.timeline}
            onChoose={(timeline) => (update({ timeline }), true)}
          />
          <WorkStatus
            work={run}
            stopped={
              state.stoppedAt === null
                ? undefined
                : `Stopped after ${counted(state.stoppedAt, 'game')}.`
            }
            onResume={() => {
              update({ stoppedAt: null });
              run.resume();
            }}
          />
        </section>
        {result && (
          <div class="side finding">
            <Findings {...props} result={result} />
          </div>
        )}
      </div>
    </>
  );
}
