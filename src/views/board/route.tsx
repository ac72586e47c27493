import type { Theme } from '../theme.js';
import type { Place } from './geometry.js';

/** How far down a square's side its arrow is: level with the price, clear of the name. */
const ARROW_LEVEL = 0.76;

function arrow(from: Place, to: Place): string {
  if (to.y > from.y) return `M${to.x + to.width / 2 - 12} ${to.y - 4}h24l-12 18z`;
  const way = Math.sign(to.x - from.x);
  return `M${Math.max(from.x, to.x) - 6 * way} ${from.y + ARROW_LEVEL * from.height - 10}v20l${14 * way} -10z`;
}

/** The way along rows that wind: an arrow to each next square, and a wall between rows but at the turn. */
export function Route({ places, theme }: { places: readonly Place[]; theme: Theme }) {
  const steps = places.slice(1).map((to, index) => [places[index], to] as const);
  const walls = steps
    .filter(([from, to]) => from.y === to.y && to.y > places[0].y)
    .map(([, to]) => `M${to.x} ${to.y}h${to.width}`);
  return (
    <g pointer-events="none" aria-hidden="true">
      <path d={walls.join('')} stroke={theme.ink} stroke-width={5} />
      <path
        data-piece="arrows"
        d={steps.map((step) => arrow(...step)).join('')}
        fill={theme.accent}
      />
    </g>
  );
}
