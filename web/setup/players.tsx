import { engineOf } from '../../src/engine/version.js';
import { amend, parseValue } from '../../src/rules/amend.js';
import { Field } from '../../src/rules/field.js';
import { LIMITS } from '../../src/rules/limits.js';
import { readStrategyRef } from '../../src/rules/strategy-ref.js';
import { chooseStrategy, strategiesOf } from '../../src/strategies/registry.js';
import { Choice, Dot, TextBox } from '../parts/fields.js';
import type { ViewProps } from '../view.js';
import { addPlayer, editPlayer, removePlayer } from './edits.js';

function PlayerRow({ page: { changeGame }, setup, look, index }: ViewProps & { index: number }) {
  const { name, strategy } = setup.players[index];
  const engine = engineOf(setup);
  const { definition, settings, key } = chooseStrategy(new Field(strategy), {}, engine);
  const parameters = Object.entries(definition.parameters ?? {});
  const tune = (parameter: string) => (text: string) =>
    changeGame((game) =>
      amend(game, `players.${index}.strategy.${parameter}`, parseValue(text, parameter)),
    );
  return (
    <div class="player" role="group" aria-label={`Player ${index + 1}`}>
      <div class="row">
        <Dot badge={look.badgeOf(name)} />
        <TextBox
          label="Name"
          value={name}
          onCommit={(text) =>
            changeGame((game) => editPlayer(game, setup, index, { name: text.trim() || undefined }))
          }
        />
        <Choice
          label="Strategy"
          value={readStrategyRef(new Field(key)).name}
          choices={Object.keys(strategiesOf(engine))}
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
                  onChoose={tune(parameter)}
                />
              ) : (
                <TextBox
                  label={declared.help}
                  value={settings[parameter]}
                  numeric
                  onCommit={tune(parameter)}
                />
              ),
            )}
          </div>
        </details>
      )}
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
