import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** The script that it adds is inline, so the page's security policy allows it. */
const createLoader = (compressedCode: Buffer): string => `
const bytes = Uint8Array.from(atob('${compressedCode.toString('base64')}'), (byte) => byte.charCodeAt(0));
const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
const textContent = await new Response(stream).text();
document.head.append(Object.assign(document.createElement('script'), { type: 'module', textContent }));`;

const createStyleStatement = (css: string): string =>
  `document.head.append(Object.assign(document.createElement('style'), { textContent: ${JSON.stringify(css)} }));`;

/**
 * Replaces the entry script with one that holds it and the styles compressed. It must precede the
 * inlining plugin.
 */
export function compressScript(): Plugin {
  return {
    name: 'compress-script',
    enforce: 'post',
    generateBundle(_, bundle) {
      let css = '';
      for (const asset of Object.values(bundle)) {
        if (asset.type !== 'asset' || !asset.fileName.endsWith('.css')) continue;
        css += String(asset.source);
        asset.source = '';
      }
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk') continue;
        const code = createStyleStatement(css) + chunk.code;
        chunk.code = createLoader(gzipSync(code, { level: 9 }));
      }
    },
  };
}
