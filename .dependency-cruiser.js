// Each layer may import from those before it, and from none after it.
const LAYERS = [
  'rules',
  'engine',
  'strategies',
  'stats',
  'analysis',
  'runners',
  'formats',
  'views',
  'server',
  'cli',
];

const inside = (...folders) => `^src/(${folders.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, index) =>
      forbid(
        `${layer}-imports-a-later-layer`,
        { path: inside(layer) },
        { path: inside(...LAYERS.slice(index + 1)) },
      ),
    ),
    forbid(
      'a-layer-imports-the-library',
      { path: inside(...LAYERS.slice(0, -1)) },
      { path: '^src/(core|index|library|running)\\.ts$' },
    ),
    forbid(
      'the-engine-imports-a-package',
      { path: inside('rules', 'engine', 'strategies') },
      { pathNot: '^src/' },
    ),
    forbid(
      'portable-code-imports-node',
      { path: inside('stats', 'analysis', 'views') },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'core-reaches-outside',
      { path: '^src/core\\.ts$' },
      { pathNot: '^src/', reachable: true },
    ),
    forbid(
      'product-imports-a-tool',
      { path: '^src/' },
      { dependencyTypes: ['npm-dev', 'npm-no-pkg'], dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'the-page-reaches-node',
      { path: '^web/', pathNot: 'vite\\.config' },
      {
        path: '^src/(runners|server|cli)/|^src/(library|installed|formats/files)\\.ts$',
        reachable: true,
      },
    ),
    forbid('unresolved', {}, { couldNotResolve: true }),
    // The engine's rules call each other as the rule book's do: a debt can end in an auction, and that in a debt.
    forbid(
      'circular',
      { pathNot: inside('engine') },
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
    },
  },
};
