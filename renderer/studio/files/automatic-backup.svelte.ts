import { createContext, untrack } from 'svelte';
import * as v from 'valibot';
import type { BackupStore } from '#shared/desktop';
import { createBackups } from '#shared/project/backups';
import { isUntouchedExample } from '#shared/project/example-keys';
import { listItems } from '#shared/project/library';
import { classStore } from '../../classes/class-store.svelte';
import { outcomeLog } from '../../course/outcome-log.svelte';
import {
  CAN_PICK_DIRECTORY,
  createBackupDirectory,
  hasWritePermission,
  pickDirectory,
  requestWritePermission,
  type DirectoryHandle,
} from '../../host/backup-directory';
import { host } from '../../host/host';
import type { Database } from '../../storage/database';
import { Preference } from '../../storage/preference.svelte';
import { readDeletedIds } from '../../storage/results/tombstones';
import { t } from '../../ui/i18n';
import { notices } from '../notices.svelte';
import { importState } from '../results/import-attempts.svelte';
import type { Studio } from '../studio.svelte';
import { serializeLibrary } from './export-library';

/** The delay before the first backup of a session. Later backups use `INTERVAL_MS`. */
const FIRST_DELAY_MS = 2000;
const INTERVAL_MS = 60_000;

const DIRECTORY_KEY = 'backup-directory';

const PickedDirectory = v.object({
  handle: v.custom<DirectoryHandle>((value) => value instanceof FileSystemDirectoryHandle),
  /** In ms since 1970. */
  pickedAt: v.number(),
});
type PickedDirectory = v.InferOutput<typeof PickedDirectory>;

/**
 * `needless`: the desktop app makes backups itself, or the browser will not evict the library.
 * `unsupported`: the browser may evict it, and cannot write to a directory.
 * `paused`: the browser's permission to write has lapsed, as it does on a restart.
 */
export type BackupStatus = 'needless' | 'unsupported' | 'off' | 'paused' | 'failed' | 'on';

/**
 * Writes a backup after the library changes, and never before: backups of an evicted, empty library
 * must not rotate out the backups of its predecessor.
 */
export class AutomaticBackup {
  /** `undefined` while there is no directory that can be written to. */
  backups = $state.raw<BackupStore | undefined>(host.backups);
  directory = $state.raw<PickedDirectory>();
  readonly canPickDirectory = CAN_PICK_DIRECTORY && !host.backups;

  private isPersistent = $state(false);
  private errorMessage = $state<string>();
  /** Stored, because a tab can close before its last change is backed up. */
  private readonly isDue = new Preference('backup-due', v.boolean(), false);
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** Detects a change to the library during a write. */
  private changeCount = 0;
  private delayMs = FIRST_DELAY_MS;
  private pendingWrite = Promise.resolve();
  /** The result of `readDeletedIds` when the last backup was begun. */
  private backedUpDeletedIds: ReadonlySet<string> | undefined;

  constructor(
    private readonly studio: Studio,
    private readonly database: Database,
  ) {}

  get status(): BackupStatus {
    if (this.directory && !this.backups) return 'paused';
    if (this.directory) return this.errorMessage === undefined ? 'on' : 'failed';
    if (host.backups || this.isPersistent) return 'needless';
    return this.canPickDirectory ? 'off' : 'unsupported';
  }

  /** @param isEmpty Whether the database held no user data at launch. */
  async start(isEmpty: boolean): Promise<void> {
    // Firefox asks the user, so this can stay pending.
    if (isSecureContext)
      void navigator.storage.persist().then((isGranted) => {
        this.isPersistent = isGranted;
      });

    if (this.canPickDirectory) {
      this.directory = await this.database.readSetting(DIRECTORY_KEY, PickedDirectory);
      if (this.directory && (await hasWritePermission(this.directory.handle)))
        this.openDirectory(this.directory);
    }

    if (isEmpty) {
      this.isDue.value = false;
      if (await this.hasBackups()) this.openBackupsDialog();
    }
    if (this.isDue.value) this.scheduleWrite();
    this.watchLibrary();
  }

