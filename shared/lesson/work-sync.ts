import type { Outcome } from '../course/outcomes';
import { isStarted, type Attempt } from '../play/attempt';
import type { StoredEvent } from '../play/events';
import type { DeviceStorage } from './device-storage';
import { MAX_ITEMS_PER_MESSAGE } from './limits';
import type { PupilRequest, PupilWork } from './protocol';
import type { ReplyError } from './pupil-connection';
import {
  getOwner,
  getSwappedAttemptId,
  toAttempt,
  type LessonReference,
  type NamedPupil,
  type PupilOwner,
} from './records';
import { countCommonItems, mergeBranches, selectNewItems, selectNewOutcomes } from './work';

export type WorkRequest = Extract<PupilRequest, { type: 'appendEvents' | 'addOutcomes' }>;

const getSubject = (request: WorkRequest): string | undefined =>
  request.type === 'appendEvents' ? request.attemptId : undefined;

/** Keeps one pupil's work on the device and on the host in step. */
export class WorkSync {
  readonly owner: PupilOwner;
  /** The events that the host has acknowledged, by attempt id. */
  private readonly hostEvents = new Map<string, readonly StoredEvent[]>();
  private hostOutcomes: readonly Outcome[] = [];
  /** The attempt ids that the host has refused, and `undefined` if it has refused outcomes. */
  private readonly refusedSubjects = new Set<string | undefined>();

  constructor(
    private readonly storage: DeviceStorage,
    private readonly lesson: LessonReference,
    readonly pupil: NamedPupil,
  ) {
    this.owner = getOwner(lesson, pupil);
    for (const [index, playerId] of (pupil.formerPlayerIds ?? []).entries())
      this.migrateSwappedWork(playerId, index + 1);
  }

  /** Takes `work` as the host's whole copy, and stores on the device whatever it lacks. */
  mergeHostWork({ attempts, outcomes }: PupilWork): void {
    this.hostEvents.clear();
    for (const attempt of attempts) {
      this.hostEvents.set(attempt.id, attempt.events);
      this.mergeHostAttempt(toAttempt(this.lesson, this.pupil, attempt));
    }
    this.hostOutcomes = outcomes;
    this.mergeOutcomes(outcomes);
  }

  countPendingItems(): number {
    const eventCount = this.listDeliverableAttempts().reduce(
      (sum, attempt) => sum + attempt.events.length - this.getOffset(attempt),
      0,
    );
    return eventCount + this.listPendingOutcomes().length;
  }

  /** Returns a request with work that the host lacks, or `undefined` if there is none to send. */
  getNextRequest(): WorkRequest | undefined {
    const pupilId = this.pupil.id;
    const requests = this.listDeliverableAttempts().flatMap((attempt): WorkRequest | [] => {
      const { id: attemptId, start, text } = attempt;
      const offset = this.getOffset(attempt);
      const events = attempt.events.slice(offset, offset + MAX_ITEMS_PER_MESSAGE);
      if (events.length === 0 && this.hostEvents.has(attemptId)) return [];
      const puzzleIndex = this.lesson.handout.puzzles.findIndex((puzzle) => puzzle.text === text);
      if (puzzleIndex < 0) return [];
      return { type: 'appendEvents', pupilId, attemptId, puzzleIndex, start, offset, events };
    });
    const outcomes = this.listPendingOutcomes().slice(0, MAX_ITEMS_PER_MESSAGE);
    if (outcomes.length > 0) requests.push({ type: 'addOutcomes', pupilId, outcomes });
    return requests.find((request) => !this.refusedSubjects.has(getSubject(request)));
  }

  /** Records the host's reply. A refused subject is not sent again, so that it blocks no other. */
  settleRequest(request: WorkRequest, error: ReplyError | undefined): void {
    if (!error) this.acknowledgeRequest(request);
    // The host sends its own copy before it reports a conflict, so the next request differs.
    else if (error !== 'offline' && error !== 'conflict')
      this.refusedSubjects.add(getSubject(request));
  }

  /** Applies `swapCount` swaps to the work stored under `formerPlayerId`, which may be unsent. */
  private migrateSwappedWork(formerPlayerId: string, swapCount: number): void {
    const { storage, owner } = this;
    const attempts = storage
      .listAttempts(formerPlayerId)
      .map((attempt) => ({ ...attempt, ...owner, id: getSwappedAttemptId(attempt.id, swapCount) }));
    for (const attempt of selectNewItems(
      attempts,
      storage.listAttempts(owner.playerId),
      ({ id }) => id,
    ))
      storage.putAttempt(attempt);
    this.mergeOutcomes(storage.readOutcomes(formerPlayerId));
    storage.removeWork(formerPlayerId);
  }

  private mergeOutcomes(outcomes: readonly Outcome[]): void {
    const localOutcomes = this.storage.readOutcomes(this.owner.playerId);
    const missingOutcomes = selectNewOutcomes(outcomes, localOutcomes);
    if (missingOutcomes.length === 0) return;
    const mergedOutcomes = [...localOutcomes, ...missingOutcomes].sort((a, b) => a.time - b.time);
    this.storage.writeOutcomes(this.owner.playerId, mergedOutcomes);
  }

  private acknowledgeRequest(request: WorkRequest): void {
    if (request.type === 'addOutcomes') {
      this.hostOutcomes = [...this.hostOutcomes, ...request.outcomes];
      return;
    }
    const { attemptId, offset, events } = request;
    const knownEvents = this.hostEvents.get(attemptId) ?? [];
    this.hostEvents.set(attemptId, [...knownEvents, ...events.slice(knownEvents.length - offset)]);
  }

  /** In a part of the course, an attempt with no move still carries the outcomes of the drills. */
  private listDeliverableAttempts(): readonly Attempt[] {
    const attempts = this.storage.listAttempts(this.owner.playerId);
    return this.lesson.handout.lessons ? attempts : attempts.filter(isStarted);
  }

  private listPendingOutcomes(): Outcome[] {
    return selectNewOutcomes(this.storage.readOutcomes(this.owner.playerId), this.hostOutcomes);
  }

  private getOffset({ id, events }: Attempt): number {
    return countCommonItems(events, this.hostEvents.get(id) ?? []);
  }

  private mergeHostAttempt(hostAttempt: Attempt): void {
    const localAttempt = this.storage
      .listAttempts(this.owner.playerId)
      .find(({ id }) => id === hostAttempt.id);
    if (localAttempt && this.getOffset(localAttempt) === hostAttempt.events.length) return;
    const events = mergeBranches(hostAttempt.events, localAttempt?.events ?? []);
    this.storage.putAttempt({ ...hostAttempt, events });
  }
}
