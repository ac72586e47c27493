// Each layer may import from those before it, and from none after it.
const LAYERS = [
  'rules',
  'engine',
  'strategies',
  'stepping',
  'environment',
  'stats',
  'formats',
  'run',
  'views',
  'analysis',
  'transcript',
  'commands',
  'library',
  'server',
  'cli',
];

const inside = (...folders) => `^src/(${folders.join('|')})/`;
/** The files directly in run/ say what a batch is. Its folders play them, with Node. */
const RUNNERS = '^src/run/[^/]+/';
const PORTABLE = [
  inside('stats', 'views', 'analysis', 'transcript', 'commands'),
  '^src/run/[^/]+$',
];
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
      'a-layer-imports-an-entry',
      { path: inside(...LAYERS) },
      { path: '^src/(core|index)\\.ts$' },
    ),
    // A request cannot name a file, a module or a program. See also eslint.config.js.
    forbid(
      'the-server-asks-as-the-library',
      { path: inside('server') },
      { path: '^src/(library/ask|run/machine/running)\\.ts$' },
    ),
    forbid(
      'the-engine-imports-a-package',
      { path: inside('rules', 'engine', 'strategies', 'stepping', 'environment') },
      { pathNot: '^src/' },
    ),
    forbid('portable-code-imports-a-runner', { path: PORTABLE }, { path: RUNNERS }),
    forbid(
      'portable-code-reaches-node',
      { path: PORTABLE },
      { pathNot: '^src/|node_modules/', reachable: true },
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
      { path: '^web/', pathNot: '\\.config\\.ts$' },
      {
        path: [RUNNERS, inside('library', 'server', 'cli'), '^src/formats/(installed|files)\\.ts$'],
        reachable: true,
      },
    ),
    forbid('unresolved', {}, { couldNotResolve: true }),
    // These are read file by file, so not even their types may go round.
    forbid('circular-types', { path: inside('commands', 'formats') }, { circular: true }),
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
