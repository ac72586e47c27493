import { writeFileSync } from 'node:fs';
import { parseHTML } from 'linkedom';
import type { Estimate } from '../src/stats/intervals.js';
import type { Chart } from '../src/views/charts/chart.js';
import { assignBadges, LIGHT } from '../src/views/theme.js';
import { decimal, percent, percentRange } from '../src/views/wording.js';

export const SEED = 1;

export const share = (estimate: Estimate) =>
  `${percent(estimate.value)} (${percentRange(estimate, 1)})`;

export function points({ value, low, high }: Estimate): string {
  const signed = (amount: number) => `${amount > 0 ? '+' : ''}${decimal(100 * amount, 1)}`;
  return `${signed(value)} (${signed(low)} to ${signed(high)})`;
}

export function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

export function commands(...lines: string[]): string {
  return ['```sh', ...lines.map((line) => `rentier ${line} --seed ${SEED}`), '```'].join('\n');
}

/** Writes a chart beside the page, and returns the line that shows it. */
export function figure(name: string, description: string, chart: Chart): string {
  const { document } = parseHTML('<!doctype html><html></html>');
  const svg = chart({ width: 560, theme: LIGHT, badgeFor: assignBadges(['-']), document });
  svg.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  svg.setAttribute('style', `background: #fff; color: ${LIGHT.ink}; font: 12px sans-serif`);
  writeFileSync(`docs/findings/${name}.svg`, `${svg.outerHTML}\n`);
  return `![${description}](findings/${name}.svg)`;
}
