// Copies to dist/ the declarations that the two entries need, and none of the rest.
import { cpSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const RELATIVE_IMPORT = /(?:from |import\()['"](\.[^'"]+)\.js['"]/g;

const needed = new Set(['index.d.ts', 'core.d.ts']);
for (const file of needed) {
  const built = join('build/src', file);
  cpSync(built, join('dist/types', file));
  for (const [, path] of readFileSync(built, 'utf8').matchAll(RELATIVE_IMPORT))
    needed.add(join(dirname(file), `${path}.d.ts`));
}
