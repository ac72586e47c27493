import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../src/rules/errors.js';
import { Field } from '../../src/rules/field.js';
import { type Badge, inkOn } from '../../src/views/theme.js';

interface TextBoxProps {
  label: ComponentChildren;
  value: string | number;
  /** Returns whether the text was taken. If not, it stays, marked, for the user to mend. */
  onCommit: (text: string) => boolean;
  numeric?: boolean;
  placeholder?: string;
}

export function TextBox({ label, value, onCommit, numeric, placeholder }: TextBoxProps) {
  const [draft, setDraft] = useState<{ text: string; over: typeof value; refused: boolean } | null>(
    null,
  );
  const current = draft?.over === value ? draft : null;
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        value={current?.text ?? value}
        inputMode={numeric ? 'decimal' : 'text'}
        placeholder={placeholder}
        autocomplete="off"
        aria-invalid={current?.refused}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) =>
          setDraft({ text: currentTarget.value, over: value, refused: false })
        }
        onChange={({ currentTarget: { value: text } }) =>
          setDraft(onCommit(text) ? null : { text, over: value, refused: true })
        }
      />
    </label>
  );
}

interface CountBoxProps {
  label: string;
  value: number | null;
  range: readonly [number, number];
  onCommit: (value: number) => void;
  tell: (notice: string | null) => void;
  /** What an empty box means, where it may be left empty. */
  empty?: { placeholder: string; onCommit: () => void };
}

export function CountBox({ label, value, range, onCommit, tell, empty }: CountBoxProps) {
  function commit(text: string): boolean {
    try {
      if (empty && text.trim() === '') empty.onCommit();
      else onCommit(new Field(text, label).integer(...range));
      tell(null);
      return true;
    } catch (error) {
      tell(messageOf(error));
      return false;
    }
  }
  return (
    <TextBox
      label={label}
      value={value ?? ''}
      placeholder={empty?.placeholder}
      numeric
      onCommit={commit}
    />
  );
}

interface ChoiceProps<Value> {
  label: ComponentChildren;
  value: Value;
  choices: readonly Value[];
  titleOf?: (choice: Value) => string;
  onChoose: (choice: Value) => unknown;
}

export function Choice<Value extends string | number>({
  label,
  value,
  choices,
  titleOf = String,
  onChoose,
}: ChoiceProps<Value>) {
  function choose(select: HTMLSelectElement): void {
    const chosen = choices[select.selectedIndex];
    // Put back, in case the choice is refused. If it is taken, the next drawing shows it.
    select.value = String(value);
    onChoose(chosen);
  }
  return (
    <label class="field">
      <span>{label}</span>
      <select value={String(value)} onChange={({ currentTarget }) => choose(currentTarget)}>
        {choices.map((choice) => (
          <option value={String(choice)}>{titleOf(choice)}</option>
        ))}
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
