import { Field } from '../../rules/field.js';
import { type GameFile, PLAYER_KEYS } from '../../rules/game-file.js';
import { readOptions } from '../../rules/option.js';
import { PRESETS } from '../../rules/presets.js';
import type { Setup } from '../../rules/setup.js';
import { readRandomSetup } from '../../run/random-setup.js';
import type { CommandOptions } from '../command.js';
import { TOURNAMENT } from './command.js';
import { type Fixtures, makeFixtures, type LineUp } from './line-ups.js';

export interface TournamentPlan {
  /** Its players are the entrants. */
  readonly setup: Setup;
  readonly seats: number;
  readonly fixtures: Fixtures;
  readonly deals: number;
  readonly makeGame: (lineUp: LineUp) => GameFile;
}

function checkLevelStart(file: Field): void {
  for (const player of file.at('players').list('players')) {
    for (const key of PLAYER_KEYS) {
      if (key === 'name' || key === 'strategy' || !player.at(key).given) continue;
      const hint = key === 'cash' ? " To change everyone's cash, set startCash." : '';
      player
        .at(key)
        .fail(`entrants all start alike, so give each only a name and a strategy.${hint}`);
    }
  }
  if (file.at('next').given)
    file.at('next').fail('a tournament shares out the seats itself: leave this out.');
}

/** Checks a tournament, and settles what it will play. */
export function planTournament(
  file: GameFile,
  options: CommandOptions<typeof TOURNAMENT>,
): TournamentPlan {
  const game = TOURNAMENT.withDefaults(file);
  const setup = readRandomSetup(game);
  checkLevelStart(new Field(game));
  const { games, seats = PRESETS[setup.preset].players.length } = readOptions(
    TOURNAMENT.options,
    options,
  );
  const fixtures = makeFixtures(setup.players.length, seats);
  return {
    setup,
    seats,
    fixtures,
    deals: Math.max(1, Math.round(games / fixtures.gamesInDeal)),
    makeGame: (lineUp) => ({
      ...game,
      rules: { ...game.rules, order: 'fixed' },
      players: lineUp.map((entrant) => setup.players[entrant].strategy),
    }),
  };
}
