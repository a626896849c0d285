// Delivers the work that a device still had when its lesson ended, through a later lesson's listener.
import type ReconnectingSocket from 'partysocket/ws';
import { unwrap } from '../core/result';
import { parseHandout } from '../play/handout';
import type { HostMessage } from './protocol';
import { PupilConnection } from './pupil-connection';
import type { LessonReference, NamedPupil } from './records';
import type { SessionStore } from './session-store';
import type { WorkSync } from './work-sync';

export interface LateDeliveryOptions {
  /** A socket of its own, created with `startClosed`. */
  readonly socket: ReconnectingSocket;
  readonly lessonId: string;
  readonly sessionStore: SessionStore;
  readonly getWorkSync: (lesson: LessonReference, pupil: NamedPupil) => WorkSync;
}

/**
 * Resolves once the host has the work or has refused it. The device's token identifies the names that
 * it had claimed, so no code is needed, and it does not matter who is at the device now.
 */
export function deliverLateWork(options: LateDeliveryOptions): Promise<void> {
  const { socket, lessonId, sessionStore, getWorkSync } = options;
  return new Promise((resolve) => {
    let syncs: WorkSync[] = [];
    const { token } = sessionStore.read();
    const connection: PupilConnection = new PupilConnection(socket, {
      onOpen: () =>
        connection.send({ type: 'hello', token, code: '', lessonId, tabTime: 0, isLate: true }),
      onClose: () => undefined,
      onMessage: handleMessage,
    });

    function closeConnection(): void {
      connection.close();
      resolve();
    }

    function sendNextRequest(): void {
      for (const sync of syncs) {
        const request = sync.getNextRequest();
        if (!request) continue;
        return connection.sendRequest(request, (error) => {
          sync.settleRequest(request, error);
          if (error !== 'offline') sendNextRequest();
        });
      }
      sessionStore.recordPendingWork(lessonId, syncs);
      closeConnection();
    }

    function handleMessage(message: HostMessage): void {
      switch (message.type) {
        case 'welcome': {
          const handout = unwrap(parseHandout(message.handoutCode));
          const lesson = { id: lessonId, classId: message.classId, handout };
          syncs = message.view.ownPupils.map((pupil) => getWorkSync(lesson, pupil));
          for (const work of message.work) handleMessage({ type: 'work', work });
          return sendNextRequest();
        }
        case 'work':
          return syncs
            .find(({ pupil }) => pupil.id === message.work.pupilId)
            ?.mergeHostWork(message.work);
        case 'refusal':
        case 'ended':
          return closeConnection();
      }
    }

    connection.open();
  });
}
