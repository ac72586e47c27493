import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export const COMPILED = {
  // Vitest's own loader wraps every call from one module to another, and games then take twice as long.
  // So a test that imports from src/ gets the compiler's output, which Node loads itself.
  alias: [
    { find: /^(\.\.\/)+src\//, replacement: fileURLToPath(new URL('build/src/', import.meta.url)) },
  ],
  server: { deps: { external: [/\/(dist|build\/src)\//] } },
};

export default defineConfig({
  test: {
    ...COMPILED,
    globalSetup: 'test/support/build.ts',
    projects: [
      {
        extends: true,
        // One process runs file after file, so that the sources are loaded and warmed up once.
        test: {
          name: 'node',
          include: ['test/**/*.test.ts'],
          exclude: ['test/page/**'],
          isolate: false,
          // Tests keep events that the engine mostly drops, and play ever new rules. Left to itself, V8 then
          // spends a third of the time in collecting old garbage and in compiling again.
          execArgv: [
            '--no-allocation-site-pretenuring',
            '--min-semi-space-size=32',
            '--max-inlined-bytecode-size-cumulative=200',
          ],
        },
      },
      { extends: true, test: { name: 'page', include: ['test/page/**/*.test.ts'] } },
    ],
    maxWorkers: '100%',
    // The tests start hundreds of processes, none of which needs certificates that are slow to load.
    env: { NODE_EXTRA_CA_CERTS: '' },
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
