import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { protocol } from 'electron';
import { lookup } from 'mrmime';

const SCHEME = 'hitotsu';
export const STUDIO_URL = `${SCHEME}://studio/`;

export const RENDERER_ROOT = join(import.meta.dirname, '..', 'renderer');

/** Must run before the app is ready. IndexedDB is off on a scheme that is not standard. */
export function registerScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
}

export function serveRenderer(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    // Parsing resolves `..`, and nothing is unescaped afterwards, so the path stays under the root.
    const name = new URL(url).pathname.slice(1) || 'index.html';
    const body = /^[\w./-]+$/.test(name)
      ? await readFile(join(RENDERER_ROOT, name)).catch(() => undefined)
      : undefined;
    return body
      ? new Response(body, { headers: { 'content-type': lookup(name) ?? 'text/plain' } })
      : new Response(null, { status: 404 });
  });
}
