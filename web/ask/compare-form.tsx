import { valueText } from '../../src/rules/amend.js';
import { PRESETS } from '../../src/rules/presets.js';
import { SWITCH_NAMES } from '../../src/rules/switches.js';
import { listed } from '../../src/views/wording.js';
import { houseRulesFor, formatSetting } from '../house-rules.js';
import { Tick } from '../parts/fields.js';
import { TurnSecondsBox } from '../parts/turn-seconds-box.js';
import { changePreset } from '../setup/tables.js';
import type { FormProps } from './form-props.js';
import { Changes } from './setting-rows.js';
import { splitSettings, withSetting } from './settings.js';

export function CompareForm(props: FormProps) {
  const { question, change, setup, page } = props;
  const { vs, oneByOne, ofReplay } = question;
  const { rules, preset } = setup;
  const settings = splitSettings(vs);
  const usual = PRESETS[preset].rules;
  const undone = SWITCH_NAMES.filter((name) => String(rules[name]) !== String(usual[name])).map(
    (name) => formatSetting(name, usual[name]),
  );
  const houseRules = houseRulesFor(setup);
  const played = houseRules.filter(({ inForce }) => inForce).map(({ phrase }) => phrase);
  const offered = houseRules.filter(({ inForce }) => !inForce);
  // A tick says all there is to say of a rule that has no amount.
  const ticked = offered.filter(({ value }) => value === false).map(({ setting }) => setting);
  return (
    <>
      {played.length > 0 && <p>This game already has {listed(played)}.</p>}
      {preset === 'house-rules' && !ofReplay && (
        <button onClick={() => page.changeGame((game) => changePreset(game, setup, 'classic'))}>
          Start from the rule book instead
        </button>
      )}
      {undone.length > 0 && (
        <button onClick={() => change({ vs: undone.join(' ') })}>
          Compare with no house rules
        </button>
      )}
      <div class="row ticks" role="group" aria-label="House rules to add">
        {offered.map(({ title, name, value }) => (
          <Tick
            label={title}
            value={settings.some((setting) => setting.startsWith(`${name}=`))}
            onChoose={(on) => change({ vs: withSetting(vs, name, on ? valueText(value) : null) })}
          />
        ))}
      </div>
      <Changes {...props} except={ticked} />
      {settings.length > 1 && (
        <div class="row ticks">
          <Tick
            label="Try each by itself too"
            value={oneByOne}
            onChoose={(on) => change({ oneByOne: on })}
          />
        </div>
      )}
      <TurnSecondsBox
        value={question.turnSeconds}
        onCommit={(turnSeconds) => change({ turnSeconds })}
      />
    </>
  );
}
