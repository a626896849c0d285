// The journals of ended lessons. Each is kept after Results has its records, so that a device which
// was offline at the end can deliver its work during a later lesson.
import { readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { RunJob } from '#shared/jobs/contract';
import type { HostStatus } from '#shared/lesson/control';
import { JOURNAL_RETENTION_MS } from '#shared/lesson/limits';
import type { LessonState } from '#shared/lesson/state';
import { DeviceHub } from './device-hub';
import { Journal } from './journal';

export const JOURNAL_EXTENSION = '.jsonl';
/** A marker file holds the size that its journal had when Results last stored its records. */
const MARKER_EXTENSION = '.collected';

export class EndedLessons {
  private readonly lessonIds = new Set<string>();
  /** The lessons that have records which Results lacks. */
  private readonly uncollectedStates = new Map<string, LessonState>();
  private readonly lastReadStates = new Map<string, LessonState>();
  private readonly openHubs = new Map<string, Promise<DeviceHub>>();

  /** @param onLateWork Called when late work has been committed. */
  constructor(
    private readonly directory: string,
    private readonly runJob: RunJob,
    private readonly onLateWork: () => void,
  ) {}

  getJournalPath(lessonId: string): string {
    return join(this.directory, lessonId + JOURNAL_EXTENSION);
  }

  listUncollected(): HostStatus['endedLessons'] {
    return Array.from(this.uncollectedStates.values(), ({ id, resultsOwnerId }) => ({
      id,
      resultsOwnerId,
    }));
  }

  addUncollected(state: LessonState): void {
    this.lessonIds.add(state.id);
    this.uncollectedStates.set(state.id, state);
  }

  /**
   * Resolves to whether Results has all of the journal of `lessonId`. If so, the journal is registered
   * without being read, or is deleted if it is older than `JOURNAL_RETENTION_MS`.
   */
  async loadIfCollected(lessonId: string): Promise<boolean> {
    const { size, mtimeMs } = await stat(this.getJournalPath(lessonId));
    if ((await this.readMarker(lessonId)) !== String(size)) return false;
    if (Date.now() - mtimeMs <= JOURNAL_RETENTION_MS) this.lessonIds.add(lessonId);
    else await Promise.all([rm(this.getJournalPath(lessonId)), rm(this.getMarkerPath(lessonId))]);
    return true;
  }

  /** Returns the lesson with only those pupils whose records Results may lack. */
  async readUncollected(lessonId: string): Promise<LessonState | undefined> {
    const state = this.uncollectedStates.get(lessonId);
    if (!state) return undefined;
    this.lastReadStates.set(lessonId, state);
    if ((await this.readMarker(lessonId)) === undefined) return state;
    // The teacher may since have deleted other pupils' records, which must not come back.
    return { ...state, pupils: state.pupils.filter(({ hasLateWork }) => hasLateWork) };
  }

  /** Does nothing if late work has been committed since `readUncollected`. */
  async markCollected(lessonId: string): Promise<void> {
    const state = this.lastReadStates.get(lessonId);
    if (!state) return;
    this.lastReadStates.delete(lessonId);
    const { journal } = (await this.openHubs.get(lessonId)) ?? {};
    const { size } = await stat(this.getJournalPath(lessonId));
    if (state !== (journal?.state ?? this.uncollectedStates.get(lessonId))) return;
    this.uncollectedStates.delete(lessonId);
    await writeFile(this.getMarkerPath(lessonId), String(size));
  }

  /** Resolves to the hub that accepts late work for `lessonId`, if its journal is kept. */
  async findHub(lessonId: string): Promise<DeviceHub | undefined> {
    if (this.lessonIds.has(lessonId) && !this.openHubs.has(lessonId))
      this.openHubs.set(lessonId, this.openHub(lessonId));
    return this.openHubs.get(lessonId);
  }

  /** Call it once no device is connected. */
  async closeHubs(): Promise<void> {
    const hubs = [...this.openHubs.values()];
    this.openHubs.clear();
    await Promise.allSettled(hubs.map(async (hub) => (await hub).journal.close()));
  }

  private async openHub(lessonId: string): Promise<DeviceHub> {
    const journal = await Journal.open(this.getJournalPath(lessonId));
    if (this.uncollectedStates.has(lessonId)) this.addUncollected(journal.committedState);
    journal.on('commit', () => {
      this.addUncollected(journal.committedState);
      this.onLateWork();
    });
    return new DeviceHub(journal, this.runJob);
  }

  private getMarkerPath(lessonId: string): string {
    return join(this.directory, lessonId + MARKER_EXTENSION);
  }

  private readMarker(lessonId: string): Promise<string | undefined> {
    return readFile(this.getMarkerPath(lessonId), 'utf8').catch(() => undefined);
  }
}
