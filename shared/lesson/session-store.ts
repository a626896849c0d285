import { nanoid } from 'nanoid';
import { isSameJson } from '../core/json';
import type { DeviceSession, DeviceStorage } from './device-storage';
import type { WorkSync } from './work-sync';

/** Each costs a connection when the page opens, and a host may never accept it. */
const MAX_UNSYNCED_LESSONS = 20;

const createSession = (token: string): DeviceSession => ({
  token,
  teamOutbox: [],
  dismissedHints: [],
  syncedPlayerIds: [],
  unsyncedLessonIds: [],
});

/** The device's session. It follows other tabs' writes, and works in memory if storage does not. */
export class SessionStore {
  private cachedSession = createSession(nanoid());
  private isCacheSaved = true;

  constructor(private readonly storage: DeviceStorage) {
    this.write(this.read());
  }

  read(): DeviceSession {
    if (this.isCacheSaved) this.cachedSession = this.storage.readSession() ?? this.cachedSession;
    return this.cachedSession;
  }

  update(getPatch: (session: DeviceSession) => Partial<DeviceSession>): void {
    const session = this.read();
    this.write({ ...session, ...getPatch(session) });
  }

  /** Records that `lesson` has accepted the device. An earlier lesson's delivered work is deleted. */
  enterLesson(lesson: NonNullable<DeviceSession['lesson']>): void {
    const session = this.read();
    if (session.lesson?.id === lesson.id) return this.write({ ...session, lesson });
    for (const playerId of session.syncedPlayerIds) this.storage.removeWork(playerId);
    const unsyncedLessonIds = session.unsyncedLessonIds.slice(-MAX_UNSYNCED_LESSONS);
    this.write({ ...createSession(session.token), lesson, unsyncedLessonIds });
  }

  /** Records which of `syncs`, all of `lessonId`, have unacknowledged items. Returns the item count. */
  recordPendingWork(lessonId: string, syncs: Iterable<WorkSync>): number {
    const session = this.read();
    const playerIds = new Set(session.syncedPlayerIds);
    const lessonIds = new Set(session.unsyncedLessonIds);
    let pendingCount = 0;
    for (const sync of syncs) {
      const itemCount = sync.countPendingItems();
      pendingCount += itemCount;
      if (itemCount === 0) playerIds.add(sync.owner.playerId);
      else playerIds.delete(sync.owner.playerId);
    }
    if (pendingCount > 0) lessonIds.add(lessonId);
    else lessonIds.delete(lessonId);
    const nextSession = {
      ...session,
      syncedPlayerIds: [...playerIds],
      unsyncedLessonIds: [...lessonIds],
    };
    if (!isSameJson(nextSession, session)) this.write(nextSession);
    return pendingCount;
  }

  private write(session: DeviceSession): void {
    this.cachedSession = session;
    this.isCacheSaved = this.storage.writeSession(session);
  }
}
