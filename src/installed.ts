/** A built file. This module is one level down in both `src/` and `dist/`, so either finds it. */
export function builtFile(path: string): URL {
  return new URL(`../dist/${path}`, import.meta.url);
}

export const MANIFEST = new URL('../package.json', import.meta.url);
