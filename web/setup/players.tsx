import { readEngine } from '../../src/engine/version.js';
import { amend } from '../../src/rules/amend.js';
import { Field } from '../../src/rules/field.js';
import type { GameFile } from '../../src/rules/game-file.js';
import { LIMITS } from '../../src/rules/limits.js';
import { readStrategyRef } from '../../src/rules/strategy-ref.js';
import { OWN_SWITCHES } from '../../src/rules/switches.js';
import { chooseStrategy, builtInStrategies } from '../../src/strategies/registry.js';
import { Choice, Dot, TextBox } from '../parts/fields.js';
import { strategyTitle, SWITCH_TITLES } from '../titles.js';
import type { ViewProps } from '../view.js';
import { addPlayer, editPlayer, removePlayer, setOwnRule } from './edits.js';
import { figuresText, readNumber } from './figures.js';
import { SwitchBox } from './switches.js';

/** An empty box leaves the player with the game's rule, which it shows faintly. */
function OwnRules({ page: { editGame }, setup, index }: ViewProps & { index: number }) {
  const own = setup.players[index].rules ?? {};
  const titles = OWN_SWITCHES.filter((name) => name in own).map((name) => SWITCH_TITLES[name]);
  return (
    <details>
      <summary class="hint">Own rules{titles.length > 0 && `: ${titles.join(', ')}`}</summary>
      <div class="settings">
        {OWN_SWITCHES.map((name) => (
          <SwitchBox
            name={name}
            value={own[name] ?? null}
            empty={figuresText(setup.rules[name])}
            onCommit={(value) =>
              editGame((game) => setOwnRule(game, setup, index, name, value ?? undefined))
            }
          />
        ))}
      </div>
    </details>
  );
}

function PlayerRow(props: ViewProps & { index: number }) {
  const {
    page: { changeGame, editGame },
    setup,
    look,
    index,
  } = props;
  const { name, strategy } = setup.players[index];
  const engine = readEngine(setup);
  const { definition, settings, key } = chooseStrategy(new Field(strategy), {}, engine);
  const parameters = Object.entries(definition.parameters ?? {});
  const tuned = (parameter: string, value: unknown) => (game: GameFile) =>
    amend(game, `players.${index}.strategy.${parameter}`, value);
  return (
    <div class="player" role="group" aria-label={`Player ${index + 1}`}>
      <div class="row">
        <Dot badge={look.badgeFor(name)} />
        <TextBox
          label="Name"
          value={name}
          onCommit={(text) =>
            editGame((game) => editPlayer(game, setup, index, { name: text.trim() || undefined }))
          }
        />
        <Choice
          label="Strategy"
          value={readStrategyRef(new Field(key)).name}
          choices={Object.keys(builtInStrategies(engine))}
          getTitle={strategyTitle}
          onChoose={(chosen) =>
            changeGame((game) => editPlayer(game, setup, index, { strategy: chosen }))
          }
        />
        <button
          aria-label={`Remove ${name}`}
          disabled={setup.players.length === LIMITS.players.min}
          onClick={() => changeGame((game) => removePlayer(game, setup, index))}
        >
          ×
        </button>
      </div>
      {parameters.length === 0 ? (
        <p class="hint">{definition.help}</p>
      ) : (
        <details>
          <summary class="hint">{definition.help}</summary>
          <div class="settings">
            {parameters.map(([parameter, declared]) =>
              'choices' in declared ? (
                <Choice
                  label={declared.help}
                  value={String(settings[parameter])}
                  choices={declared.choices}
                  onChoose={(chosen) => changeGame(tuned(parameter, chosen))}
                />
              ) : (
                <TextBox
                  label={declared.help}
                  value={String(settings[parameter])}
                  numeric
                  onCommit={(text) =>
                    editGame(
                      tuned(parameter, text.trim() === '' ? declared.default : readNumber(text)),
                    )
                  }
                />
              ),
            )}
          </div>
        </details>
      )}
      <OwnRules {...props} />
    </div>
  );
}

export function Players(props: ViewProps) {
  const { page, setup } = props;
  return (
    <section class="card">
      <h2>Players</h2>
      {setup.players.map((_, index) => (
        <PlayerRow {...props} index={index} />
      ))}
      <div class="row">
        <button
          disabled={setup.players.length === LIMITS.players.max}
          onClick={() => page.changeGame((game) => addPlayer(game, setup))}
        >
          Add a player
        </button>
      </div>
    </section>
  );
}
