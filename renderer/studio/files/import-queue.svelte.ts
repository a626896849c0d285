import type { ItemProgress } from '#shared/core/task';
import type { JobOptions } from '#shared/jobs/contract';
import type { Autosave } from '../../storage/autosave.svelte';

type ImportPhase = 'reading' | 'merging' | 'saving';

/** Runs imports in the order of their requests, and holds the progress of the running one. */
class ImportQueue {
  phase = $state<ImportPhase>('reading');
  /** How many of the file's puzzles have been read. */
  readProgress = $state.raw<ItemProgress>();
  /** Set once the running import is known to be large, until it ends or is dismissed. */
  showsProgress = $state(false);
  private abortController = new AbortController();
  private lastImport: Promise<unknown> = Promise.resolve();

  /** The options for a job of the running import. */
  get jobOptions(): JobOptions<ItemProgress> {
    return {
      signal: this.abortController.signal,
      onProgress: (progress) => {
        this.readProgress = progress;
        this.showsProgress = true;
      },
    };
  }

  enqueue(runImport: () => Promise<void>): Promise<void> {
    const pendingImport = this.lastImport.then(async () => {
      this.abortController = new AbortController();
      this.phase = 'reading';
      this.readProgress = undefined;
      try {
        await runImport();
      } finally {
        this.showsProgress = false;
      }
    });
    // The caller gets the rejection, which must not stop later imports.
    this.lastImport = pendingImport.catch(() => undefined);
    return pendingImport;
  }

  /** Keeps a large import running until it is stored, since a later edit is stored only after it. */
  async waitUntilSaved(autosave: Autosave): Promise<void> {
    this.phase = 'saving';
    if (this.showsProgress) await autosave.flush();
  }

  /** Hides the progress, and cancels the import unless it is already in the library. */
  dismiss(): void {
    this.showsProgress = false;
    if (this.phase !== 'saving') this.abortController.abort();
  }
}

export const importQueue = new ImportQueue();
