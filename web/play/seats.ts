// Who sits where: people, and bots of three strengths.
import type { GameFile } from '../../src/rules/game-file.js';
import type { Setup } from '../../src/rules/setup.js';
import { NAMES } from '../store/link.js';

export const BOTS = {
  easy: 'master:noise=130',
  medium: 'master:noise=60',
  hard: 'master',
} as const;
/** Plays for a person when their game is analysed. */
const FOR_A_PERSON = 'trader';
export const PLAYER_KINDS = ['person', 'easy', 'medium', 'hard'] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

/** A game that was saved with other bots keeps them, and calls them by their own names. */
export const botTitle = (strategy: string) =>
  `${Object.entries(BOTS).find(([, each]) => each === strategy)?.[0] ?? strategy.split(':')[0]} bot`;

/** A player who is called after a strategy gets a name, since they may now play by another. */
export function namesAt(game: GameFile, { players }: Setup): string[] {
  const spare = NAMES.filter((name) => players.every((player) => player.name !== name));
  return players.map((_, place) => {
    const written = game.players?.[place];
    return (typeof written === 'object' && written.name) || (spare.shift() ?? `Seat ${place + 1}`);
  });
}

export function seated(
  game: GameFile,
  setup: Setup,
  sitters: readonly PlayerKind[],
  realDice: boolean,
) {
  const names = namesAt(game, setup);
  const players = sitters.map((kind, place) => {
    const written = game.players?.[place];
    const strategy = kind === 'person' ? FOR_A_PERSON : BOTS[kind];
    return { ...(typeof written === 'object' && written), name: names[place], strategy };
  });
  const file: GameFile = {
    ...game,
    engine: undefined,
    players,
    ...((game.next !== undefined || realDice) && { next: setup.next }),
    ...(realDice && { throws: undefined }),
  };
  return {
    game: JSON.parse(JSON.stringify(file)) as GameFile,
    control: sitters.flatMap((kind, place) => (kind === 'person' ? place : [])),
    realDice,
  };
}
