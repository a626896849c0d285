// The teacher's side of live lessons, for the desktop app and the command line alike.
import { randomInt } from 'node:crypto';
import { readdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { createBirpc } from 'birpc';
import { nanoid } from 'nanoid';
import * as v from 'valibot';
import { err, ok } from '#shared/core/result';
import type { Port } from '#shared/jobs/rpc';
import {
  CommandSchema,
  LessonPlanSchema,
  type ControlResult,
  type HostStatus,
} from '#shared/lesson/control';
import type { HostApi, HostUpdate, StudioApi } from '#shared/lesson/control-api';
import { IDLE_TIMEOUT_MS } from '#shared/lesson/limits';
import type { JournalEntry, LessonState } from '#shared/lesson/state';
import { EndedLessons, JOURNAL_EXTENSION } from './ended-lessons';
import { createJournal, Journal, readJournal } from './journal';
import { RunningLesson, type LessonEnvironment } from './running-lesson';

/** The period at which the addresses are listed again, and a failed listener is retried. */
const MAINTENANCE_INTERVAL_MS = 2000;
/** The changes of status within this time reach the studio as one. */
const STATUS_DELAY_MS = 20;

export interface HostOptions extends LessonEnvironment {
  /** No other host may use it at the same time. It is created when the first lesson starts. */
  readonly journalDirectory: string;
}

export class LessonHost {
  private lesson: RunningLesson | undefined;
  private readonly endedLessons: EndedLessons;
  private readonly subscribers = new Set<(update: HostUpdate) => void>();
  private addresses: HostStatus['addresses'] = [];
  /** The operations that start, change or end a lesson run one at a time. */
  private queue: Promise<unknown>;
  private readonly loadPromise: Promise<void>;
  private readonly maintenanceTimer: NodeJS.Timeout;
  private statusTimer: NodeJS.Timeout | undefined;
  private lastStatusText = '';

  /** Resumes the lesson in `journalDirectory` that has not ended, if there is one. */
  constructor(private readonly options: HostOptions) {
    this.endedLessons = new EndedLessons(options.journalDirectory, options.runJob, () =>
      this.scheduleStatus(),
    );
    this.loadPromise = this.loadJournals().then(() => this.maintain());
    this.queue = this.loadPromise;
    this.maintenanceTimer = setInterval(
      () => void this.enqueue(() => this.maintain()),
      MAINTENANCE_INTERVAL_MS,
    ).unref();
  }

  /** Serves the control channel on `port`, which only the studio may reach. Returns its disposer. */
  connect(port: Port): () => void {
    let isConnected = true;
    const sendUpdate = (update: HostUpdate): void => void studio.applyUpdate(update);
    const subscribe = (): void => {
      if (!isConnected) return;
      this.subscribers.add(sendUpdate);
      sendUpdate({ lesson: this.getLessonState(), entries: [], status: this.getStatus() });
    };
    const api: HostApi = {
      subscribe: () => void this.loadPromise.then(subscribe),
      startLesson: (plan, address) => this.enqueue(() => this.startLesson(plan, address)),
      runCommand: (command) => this.enqueue(() => this.runCommand(command)),
      readEndedLesson: (lessonId) => this.endedLessons.readUncollected(lessonId),
      markLessonCollected: (lessonId) => this.enqueue(() => this.markCollected(lessonId)),
    };
    const studio = createBirpc<StudioApi, HostApi>(api, { ...port, eventNames: ['applyUpdate'] });
    return () => {
      isConnected = false;
      this.subscribers.delete(sendUpdate);
    };
  }

  /** Stops serving. A running lesson resumes with the next host. */
  close(): Promise<void> {
    clearInterval(this.maintenanceTimer);
    return this.enqueue(async () => this.lesson?.close());
  }

  private enqueue<T>(operation: () => Promise<T>): Promise<T> {
    const promise = this.queue.then(operation);
    this.queue = promise.catch((error: unknown) => console.error(error));
    return promise;
  }

  private async loadJournals(): Promise<void> {
    const { journalDirectory } = this.options;
    const names = await readdir(journalDirectory).catch(() => []);
    for (const name of names.filter((candidate) => candidate.endsWith(JOURNAL_EXTENSION))) {
      const path = join(journalDirectory, name);
      try {
        if (await this.endedLessons.loadIfCollected(basename(name, JOURNAL_EXTENSION))) continue;
        const { state } = await readJournal(path);
        if (state.isEnded || this.lesson) this.endedLessons.addUncollected(state);
        else this.setLesson(await this.openLesson(path));
      } catch (error) {
        // The file is kept, and must not prevent other lessons.
        console.error(`Cannot load the lesson journal ${path}: ${(error as Error).message}`);
      }
    }
  }

  private async openLesson(path: string): Promise<RunningLesson> {
    const journal = await Journal.open(path);
    return new RunningLesson(journal, this.options, this.endedLessons, () => this.scheduleStatus());
  }

  private setLesson(lesson: RunningLesson): void {
    this.lesson = lesson;
    lesson.journal.on('commit', (entries) => this.publish({ entries }));
  }

  private async maintain(): Promise<void> {
    this.addresses = this.options
      .listAddresses()
      .map(({ address, interfaceName }) => ({ address, interfaceName }));
    const { lesson } = this;
    if (lesson && Date.now() - lesson.journal.state.updateTime > IDLE_TIMEOUT_MS)
      await this.endLesson(lesson);
    else await lesson?.maintainListener();
    this.scheduleStatus();
  }

  private async startLesson(input: unknown, chosenAddress: unknown): Promise<ControlResult> {
    if (this.lesson) return err({ type: 'lessonRunning' });
    const planResult = v.safeParse(LessonPlanSchema, input);
    if (!planResult.success) return err({ type: 'invalid' });
    const listenAddress = this.options
      .listAddresses()
      .find((candidate) => !chosenAddress || candidate.address === chosenAddress);
    if (!listenAddress) return err({ type: 'noNetwork' });
    const { address, firstPort } = listenAddress;

    const id = nanoid(12);
    const path = this.endedLessons.getJournalPath(id);
    let lesson: RunningLesson;
    try {
      await createJournal(path, {
        version: 1,
        id,
        code: String(randomInt(100_000, 1_000_000)),
        joinKey: nanoid(16),
        endpoint: { address, port: firstPort },
        time: Date.now(),
        plan: planResult.output,
      });
      lesson = await this.openLesson(path);
    } catch (error) {
      // Otherwise the next host would resume a lesson that never started.
      await rm(path).catch(() => undefined);
      return err({ type: 'storageFailed', reason: (error as Error).message });
    }
    const result = await lesson.moveListener(address);
    if (result.ok) {
      this.setLesson(lesson);
      this.publish({ lesson: this.getLessonState(), entries: [] });
    } else {
      await lesson.close();
      await rm(path);
    }
    return result;
  }

  private async runCommand(input: unknown): Promise<ControlResult> {
    const commandResult = v.safeParse(CommandSchema, input);
    if (!commandResult.success) return err({ type: 'invalid' });
    if (!this.lesson) return err({ type: 'noLesson' });
    const command = commandResult.output;
    if (command.type !== 'endLesson') return this.lesson.runCommand(command);
    await this.endLesson(this.lesson);
    return ok(undefined);
  }

  private async endLesson(lesson: RunningLesson): Promise<void> {
    await lesson.end();
    this.endedLessons.addUncollected(lesson.journal.committedState);
    this.lesson = undefined;
    this.publish({ lesson: null, entries: [] });
  }

  private async markCollected(lessonId: string): Promise<void> {
    await this.endedLessons.markCollected(lessonId);
    this.publish({ entries: [] });
  }

  private getLessonState(): LessonState | null {
    return this.lesson?.journal.committedState ?? null;
  }

  private getStatus(): HostStatus {
    return {
      addresses: this.addresses,
      endedLessons: this.endedLessons.listUncollected(),
      ...(this.lesson?.getStatus() ?? { presences: [], isReached: false }),
    };
  }

  private publish(change: { lesson?: LessonState | null; entries: readonly JournalEntry[] }): void {
    const status = this.getStatus();
    this.lastStatusText = JSON.stringify(status);
    for (const sendUpdate of this.subscribers) sendUpdate({ ...change, status });
  }

  private scheduleStatus(): void {
    this.statusTimer ??= setTimeout(() => {
      this.statusTimer = undefined;
      if (JSON.stringify(this.getStatus()) !== this.lastStatusText) this.publish({ entries: [] });
    }, STATUS_DELAY_MS).unref();
  }
}
