// Figures and lists as every view words them, the same in any locale.
import { grouped } from '../rules/errors.js';
import type { Estimate } from '../stats/intervals.js';

export function decimal(value: number, places = 0): string {
  const [whole, fraction] = Math.abs(value).toFixed(places).split('.');
  const sign = value < 0 && Number(value.toFixed(places)) !== 0 ? '-' : '';
  return `${sign}${grouped(Number(whole))}${fraction ? `.${fraction}` : ''}`;
}

/** With a plus sign, unless it rounds to nothing. */
export function signed(value: number, places = 1): string {
  return `${Number(value.toFixed(places)) > 0 ? '+' : ''}${decimal(value, places)}`;
}

const MOST_PLACES = 4;
/** Nearer than this to 0 or 1, a share differs only by the error of its arithmetic. */
const ROUNDING_ERROR = 1e-12;

/** What is rare must not read as never, nor what is likely as always. Whole percents stay short. */
function perHundred(share: number, places: number): string {
  const gap = Math.min(share, 1 - share);
  const step = 10 ** -places;
  if (gap < ROUNDING_ERROR || 100 * gap > step / 2) return decimal(100 * share, places);
  if (places > 0 && places < MOST_PLACES) return perHundred(share, places + 1);
  return share < 0.5 ? `<${decimal(step, places)}` : `>${decimal(100 - step, places)}`;
}

export function percent(share: number, places = 1): string {
  return `${perHundred(share, places)}%`;
}

/** To two figures below 10, and whole above. */
function rough(value: number): string {
  return Math.abs(value) < 10 ? String(Number(value.toPrecision(2))) : decimal(value);
}

export function roughPercent(share: number): string {
  return share > 0.99 && share < 1 ? 'over 99%' : `${rough(100 * share)}%`;
}

/** ", give or take 3", to follow a figure; nothing where it is certain. */
export function giveOrTake({ value, low, high }: Estimate, factor = 1, unit = ''): string {
  const margin = factor * Math.max(value - low, high - value);
  return margin === 0 ? '' : `, give or take ${rough(margin)}${unit}`;
}

/** Enough decimal places to tell an interval's ends apart, within reason. */
export function placesFor({ low, high }: Estimate, factor = 1, least = 0): number {
  const width = (high - low) * factor;
  return width === 0 || low === 0 || high * factor === 100
    ? least
    : Math.max(least, Math.min(2, Math.ceil(Math.log10(2 / width))));
}

export function percentRange(estimate: Estimate, places = placesFor(estimate, 100, 1)): string {
  return `${perHundred(estimate.low, places)} to ${percent(estimate.high, places)}`;
}

export function meanValue(estimate: Estimate): string {
  return decimal(estimate.value, placesFor(estimate));
}

export function meanRange(estimate: Estimate): string {
  const places = placesFor(estimate);
  if (estimate.low === estimate.high) return 'always';
  return `${decimal(estimate.low, places)} to ${decimal(estimate.high, places)}`;
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${decimal(count)} ${count === 1 ? noun : plural}`;
}

export function listed(items: readonly string[]): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} and ${items[items.length - 1]}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Text without what a terminal would obey or XML would refuse: control codes, and marks that reorder a line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu, '\ufffd');
}
