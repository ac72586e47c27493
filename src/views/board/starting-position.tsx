import type { Observation } from '../../engine/position.js';
import type { Setup } from '../../rules/setup.js';
import { type Scene, makeScene, startingScene } from '../replay.js';
import type { Picture } from '../report/report.js';
import { assignBadges, LIGHT, type Theme } from '../theme.js';
import { TableCentre } from './centre.js';

export const POSITION_KEY =
  "A disc is a player's token. A strip on a deed's outer edge marks its owner.";

function isFresh({ players, played, rules }: Setup): boolean {
  return (
    played.turns === 0 &&
    players.every(
      ({ cash, position, deeds, jail, jailCards, out, skips }) =>
        cash === rules.startCash &&
        position === players[0].position &&
        deeds.length + jailCards.length === 0 &&
        jail === null &&
        !skips &&
        !out,
    )
  );
}

function makePicture(
  { board, players }: Setup,
  scene: Scene,
  [title, subtitle]: readonly [string, string],
  theme: Theme,
): Picture {
  const look = { theme, badgeFor: assignBadges(players.map(({ name }) => name)), scene };
  const centre = <TableCentre board={board} scene={scene} subtitle={subtitle} look={look} still />;
  return { title, caption: POSITION_KEY, board, look, centre };
}

/** The position that a set-up's games begin from, unless the players all start alike and afresh. */
export function startingPosition(setup: Setup, theme: Theme = LIGHT): Picture | undefined {
  if (isFresh(setup)) return undefined;
  const { players, order, next } = setup;
  const subtitle = order === 'fixed' ? `${players[next].name} to move` : 'Before the first throw';
  return makePicture(setup, startingScene(setup), ['Starting position', subtitle], theme);
}

/** A game under way. */
export function positionPicture(position: Observation, setup: Setup): Picture {
  const scene = { ...makeScene(position), mover: position.next };
  return makePicture(setup, scene, ['The position', `Turn ${position.played.turns + 1}`], LIGHT);
}
