import { defineConfig } from 'vite';
import { ENGINE_OUTPUT } from './engine-output.ts';

export default defineConfig({
  build: {
    lib: { entry: 'shared/index.ts', formats: ['es'], fileName: 'index' },
    outDir: 'out/engines',
    target: 'es2023',
    minify: false,
    rolldownOptions: { output: ENGINE_OUTPUT },
  },
});
