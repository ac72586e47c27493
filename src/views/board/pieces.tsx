import type { Face } from '../../rules/game-file.js';
import { type Badge, inkOn, type Theme } from '../theme.js';
import { type Box, inset, boxCentre, within } from './geometry.js';
import { Label } from './label.js';

export function Token({
  x,
  y,
  radius,
  badge,
  ring,
}: {
  x: number;
  y: number;
  radius: number;
  badge: Badge;
  ring: string;
}) {
  return (
    <g>
      <circle
        cx={x}
        cy={y}
        r={radius}
        fill={badge.colour}
        stroke={ring}
        stroke-width={radius / 6}
      />
      <text
        x={x}
        y={y + 0.41 * radius}
        font-size={1.15 * radius}
        font-weight={700}
        text-anchor="middle"
        fill={inkOn(badge.colour)}
      >
        {badge.mark}
      </text>
    </g>
  );
}

/** Tokens side by side in a box, overlapping if they must. */
export function Tokens({
  box,
  badges,
  radius,
  ring,
}: {
  box: Box;
  badges: Badge[];
  radius: number;
  ring: string;
}) {
  const { x, y } = boxCentre(box);
  const step = Math.min(
    2 * radius + 2,
    (box.width - 2 * radius - 4) / Math.max(1, badges.length - 1),
  );
  return (
    <>
      {badges.map((badge, index) => (
        <Token
          x={x + (index - (badges.length - 1) / 2) * step}
          y={y}
          radius={radius}
          badge={badge}
          ring={ring}
        />
      ))}
    </>
  );
}

const MOST_HOUSES_DRAWN = 4;
const HOUSE = 'M-7 7V-1L0-8L7-1V7Z';
const HOTEL = 'M-15 8V-3L-9-9H9L15-3V8Z';

/** Houses or a hotel on a colour band. They differ in shape, as well as in colour. */
export function Buildings({ band, level, top }: { band: Box; level: number; top: number }) {
  const { x, y } = boxCentre(band);
  const outline = { stroke: '#111111', 'stroke-width': 1.4, 'stroke-linejoin': 'round' } as const;
  if (level === top) {
    return (
      <g
        data-piece="hotel"
        transform={`translate(${x} ${y})${band.width < band.height ? ' scale(.8)' : ''}`}
      >
        <path d={HOTEL} fill="#b3121d" {...outline} />
        <text y={5} font-size={13} font-weight={700} text-anchor="middle" fill="#ffffff">
          H
        </text>
      </g>
    );
  }
  if (level > MOST_HOUSES_DRAWN) {
    return (
      <g data-piece="house">
        <circle cx={x} cy={y} r={11} fill="#ffffff" {...outline} />
        <text x={x} y={y + 5} font-size={13} font-weight={700} text-anchor="middle" fill="#111111">
          {level}
        </text>
      </g>
    );
  }
  return (
    <>
      {Array.from({ length: level }, (_, index) => {
        const offset = (index - (level - 1) / 2) * 18;
        const at = band.width > band.height ? `${x + offset} ${y}` : `${x} ${y + offset}`;
        return (
          <path
            data-piece="house"
            d={HOUSE}
            transform={`translate(${at})`}
            fill="#ffffff"
            {...outline}
          />
        );
      })}
    </>
  );
}

/** A level that the board has its own name for, written along the band. */
export function LevelName({ band, name, theme }: { band: Box; name: string; theme: Theme }) {
  const { x, y } = boxCentre(band);
  const [depth, length] = [band.width, band.height].sort((one, other) => one - other);
  const plate = within(
    { x: x - length / 2, y: y - depth / 2, width: length, height: depth },
    Math.min(130, length - 4),
    depth,
  );
  return (
    <g
      data-piece="level"
      transform={band.width < band.height ? `rotate(-90 ${x} ${y})` : undefined}
    >
      <rect {...plate} rx={6} fill={theme.ink} />
      <Label text={name} box={plate} sizes={[21, 10]} fill={theme.tile} weight={700} />
    </g>
  );
}

/** A barred cell, for those in jail as against just visiting. */
export function Cell({ box, theme }: { box: Box; theme: Theme }) {
  const bars = Math.round(box.width / 14);
  const path = Array.from(
    { length: bars - 1 },
    (_, bar) => `M${box.x + ((bar + 1) * box.width) / bars} ${box.y}v${box.height}`,
  );
  return (
    <>
      <rect
        {...box}
        rx={4}
        fill="#f2932c"
        fill-opacity={0.28}
        stroke={theme.faint}
        stroke-width={2}
      />
      <path d={path.join('')} stroke={theme.faint} stroke-width={2} />
    </>
  );
}

/** Each face's pips, on a grid of nine. */
const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({
  box,
  face,
  theme,
  speed = false,
}: {
  box: Box;
  face: Face;
  theme: Theme;
  speed?: boolean;
}) {
  const [fill, ink] = speed ? [theme.accent, inkOn(theme.accent)] : [theme.tile, theme.ink];
  const at = (start: number, step: number) => start + box.width * (0.26 + 0.24 * step);
  return (
    <g data-piece="die" role="img" aria-label={`${speed ? 'The speed' : 'A'} die showing ${face}`}>
      <rect {...box} rx={12} fill={fill} stroke={theme.faint} stroke-width={2} />
      {typeof face === 'string' || face > PIPS.length ? (
        <Label
          text={String(face)}
          box={inset(box, 3)}
          sizes={[typeof face === 'string' ? 26 : 34, 14]}
          fill={ink}
          weight={700}
        />
      ) : (
        PIPS[face - 1].map((pip) => (
          <circle
            cx={at(box.x, pip % 3)}
            cy={at(box.y, Math.floor(pip / 3))}
            r={box.width / 11}
            fill={ink}
          />
        ))
      )}
    </g>
  );
}
