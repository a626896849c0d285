import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    setupFiles: ['tests/support/seed.ts'],
    maxWorkers: '100%',
    testTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['shared/**/*.test.ts'],
          // These mock no module, so their files can share modules that are optimized once.
          isolate: false,
          // Vite's module runner reads each import through a getter, which halves a solver's speed.
          experimental: { viteModuleRunner: false, nodeLoader: false },
          execArgv: [
            '--enable-source-maps',
            '--max-semi-space-size=64',
            '--import',
            './tests/support/register-hooks.js',
          ],
        },
      },
      { extends: true, test: { name: 'shells', include: ['tests/**/*.test.ts'] } },
    ],
  },
});
