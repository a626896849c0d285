import { join } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import type { RunJob } from '#shared/jobs/contract';
import { listAddresses } from '../node/lesson/addresses';
import { LessonHost } from '../node/lesson/lesson-host';
import { createPort } from './ipc';
import { RENDERER_ROOT } from './protocol';

export function serveWindowLessons(window: BrowserWindow, runJob: RunJob): void {
  const lessonHost = new LessonHost({
    journalDirectory: join(app.getPath('userData'), 'Lessons', 'desktop'),
    rendererDirectory: RENDERER_ROOT,
    listAddresses,
    runJob,
  });
  lessonHost.connect(createPort(window, 'lesson'));
  window.on('closed', () => void lessonHost.close());
}
