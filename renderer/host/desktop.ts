import { createBirpc } from 'birpc';
import { TeacherClient } from '#shared/lesson/teacher-client';
import type { DesktopBridge, MainApi, PageApi } from '#shared/desktop';
import { connectJobs } from '#shared/jobs/rpc';
import type { Host } from './contract';

export function createDesktopHost(bridge: DesktopBridge): Host {
  // No-op defaults, which the studio replaces once it has launched.
  const handlers: { -readonly [Name in keyof PageApi]: PageApi[Name] } = {
    openFiles: () => undefined,
    runMenuCommand: () => undefined,
    flushEdits: () => Promise.resolve(true),
  };

  const mainApi = createBirpc<MainApi, PageApi>(handlers, {
    ...bridge.api,
    eventNames: ['setLanguage', 'subscribeToFiles'],
    // No timeout, because a save dialog can stay open indefinitely.
    timeout: -1,
  });

  return {
    run: connectJobs(bridge.jobs).run,
    saveFile: mainApi.saveFile,
    setLanguage: (language) => void mainApi.setLanguage(language),
    backups: { write: mainApi.writeBackup, list: mainApi.listBackups, read: mainApi.readBackup },
    lesson: new TeacherClient({
      ...bridge.lesson,
      onConnectionChange: (listener) => listener(true),
    }),
    onFiles(listener) {
      handlers.openFiles = listener;
      void mainApi.subscribeToFiles();
    },
    onMenu(listener) {
      handlers.runMenuCommand = listener;
    },
    guardClosing(saveState, backUp) {
      handlers.flushEdits = async () => {
        const [isSaved] = await Promise.all([saveState.flush(), backUp()]);
        return isSaved;
      };
    },
  };
}
