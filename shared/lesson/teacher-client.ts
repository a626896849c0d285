// The studio's end of the control channel.
import { createBirpc, type BirpcReturn } from 'birpc';
import { isSameJson } from '../core/json';
import { err } from '../core/result';
import type { Port } from '../jobs/rpc';
import type { Command, ControlResult, HostStatus, LessonPlan } from './control';
import type { HostApi, HostUpdate, StudioApi } from './control-api';
import { reduceEntry } from './reducer';
import type { LessonState } from './state';
import { Store } from './store';

/** A port whose connection can be lost and restored. */
export interface ControlPort extends Port {
  readonly onConnectionChange: (listener: (isConnected: boolean) => void) => void;
}

export interface TeacherSnapshot {
  /** While `disconnected`, the other fields are the last that were known. */
  readonly connection: 'connecting' | 'connected' | 'disconnected';
  /** The running lesson. It holds only what is on disk. */
  readonly lesson?: LessonState;
  readonly status: HostStatus;
}

/** Exceeds the socket's reconnection delay (2 s) plus Chromium's throttling of failed sockets (5 s). */
const RECONNECTION_TIMEOUT_MS = 8000;

const INITIAL_STATUS: HostStatus = {
  addresses: [],
  presences: [],
  isReached: false,
  endedLessons: [],
};

export class TeacherClient extends Store<TeacherSnapshot> {
  private readonly host: BirpcReturn<HostApi, StudioApi>;

  constructor(port: ControlPort) {
    super({ connection: 'connecting', status: INITIAL_STATUS });
    this.host = createBirpc<HostApi, StudioApi>(
      { applyUpdate: (update) => this.applyUpdate(update) },
      { post: port.post, on: port.on, eventNames: ['subscribe'], timeout: -1 },
    );
    port.onConnectionChange((isConnected) => {
      if (isConnected) return void this.host.subscribe();
      void this.host.$rejectPendingCalls();
      this.setSnapshot({ ...this.snapshot, connection: 'disconnected' });
    });
  }

  /** Starts a lesson at `address`, or else at the first of `status.addresses`. */
  startLesson(plan: LessonPlan, address?: string): Promise<ControlResult> {
    return this.callHost(() => this.host.startLesson(plan, address));
  }

  /** Resolves once the effect of `command` is on disk and in `snapshot`. */
  runCommand(command: Command): Promise<ControlResult> {
    return this.callHost(() => this.host.runCommand(command));
  }

  /** Rejects if the connection is lost. */
  readEndedLesson(lessonId: string): Promise<LessonState | undefined> {
    return this.host.readEndedLesson(lessonId);
  }

  /** Rejects if the connection is lost. */
  markLessonCollected(lessonId: string): Promise<void> {
    return this.host.markLessonCollected(lessonId);
  }

  private async callHost(call: () => Promise<ControlResult>): Promise<ControlResult> {
    const disconnectedResult = err({ type: 'disconnected' });
    if (this.snapshot.connection !== 'connected') await this.waitForConnection();
    if (this.snapshot.connection !== 'connected') return disconnectedResult;
    return call().catch(() => disconnectedResult);
  }

  /** Resolves once the host is connected, or after `RECONNECTION_TIMEOUT_MS`. */
  private async waitForConnection(): Promise<void> {
    let unsubscribe: (() => void) | undefined;
    await new Promise<void>((resolve) => {
      setTimeout(resolve, RECONNECTION_TIMEOUT_MS);
      unsubscribe = this.subscribe(({ connection }) => {
        if (connection === 'connected') resolve();
      });
    });
    unsubscribe?.();
  }

  private applyUpdate({ lesson = this.snapshot.lesson, entries, status }: HostUpdate): void {
    const nextLesson = lesson ? entries.reduce(reduceEntry, lesson) : undefined;
    // An unchanged status keeps its identity, so that nothing derived from it is computed again.
    const isStatusSame = isSameJson(status, this.snapshot.status);
    this.setSnapshot({
      connection: 'connected',
      lesson: nextLesson?.isEnded ? undefined : nextLesson,
      status: isStatusSame ? this.snapshot.status : status,
    });
  }
}
