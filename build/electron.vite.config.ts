import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { ENGINE_OUTPUT } from './engine-output.ts';
import { copyTypesettingAssets } from './typesetting-assets.ts';
import { emitPictureSet } from './picture-set.ts';

// Libraries are bundled, so the app runs from `out` alone.
export default defineConfig({
  main: {
    build: {
      rolldownOptions: { input: 'electron/main.ts', output: ENGINE_OUTPUT },
      externalizeDeps: false,
    },
  },
  preload: {
    // A sandboxed preload cannot be an ES module.
    build: { lib: { entry: 'electron/preload.ts', formats: ['cjs'] }, externalizeDeps: false },
  },
  renderer: {
    root: 'renderer',
    worker: { rolldownOptions: { output: ENGINE_OUTPUT } },
    plugins: [svelte({ configFile: false }), copyTypesettingAssets(), emitPictureSet()],
    build: {
      outDir: 'out/renderer',
      minify: true,
      // The same files are served to browsers, which may be older than Electron's.
      target: 'es2023',
      // The bundle is loaded from local disk, so chunk size matters little.
      chunkSizeWarningLimit: 3000,
      rolldownOptions: {
        input: 'renderer/index.html',
        checks: { bundlerTimings: false },
        // Svelte constructs an Error as it loads. For its stack trace, V8 parses the chunk again.
        output: {
          codeSplitting: { groups: [{ name: 'svelte', test: /node_modules.svelte.src/ }] },
        },
      },
    },
  },
});
