import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { grouped } from '../../src/rules/errors.js';
import { type Badge, inkOn } from '../../src/views/theme.js';
import { describeProblem } from '../problem.js';
import { readFigure } from './figure.js';
import { goToError } from './typing.js';

interface TextBoxProps {
  label: ComponentChildren;
  value: string;
  /** Takes the text up, when the field is left or Enter is pressed. If it throws, the text stays, with the reason, to be mended. */
  onCommit: (text: string) => void;
  /** What Enter does besides, once the text is taken. */
  onEnter?: () => void;
  numeric?: boolean;
  placeholder?: string;
}

export function TextBox({ label, value, onCommit, onEnter, numeric, placeholder }: TextBoxProps) {
  const id = useId();
  const [draft, setDraft] = useState<{ text: string; over: string; problem?: string } | null>(null);
  const current = draft?.over === value ? draft : null;
  // Or the text would come back with the value, as after Undo and Redo.
  useLayoutEffect(() => setDraft(null), [value]);
  function commit(text: string): boolean {
    try {
      if (text !== value) onCommit(text);
      setDraft(null);
      return true;
    } catch (error) {
      setDraft({ text, over: value, problem: describeProblem(error) });
      return false;
    }
  }
  return (
    <label class="field">
      <span id={id}>{label}</span>
      <input
        type="text"
        value={current?.text ?? value}
        inputMode={numeric ? 'decimal' : 'text'}
        placeholder={placeholder}
        autocomplete="off"
        data-typing={current ? '' : undefined}
        aria-labelledby={id}
        aria-invalid={current?.problem !== undefined}
        aria-describedby={current?.problem && `${id}-problem`}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) =>
          setDraft({ ...current, text: currentTarget.value, over: value })
        }
        onBlur={({ currentTarget }) => current && commit(currentTarget.value)}
        onKeyDown={({ key, currentTarget }) => {
          if (key === 'Escape') setDraft(null);
          if (
            key === 'Enter' &&
            commit(currentTarget.value) &&
            onEnter &&
            !goToError(currentTarget)
          )
            onEnter();
        }}
      />
      {current?.problem && (
        <small id={`${id}-problem`} class="error" role="alert">
          {current.problem}
        </small>
      )}
    </label>
  );
}

interface CountBoxProps extends Pick<TextBoxProps, 'label' | 'onEnter'> {
  value: number | null;
  /** Left out where `onCommit` has the rules check it. */
  range?: readonly [number, number];
  onCommit: (value: number) => void;
  /** What an empty box means, where it may be left empty. */
  empty?: { placeholder: string; onCommit: () => void };
  /** Shown without its thousands marked, as a seed is. */
  plain?: boolean;
}

export function CountBox({ value, range, onCommit, empty, plain, ...rest }: CountBoxProps) {
  return (
    <TextBox
      {...rest}
      value={value === null ? '' : plain ? String(value) : grouped(value)}
      placeholder={empty?.placeholder}
      // A phone's keypad for figures has no minus sign.
      numeric={range !== undefined && range[0] >= 0}
      onCommit={(text) =>
        empty && text.trim() === ''
          ? empty.onCommit()
          : onCommit(readFigure(text, ...(range ?? [])))
      }
    />
  );
}

interface ChoiceProps<Value> {
  label: ComponentChildren;
  value: Value;
  choices: readonly Value[];
  getTitle?: (choice: Value) => string;
  /** The heading that a choice stands under, in a long menu. */
  getGroup?: (choice: Value) => string;
  onChoose: (choice: Value) => unknown;
}

export function Choice<Value extends string | number>({
  label,
  value,
  choices,
  getTitle = String,
  getGroup = () => '',
  onChoose,
}: ChoiceProps<Value>) {
  const groups = [...new Set(choices.map(getGroup))];
  const within = (group: string) => choices.filter((choice) => getGroup(choice) === group);
  function choose(select: HTMLSelectElement): void {
    const chosen = groups.flatMap(within)[select.selectedIndex];
    // Put back, in case the choice is refused. If it is taken, the next drawing shows it.
    select.value = String(value);
    if (!goToError()) onChoose(chosen);
  }
  return (
    <label class="field">
      <span>{label}</span>
      <select value={String(value)} onChange={({ currentTarget }) => choose(currentTarget)}>
        {groups.map((group) => {
          const options = within(group).map((choice) => (
            <option value={String(choice)}>{getTitle(choice)}</option>
          ));
          return group ? <optgroup label={group}>{options}</optgroup> : options;
        })}
      </select>
    </label>
  );
}

export function Tick({
  label,
  value,
  onChoose,
}: {
  label: ComponentChildren;
  value: boolean;
  onChoose: (value: boolean) => boolean;
}) {
  return (
    <label class="field tick">
      <span>{label}</span>
      <input
        type="checkbox"
        checked={value}
        onChange={({ currentTarget }) => void (onChoose(!value) || (currentTarget.checked = value))}
      />
    </label>
  );
}

export function Dot({ badge: { colour, mark } }: { badge: Badge }) {
  return (
    <span class="dot" aria-hidden="true" style={{ background: colour, color: inkOn(colour) }}>
      {mark}
    </span>
  );
}
