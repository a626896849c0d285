import { defineConfig } from 'vite';
import { ENGINE_OUTPUT } from './engine-output.ts';

export default defineConfig({
  build: { ssr: 'bench/main.ts', outDir: 'out/bench', rolldownOptions: { output: ENGINE_OUTPUT } },
});
