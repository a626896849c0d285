// Connects the pupils' page to the lesson that serves it, over this device's saved games.
import { LANGUAGES } from '#shared/core/language';
import { DeviceSessionSchema, type DeviceStorage } from '#shared/lesson/device-storage';
import { LESSON_META_NAME } from '#shared/lesson/page';
import { PUPIL_SOCKET_PATH } from '#shared/lesson/protocol';
import { PupilClient } from '#shared/lesson/pupil-client';
import { openSocket } from '#shared/lesson/socket';
import { createSavedGame, type SavedGame } from '#shared/play/saved-game';
import { outcomeLog } from '../course/outcome-log.svelte';
import { readLocal, watchOwnWrites, writeLocal } from '../storage/local';
import { removePlayerSettings } from '../storage/player-settings';
import { records } from './records.svelte';

const SESSION_NAME = 'lesson-session';

const lessonMeta = document.querySelector<HTMLMetaElement>(`meta[name="${LESSON_META_NAME}"]`);

export const isLessonPage = lessonMeta !== null;

/** The language of the lesson that served the page, which is known before the device joins. */
export const servedLanguage = LANGUAGES.find((language) => language === lessonMeta?.content);

const listGames = (playerId: string): SavedGame[] => records.getOwnedBy({ player: '', playerId });

const DEVICE_STORAGE: DeviceStorage = {
  readSession: () => readLocal(SESSION_NAME, DeviceSessionSchema),
  writeSession: (session) => writeLocal(SESSION_NAME, session),
  listAttempts: (playerId) => listGames(playerId).map(({ attempt }) => attempt),
  putAttempt: (attempt) =>
    records.put({ ...createSavedGame(attempt), notes: records.get(attempt)?.notes ?? '' }),
  readOutcomes: (playerId) => outcomeLog.getOutcomes(playerId),
  writeOutcomes: (playerId, outcomes) => outcomeLog.setOutcomes(playerId, outcomes),
  removeWork(playerId) {
    records.remove(listGames(playerId));
    removePlayerSettings(playerId);
  },
};

/** Joins with the key in the address's fragment, or else resumes. Call it once, if `isLessonPage`. */
export function connectLesson(): PupilClient {
  const url = `ws://${location.host}${PUPIL_SOCKET_PATH}`;
  const client = new PupilClient(() => openSocket(url, { startClosed: true }), DEVICE_STORAGE);
  watchOwnWrites((name) => {
    // Deferred, because a game may be saved inside a Svelte effect or by the client itself.
    if (name !== SESSION_NAME) queueMicrotask(() => client.syncWork());
  });

  function joinFromAddress(): boolean {
    const joinKey = location.hash.slice(1);
    if (joinKey === '') return false;
    // Otherwise a reload in a later lesson would offer this one's key.
    history.replaceState(history.state, '', location.pathname);
    client.join(joinKey);
    return true;
  }

  addEventListener('hashchange', joinFromAddress);
  if (!joinFromAddress()) client.resume();
  return client;
}
