import { useLayoutEffect, useRef } from 'preact/hooks';
import { TableCentre } from '../../src/views/board/centre.js';
import { layOutBoard, inset, boxCentre, type Place } from '../../src/views/board/geometry.js';
import { Token } from '../../src/views/board/pieces.js';
import type { Badge } from '../../src/views/theme.js';
import { decimal } from '../../src/views/wording.js';
import { BoardFrame } from '../parts/board-frame.js';
import type { TableProps } from './parts.js';
import type { Walk } from './playback.js';

interface WalkerProps {
  walk: Walk;
  places: readonly Place[];
  badge: Badge;
  ring: string;
}

function Walker({ walk, places, badge, ring }: WalkerProps) {
  const element = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    const frames = walk.path.map((square) => {
      const { x, y } = boxCentre(places[square]);
      return { transform: `translate(${x}px, ${y}px)` };
    });
    const timing = { duration: walk.milliseconds, easing: 'ease-in-out', fill: 'both' } as const;
    const walking = element.current?.animate(frames, timing);
    return () => walking?.cancel();
  }, [walk]);
  return (
    <g ref={element} class="walker">
      <Token x={0} y={0} radius={32} badge={badge} ring={ring} />
    </g>
  );
}

/** The board, with a frame round the square of each person and of the mover, and the token that is on its way. */
export function TableBoard({ game: { setup, playback, people }, look }: TableProps) {
  const { board } = setup;
  const { places } = layOutBoard(board.squares.length);
  const walk = matchMedia('(prefers-reduced-motion: reduce)').matches ? null : playback.walk;
  const players = playback.scene.players.map((player, seat) =>
    seat === walk?.seat ? { ...player, position: -1 } : player,
  );
  const scene = { ...playback.scene, players };
  const framed = [...people, scene.mover ?? people[0]].flatMap((seat) => players.at(seat) ?? []);
  const overlay = (
    <g aria-hidden="true" pointer-events="none">
      {framed.map(
        ({ name, position, out }) =>
          position >= 0 &&
          !out && (
            <rect
              {...inset(places[position], 0)}
              rx={6}
              fill="none"
              stroke={look.badgeFor(name).colour}
              stroke-width={7}
            />
          ),
      )}
      {walk && (
        <Walker
          walk={walk}
          places={places}
          badge={look.badgeFor(players[walk.seat].name)}
          ring={look.theme.ink}
        />
      )}
    </g>
  );
  return (
    <BoardFrame board={board} look={{ ...look, scene, overlay }}>
      <TableCentre
        board={board}
        scene={scene}
        subtitle={`Turn ${decimal(playback.turn)}`}
        look={look}
      />
    </BoardFrame>
  );
}
