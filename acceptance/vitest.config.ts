import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { COMPILED } from '../vitest.config.js';

const TEN_MINUTES = 600_000;

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  test: {
    ...COMPILED,
    include: ['acceptance/**/*.test.ts'],
    // Each run already plays on every core.
    fileParallelism: false,
    testTimeout: TEN_MINUTES,
    hookTimeout: TEN_MINUTES,
  },
});
