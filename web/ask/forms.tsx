import { JAIL_POLICIES } from '../../src/commands/exact/command.js';
import { parseGoal, GOALS, LENGTH_GOALS } from '../../src/commands/search/command.js';
import { jailSquare } from '../../src/rules/board.js';
import { LIMITS } from '../../src/rules/limits.js';
import { USUAL_TURN_SECONDS } from '../../src/stats/minutes.js';
import { capitalised } from '../../src/views/wording.js';
import { Choice, CountBox, Tick } from '../parts/fields.js';
import { TurnSecondsBox } from '../parts/turn-seconds-box.js';
import { BoardAndDice } from '../setup/board-card.js';
import { CompareForm } from './compare-form.js';
import type { FormProps } from './form-props.js';
import { Ranges } from './setting-rows.js';
import { TradeForm } from './trade-form.js';
import { TuneForm } from './tune-form.js';
import { advisedSeat, seatsInPlay } from './trade.js';

const GOAL_TITLES = {
  win: 'The first player wins most',
  short: 'Games are shortest',
  finish: 'Most games finish',
  fair: 'The seats are equal',
  turns: 'The typical game has a given length',
  minutes: 'The typical game takes a given time',
};

function AdvisedPlayer({ question, change, setup }: FormProps) {
  return (
    <Choice
      label="I am"
      value={advisedSeat(question, setup)}
      choices={seatsInPlay(setup)}
      getTitle={(seat) => setup.players[seat].name}
      onChoose={(advised) => change({ advised })}
    />
  );
}

export function QuestionForm(props: FormProps) {
  const { question, change, setup, page } = props;
  const picked = question.squares.length > 0 ? setup.board.squares[question.squares[0]].name : null;
  const standsOn = setup.board.squares[setup.players[advisedSeat(question, setup)].position].name;
  const aim = parseGoal(question.goal);
  const unit = aim.minutes ? 'minutes' : 'turns';
  const hasJail = jailSquare(setup.board.squares) >= 0;
  switch (question.kind) {
    case 'trade':
      return <TradeForm {...props} />;
    case 'bid':
      return (
        <>
          <AdvisedPlayer {...props} />
          <p>{picked === null ? 'Tap a deed that nobody owns.' : <b>{picked}</b>}</p>
        </>
      );
    case 'buy':
      return (
        <>
          <AdvisedPlayer {...props} />
          <p>
            I have landed on <b>{picked ?? standsOn}</b>. Tap a deed that nobody owns to land there
            instead.
          </p>
        </>
      );
    case 'compare':
      return <CompareForm {...props} />;
    case 'balance':
      return (
        <>
          <TurnSecondsBox
            value={question.turnSeconds}
            placeholder={String(USUAL_TURN_SECONDS)}
            onCommit={(turnSeconds) => change({ turnSeconds })}
          />
          <p class="hint">This plays dozens of runs. Games is the number in each.</p>
        </>
      );
    case 'tune':
      return <TuneForm {...props} />;
    case 'search':
      return (
        <>
          <Choice
            label="Goal"
            value={aim.minutes ? 'minutes' : aim.kind}
            choices={[...GOALS, 'turns', 'minutes'] as const}
            getTitle={(goal) => GOAL_TITLES[goal]}
            onChoose={(goal) =>
              change({
                goal:
                  goal === 'turns' || goal === 'minutes' ? `${goal}=${LENGTH_GOALS[goal]}` : goal,
              })
            }
          />
          {aim.kind === 'turns' && (
            <CountBox
              label={`${capitalised(unit)} in the typical game`}
              value={aim.minutes ?? aim.turns}
              range={[1, LIMITS.turns]}
              onCommit={(length) => change({ goal: `${unit}=${length}` })}
            />
          )}
          <TurnSecondsBox
            value={question.turnSeconds}
            placeholder={aim.minutes ? String(USUAL_TURN_SECONDS) : undefined}
            onCommit={(turnSeconds) => change({ turnSeconds })}
          />
          <Ranges {...props} />
          {question.vary === '' && (
            <p class="hint">With nothing picked, it tunes how {setup.players[0].name} plays.</p>
          )}
        </>
      );
    case 'exact':
      return (
        <>
          {!question.ofReplay && <BoardAndDice page={page} setup={setup} />}
          <div class="row">
            {hasJail && (
              <Choice
                label="In jail, players"
                value={question.jail}
                choices={JAIL_POLICIES}
                onChoose={(jail) => change({ jail })}
              />
            )}
            <CountBox
              label="Turns to play; 0 for the long run alone"
              value={question.turns}
              range={[0, LIMITS.turns]}
              onCommit={(turns) => change({ turns })}
            />
          </div>
          {hasJail && (
            <div class="row ticks">
              <Tick
                label="Start as a prisoner"
                value={question.inJail}
                onChoose={(inJail) =>
                  change({
                    inJail,
                    squares: [],
                    turns: inJail ? Math.max(1, question.turns) : question.turns,
                  })
                }
              />
            </div>
          )}
          <p class="hint">
            Turns are counted from {hasJail && question.inJail ? 'jail' : (picked ?? 'the start')}.
            Tap a square to start there.
          </p>
        </>
      );
    default:
      return <AdvisedPlayer {...props} />;
  }
}
