import filenamify from 'filenamify/browser';
import type { FileContents } from '#shared/desktop';

/** Safari on iOS reads a blob only once its download prompt has been answered. */
const REVOKE_DELAY_MS = 5 * 60_000;

/** Returns a name that every file system accepts and none hides, whatever `stem` contains. */
export function createFileName(stem: string, extension: string): string {
  const safeStem = filenamify(stem, { replacement: '' })
    .replace(/ {2,}/g, ' ')
    .replace(/^[\s.]+|[\s.]+$/g, '');
  return `${safeStem || 'hitotsu'}.${extension}`;
}

/** Returns whether the file counts as saved, which it always does: a browser reports no cancel. */
export function downloadFile(name: string, contents: FileContents): boolean {
  const link = document.createElement('a');
  // With a text MIME type, some browsers append `.txt` to `name`.
  link.href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_DELAY_MS);
  return true;
}
