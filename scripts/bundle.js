// Joins what tsc wrote into a few files. Loading a hundred modules would take longer than the default run.
import { chmodSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { build } from 'rolldown';

const ENTRIES = ['index', 'core', 'cli/main', 'runners/thread'];

await build({
  input: Object.fromEntries(ENTRIES.map((name) => [name, `./build/src/${name}.js`])),
  // Packages stay packages. With a neutral platform, the bundler adds no import from Node to the core.
  external: (id) => !id.startsWith('.') && !isAbsolute(id),
  platform: 'neutral',
  output: { dir: 'dist', chunkFileNames: 'parts/[name]-[hash].js', minifyInternalExports: false },
});
chmodSync('dist/cli/main.js', 0o755);
