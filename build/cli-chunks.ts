// Node takes about as long to load a module as to scan 25 kB of script, so the command line has few chunks.
import { resolve } from 'node:path';
import type { Rolldown } from 'vite';

/** Each chunk holds what its modules import statically, unless an earlier chunk does. */
const MODULES_BY_CHUNK = {
  base: [
    'cli/hitotsu.ts',
    'cli/all-cores.ts',
    'cli/errors.ts',
    'cli/solve/solution-count.ts',
    'cli/terminal/board.ts',
    'shared/core/bits.ts',
    'shared/core/kind.ts',
    'shared/core/minimal-subset.ts',
    // With these, the block search's worker does not load `kinds`.
    'node_modules/nanoid/index.browser.js',
    'shared/kinds/blocks/geometry.ts',
    'shared/kinds/blocks/masks.ts',
  ],
  kinds: ['cli/puzzles.ts', 'cli/solve/solve.ts', 'cli/check/check.ts'],
  'blocks-solver': ['cli/solve/blocks.ts'],
  'deduction-solver': ['cli/solve/deduction.ts'],
  'numbers-solver': ['cli/solve/numbers.ts'],
};

/** Only the entry needs these, so workers do not load them. */
const ENTRY_MODULE = /\/(cli\/(hitotsu\.ts|commands\/.*)|node_modules\/commander\/.*)$/;

let chunksByModule: Map<string, string> | undefined;

function assignModules(context: Rolldown.ChunkingContext): Map<string, string> {
  const assignments = new Map<string, string>();
  for (const [chunk, paths] of Object.entries(MODULES_BY_CHUNK)) {
    const ids = new Set(paths.map((path) => resolve(path)));
    for (const id of ids) {
      for (const importedId of context.getModuleInfo(id)?.importedIds ?? []) ids.add(importedId);
      if (!assignments.has(id) && !ENTRY_MODULE.test(id)) assignments.set(id, chunk);
    }
  }
  return assignments;
}

/** Returns the chunk of the module `id`, or `undefined` to leave it to the bundler. */
export function getChunkName(id: string, context: Rolldown.ChunkingContext): string | undefined {
  chunksByModule ??= assignModules(context);
  return chunksByModule.get(id);
}
