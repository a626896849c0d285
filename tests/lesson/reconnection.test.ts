import { expect, onTestFinished, test, vi } from 'vitest';
import { TeacherClient } from '#shared/lesson/teacher-client';
import { Classroom, createPlan, createPortPair } from './classroom';

/** Returns a client that has lost its connection, and the function that restores it. */
function createDisconnectedClient(port) {
  let setConnected;
  const client = new TeacherClient({
    ...port,
    onConnectionChange(listener) {
      setConnected = listener;
    },
  });
  setConnected(false);
  return { client, reconnect: () => setConnected(true) };
}

test('a lesson starts if the studio has not yet reconnected to a restarted host', async () => {
  const classroom = new Classroom();
  await classroom.startHost();
  const [hostPort, studioPort] = createPortPair();
  classroom.host.connect(hostPort);
  const { client, reconnect } = createDisconnectedClient(studioPort);
  const resultPromise = client.startLesson(createPlan());
  reconnect();
  expect(await resultPromise).toMatchObject({ ok: true });
});

test('a command fails after a timeout if the host does not restart', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { client } = createDisconnectedClient(createPortPair()[0]);
  const resultPromise = client.runCommand({ type: 'endLesson' });
  await vi.runAllTimersAsync();
  expect(await resultPromise).toEqual({ ok: false, error: { type: 'disconnected' } });
});
