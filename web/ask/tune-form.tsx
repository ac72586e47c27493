import { listHoldings } from '../../src/commands/balance/holdings.js';
import { TUNE } from '../../src/commands/tune/command.js';
import { LIMITS } from '../../src/rules/limits.js';
import { listed } from '../../src/views/wording.js';
import { CountBox, TextBox, Tick } from '../parts/fields.js';
import { TurnSecondsBox } from '../parts/turn-seconds-box.js';
import { type AskForm, linkedOptions } from './ask-form.js';
import type { FormProps } from './form-props.js';

const FIGURES = ['prices', 'house costs', 'rents'];

export const toggled = <Item,>(items: readonly Item[], item: Item) =>
  items.includes(item) ? items.filter((each) => each !== item) : [...items, item];

export function TuneForm({ question: { tune, squares }, change, setup }: FormProps) {
  const { seats = setup.players.length, keep = [] } = tune;
  const set = (changed: Partial<AskForm['tune']>) =>
    change({ tune: linkedOptions(TUNE, { ...tune, ...changed }) });
  const keeps = (title: string, what: string) => (
    <Tick
      label={title}
      value={keep.includes(what)}
      onChoose={() => set({ keep: toggled(keep, what) })}
    />
  );
  return (
    <>
      <div class="row">
        <TextBox
          label="Players, such as 3-5"
          value={[seats].flat().join(', ')}
          onCommit={(text) => set({ seats: text.trim() || undefined })}
        />
        <CountBox
          label="Minutes in a typical game"
          value={tune.minutes ?? null}
          range={[1, LIMITS.turns]}
          onCommit={(minutes) => set({ minutes, turns: undefined })}
          empty={{ placeholder: 'as now', onCommit: () => set({ minutes: undefined }) }}
        />
        <TurnSecondsBox value={tune.turnSeconds} onCommit={(turnSeconds) => set({ turnSeconds })} />
      </div>
      <div class="row ticks">{FIGURES.map((what) => keeps(`Keep all ${what}`, what))}</div>
      <details open={keep.some((what) => !FIGURES.includes(what))}>
        <summary>Leave a holding out</summary>
        <div class="row ticks">
          {listHoldings(setup.board, null).map(({ name }) => keeps(name, name))}
        </div>
      </details>
      <p class="hint">
        {squares.length === 0
          ? 'Tap a deed to keep its figures as they are.'
          : `Kept as they are: ${listed(squares.map((square) => setup.board.squares[square].name))}.`}
      </p>
    </>
  );
}
