import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { compressScript } from './compress-script.ts';
import { pruneDescriptors } from './prune-descriptors.ts';

/**
 * Descriptor members for importing, printing, presenting and scoring, which the player never calls.
 */
const STUDIO_MEMBERS = [
  'strictSignature',
  'foreignFormats',
  'formatSize',
  'getCanonicalKey',
  'isThemeText',
  'listPictures',
  'renderSvg',
  'ratePuzzle',
  'explain',
  'summarizeSteps',
  'reviewChange',
  'attributeMistake',
  'findMisreadClue',
  'entryClassifier',
  'progressMeter',
] as const;

// The player is a single HTML file, in which `hitotsu export` embeds puzzles.
export default defineConfig({
  root: 'renderer',
  publicDir: false,
  plugins: [
    svelte({ configFile: false }),
    pruneDescriptors(STUDIO_MEMBERS),
    compressScript(),
    viteSingleFile(),
  ],
  build: {
    outDir: '../out/renderer',
    emptyOutDir: false,
    // School devices often run old browsers.
    target: ['chrome111', 'safari16.4', 'firefox115'],
    modulePreload: false,
    rolldownOptions: { input: 'renderer/play.html', checks: { bundlerTimings: false } },
  },
});
