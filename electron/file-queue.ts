import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { dialog } from 'electron';
import { MAX_FILE_BYTES, type OpenedFile } from '#shared/project/import';

type FileListener = (file: OpenedFile) => void;

async function deliverFiles(paths: readonly string[], listener: FileListener): Promise<void> {
  for (const path of paths) {
    const name = basename(path);
    try {
      listener({ name, bytes: await buffer(createReadStream(path, { end: MAX_FILE_BYTES })) });
    } catch (error) {
      dialog.showErrorBox(name, (error as Error).message);
    }
  }
}

/** Holds the paths of files to open until there is a listener, and then reads them for it. */
export class FileQueue {
  private readonly pendingPaths: string[];
  private listener: FileListener | undefined;

  constructor(initialPaths: readonly string[]) {
    this.pendingPaths = [...initialPaths];
  }

  addPaths(paths: readonly string[]): void {
    if (this.listener) void deliverFiles(paths, this.listener);
    else this.pendingPaths.push(...paths);
  }

  /** Replaces the listener. Each file is delivered once, so a reloaded page receives none again. */
  subscribe(listener: FileListener): void {
    this.listener = listener;
    this.addPaths(this.pendingPaths.splice(0));
  }
}
