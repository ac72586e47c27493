import { resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { installable } from './installable.config.js';

const project = resolve(import.meta.dirname, '..');

/** Takes the engine as tsc compiled it, with its constants inlined, so that the page plays as fast as the command. */
const compiledSources = (): Plugin => ({
  name: 'compiled-sources',
  enforce: 'pre',
  resolveId(id) {
    const within = /^(?:\.\.\/)+(src\/.*)$/.exec(id)?.[1];
    return within && resolve(project, 'build', within);
  },
});

export default defineConfig({
  // Relative addresses, so that the files work from any folder of any host.
  base: './',
  logLevel: 'warn',
  plugins: [compiledSources(), installable()],
  worker: { plugins: () => [compiledSources()] },
  build: {
    outDir: resolve(project, 'dist/web'),
    emptyOutDir: true,
    chunkSizeWarningLimit: 1000,
    license: { fileName: 'licences.md' },
  },
});
