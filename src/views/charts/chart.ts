import { plot, type PlotOptions } from '@observablehq/plot';
import { type Badge, FONT, type Theme } from '../theme.js';

/** Where a chart is drawn. Outside a browser, give it a `document`. */
export interface Canvas {
  readonly width: number;
  readonly theme: Theme;
  readonly badgeFor: (name: string) => Badge;
  readonly document?: Document;
}

export type Chart = (canvas: Canvas) => Element;

const BRIEF = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

/** For an axis: 1.5K. */
export const briefAmount = (amount: number) => BRIEF.format(amount);

/** In pixels. Plot may draw half as many ticks again as it is asked for. */
const ROOM_FOR_TICK = 64;

/** No more ticks along the bottom than have room. */
function withRoomyTicks(options: PlotOptions, width: number): PlotOptions {
  const { x, marginLeft = 40, marginRight = 20 } = options;
  if (typeof x?.ticks !== 'number') return options;
  const room = Math.max(2, Math.floor((width - marginLeft - marginRight) / ROOM_FOR_TICK));
  return { ...options, x: { ...x, ticks: Math.min(x.ticks, room) } };
}

export function plotOn({ width, document }: Canvas, label: string, options: PlotOptions): Element {
  return plot({
    width,
    document,
    ariaLabel: label,
    style: { fontFamily: FONT, fontSize: '12px', background: 'none', overflow: 'visible' },
    ...withRoomyTicks(options, width),
  });
}
