// Input files that a benchmark creates.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Returns the path of `name` in a new directory, which is removed when the process exits. */
export function createTemporaryPath(name: string): string {
  const directory = mkdtempSync(join(tmpdir(), 'hitotsu-bench-'));
  process.once('exit', () => rmSync(directory, { recursive: true }));
  return join(directory, name);
}

export function writeTemporaryFile(name: string, text: string): string {
  const path = createTemporaryPath(name);
  writeFileSync(path, text);
  return path;
}
