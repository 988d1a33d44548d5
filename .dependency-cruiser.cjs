// Which package may import which. ARCHITECTURE.md says what each is for.
const MAY_IMPORT = {
  automata: [],
  expressions: ['automata'],
  tokenizer: [],
  values: [],
  page: ['tokenizer', 'values'],
  schemas: ['tokenizer', 'page', 'values'],
  learner: ['tokenizer', 'page'],
  wrapper: ['automata', 'expressions', 'tokenizer', 'learner', 'values', 'page', 'schemas'],
  evaluation: ['tokenizer', 'learner', 'wrapper', 'values'],
  search: [],
  matching: ['values'],
  crawler: ['tokenizer'],
  browser: ['crawler', 'tokenizer'],
  store: ['crawler', 'search', 'wrapper'],
  export: ['wrapper', 'values'],
  pipeline: [
    'values',
    'wrapper',
    'learner',
    'tokenizer',
    'expressions',
    'crawler',
    'search',
    'store',
    'export',
    'page',
    'schemas',
    'matching',
  ],
  cluster: ['pipeline', 'store', 'crawler'],
};

/** These do no I/O, so that they also run in a browser. */
const PURE = [
  'automata',
  'expressions',
  'tokenizer',
  'learner',
  'values',
  'page',
  'schemas',
  'wrapper',
  'evaluation',
  'search',
  'matching',
];

/** The folders and files of `packages/wrapper/src`, from the bottom up. None imports one above it. */
const WRAPPER_LAYERS = [
  '(collections|errors|examples|format|hash|placement|result|rows|schema-layout)\\.ts',
  'view/',
  'run/',
  'json/',
  '(arguments|wrapper-file|wrapper-text|field-names|meaning)\\.ts',
  'recover/',
  'judge/',
  '(extract|typed|edit|shift|record-schema|record-source)\\.ts',
  'rules/',
  'fortify/',
  'teach/',
  'discover/',
  'ask/',
  '(decide|learn|main-template|new-keys|selectors)\\.ts',
  'repair/',
  'explain/',
  'index\\.ts',
];
const inWrapper = (layers) => `^packages/wrapper/src/(${layers.join('|')})`;

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([name, allowed]) =>
      forbid(
        `imports-of-${name}`,
        { path: `^packages/${name}/src/` },
        { path: '^(packages|apps)/', pathNot: `^packages/(${[name, ...allowed].join('|')})/` },
      ),
    ),
    forbid('package-not-listed-here', { path: `^packages/(?!(${Object.keys(MAY_IMPORT).join('|')})/)` }, {}),
    ...WRAPPER_LAYERS.map((layer, nth) =>
      forbid(
        'layers-of-wrapper',
        { path: inWrapper([layer]) },
        { path: '^packages/wrapper/src/', pathNot: inWrapper(WRAPPER_LAYERS.slice(0, nth + 1)) },
      ),
    ),
    forbid('in-no-layer-of-wrapper', { path: '^packages/wrapper/src/', pathNot: inWrapper(WRAPPER_LAYERS) }, {}),
    forbid('no-io', { path: `^packages/(${PURE.join('|')})/src/` }, { dependencyTypes: ['core'] }),
    forbid(
      'only-through-the-index',
      { path: '^((?:packages|apps)/[^/]+)/src/' },
      { path: '^packages/', pathNot: ['^$1/', '/src/(index|internal|selectors)\\.ts$'] },
    ),
    forbid(
      'studio-imports-only-types',
      { path: '^apps/studio/src/' },
      { path: '^(packages|apps)/', pathNot: '^apps/studio/', dependencyTypesNot: ['type-only'] },
    ),
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid('unresolved', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(packages|apps)/[^/]+/(dist|test|\\.declarations)/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['ternary-source', 'import', 'node', 'default', 'types'],
    },
  },
};
