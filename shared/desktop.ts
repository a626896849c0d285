import type { Language } from './core/language';
import type { Result } from './core/result';
import type { Port } from './jobs/rpc';
import type { Kind } from './kinds/registry';
import type { HistoryDirection } from './project/history';
import type { OpenedFile } from './project/import';

export type FileContents = string | Uint8Array<ArrayBuffer>;

/** A `Kind` creates a puzzle of that kind. */
export type MenuCommand =
  | HistoryDirection
  | Kind
  | 'newProject'
  | 'pastePuzzle'
  | 'export'
  | 'exportLibrary'
  | 'backups'
  | 'help';

/** The error is the system's message. A save dialog that the user cancels is a success. */
export type WriteResult = Result<void, string>;

export interface Backup {
  readonly name: string;
  /** The modification time, in ms since 1970. */
  readonly time: number;
  readonly bytes: number;
}

export interface BackupStore {
  /** If `keepsPrevious`, it starts a new file instead of rewriting the previous backup. */
  readonly write: (bytes: Uint8Array, keepsPrevious?: boolean) => Promise<WriteResult>;
  /** Newest first. */
  readonly list: () => Promise<Backup[]>;
  readonly read: (name: string) => Promise<Uint8Array | undefined>;
}

/** The functions of Electron's main process that the page calls. */
export interface MainApi {
  /** Writes `contents` to a path chosen in a dialog that suggests `name`. The value is false on cancel. */
  readonly saveFile: (name: string, contents: FileContents) => Promise<Result<boolean, string>>;
  readonly writeBackup: BackupStore['write'];
  readonly listBackups: BackupStore['list'];
  readonly readBackup: BackupStore['read'];
  /** Sets the language of the menus. */
  readonly setLanguage: (language: Language) => void;
  /** Starts the calls to `PageApi.openFiles`, with the files that were named at launch. */
  readonly subscribeToFiles: () => void;
}

/** The functions of the page that the main process calls. */
export interface PageApi {
  readonly openFiles: (files: OpenedFile[]) => void;
  readonly runMenuCommand: (command: MenuCommand) => void;
  /** Saves pending edits, and resolves to whether everything is saved. */
  readonly flushEdits: () => Promise<boolean>;
}

/** The IPC channels, each of which carries one birpc connection. `api` is for the two above. */
export type Channel = 'api' | 'jobs' | 'lesson';

/** What the Electron preload gives the page, as `window.hitotsuDesktop`. */
export type DesktopBridge = Readonly<Record<Channel, Port>>;

/** The desktop app prints this once its window is open, which signals success to the launcher. */
export const WINDOW_READY = 'Hitotsu is open.';

/** The path at which the local server serves the files named on the command line. */
export const LAUNCH_FILES_PATH = 'launch-files';
