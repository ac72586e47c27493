import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const TEN_MINUTES = 600_000;

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  test: {
    include: ['acceptance/**/*.test.ts'],
    // Each run already plays on every core.
    fileParallelism: false,
    testTimeout: TEN_MINUTES,
    hookTimeout: TEN_MINUTES,
    // The built package is loaded by Node itself, as it is for a user.
    server: { deps: { external: [/\/dist\//] } },
  },
});
