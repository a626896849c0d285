import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { getChunkName } from './cli-chunks.ts';
import { ENGINE_OUTPUT } from './engine-output.ts';

export default defineConfig({
  // One bundle starts faster than many modules. `open` ships a script that must stay beside it.
  ssr: { noExternal: true, external: ['open'] },
  // This build of nanoid loads `node:crypto` on first use, and the other at startup.
  resolve: { alias: { nanoid: resolve('node_modules/nanoid/index.browser.js') } },
  build: {
    ssr: true,
    outDir: 'out/cli',
    target: 'node20',
    minify: true,
    rolldownOptions: {
      preserveEntrySignatures: false,
      input: [
        'cli/hitotsu.ts',
        'cli/generator-worker.ts',
        'cli/search-worker.ts',
        'node/worker.ts',
        'node/typeset-worker.ts',
      ],
      output: {
        ...ENGINE_OUTPUT,
        chunkFileNames: '[name].js',
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [{ name: getChunkName, debugName: 'startup' }],
        },
      },
    },
  },
});
