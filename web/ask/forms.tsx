import { JAIL_POLICIES } from '../../src/analysis/exact.js';
import { GOALS } from '../../src/analysis/search.js';
import { LIMITS } from '../../src/rules/limits.js';
import { PRESETS } from '../../src/rules/presets.js';
import type { Setup } from '../../src/rules/setup.js';
import { SWITCH_NAMES, SWITCHES, type SwitchName } from '../../src/rules/switches.js';
import { listed } from '../../src/views/wording.js';
import { Choice, CountBox, TextBox } from '../parts/fields.js';
import type { Question } from './question-link.js';

export interface FormProps {
  question: Question;
  change: (change: Partial<Question>) => true;
  setup: Setup;
  tell: (notice: string | null) => void;
}

const GOAL_TITLES = {
  win: 'The first player wins most',
  short: 'Games are shortest',
  finish: 'Most games finish',
  fair: 'The seats are equal',
};

function TradeForm({
  question: { squares, cash, partner },
  change,
  setup: { players, next, board },
  tell,
}: FormProps) {
  const { name, deeds } = players[next];
  const side = (mine: boolean) =>
    listed(
      squares
        .filter((square) => deeds.includes(square) === mine)
        .map((square) => board.squares[square].name),
    );
  const others = [...players.keys()].filter((seat) => seat !== next && !players[seat].out);
  const range = [0, LIMITS.balance] as const;
  return (
    <>
      <p class="hint">Tap the deeds that would change hands.</p>
      <p>
        {name} gives <b>{side(true) || 'no deed'}</b>, and gets <b>{side(false) || 'no deed'}</b>.
      </p>
      <div class="row">
        <CountBox
          label={`${name} pays`}
          value={Math.max(0, cash)}
          range={range}
          onCommit={(paid) => change({ cash: paid })}
          tell={tell}
        />
        <CountBox
          label={`${name} is paid`}
          value={Math.max(0, -cash)}
          range={range}
          onCommit={(paid) => change({ cash: 0 - paid })}
          tell={tell}
        />
        {side(false) === '' && (
          <Choice
            label="With"
            value={partner}
            choices={others}
            titleOf={(seat) => players[seat].name}
            onChoose={(seat) => change({ partner: seat })}
          />
        )}
      </div>
    </>
  );
}

function CompareForm({ question: { vs }, change, setup: { rules, preset } }: FormProps) {
  const written = (name: SwitchName, value: unknown) =>
    `${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`;
  const usual = PRESETS[preset].rules;
  const undone = SWITCH_NAMES.filter((name) => String(rules[name]) !== String(usual[name])).map(
    (name) => written(name, usual[name]),
  );
  const add = (name: SwitchName | '') =>
    name &&
    change({
      vs: `${vs} ${written(name, typeof rules[name] === 'boolean' ? !rules[name] : rules[name])}`.trim(),
    });
  return (
    <>
      <TextBox
        label="The changes"
        value={vs}
        placeholder="pot=500 players.0.cash=1000"
        onCommit={(text) => change({ vs: text })}
      />
      <Choice<SwitchName | ''>
        label="Add a switch, then edit its value above"
        value=""
        choices={['', ...SWITCH_NAMES]}
        titleOf={(name) => name && `${name}: ${SWITCHES[name].help}`}
        onChoose={add}
      />
      {undone.length > 0 && (
        <button onClick={() => change({ vs: undone.join(' ') })}>
          Compare with no house rules
        </button>
      )}
    </>
  );
}

export function QuestionForm(props: FormProps) {
  const { question, change, setup, tell } = props;
  const picked = question.squares.length > 0 ? setup.board.squares[question.squares[0]].name : null;
  switch (question.kind) {
    case 'trade':
      return <TradeForm {...props} />;
    case 'bid':
      return <p>{picked === null ? 'Tap a deed that nobody owns.' : <b>{picked}</b>}</p>;
    case 'compare':
      return <CompareForm {...props} />;
    case 'balance':
      return <p class="hint">This plays some forty runs. Games is the number in each.</p>;
    case 'search':
      return (
        <>
          <Choice
            label="Goal"
            value={question.goal}
            choices={GOALS}
            titleOf={(goal) => GOAL_TITLES[goal]}
            onChoose={(goal) => change({ goal })}
          />
          <TextBox
            label="What to vary; if nothing, the first player's strategy"
            value={question.vary}
            placeholder="salary=100..300:50 auctions=true,false"
            onCommit={(vary) => change({ vary })}
          />
        </>
      );
    case 'exact':
      return (
        <>
          <div class="row">
            <Choice
              label="In jail, players"
              value={question.jail}
              choices={JAIL_POLICIES}
              onChoose={(jail) => change({ jail })}
            />
            <CountBox
              label="Also after so many turns"
              value={question.turns}
              range={[0, LIMITS.turns]}
              onCommit={(turns) => change({ turns })}
              tell={tell}
            />
          </div>
          {question.turns > 0 && (
            <p class="hint">Counted from {picked ?? 'the start'}. Tap a square to start there.</p>
          )}
        </>
      );
    default:
      return null;
  }
}
