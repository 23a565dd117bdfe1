/** From the top down. Each may import only those after it. */
const LAYERS = [
  'src/cli/',
  'src/sandbox/',
  'src/bot/',
  'commands/',
  'src/store/',
  'src/render/',
  'src/importers/',
  'src/codex/',
  'src/forecast/',
  'src/table/',
  'src/crawl/',
  'src/rules/',
];
const PURE_LAYERS = LAYERS.slice(LAYERS.indexOf('src/table/'));

/** Open to every layer that is not pure. */
const SHARED_FILES = ['src/input-error.ts', 'src/package-root.ts', 'src/thread-pool.ts'];

const startingWith = (paths) => `^(${paths.join('|')})`;
const inPackages = (...names) => `(^|/)node_modules/(${names.join('|')})/`;

const layerOrder = LAYERS.slice(1).map((layer, above) => ({
  name: `${layer.split('/').at(-2)}-imports-only-lower-layers`,
  from: { path: `^${layer}` },
  to: { path: startingWith(LAYERS.slice(0, above + 1)) },
}));

const rules = [
  ...layerOrder,
  { name: 'no-cycles', from: {}, to: { circular: true } },
  { name: 'no-unresolved-imports', from: {}, to: { couldNotResolve: true } },
  {
    name: 'every-import-is-from-a-layer',
    comment: 'A new folder under src/ takes a place in LAYERS, and the product imports no tests or scripts.',
    from: {},
    to: { dependencyTypes: ['local'], pathNot: startingWith([...LAYERS, ...SHARED_FILES]) },
  },
  {
    name: 'shared-files-import-no-layer',
    from: { path: startingWith(SHARED_FILES) },
    to: { path: startingWith(LAYERS) },
  },
  { name: 'commands-do-not-import-the-store', from: { path: '^commands/' }, to: { path: '^src/store/' } },
  {
    name: 'only-the-store-knows-the-database',
    from: { pathNot: '^src/store/' },
    to: { path: ['^src/store/generated/', inPackages('@prisma', 'prisma', '@libsql', 'libsql', 'pg')] },
  },
  {
    name: 'the-engine-is-pure',
    comment: 'An allowlist, so that no library brings in Discord, files or other I/O unnoticed.',
    from: { path: startingWith(PURE_LAYERS) },
    to: {
      couldNotResolve: false,
      pathNot: [startingWith(LAYERS), '^(node:)?crypto$', inPackages('zod', 'seedrandom', 'fuse.js')],
    },
  },
];

module.exports = {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    // Imports of types count as imports.
    tsPreCompilationDeps: true,
    doNotFollow: { path: ['node_modules', '^src/store/generated/'] },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
