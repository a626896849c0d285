import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';
import { ASSET_DIRECTORY } from '../shared/typeset/assets.ts';

const SITE_DIRECTORY = 'out/renderer';

function serializeSiteManifest(): string {
  const files = readdirSync(SITE_DIRECTORY, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.includes('.') && name !== 'offline.js')
    .map((name) => name.replaceAll('\\', '/'));
  const hash = createHash('sha256');
  for (const name of files) hash.update(readFileSync(join(SITE_DIRECTORY, name)));
  const isForTypesetting = (name: string): boolean => name.startsWith(`${ASSET_DIRECTORY}/`);
  return JSON.stringify({
    version: hash.digest('hex'),
    files: files.filter((name) => !isForTypesetting(name)),
    typesettingFiles: files.filter(isForTypesetting),
  });
}

// Built last, because it lists the site's other files. The list is computed lazily, because the
// linter loads this configuration before they exist.
export default defineConfig({
  plugins: [{ name: 'site', config: () => ({ define: { SITE: serializeSiteManifest() } }) }],
  build: {
    outDir: SITE_DIRECTORY,
    emptyOutDir: false,
    rolldownOptions: {
      input: 'renderer/host/service-worker.ts',
      output: { entryFileNames: 'offline.js' },
    },
  },
});
