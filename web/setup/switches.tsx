import { amend, parseValue } from '../../src/rules/amend.js';
import { PRESETS } from '../../src/rules/presets.js';
import { SWITCH_NAMES, SWITCHES, type SwitchName } from '../../src/rules/switches.js';
import { Choice, TextBox, Tick } from '../parts/fields.js';
import type { ViewProps } from '../view.js';

function SwitchField({
  page: { changeGame },
  setup: { rules, preset },
  name,
}: ViewProps & { name: SwitchName }) {
  const declared = SWITCHES[name];
  const value = rules[name];
  const changed = String(value) !== String(PRESETS[preset].rules[name]);
  const set = (to: unknown) =>
    changeGame((game) => {
      // A fund that is switched off has no balance.
      const closed =
        to === null && (name === 'pot' || name === 'bank') ? { [`${name}Balance`]: undefined } : {};
      return { ...amend(game, name, to), ...closed };
    });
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
      <div class="settings">
        {SWITCH_NAMES.map((name) => (
          <SwitchField {...props} name={name} />
        ))}
      </div>
    </details>
  );
}
