import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import {
  ASSET_DIRECTORY,
  COMPILER_ASSET,
  FONT_ASSETS,
  getSitePath,
  RENDERER_ASSET,
} from '../shared/typeset/assets.ts';

const readModuleFile = (path: string): Buffer => readFileSync(join('node_modules', path));

/** Returns the licence of each font family, and that of Typst, whose packages include no copy. */
function collectLicences(): string {
  const fontLicences = FONT_ASSETS.map(({ family, path }) => {
    const licence = readModuleFile(join(path, '..', '..', 'LICENSE_FONT'));
    return `${family}\n\n${licence.toString()}`;
  });
  const typstLicence = readFileSync(join('build', 'typst-licence.txt'), 'utf8');
  return [...new Set(fontLicences), typstLicence].join(`\n${'='.repeat(72)}\n\n`);
}

/** Copies the typesetter's assets into the site, where the command line reads them too. */
export const copyTypesettingAssets = (): Plugin => ({
  name: 'typesetting-assets',
  generateBundle() {
    for (const path of [COMPILER_ASSET, RENDERER_ASSET, ...FONT_ASSETS.map((font) => font.path)])
      this.emitFile({ type: 'asset', fileName: getSitePath(path), source: readModuleFile(path) });
    const fileName = `${ASSET_DIRECTORY}/LICENSES.txt`;
    this.emitFile({ type: 'asset', fileName, source: collectLicences() });
  },
});
