import { useRef, useState } from 'preact/hooks';
import { messageOf } from '../../src/rules/errors.js';
import type { GameFile } from '../../src/rules/game-file.js';
import { PRESET_NAMES, PRESETS } from '../../src/rules/presets.js';
import { setupWarnings } from '../../src/rules/warnings.js';
import { freshGame } from '../link.js';
import { Choice } from '../parts/fields.js';
import type { ViewProps } from '../view.js';
import { clearPosition } from './edits.js';
import { openGame, saveGame } from './files.js';
import { Players } from './players.js';
import { PositionEditor } from './position-editor.js';
import { Switches } from './switches.js';

export function SetupView(given: ViewProps) {
  const { setup, page } = given;
  const { state, update, tell } = page;
  const [earlier, setEarlier] = useState<GameFile[]>([]);
  const chooser = useRef<HTMLInputElement>(null);

  function changeGame(change: (game: GameFile) => GameFile): boolean {
    const taken = page.changeGame(change);
    if (taken) setEarlier([...earlier, state.game]);
    return taken;
  }

  function undo(): void {
    page.changeGame(() => earlier[earlier.length - 1]);
    setEarlier(earlier.slice(0, -1));
  }

  async function load(input: HTMLInputElement): Promise<void> {
    const file = input.files?.item(0);
    try {
      const game = file && (await openGame(file));
      if (game) changeGame(() => game);
    } catch (error) {
      tell(messageOf(error));
    }
    // So that the same file can be loaded again once it is mended.
    input.value = '';
  }

  const props = { ...given, page: { ...page, changeGame } };
  return (
    <>
      <PositionEditor {...props} />
      <div class="side">
        <section class="card" aria-label="The game">
          <Choice
            label="Preset"
            value={setup.preset}
            choices={PRESET_NAMES}
            onChoose={(preset) => changeGame(() => freshGame(preset))}
          />
          <p class="hint">{PRESETS[setup.preset].help}.</p>
          {setupWarnings(setup).map((warning) => (
            <p class="error">{warning}</p>
          ))}
          <div class="row">
            <button class="primary" onClick={() => update({ view: 'analyse' })}>
              Who wins?
            </button>
            <button disabled={earlier.length === 0} onClick={undo}>
              Undo
            </button>
            <button onClick={() => changeGame((game) => clearPosition(game, setup))}>
              Reset the start
            </button>
            <button onClick={() => chooser.current?.click()}>Load a file</button>
            <button onClick={() => saveGame(state.game)}>Save as a file</button>
            <input
              ref={chooser}
              type="file"
              hidden
              onChange={({ currentTarget }) => void load(currentTarget)}
            />
          </div>
        </section>
        <Players {...props} />
        <Switches {...props} />
      </div>
    </>
  );
}