  /**
   * Asks the user for a directory. Offers its backups if the library has only unedited examples.
   */
  async chooseDirectory(): Promise<void> {
    try {
      const handle = await pickDirectory();
      if (!handle) return;
      const directory = { handle, pickedAt: Date.now() };
      await this.database.writeSetting(DIRECTORY_KEY, directory);
      this.openDirectory(directory);
    } catch (error) {
      return this.reportFailure((error as Error).message);
    }

    const hasBackups = await this.hasBackups();
    const items = listItems(this.studio.store.library);
    if (hasBackups && items.every(isUntouchedExample)) return this.openBackupsDialog();
    this.isDue.value = true;
    await this.flush();
    if (this.errorMessage !== undefined) return;
    const action = { label: t().studio.restoreBackup, run: () => this.openBackupsDialog() };
    notices.post({
      text: t().studio.backingUpTo(this.directory?.handle.name ?? ''),
      action: hasBackups ? action : undefined,
    });
  }

  /** Asks the browser for permission to write again. It needs a user gesture. */
  async resumeBackups(): Promise<void> {
    const { directory } = this;
    if (!directory) return;
    if (!(await requestWritePermission(directory.handle)))
      return notices.post({ text: t().studio.backupDenied(directory.handle.name), isError: true });
    this.openDirectory(directory);
    await this.flush();
  }

  /** Writes a pending backup immediately. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.pendingWrite = this.pendingWrite.then(() => this.writeIfDue());
    return this.pendingWrite;
  }

  private openBackupsDialog(): void {
    this.studio.router.openDialog({ type: 'backups' });
  }

  private openDirectory(directory: PickedDirectory): void {
    this.directory = directory;
    this.backups = createBackups(createBackupDirectory(directory.handle), directory.pickedAt);
    this.errorMessage = undefined;
  }

  private async hasBackups(): Promise<boolean> {
    const backupFiles = await this.backups?.list().catch(() => []);
    return Boolean(backupFiles?.length);
  }

  private watchLibrary(): void {
    const { store, profiles } = this.studio;
    const readState = (): unknown[] => [
      store.library,
      importState.revision,
      classStore.classes,
      profiles.namedProfiles,
      profiles.history.revision,
      outcomeLog.revision,
    ];
    const initialState = readState();
    $effect.root(() => {
      $effect(() => {
        if (readState().some((value, index) => value !== initialState[index]))
          untrack(() => this.scheduleWrite());
      });
    });
  }

  private scheduleWrite(): void {
    this.changeCount += 1;
    if (!this.isDue.value) this.isDue.value = true;
    this.timer ??= setTimeout(() => void this.flush(), this.delayMs);
  }

  private async writeIfDue(): Promise<void> {
    const { backups, directory, changeCount } = this;
    if (!backups || !this.isDue.value) return;
    if (directory && !(await hasWritePermission(directory.handle))) {
      this.backups = undefined;
      return;
    }

    this.delayMs = INTERVAL_MS;
    let errorMessage: string | undefined;
    const deletedIds = readDeletedIds(this.studio.store.library);
    const file = await serializeLibrary(this.studio, (error) => {
      errorMessage = String(error);
    });
    // The ids are read again, because a deletion can happen during serialization.
    const hasNewDeletion = [...readDeletedIds(this.studio.store.library)].some(
      (id) => !this.backedUpDeletedIds?.has(id),
    );
    const writeResult = file.ok ? await backups.write(file.value, hasNewDeletion) : file;
    if (writeResult.ok) this.backedUpDeletedIds = deletedIds;
    else errorMessage = writeResult.error;
    if (errorMessage !== undefined && this.errorMessage === undefined)
      this.reportFailure(errorMessage);
    this.errorMessage = errorMessage;
    this.isDue.value = errorMessage !== undefined || this.changeCount !== changeCount;
  }

  private reportFailure(reason: string): void {
    notices.post({ text: t().studio.backupFailed(reason), isError: true });
  }
}

export const [getBackup, setBackup] = createContext<AutomaticBackup>();
