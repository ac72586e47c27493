import { fileURLToPath } from 'node:url';
import { Resvg, type ResvgRenderOptions } from '@resvg/resvg-js';
import { MANIFEST } from './installed.js';

const FONT_FILES = ['Inter-Regular.ttf', 'Inter-Bold.ttf'].map((name) =>
  fileURLToPath(new URL(`assets/fonts/${name}`, MANIFEST)),
);
/** What Inter may lack. Only then are the system's fonts read, which is slow and varies by machine. */
const OTHER_SCRIPTS = /[^\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\0-\u036f\u2000-\u2212\ufffd]/u;
const SHARPEST_ZOOM = 2;
/** Each takes four bytes. The longest board still gets a pixel for each unit. */
const MOST_PIXELS = 16e6;

function rendered(svg: string, sharpest: number) {
  const font: ResvgRenderOptions['font'] = {
    fontFiles: FONT_FILES,
    defaultFontFamily: 'Inter',
    loadSystemFonts: OTHER_SCRIPTS.test(svg),
  };
  // With no fonts, this only measures.
  const { width, height } = new Resvg(svg, { font: { loadSystemFonts: false }, logLevel: 'off' });
  const zoom = Math.min(sharpest, Math.sqrt(MOST_PIXELS / (width * height)));
  return new Resvg(svg, { font, fitTo: { mode: 'zoom', value: zoom }, logLevel: 'off' }).render();
}

export const renderPng = (svg: string): Uint8Array => rendered(svg, SHARPEST_ZOOM).asPng();

/** Four bytes for each: red, green, blue and opacity. */
export function renderPixels(svg: string): { width: number; height: number; pixels: Uint8Array } {
  const { width, height, pixels } = rendered(svg, 1);
  return { width, height, pixels };
}
