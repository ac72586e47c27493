// The third die. Doubles and the bonus for two ones look at the ordinary dice alone.
import type { Subject } from './decisions/types.js';
import type { Deed } from './deed.js';
import type { Game } from './game.js';
import { advanceTo, moveFar } from './moves.js';
import { type Player, Status } from './player.js';
import { collector } from './rents.js';
import { land } from './squares.js';
import { unpackFaces, SpeedFace, speedFaceIn, type Throw, ThrowBits } from './throw.js';

export const throwsSpeedDie = ({ rules }: Game, { lapped }: Player) =>
  rules.speedDie === 'always' || lapped;

export function isTriple(thrown: Throw): boolean {
  return (
    (thrown & ThrowBits.Doubles) !== 0 &&
    speedFaceIn(thrown) < SpeedFace.Bus &&
    2 * speedFaceIn(thrown) === (thrown & ThrowBits.Total)
  );
}

/** The square of the first such deed ahead, not counting where the player stands; -1 if there is none. */
function deedAhead(
  { spaces }: Game,
  { position }: Player,
  isWanted: (deed: Deed) => boolean,
): number {
  for (let steps = 1; steps < spaces.length; steps++) {
    const { deed, square } = spaces[(position + steps) % spaces.length];
    if (deed !== null && isWanted(deed)) return square;
  }
  return -1;
}

const isForSale = ({ owner }: Deed) => owner === null;

/** How far a bus or a triple may take a player. The first is the default move. */
export function stepsAllowed(
  game: Game,
  player: Player,
  { kind, dice: [first, second] = [] }: Subject,
): number[] {
  if (kind === 'bus') return [...new Set([first + second, first, second])];
  const { length } = game.spaces;
  const plain =
    ((Math.max(0, deedAhead(game, player, isForSale)) - player.position + length - 1) % length) + 1;
  return [...new Set([plain, ...Array.from({ length }, (_, at) => at + 1)])];
}

function chosenSteps(game: Game, player: Player, subject: Subject): number {
  const action = player.agent.decides ? player.agent.decide(subject) : null;
  return action?.type === 'move' ? action.steps : stepsAllowed(game, player, subject)[0];
}

/** Makes all the moves of a throw of three dice, and has their squares act. */
export function moveBySpeedDie(game: Game, player: Player, thrown: Throw): void {
  const face = speedFaceIn(thrown);
  const pips = (thrown & ThrowBits.Total) + (face < SpeedFace.Bus ? face : 0);
  const dice = unpackFaces(thrown, 2);
  const steps = isTriple(thrown)
    ? chosenSteps(game, player, { kind: 'triple', dice: [...dice, face] })
    : face === SpeedFace.Bus
      ? chosenSteps(game, player, { kind: 'bus', dice })
      : pips;
  land(game, player, moveFar(game, player, steps), pips);
  if (face !== SpeedFace.Tycoon || player.status !== Status.Free || game.outsToEnd === 0) return;
  const forSale = deedAhead(game, player, isForSale);
  const square =
    forSale >= 0
      ? forSale
      : deedAhead(game, player, (deed) => (collector(game, deed) ?? player) !== player);
  if (square >= 0) land(game, player, advanceTo(game, player, square), pips);
}
