import { closeSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { START_LOCATION } from '#shared/core/parse-error';
import { MAX_FILE_BYTES, type OpenedFile } from '#shared/project/import';
import { describeSystemError, reportFileError } from './errors';

const CHUNK_BYTES = 2 ** 16;

/** Yields the contents of `path`. A stream would take longer to set up than a small file to solve. */
function* readChunks(path: string): Generator<Buffer> {
  const descriptor = openSync(path, 'r');
  try {
    for (;;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const byteCount = readSync(descriptor, chunk);
      if (byteCount === 0) return;
      yield chunk.subarray(0, byteCount);
    }
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Reads `path`, or stdin for `-`, stopping once `MAX_FILE_BYTES` is exceeded. Reports a read error
 * and returns `undefined`.
 */
export async function readInput(path: string): Promise<OpenedFile | undefined> {
  const chunks: Buffer[] = [];
  let byteCount = 0;
  try {
    const source = path === '-' ? (process.stdin as AsyncIterable<Buffer>) : readChunks(path);
    for await (const chunk of source) {
      chunks.push(chunk);
      byteCount += chunk.length;
      if (byteCount > MAX_FILE_BYTES) break;
    }
    return { name: path, bytes: Buffer.concat(chunks) };
  } catch (error) {
    const message =
      (error as NodeJS.ErrnoException).code === 'EISDIR'
        ? `This is a directory. Name the files in it, as in ${join(path, '*.logic')}.`
        : `Cannot read the file: ${describeSystemError(error)}.`;
    reportFileError(path, START_LOCATION, message);
    return undefined;
  }
}
