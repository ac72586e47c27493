import { useLayoutEffect } from 'preact/hooks';
import type { Look } from '../../src/views/board/tile.js';
import type { Chart } from '../../src/views/charts/chart.js';
import { useWidth } from './width.js';

export function ChartBox({ chart, look: { theme, badgeOf } }: { chart: Chart; look: Look }) {
  const [element, width] = useWidth();
  useLayoutEffect(() => {
    if (width > 0) element.current?.replaceChildren(chart({ width, theme, badgeOf }));
  });
  return <div class="chart" ref={element} />;
}
