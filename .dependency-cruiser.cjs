const { existsSync, readdirSync } = process.getBuiltinModule('node:fs');

/** A kind is a directory that has a definition, so a new one needs no change here. */
const kindNames = readdirSync('shared/kinds').filter((name) =>
  existsSync(`shared/kinds/${name}/definition.ts`),
);
const KIND = `kinds/(${kindNames.join('|')})`;

/** The modules that search, and everything else that must stay off the studio's UI thread. */
const WORKER_MODULES = [
  `^shared/${KIND}/(engine|check|jobs|solver/|diagnostics/)`,
  `^shared/${KIND}/(generator/(?!options|practice|\\w+-presets)|reasoning/(reasoner|explain))`,
  '^shared/kinds/deduction/(language/prose/(read-prose|choose-senses|solver-evidence)|wording/mismatch)\\.ts',
  '^shared/sat/',
  '^shared/print/prepare-puzzle\\.ts',
  '^shared/typeset/(documents|engine|typesetter)\\.ts',
  '^shared/course/(credit|summarize)-game\\.ts',
  '^shared/kinds/(engines|jobs)\\.ts',
  '^shared/jobs/(runner|jobs)\\.ts',
  '^shared/play/(analyze-game|hint-jobs|solve-serialized|review-moves)\\.ts',
  '^shared/course/drill-(jobs|generation)\\.ts',
  '^shared/(book/(export-zip|create-manuscript)|print/validate-puzzles|project/parse-files)\\.ts',
];

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    // Type-only imports count. A component that draws a tree imports itself.
    forbid('no-cycles', { path: '(.*)' }, { pathNot: '^$1$', circular: true }),
    forbid('no-unresolved-import', {}, { couldNotResolve: true }),
    forbid(
      'shared-imports-no-shell',
      { path: '^shared/' },
      { path: '^(renderer|electron|cli|node)/' },
    ),
    forbid(
      'shared-imports-no-framework',
      { path: '^shared/' },
      { path: '^node_modules/(electron|svelte|dexie)/' },
    ),
    forbid(
      'only-shells-import-node-modules',
      { path: '^(shared|renderer)/' },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'shells-import-no-other-shell',
      { path: '^(renderer|electron|cli|node)/' },
      { path: '^(renderer|electron|cli)/', pathNot: '^$1/' },
    ),
    forbid(
      'core-imports-no-other-layer',
      { path: '^shared/core/' },
      { pathNot: '^(shared/core|node_modules)/' },
    ),
    forbid(
      'text-and-sat-import-only-core',
      { path: '^shared/(text|sat)/' },
      { pathNot: '^(shared/(core|$1)|node_modules)/' },
    ),
    // A kind declares its own message types.
    forbid(
      'kinds-import-no-feature',
      { path: '^shared/kinds/' },
      { path: '^shared/', pathNot: '^shared/(core|text|sat|kinds)/' },
    ),
    forbid(
      'kinds-import-no-other-kind',
      { path: `^(?:shared|renderer)/${KIND}/` },
      { path: `^(shared|renderer)/${KIND}/`, pathNot: '^(shared|renderer)/kinds/$1/' },
    ),
    // Catalogs implement the kinds' message types, and the command line has commands for each kind.
    forbid(
      'only-the-registry-imports-a-kind',
      {
        path: '^(shared|renderer|electron|node)/',
        pathNot: [
          `^(shared|renderer)/${KIND}/`,
          '^shared/(kinds/(registry|books|engines|jobs|printers)|index)\\.ts',
          '^shared/messages/',
        ],
      },
      { path: `^(shared|renderer)/${KIND}/` },
    ),
    forbid(
      'definitions-import-no-solver',
      { path: `^shared/${KIND}/definition\\.ts` },
      { path: `^shared/(${KIND}/(engine|check|jobs|solver/)|sat/)`, reachable: true },
    ),
    forbid(
      'only-the-entry-imports-the-studio',
      { path: '^renderer/', pathNot: '^renderer/(studio/|main\\.ts)' },
      { path: '^renderer/studio/' },
    ),
    forbid(
      'the-player-imports-no-host-or-catalog',
      // `boards.ts` imports each board by a glob, which this tool does not follow.
      { path: `^renderer/(player/main|${KIND}/board)\\.ts` },
      { path: '^renderer/(ui/i18n|host/host)\\.ts', reachable: true },
    ),
    forbid(
      'no-solver-on-the-ui-thread',
      { path: '^renderer/', pathNot: '^renderer/(host/worker|typeset/worker|player/main)\\.ts' },
      { path: WORKER_MODULES, dependencyTypesNot: ['type-only'] },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.ts$' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'svelte', 'node', 'default'],
    },
  },
};
