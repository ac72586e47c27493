import { useLayoutEffect } from 'preact/hooks';
import type { Look } from '../../src/views/board/tile.js';
import type { Chart } from '../../src/views/charts/chart.js';
import { useWidth } from './width.js';

export function ChartBox({ chart, look: { theme, badgeFor } }: { chart: Chart; look: Look }) {
  const [element, width] = useWidth();
  useLayoutEffect(() => {
    if (width === 0) return;
    const drawn = chart({ width, theme, badgeFor });
    // Plot labels its parts, and a label is read out only on something with a role.
    for (const part of [drawn, ...drawn.querySelectorAll('[aria-label]')]) part.role = 'group';
    element.current?.replaceChildren(drawn);
  });
  return <div class="chart" ref={element} />;
}
