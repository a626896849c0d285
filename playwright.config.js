import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests/e2e',
  globalSetup: './tests/e2e/find-browser.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: 'list',
  // The built app is to run exactly as it was built.
  build: { external: ['**/out/**'] },
  use: {
    launchOptions: JSON.parse(process.env.HITOTSU_BROWSER ?? '{}'),
    viewport: { width: 1280, height: 800 },
    locale: 'en-GB',
  },
  projects: [
    { name: 'browser', use: { shell: 'browser' }, grepInvert: /@desktop/ },
    { name: 'desktop-bundles', use: { shell: 'double' }, grep: /@desktop|@host/ },
    { name: 'electron', use: { shell: 'electron' }, grepInvert: /@browser/ },
  ],
});
