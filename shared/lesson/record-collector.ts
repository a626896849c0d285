// Copies lessons' records to Results. Storing is idempotent, so a record that is copied twice counts
// once, and the host lists an ended lesson until all of its records have been copied.
import { isFinished, type Attempt } from '../play/attempt';
import { listRecords, listWithdrawnRecordIds } from './records';
import type { LessonState } from './state';
import type { TeacherClient } from './teacher-client';

/** Scoring a game takes time, so one that is in progress is stored at most this often. */
const UNFINISHED_INTERVAL_MS = 30_000;
const CHECK_INTERVAL_MS = 2000;
/** Keeps each task on the UI thread short, as it encodes the records for a worker. */
const RECORDS_PER_BATCH = 8;

export interface ResultsTarget {
  /** Whether this studio has the project or class `ownerId`. Another browser profile may instead. */
  readonly hasOwner: (ownerId: string) => boolean;
  /** Resolves once `attempts` are stored. */
  readonly storeRecords: (ownerId: string, attempts: readonly Attempt[]) => Promise<unknown>;
  /** Resolves once no record with one of `recordIds` is stored. */
  readonly deleteRecords: (ownerId: string, recordIds: readonly string[]) => Promise<unknown>;
  /** Called at the first of a series of failures. Collection is retried regardless. */
  readonly reportError: (error: unknown) => void;
}

const measureRecord = ({ events, drillOutcomes = [] }: Attempt): number =>
  events.length + drillOutcomes.length;

class RecordCollector {
  /** The size of each record when it was last stored, by id. */
  private readonly storedSizes = new Map<string, number>();
  private readonly deletedIds = new Set<string>();
  private lastFullStoreTime = -Infinity;
  private isBusy = false;
  private isFailing = false;

  constructor(
    private readonly client: TeacherClient,
    private readonly target: ResultsTarget,
  ) {}

  async collect(): Promise<void> {
    const { connection, lesson, status } = this.client.snapshot;
    if (this.isBusy || connection !== 'connected') return;
    this.isBusy = true;
    try {
      for (const { id, resultsOwnerId } of status.endedLessons)
        if (this.target.hasOwner(resultsOwnerId)) await this.collectEndedLesson(id);
      if (lesson && this.target.hasOwner(lesson.resultsOwnerId))
        await this.collectRunningLesson(lesson);
      this.isFailing = false;
    } catch (error) {
      if (!this.isFailing && this.client.snapshot.connection === 'connected')
        this.target.reportError(error);
      this.isFailing = true;
    } finally {
      this.isBusy = false;
    }
  }

  private async collectEndedLesson(lessonId: string): Promise<void> {
    const lesson = await this.client.readEndedLesson(lessonId);
    if (!lesson) return;
    await this.storeChangedRecords(lesson, listRecords(lesson));
    await this.deleteWithdrawnRecords(lesson);
    await this.client.markLessonCollected(lessonId);
  }

  private async collectRunningLesson(lesson: LessonState): Promise<void> {
    const isFullStoreDue = Date.now() - this.lastFullStoreTime >= UNFINISHED_INTERVAL_MS;
    const records = listRecords(lesson).filter(
      (record) => this.hasChanged(record) && (isFullStoreDue || isFinished(record)),
    );
    await this.storeChangedRecords(lesson, records);
    await this.deleteWithdrawnRecords(lesson);
    if (isFullStoreDue) this.lastFullStoreTime = Date.now();
  }

  private async deleteWithdrawnRecords(lesson: LessonState): Promise<void> {
    const recordIds = listWithdrawnRecordIds(lesson).filter((id) => !this.deletedIds.has(id));
    if (recordIds.length > 0) await this.target.deleteRecords(lesson.resultsOwnerId, recordIds);
    for (const id of recordIds) {
      this.deletedIds.add(id);
      this.storedSizes.delete(id);
    }
  }

  private hasChanged(record: Attempt): boolean {
    return this.storedSizes.get(record.id) !== measureRecord(record);
  }

  private async storeChangedRecords(
    lesson: LessonState,
    records: readonly Attempt[],
  ): Promise<void> {
    const changedRecords = records.filter((record) => this.hasChanged(record));
    for (let offset = 0; offset < changedRecords.length; offset += RECORDS_PER_BATCH) {
      const batch = changedRecords.slice(offset, offset + RECORDS_PER_BATCH);
      await this.target.storeRecords(lesson.resultsOwnerId, batch);
      for (const record of batch) {
        this.storedSizes.set(record.id, measureRecord(record));
        this.deletedIds.delete(record.id);
      }
    }
  }
}

/** Keeps `target` up to date with the lessons of `client`. Returns a function that stops it. */
export function collectRecords(client: TeacherClient, target: ResultsTarget): () => void {
  const collector = new RecordCollector(client, target);
  const timer = setInterval(() => void collector.collect(), CHECK_INTERVAL_MS);
  const unsubscribe = client.subscribe(({ lesson }) => {
    if (!lesson) void collector.collect();
  });
  return () => {
    clearInterval(timer);
    unsubscribe();
  };
}
