import { useRef } from 'preact/hooks';
import { type PresetName, PRESETS } from '../../src/rules/presets.js';
import { AskButton } from '../parts/ask-button.js';
import { Choice } from '../parts/fields.js';
import { PRESET_TITLES } from '../titles.js';
import type { ViewProps } from '../view.js';
import { BoardCard } from './board-card.js';
import { clearPosition } from './edits.js';
import { saveGame } from './files.js';
import type { Loading } from './loading.js';
import { Players } from './players.js';
import { PositionEditor } from './position-editor.js';
import { ReadingCard } from './reading-card.js';
import { Switches } from './switches.js';
import { changePreset } from './tables.js';
import { Warnings } from './warnings.js';
import './setup.css';

export function SetupView(given: ViewProps & { loading: Loading }) {
  const { setup, page } = given;
  const { state, update, changeGame } = page;
  const chooser = useRef<HTMLInputElement>(null);

  function onChosen(input: HTMLInputElement): void {
    const file = input.files?.item(0);
    if (file) void given.loading.load(file);
    // So that the same file can be loaded again once it is mended.
    input.value = '';
  }

  return (
    <>
      <ReadingCard loading={given.loading} page={page} />
      <PositionEditor {...given} />
      <div class="side">
        <section class="card" aria-label="The game">
          <Choice
            label="Preset"
            value={setup.preset}
            choices={Object.keys(PRESET_TITLES) as PresetName[]}
            getTitle={(preset) => PRESET_TITLES[preset]}
            onChoose={(preset) => changeGame((game) => changePreset(game, setup, preset))}
          />
          <p class="hint">{PRESETS[setup.preset].help}.</p>
          <div class="row">
            <button class="primary" onClick={() => update({ view: 'analyse' })}>
              Who wins?
            </button>
            <AskButton page={page} kind="trade">
              Is a trade fair?
            </AskButton>
            <AskButton page={page} kind="compare">
              What do house rules do?
            </AskButton>
          </div>
          <div class="row">
            <button onClick={() => changeGame((game) => clearPosition(game, setup))}>
              Reset the start
            </button>
            <button onClick={() => chooser.current?.click()}>Load a game or a board</button>
            <button onClick={() => saveGame(state.game)}>Save as a file</button>
            <input
              ref={chooser}
              type="file"
              hidden
              onChange={({ currentTarget }) => onChosen(currentTarget)}
            />
          </div>
          <Warnings {...given} />
        </section>
        <Players {...given} />
        <Switches {...given} />
        <BoardCard {...given} />
      </div>
    </>
  );
}
