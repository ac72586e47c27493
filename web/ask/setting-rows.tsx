// The rows in which a comparison's changes and a search's ranges are picked and filled in.
import type { ComponentChildren } from 'preact';
import {
  applySetting,
  parseValue,
  pathKeys,
  splitSetting,
  valueText,
} from '../../src/rules/amend.js';
import { InputError } from '../../src/rules/errors.js';
import { capitalised, listed } from '../../src/views/wording.js';
import { Choice, TextBox } from '../parts/fields.js';
import { readFigure } from '../parts/figure.js';
import { splitAtEquals, switchAt, settingTitle, valueWords } from '../phrases.js';
import { plainly } from '../problem.js';
import { checkedGame } from '../store/link.js';
import { strategyTitle } from '../titles.js';
import type { FormProps } from './form-props.js';
import { type Changeable, changeables, splitSettings, withSetting } from './settings.js';

interface RowProps extends Changeable {
  title: string;
  text: string;
  put: (text: string) => void;
  /** Throws if the game cannot be played with this value. */
  check: (text: string) => void;
}

interface RowsProps extends FormProps {
  of: 'vs' | 'vary';
  /** The label of the list to pick from. */
  label: string;
  /** What a new row holds, or null for what cannot be picked. */
  first: (setting: Changeable) => string | null;
  row: (props: RowProps) => ComponentChildren;
  /** A setting as it is typed by name. */
  example: string;
  /** Settings that are on show elsewhere. */
  except?: readonly string[];
}

const settingHeading = (path: string) =>
  path && (switchAt(path) ? 'Rules' : path.startsWith('players.') ? 'Players' : 'Deeds');

function Rows(props: RowsProps) {
  const { question, change, setup, game, of, label, first, row, example, except = [] } = props;
  const all = changeables(setup, game);
  const chosen = splitSettings(question[of]);
  const paths = chosen.map((setting) => splitAtEquals(setting)[0]);
  const put = (path: string, text: string | null) =>
    change({ [of]: withSetting(question[of], path, text) });
  const title = (path: string) => capitalised(settingTitle(path, setup));
  const firsts = new Map(all.map((setting) => [setting.path, first(setting)]));
  const free = [...firsts.keys()].filter(
    (path) => firsts.get(path) !== null && !paths.includes(path),
  );
  function putByName(typed: string): void {
    // In a range, a comma can only mark thousands.
    const plain = typed.replace(/[\d,]+\.\.\S+/g, (range) => range.replaceAll(',', ''));
    const settings = splitSettings(plain).map(splitSetting);
    for (const [path, text] of settings) {
      if (of === 'vs') checkedGame(applySetting(game, `${path}=${text}`));
      else pathKeys(path);
    }
    change({ [of]: settings.reduce((all, parts) => withSetting(all, ...parts), question[of]) });
  }
  return (
    <>
      {chosen
        .filter((setting) => !except.includes(setting))
        .map(splitAtEquals)
        .map(([path, text]) => {
          const setting = all.find((each) => each.path === path) ?? { path };
          const now = setting.current !== undefined && `Now ${valueWords(setting.current, path)}.`;
          return (
            <div key={path} class="setting-row">
              <div class="row">
                {row({
                  ...setting,
                  title: title(path),
                  text,
                  put: (value) => put(path, value),
                  check: (value) => checkedGame(applySetting(game, `${path}=${value}`)),
                })}
                <button
                  data-always
                  aria-label={`Remove ${title(path)}`}
                  onClick={() => put(path, null)}
                >
                  Remove
                </button>
              </div>
              <p class="hint">
                {setting.help && `${capitalised(plainly(setting.help))}. `}
                {now}
              </p>
            </div>
          );
        })}
      <Choice
        label={label}
        value=""
        choices={['', ...free]}
        getTitle={(path) => (path ? title(path) : 'Pick from the list…')}
        getGroup={settingHeading}
        onChoose={(path) => path && put(path, firsts.get(path) ?? null)}
      />
      <details>
        <summary class="hint">Not in the list?</summary>
        <TextBox
          label="Any setting, by its place in a game file"
          value=""
          placeholder={example}
          onCommit={putByName}
        />
      </details>
    </>
  );
}

const taken = ({ range }: Changeable, typed: string) =>
  range
    ? String(readFigure(typed, ...range))
    : /^[\s$£€]*\d{1,3}(,\d{3})+\s*$/.test(typed)
      ? String(readFigure(typed))
      : typed.trim();

function changeRow(props: RowProps) {
  const { path, title, text, choices, put, check } = props;
  const words = (value: string) => valueWords(parseValue(value, path), path);
  if (choices) {
    const texts = [...new Set([...choices.map(valueText), text])];
    const named = path.endsWith('.strategy') ? strategyTitle : words;
    return <Choice label={title} value={text} choices={texts} getTitle={named} onChoose={put} />;
  }
  function commit(typed: string): void {
    const value = /^\s*(none)?\s*$/i.test(typed) ? 'null' : taken(props, typed);
    check(value);
    put(value.replaceAll(', ', ','));
  }
  return <TextBox label={title} value={words(text)} onCommit={commit} />;
}

export function Changes(props: FormProps & Pick<RowsProps, 'except'>) {
  const first = ({ current, choices }: Changeable) =>
    valueText(choices?.find((choice) => choice !== current) ?? current);
  return (
    <Rows
      {...props}
      of="vs"
      label="Add another change"
      example="board.squares.39.houseCost=100"
      first={first}
      row={changeRow}
    />
  );
}

const RANGE = /^(.+?)\.\.([^:]+)(?::(.+))?$/;
const STEPS_TO_SEARCH = 10;

function rangeRow(props: RowProps) {
  const { path, title, text, put, check } = props;
  const range = RANGE.exec(text);
  if (!range) {
    const values = text
      .split(/,(?![^[]*\])/)
      .map((each) => valueWords(parseValue(each, path), path));
    return (
      <p class="field">
        {title}: {listed(values)}
      </p>
    );
  }
  const parts = [range[1], range[2], range.at(3) ?? '1'];
  function commit(at: number, typed: string): void {
    const value = taken(props, typed);
    if (at < 2) check(value);
    else if (!(Number(value) > 0)) throw new InputError('the step must be a number above 0.');
    const [from, to, step] = parts.with(at, value);
    put(`${from}..${to}:${step}`);
  }
  return [`${title}, from`, 'To', 'In steps of'].map((label, at) => (
    <TextBox
      label={label}
      value={valueWords(Number(parts[at]))}
      onCommit={(typed) => commit(at, typed)}
    />
  ));
}

/** From half of what it is to half as much again, unless a range is declared. */
function firstRange({ choices, search, range, current }: Changeable): string | null {
  if (choices) return choices.map(valueText).join(',');
  if (search) return `${search.from}..${search.to}:${search.step}`;
  if (!range) return null;
  const middle = Number(current) || 100;
  const [from, to] = [Math.floor(middle / 2), Math.ceil(middle * 1.5)];
  const step = Math.ceil(middle / STEPS_TO_SEARCH);
  return `${current ? Math.max(range[0], from) : range[0]}..${Math.min(range[1], to)}:${step}`;
}

export function Ranges(props: FormProps) {
  return (
    <Rows
      {...props}
      of="vary"
      label="What to vary"
      example="board.squares.39.houseCost=100..300:50"
      first={firstRange}
      row={rangeRow}
    />
  );
}
