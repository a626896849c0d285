import { nanoid } from 'nanoid';
import type { DeviceSession, DeviceStorage } from './device-storage';
import { MAX_ITEMS_PER_MESSAGE } from './limits';
import type { PupilRequest, PupilWork, TeamAction } from './protocol';
import type { ReplyError } from './pupil-connection';
import type { LessonReference, NamedPupil } from './records';
import type { SessionStore } from './session-store';
import { WorkSync } from './work-sync';

export type BoardAction = Omit<TeamAction, 'id'>;

/** A request, and the function that records the host's reply to it. */
export interface Delivery {
  readonly request: PupilRequest;
  readonly settle: (error?: ReplyError) => void;
}

/** All that a device has yet to deliver to one lesson, for every pupil whose name it has claimed. */
export class Outbox {
  private readonly syncsByPupilId = new Map<string, WorkSync>();

  constructor(
    private readonly storage: DeviceStorage,
    private readonly sessionStore: SessionStore,
    readonly lesson: LessonReference,
  ) {}

  getWorkSync(pupilId: string | undefined): WorkSync | undefined {
    return pupilId === undefined ? undefined : this.syncsByPupilId.get(pupilId);
  }

  /** Delivers for `pupils` only. The work of any other stays on the device. */
  setPupils(pupils: readonly NamedPupil[]): void {
    for (const pupilId of this.syncsByPupilId.keys())
      if (!pupils.some(({ id }) => id === pupilId)) this.syncsByPupilId.delete(pupilId);
    for (const pupil of pupils)
      if (!this.syncsByPupilId.has(pupil.id))
        this.syncsByPupilId.set(pupil.id, new WorkSync(this.storage, this.lesson, pupil));
  }

  mergeHostWork(work: PupilWork): void {
    this.getWorkSync(work.pupilId)?.mergeHostWork(work);
  }

  addTeamActions(pupilId: string, teamId: string, actions: readonly BoardAction[]): void {
    const items = actions.map((action) => ({
      pupilId,
      teamId,
      action: { ...action, id: nanoid(10) },
    }));
    this.sessionStore.update(({ teamOutbox }) => ({ teamOutbox: [...teamOutbox, ...items] }));
  }

  listTeamActions(teamId: string): TeamAction[] {
    return this.listDeliverableTeamItems().flatMap((item) =>
      item.teamId === teamId ? item.action : [],
    );
  }

  /** Returns the number of unacknowledged items, and records whose work has none. */
  refreshPendingCount(): number {
    const workCount = this.sessionStore.recordPendingWork(
      this.lesson.id,
      this.syncsByPupilId.values(),
    );
    return workCount + this.listDeliverableTeamItems().length;
  }

  getNextDelivery(): Delivery | undefined {
    return this.getTeamDelivery() ?? this.getWorkDelivery();
  }

  /** The host would refuse the actions of a released name, so they stay until it is claimed again. */
  private listDeliverableTeamItems(): DeviceSession['teamOutbox'] {
    const { teamOutbox } = this.sessionStore.read();
    return teamOutbox.filter(({ pupilId }) => this.syncsByPupilId.has(pupilId));
  }

  private getTeamDelivery(): Delivery | undefined {
    const teamOutbox = this.listDeliverableTeamItems();
    if (teamOutbox.length === 0) return undefined;
    const [{ pupilId, teamId }] = teamOutbox;
    const actions = teamOutbox
      .filter((item) => item.pupilId === pupilId && item.teamId === teamId)
      .slice(0, MAX_ITEMS_PER_MESSAGE)
      .map(({ action }) => action);
    const settle = (error?: ReplyError): void => {
      if (error === 'offline' || (error && !this.syncsByPupilId.has(pupilId))) return;
      // A refused action is dropped too: its board is locked, or is no longer this pupil's.
      this.sessionStore.update((session) => ({
        teamOutbox: session.teamOutbox.filter(
          ({ action }) => !actions.some(({ id }) => id === action.id),
        ),
      }));
    };
    return { request: { type: 'playTeamActions', pupilId, teamId, actions }, settle };
  }

  private getWorkDelivery(): Delivery | undefined {
    for (const sync of this.syncsByPupilId.values()) {
      const request = sync.getNextRequest();
      if (request) return { request, settle: (error) => sync.settleRequest(request, error) };
    }
    return undefined;
  }
}
