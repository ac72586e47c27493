import { defineConfig } from 'vitest/config';
import { findBrowser } from './bench/browser.js';

const hasBrowser = findBrowser() !== undefined;
if (!hasBrowser) {
  console.warn(
    'No Chromium was found, so the tests of the page (test/page) are left out. Install it, or set RENTIER_BROWSER.',
  );
}

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: hasBrowser ? [] : ['test/page/**'],
    maxWorkers: '100%',
    // The tests start hundreds of processes, none of which needs certificates that are slow to load.
    env: { NODE_EXTRA_CA_CERTS: '' },
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
