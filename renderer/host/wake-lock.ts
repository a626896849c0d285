import type { TeacherClient } from '#shared/lesson/teacher-client';

/** Keeps the computer awake while it hosts a lesson, as its teacher may be anywhere in the room. */
export function keepAwakeDuringLessons(client: TeacherClient): void {
  // Firefox has it from version 126.
  if (!('wakeLock' in navigator)) return;
  let lockRequest: Promise<WakeLockSentinel | undefined> | undefined;

  function updateLock(): void {
    // The browser releases the lock of a hidden page, so it is requested again on return.
    if (client.snapshot.lesson && !document.hidden) {
      // A refusal, such as on a low battery, leaves the system's own settings in force.
      lockRequest ??= navigator.wakeLock.request().catch(() => undefined);
    } else {
      void lockRequest?.then((lock) => lock?.release());
      lockRequest = undefined;
    }
  }

  client.subscribe(updateLock);
  document.addEventListener('visibilitychange', updateLock);
}
