// The teacher's control channel: one birpc connection between the studio and the host.
import type { Command, ControlResult, HostStatus, LessonPlan } from './control';
import type { JournalEntry, LessonState } from './state';

/** `lesson`, if present, replaces the studio's copy. `entries` then apply to it in order. */
export interface HostUpdate {
  readonly lesson?: LessonState | null;
  readonly entries: readonly JournalEntry[];
  readonly status: HostStatus;
}

/** The functions of the host that the studio calls. */
export interface HostApi {
  /** Starts the calls to `StudioApi.applyUpdate`. The first has `lesson`. */
  readonly subscribe: () => void;
  readonly startLesson: (plan: LessonPlan, address?: string) => Promise<ControlResult>;
  readonly runCommand: (command: Command) => Promise<ControlResult>;
  readonly readEndedLesson: (lessonId: string) => Promise<LessonState | undefined>;
  /** Reports that Results has the records that `readEndedLesson` last returned. */
  readonly markLessonCollected: (lessonId: string) => Promise<void>;
}

/** The functions of the studio that the host calls. */
export interface StudioApi {
  readonly applyUpdate: (update: HostUpdate) => void;
}
