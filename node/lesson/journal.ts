// A lesson's append-only journal: a header, then one entry a line, as JSON.
import { EventEmitter, once } from 'node:events';
import { copyFile, mkdir, open, readFile, type FileHandle } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { writeFile } from 'atomically';
import { createLessonState, reduceEntry } from '#shared/lesson/reducer';
import type { Change, JournalEntry, JournalHeader, LessonState } from '#shared/lesson/state';

const RETRY_DELAY_MS = 1000;
const NEWLINE = 0x0a;

const formatLine = (value: JournalHeader | JournalEntry): string => `${JSON.stringify(value)}\n`;

export interface JournalContents {
  readonly state: LessonState;
  /** The length of the lines that `state` derives from. A crash may have left part of another. */
  readonly byteCount: number;
  /** Whether a complete line could not be read, which a killed process never causes. */
  readonly isDamaged: boolean;
}

/** Rejects if the file at `path` does not start with a header that this version can read. */
export async function readJournal(path: string): Promise<JournalContents> {
  const bytes = await readFile(path);
  let byteCount = bytes.indexOf(NEWLINE) + 1;
  const header = JSON.parse(bytes.toString('utf8', 0, byteCount)) as { version: unknown };
  if (header.version !== 1)
    throw new Error(`The journal ${path} has the unknown version ${String(header.version)}.`);
  let state = createLessonState(header as JournalHeader);
  while (bytes.includes(NEWLINE, byteCount)) {
    const end = bytes.indexOf(NEWLINE, byteCount);
    try {
      state = reduceEntry(
        state,
        JSON.parse(bytes.toString('utf8', byteCount, end)) as JournalEntry,
      );
    } catch {
      return { state, byteCount, isDamaged: true };
    }
    byteCount = end + 1;
  }
  return { state, byteCount, isDamaged: false };
}

/** Writes a journal that has only `header`. Only its owner can read it, as it holds pupils' names. */
export async function createJournal(path: string, header: JournalHeader): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await writeFile(path, formatLine(header), { mode: 0o600 });
  // Windows cannot open a directory, and journals its own directory entries.
  if (process.platform === 'win32') return;
  const directory = await open(dirname(path));
  await directory.sync().finally(() => directory.close());
}

interface JournalEvents {
  /** `entries` are on disk, and in `committedState`. */
  commit: [entries: readonly JournalEntry[]];
  /** A write has failed, and will be retried. */
  failure: [];
}

/** An open journal. The changes that are appended during one sync are committed together by the next. */
export class Journal extends EventEmitter<JournalEvents> {
  /** The state after every change, against which the next is decided. */
  state: LessonState;
  /** The state that is on disk. No other may leave the process. */
  committedState: LessonState;
  /** The system's message, while writes are failing. */
  failure: string | undefined;
  private byteCount: number;
  /** The entries that the next commit will write. */
  private pendingEntries: JournalEntry[] = [];
  private lastCommit = Promise.resolve();

  private constructor(
    private readonly file: FileHandle,
    contents: JournalContents,
  ) {
    super();
    this.state = contents.state;
    this.committedState = contents.state;
    this.byteCount = contents.byteCount;
  }

  static async open(path: string): Promise<Journal> {
    const contents = await readJournal(path);
    if (contents.isDamaged) await copyFile(path, `${path}.damaged`);
    const file = await open(path, 'r+');
    await file.truncate(contents.byteCount);
    // A killed process may have left lines unsynced, which from now on count as stored.
    await file.datasync();
    return new Journal(file, contents);
  }

  append(change: Change): void {
    const entry = { ...change, time: Date.now() };
    this.state = reduceEntry(this.state, entry);
    this.pendingEntries.push(entry);
    if (this.pendingEntries.length === 1)
      this.lastCommit = this.lastCommit.then(() => this.commitPendingEntries());
  }

  /** Resolves once every change so far is on disk. While the disk fails, it keeps waiting. */
  waitForCommit(): Promise<void> {
    return this.lastCommit;
  }

  /** Like `waitForCommit`, but resolves to the system's message as soon as a write fails. */
  async waitForCommitOrFailure(): Promise<string | undefined> {
    const controller = new AbortController();
    if (this.failure === undefined)
      await Promise.race([this.lastCommit, once(this, 'failure', { signal: controller.signal })]);
    controller.abort();
    return this.failure;
  }

  async close(): Promise<void> {
    await this.lastCommit;
    await this.file.close();
  }

  private async commitPendingEntries(): Promise<void> {
    const { state, pendingEntries: entries } = this;
    this.pendingEntries = [];
    const bytes = Buffer.from(entries.map(formatLine).join(''));
    while (!(await this.tryWrite(bytes))) await setTimeout(RETRY_DELAY_MS);
    this.byteCount += bytes.length;
    this.committedState = state;
    this.emit('commit', entries);
  }

  /** Writes at a fixed position, so that a retry overwrites what a failed write has left. */
  private async tryWrite(bytes: Buffer): Promise<boolean> {
    try {
      for (let offset = 0; offset < bytes.length;) {
        const position = this.byteCount + offset;
        const { bytesWritten } = await this.file.write(
          bytes,
          offset,
          bytes.length - offset,
          position,
        );
        offset += bytesWritten;
      }
      await this.file.datasync();
      this.failure = undefined;
      return true;
    } catch (error) {
      this.failure = (error as Error).message;
      this.emit('failure');
      return false;
    }
  }
}
