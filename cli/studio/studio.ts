import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import open from 'open';
import { importFile, type OpenedFile } from '#shared/project/import';
import { runDesktop } from './desktop';
import { reportParseError } from '../errors';
import { readInput } from '../read-input';
import { printError, printLine } from '../terminal/output';
import { serveStudio } from './server';

export interface StudioOptions {
  readonly browser?: boolean;
  readonly port: number;
  readonly open: boolean;
}

/** This file is built into `out/cli`. */
const PACKAGE_ROOT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Reads the importable files among `paths`. A puzzle with a parse error is accepted, to be fixed in
 * the studio.
 */
async function readLaunchFiles(paths: readonly string[]): Promise<OpenedFile[]> {
  const files: OpenedFile[] = [];
  for (const path of paths) {
    const file = await readInput(path);
    if (!file) continue;
    const importResult = importFile(file);
    if (importResult.ok) files.push({ ...file, name: basename(path) });
    else reportParseError(path, importResult.error);
  }
  return files;
}

export async function runStudio(paths: readonly string[], options: StudioOptions): Promise<void> {
  const files = await readLaunchFiles(paths);
  if (files.length < paths.length) return;

  if (!options.browser) {
    const result = await runDesktop(
      PACKAGE_ROOT,
      paths.map((path) => resolve(path)),
    );
    if (result.ok) return;
    printLine(
      `The desktop app cannot open (${result.error}), so the studio will run in your browser.`,
    );
  }

  let url: string;
  try {
    url = await serveStudio(join(PACKAGE_ROOT, 'out', 'renderer'), options.port, files);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    printError(
      code === 'EADDRINUSE'
        ? `Port ${options.port} is taken. If Hitotsu is already running there, open http://127.0.0.1:${options.port}/; otherwise stop the program that has it. --port picks another, but each port has its own saved projects.`
        : `Cannot serve on port ${options.port}: ${message}`,
    );
    process.exitCode = 1;
    return;
  }
  printLine(`Hitotsu is at ${url} (Ctrl+C stops it)`);
  if (options.open) await open(url).catch(() => printLine('Open that address in your browser.'));
}
