import { ok } from '#shared/core/result';
import { LAUNCH_FILES_PATH } from '#shared/desktop';
import { createPool, type SpawnThread } from '#shared/jobs/pool';
import { CONTROL_SOCKET_PATH } from '#shared/lesson/control';
import { createSocketPort, openSocket } from '#shared/lesson/socket';
import { TeacherClient } from '#shared/lesson/teacher-client';
import type { OpenedFile } from '#shared/project/import';
import type { Host } from './contract';
import { downloadFile } from './files';
import { cacheTypesetter, isServedLocally, makeInstallable } from './site';
import { wrapWorker } from './worker-thread';
import workerUrl from './worker?worker&url';

/** Keeps a copy of the workers' script, so that one can start after the local server has stopped. */
function createSpawner(): SpawnThread {
  let scriptUrl = workerUrl;
  async function copyScript(): Promise<void> {
    const response = await fetch(workerUrl);
    if (response.ok) scriptUrl = URL.createObjectURL(await response.blob());
  }
  copyScript().catch(console.warn);
  return (onCrash) => wrapWorker(new Worker(scriptUrl), onCrash);
}

async function takeLaunchFiles(): Promise<OpenedFile[]> {
  const response = isServedLocally && (await fetch(LAUNCH_FILES_PATH, { method: 'DELETE' }));
  if (!response || !response.ok) return [];
  const files = (await response.json()) as { name: string; base64: string }[];
  return files.map(({ name, base64 }) => ({
    name,
    bytes: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
  }));
}

const connectLessonHost = (): TeacherClient =>
  new TeacherClient(createSocketPort(openSocket(`ws://${location.host}${CONTROL_SOCKET_PATH}`)));

export function createBrowserHost(): Host {
  makeInstallable('studio.webmanifest');
  cacheTypesetter();
  return {
    run: createPool(createSpawner(), navigator.hardwareConcurrency),
    saveFile: (name, contents) => Promise.resolve(ok(downloadFile(name, contents))),
    lesson: isServedLocally ? connectLessonHost() : undefined,
    onFiles: (listener) => void takeLaunchFiles().then(listener),
    onMenu: () => undefined,
    guardClosing(saveState, backUp) {
      document.addEventListener('visibilitychange', () => {
        if (document.hidden) void backUp();
      });
      window.addEventListener('beforeunload', (event) => {
        if (!saveState.isSaved) event.preventDefault();
      });
    },
  };
}
