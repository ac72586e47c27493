import { parseValue } from '../../src/rules/amend.js';
import { PRESETS } from '../../src/rules/presets.js';
import {
  CLASSIC_RULES,
  SWITCH_NAMES,
  SWITCHES,
  type SwitchName,
} from '../../src/rules/switches.js';
import { houseRulesFor } from '../house-rules.js';
import { Choice, TextBox, Tick } from '../parts/fields.js';
import type { ViewProps } from '../view.js';
import { setSwitch } from './edits.js';

function SwitchField({
  page: { changeGame },
  setup: { rules, preset },
  name,
}: ViewProps & { name: SwitchName }) {
  const declared = SWITCHES[name];
  const value = rules[name];
  const changed = String(value) !== String(PRESETS[preset].rules[name]);
  const set = (to: unknown) => changeGame((game) => setSwitch(game, name, to));
  const label = (
    <>
      <code class={changed ? 'changed' : undefined}>{name}</code> {declared.help}
    </>
  );
  if (declared.type === 'boolean')
    return <Tick label={label} value={value === true} onChoose={set} />;
  if (declared.type === 'choice')
    return <Choice label={label} value={String(value)} choices={declared.choices} onChoose={set} />;
  return (
    <TextBox
      label={label}
      value={value === null ? '' : String(value)}
      numeric={declared.type === 'integer'}
      placeholder={declared.type === 'integer' && declared.nullable ? 'none' : undefined}
      onCommit={(text) => set(text.trim() === '' ? null : parseValue(text, name))}
    />
  );
}

export function Switches(props: ViewProps) {
  return (
    <details class="card">
      <summary>
        <h2>House rules</h2>
      </summary>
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
      <div class="settings">
        {SWITCH_NAMES.map((name) => (
          <SwitchField {...props} name={name} />
        ))}
      </div>
    </details>
  );
}
