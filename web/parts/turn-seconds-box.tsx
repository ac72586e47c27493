import { Field } from '../../src/rules/field.js';
import { turnSeconds } from '../../src/stats/minutes.js';
import { TextBox } from './fields.js';

interface TurnSecondsProps {
  value: number | undefined;
  /** What an empty box means. */
  placeholder?: string;
  onCommit: (seconds: number | undefined) => void;
}

export function TurnSecondsBox({ value, placeholder = 'not set', onCommit }: TurnSecondsProps) {
  return (
    <TextBox
      label="Seconds a turn, for lengths in minutes"
      value={String(value ?? '')}
      numeric
      placeholder={placeholder}
      onCommit={(text) =>
        onCommit(text.trim() === '' ? undefined : turnSeconds.read(new Field(text.trim())))
      }
    />
  );
}
