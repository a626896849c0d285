// What the teacher sees of a class: each pupil's current game, and who is stuck on what.
import { findMinBy, groupBy } from '../core/lists';
import { BASICS, isSameLesson } from '../course/lessons';
import type { Outcome } from '../course/outcomes';
import type { GameAnalysis, MissingDeduction } from '../play/analyze-game';
import { parseEvent, type GameEvent, type StoredEvent } from '../play/events';
import type { SerializedPuzzle } from '../play/game-rules';
import type { Presence } from './control';
import { getRunningTeamGame, type LessonState, type LiveAttempt, type PupilState } from './state';

/** A pupil's or a team's board. For one `id`, `events` only grows. */
export interface WatchedGame extends SerializedPuzzle {
  readonly id: string;
  readonly events: readonly StoredEvent[];
}

export interface PupilRow {
  readonly pupil: PupilState;
  readonly isOnline: boolean;
  /** Whether another pupil is using this pupil's device. */
  readonly hasHandedOver: boolean;
  /** Whether `game` is open on the pupil's device. */
  readonly isGameOpen: boolean;
  /** Whether the pupil has stopped the clock of the open game. */
  readonly isPaused: boolean;
  readonly solvedCount: number;
  /** The open puzzle, or else the one that was played last. */
  readonly puzzleIndex?: number;
  /** Absent while the pupil has no puzzle, or is at its drills. */
  readonly game?: WatchedGame;
  /** The host's time of the last event of `game`. */
  readonly lastEventTime?: number;
  /** Set while the pupil is at the drills that precede the puzzle. */
  readonly drillOutcomes?: readonly Outcome[];
}

const NO_EVENTS: readonly StoredEvent[] = [];

function getLastEvent(events: readonly StoredEvent[]): GameEvent | undefined {
  const event = events.at(-1);
  return event && parseEvent(event);
}

const findLatestAttempt = (attempts: readonly LiveAttempt[]): LiveAttempt | undefined =>
  findMinBy(attempts.toReversed(), ({ eventTimes }) => -(eventTimes.at(-1) ?? 0));

/** Whether another pupil is present at the device that has claimed `pupil`. */
const hasHandedOver = (
  lesson: LessonState,
  { id, deviceKey }: PupilState,
  presences: readonly Presence[],
): boolean =>
  deviceKey !== undefined &&
  lesson.pupils.some(
    (other) =>
      other.deviceKey === deviceKey &&
      other.id !== id &&
      presences.some(({ pupilId }) => pupilId === other.id),
  );

/** Returns the pupils who have joined, except those whose device another pupil is using. */
export const listDeviceHolders = (
  lesson: LessonState,
  presences: readonly Presence[],
): PupilState[] =>
  lesson.pupils.filter((pupil) => hasJoined(pupil) && !hasHandedOver(lesson, pupil, presences));

function createRow(
  lesson: LessonState,
  pupil: PupilState,
  presences: readonly Presence[],
): PupilRow {
  const presence = presences.find(({ pupilId }) => pupilId === pupil.id);
  const { puzzles, lessons } = lesson.handout;
  const solvedAttempts = pupil.attempts.filter(
    ({ events }) => getLastEvent(events)?.type === 'solved',
  );
  const openIndex = presence?.puzzleIndex;
  const isGameOpen = openIndex !== undefined && openIndex < puzzles.length;
  const isOnScreen = ({ id, puzzleIndex }: LiveAttempt): boolean =>
    puzzleIndex === openIndex && id === (presence?.game?.attemptId ?? id);
  const attempt = findLatestAttempt(
    isGameOpen ? pupil.attempts.filter(isOnScreen) : pupil.attempts,
  );
  const puzzleIndex = isGameOpen ? openIndex : attempt?.puzzleIndex;
  const row = {
    pupil,
    isOnline: presence !== undefined,
    hasHandedOver: hasHandedOver(lesson, pupil, presences),
    isGameOpen,
    isPaused: presence?.game?.isPaused ?? false,
    solvedCount: new Set(solvedAttempts.map((solved) => solved.puzzleIndex)).size,
    puzzleIndex,
  };
  if (puzzleIndex === undefined) return row;

  const events = attempt?.events ?? NO_EVENTS;
  const courseLesson = lessons?.[puzzleIndex];
  if (courseLesson && courseLesson.rule !== BASICS && events.length === 0) {
    const drillOutcomes = pupil.outcomes.filter((outcome) => isSameLesson(outcome, courseLesson));
    return { ...row, drillOutcomes };
  }
  // A device chooses its attempts' ids, so they are unique only for one pupil.
  const id = JSON.stringify(attempt ? [pupil.id, attempt.id] : puzzleIndex);
  const game = { ...puzzles[puzzleIndex], id, events };
  return { ...row, game, lastEventTime: attempt?.eventTimes.at(-1) };
}

export const hasJoined = ({ deviceKey }: PupilState): boolean => deviceKey !== undefined;

/** Returns a row for each pupil who has joined or has work, in the order of the class list. */
export function listPupilRows(lesson: LessonState, presences: readonly Presence[]): PupilRow[] {
  return lesson.pupils
    .filter((pupil) => hasJoined(pupil) || pupil.attempts.length > 0)
    .map((pupil) => createRow(lesson, pupil, presences));
}

