// What the built page needs to be put on a home screen, and to open with no network.
import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import { build } from 'rolldown';
import type { Plugin } from 'vite';

const GREEN = '#0b6b53';
/** The house keeps to the middle, since a phone may cut the corners off. */
const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="M0 0h24v24H0z" fill="${GREEN}"/><path d="M6 18v-7l6-5.5 6 5.5v7z" fill="#fff"/></svg>`;
const ICONS = [192, 512].map((size) => ({ size, src: `icon-${size}.png` }));

const MANIFEST = {
  name: 'Rentier',
  start_url: './',
  display: 'standalone',
  theme_color: GREEN,
  background_color: GREEN,
  icons: ICONS.map(({ size, src }) => ({
    src,
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose: 'any maskable',
  })),
};

export const installable = (): Plugin => ({
  name: 'installable',
  generateBundle() {
    const emit = (fileName: string, source: string | Uint8Array) =>
      this.emitFile({ type: 'asset', fileName, source });
    emit('manifest.json', JSON.stringify(MANIFEST));
    emit('icon.svg', ICON);
    for (const { size, src } of ICONS)
      emit(
        src,
        new Resvg(ICON, { fitTo: { mode: 'width', value: size }, font: { loadSystemFonts: false } })
          .render()
          .asPng(),
      );
  },
  async writeBundle({ dir = '' }, bundle) {
    const files = Object.values(bundle).map((file) => ({
      url: file.fileName,
      revision: createHash('sha256')
        .update(file.type === 'chunk' ? file.code : file.source)
        .digest('hex'),
    }));
    await build({
      input: resolve(import.meta.dirname, 'service-worker.ts'),
      transform: {
        define: { FILES: JSON.stringify(files), 'process.env.NODE_ENV': '"production"' },
      },
      output: { file: resolve(dir, 'service-worker.js'), format: 'iife', minify: true },
    });
  },
});
