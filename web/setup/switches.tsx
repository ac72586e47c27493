import {
  CLASSIC_RULES,
  SWITCH_NAMES,
  SWITCHES,
  type SwitchName,
} from '../../src/rules/switches.js';
import { houseRulesFor } from '../house-rules.js';
import { Choice, TextBox, Tick } from '../parts/fields.js';
import { readFigure } from '../parts/figure.js';
import { plainly } from '../problem.js';
import { changedSwitches, SWITCH_TITLES, valueTitle } from '../titles.js';
import type { ViewProps } from '../view.js';
import { setSwitch } from './edits.js';
import { figuresText, readFigures } from './figures.js';

const COMMON: readonly SwitchName[] = ['startCash', 'salary', 'pot', 'jailFine', 'endAt'];

function SwitchLabel({ name, changed }: { name: SwitchName; changed?: boolean }) {
  return (
    <>
      <b class={changed ? 'changed' : undefined}>{SWITCH_TITLES[name]}</b>{' '}
      {plainly(SWITCHES[name].help)}
    </>
  );
}

interface SwitchBoxProps {
  name: SwitchName;
  value: unknown;
  changed?: boolean;
  /** What an empty box means, where it may be left empty. It is then given as null. */
  empty?: string;
  onCommit: (value: unknown) => void;
}

/** A switch that is a figure, or the faces of the dice. */
export function SwitchBox({ name, value, changed, empty, onCommit }: SwitchBoxProps) {
  const read = (text: string) =>
    name === 'dice' ? [readFigures(text, null)].flat() : readFigure(text);
  return (
    <TextBox
      label={<SwitchLabel name={name} changed={changed} />}
      value={figuresText(value)}
      numeric={SWITCHES[name].type === 'integer'}
      placeholder={empty}
      onCommit={(text) =>
        onCommit(empty !== undefined && /^\s*(none)?\s*$/i.test(text) ? null : read(text))
      }
    />
  );
}

function SwitchField({ page, setup, name }: ViewProps & { name: SwitchName }) {
  const declared = SWITCHES[name];
  const value = setup.rules[name];
  const changed = changedSwitches(setup).includes(name);
  const choose = (to: unknown) => page.changeGame((game) => setSwitch(game, name, to));
  const label = <SwitchLabel name={name} changed={changed} />;
  const { squares } = setup.board;
  switch (declared.type) {
    case 'boolean':
      return <Tick label={label} value={value === true} onChoose={choose} />;
    case 'choice':
      return (
        <Choice
          label={label}
          value={String(value)}
          choices={declared.choices}
          getTitle={(choice) => valueTitle(name, choice)}
          onChoose={choose}
        />
      );
    case 'square':
      return (
        <Choice
          label={<b class={changed ? 'changed' : undefined}>{SWITCH_TITLES[name]}</b>}
          value={(Number(value) + squares.length) % squares.length}
          choices={[...squares.keys()]}
          getTitle={(square) => squares[square].name}
          onChoose={choose}
        />
      );
    default:
      return (
        <SwitchBox
          name={name}
          value={value}
          changed={changed}
          empty={declared.type === 'integer' && declared.nullable ? 'none' : undefined}
          onCommit={(to) => page.editGame((game) => setSwitch(game, name, to))}
        />
      );
  }
}

export function Switches(props: ViewProps) {
  const fields = (names: readonly SwitchName[]) => (
    <div class="settings">
      {names.map((name) => (
        <SwitchField {...props} name={name} />
      ))}
    </div>
  );
  const changed = changedSwitches(props.setup).filter((name) => !COMMON.includes(name));
  return (
    <section class="card" aria-label="House rules">
      <h2>House rules</h2>
      <div class="row ticks" role="group" aria-label="Common house rules">
        {houseRulesFor(props.setup).map(({ title, name, value, inForce }) => (
          <Tick
            label={title}
            value={inForce}
            onChoose={(on) =>
              props.page.changeGame((game) =>
                setSwitch(game, name, on ? value : CLASSIC_RULES[name]),
              )
            }
          />
        ))}
      </div>
      {fields(COMMON)}
      <details>
        <summary>All other rules{changed.length > 0 && ` (${changed.length} changed)`}</summary>
        {fields(SWITCH_NAMES.filter((name) => !COMMON.includes(name)))}
      </details>
    </section>
  );
}