export interface ViewTime {
  readonly puzzleIndex?: number;
  readonly attemptId?: string;
  /** The start of the current interval. Absent if the pupil is offline, paused or in a team game. */
  readonly startTime?: number;
  /** The total of the earlier intervals in which the puzzle was in view. */
  readonly elapsedMs: number;
}

/** Records how long each pupil's current puzzle has been in view, for which a game has no event. */
export class ViewTimes {
  private readonly entries = new Map<string, ViewTime>();
  private lessonId: string | undefined;

  getTime(pupilId: string): ViewTime | undefined {
    return this.entries.get(pupilId);
  }

  update(lesson: LessonState | undefined, presences: readonly Presence[], time: number): void {
    if (lesson?.id !== this.lessonId) this.entries.clear();
    this.lessonId = lesson?.id;
    const isRunning = lesson && !lesson.isPaused && !getRunningTeamGame(lesson);
    const activePresences = isRunning ? presences.filter(({ game }) => !game?.isPaused) : [];
    const activeIds = new Set(activePresences.map(({ pupilId }) => pupilId));
    for (const [pupilId, { startTime, elapsedMs, ...subject }] of this.entries)
      if (startTime !== undefined && !activeIds.has(pupilId))
        this.entries.set(pupilId, { ...subject, elapsedMs: elapsedMs + time - startTime });
    for (const { pupilId, puzzleIndex, game } of activePresences) {
      const entry = this.entries.get(pupilId);
      const subject = { puzzleIndex, attemptId: game?.attemptId };
      const isSameGame = entry?.puzzleIndex === puzzleIndex && entry?.attemptId === game?.attemptId;
      const previousEntry = isSameGame ? entry : undefined;
      this.entries.set(pupilId, { ...subject, startTime: time, elapsedMs: 0, ...previousEntry });
    }
  }
}

/**
 * Returns the play time since the last right move, which excludes pauses and other puzzles.
 *
 * @param viewTime The result of `ViewTimes.getTime` for the pupil.
 */
export function computeIdleMs(
  { game, isGameOpen, lastEventTime = 0 }: PupilRow,
  analysis: GameAnalysis,
  viewTime: ViewTime | undefined,
  now: number,
): number {
  const events = game?.events ?? NO_EVENTS;
  const lastEvent = getLastEvent(events);
  const { startTime, elapsedMs = 0 } = viewTime ?? {};
  // A device sends no event before the first move, not even a `pause`.
  const recordedMs = (lastEvent?.timeMs ?? elapsedMs) - analysis.lastRightMoveMs;
  if (!isGameOpen || startTime === undefined) return recordedMs;
  // A device writes a `pause` whenever its clock stops, so after any other event it is running,
  // except for a hint, which the teacher can send during a pause.
  const lastOwnEvent = events.findLast((event) => parseEvent(event).type !== 'hint');
  const wasStopped = lastOwnEvent === undefined || parseEvent(lastOwnEvent).type === 'pause';
  const clockStart = wasStopped ? Math.max(lastEventTime, startTime) : lastEventTime;
  return recordedMs + Math.max(0, now - clockStart);
}

export interface AnalyzedRow extends PupilRow {
  readonly analysis?: GameAnalysis;
  /** Set if the game is analyzed and unsolved. */
  readonly idleMs?: number;
}

export interface StuckGroup {
  readonly key: string;
  readonly rows: readonly AnalyzedRow[];
  readonly hasMistake: boolean;
  readonly deduction: MissingDeduction | undefined;
}

/** Drills are untimed, so a pupil is stuck on them after this many answers in a row are not right. */
const MAX_DRILL_FAILURES = 2;

export function isStuck(row: AnalyzedRow, thresholdMs: number): boolean {
  const { isGameOpen, idleMs, drillOutcomes = [] } = row;
  const failures = drillOutcomes
    .slice(-MAX_DRILL_FAILURES)
    .filter(({ result }) => result !== 'right');
  const isIdle = idleMs !== undefined && idleMs >= thresholdMs;
  return isGameOpen && (isIdle || failures.length === MAX_DRILL_FAILURES);
}

/** A card belongs to one puzzle, whereas a rule with no card is the same in any puzzle of a kind. */
function getGroupKey({ game, puzzleIndex, analysis, drillOutcomes }: AnalyzedRow): string {
  if (drillOutcomes) return `drills ${puzzleIndex}`;
  if (analysis?.mistakes.length) return 'mistake';
  const { rule, clueIndex } = analysis?.missingDeduction ?? {};
  return JSON.stringify(
    clueIndex === undefined ? [game?.kind, rule] : [puzzleIndex, clueIndex, rule],
  );
}

/** Groups the pupils who are stuck for `thresholdMs` by what they are missing, largest first. */
export function groupStuckPupils(rows: readonly AnalyzedRow[], thresholdMs: number): StuckGroup[] {
  const stuckRows = rows.filter((row) => isStuck(row, thresholdMs));
  return [...groupBy(stuckRows, getGroupKey)]
    .map(([key, groupRows]) => ({
      key,
      rows: groupRows,
      hasMistake: Boolean(groupRows[0].analysis?.mistakes.length),
      deduction: groupRows[0].analysis?.missingDeduction,
    }))
    .sort((a, b) => b.rows.length - a.rows.length);
}
