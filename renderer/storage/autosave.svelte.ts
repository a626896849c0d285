import type { ItemProgress } from '#shared/core/task';
import type { Library } from '#shared/project/library';
import type { Database } from './database';

/** Writes the latest state of the library, one write at a time, and tracks whether it is saved. */
export class Autosave {
  /** The error name of the last write, or `undefined` if it succeeded. */
  failure = $state<string>();
  /** Defined only during a write of many records. */
  progress = $state.raw<ItemProgress>();
  private latestLibrary: Library;
  private savedLibrary: Library;
  private pendingWrite: Promise<void> = Promise.resolve();

  constructor(
    private readonly database: Database,
    loadedLibrary: Library,
  ) {
    this.latestLibrary = $state.raw(loadedLibrary);
    this.savedLibrary = $state.raw(loadedLibrary);
  }

  get isSaved(): boolean {
    return this.latestLibrary === this.savedLibrary;
  }

  /** Writes the difference from the last confirmed write, which also retries any failed ones. */
  save(library = this.latestLibrary): void {
    this.latestLibrary = library;
    this.pendingWrite = this.pendingWrite.then(() => this.writeLatestLibrary());
  }

  async flush(): Promise<boolean> {
    await this.pendingWrite;
    return this.isSaved;
  }

  private async writeLatestLibrary(): Promise<void> {
    if (this.isSaved) return;
    const library = this.latestLibrary;
    try {
      await this.database.save(this.savedLibrary, library, (progress) => {
        this.progress = progress;
      });
      this.savedLibrary = library;
      this.failure = undefined;
    } catch (error) {
      this.failure = error instanceof Error ? error.name : String(error);
    }
    this.progress = undefined;
  }
}
