import type { BackupStore, MainApi, PageApi } from '#shared/desktop';
import type { RunJob } from '#shared/jobs/contract';
import type { TeacherClient } from '#shared/lesson/teacher-client';

export interface SaveState {
  readonly isSaved: boolean;
  flush(): Promise<boolean>;
}

/** The platform services that the desktop app or the browser provides to the page. */
export interface Host {
  readonly run: RunJob;
  readonly saveFile: MainApi['saveFile'];
  /** `setLanguage` and `backups` exist in the desktop app only. */
  readonly setLanguage?: MainApi['setLanguage'];
  readonly backups?: BackupStore;
  /** Hosts live lessons. Absent on a static site, which cannot. */
  readonly lesson?: TeacherClient;
  /** `listener` receives the files that are named at launch, or opened later. */
  onFiles(listener: PageApi['openFiles']): void;
  onMenu(listener: PageApi['runMenuCommand']): void;
  /**
   * Delays or blocks closing the page while `saveState` is unsaved, and calls `backUp` on leaving.
   */
  guardClosing(saveState: SaveState, backUp: () => Promise<void>): void;
}
