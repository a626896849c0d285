import { homedir } from 'node:os';
import { join } from 'node:path';
import type { RunJob } from '#shared/jobs/contract';
import { createPool } from '#shared/jobs/pool';
import { listAddresses } from '../../node/lesson/addresses';
import { LessonHost } from '../../node/lesson/lesson-host';
import { createSpawner } from '../../node/spawn';

/** Returns the directory that the desktop app has as `userData`, unless the environment names another. */
function getDataDirectory(): string {
  const { platform, env } = process;
  if (env.HITOTSU_DATA_DIRECTORY) return env.HITOTSU_DATA_DIRECTORY;
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Hitotsu');
  const configDirectory = platform === 'win32' ? env.APPDATA : env.XDG_CONFIG_HOME;
  return join(configDirectory || join(homedir(), '.config'), 'Hitotsu');
}

/** Each `port` has its own saved projects, and so its own lessons. Only its holder may call this. */
export function createLessonHost(rendererDirectory: string, port: number): LessonHost {
  let pool: RunJob | undefined;
  return new LessonHost({
    journalDirectory: join(getDataDirectory(), 'Lessons', `port-${port}`),
    rendererDirectory,
    listAddresses,
    // Only a team game needs a worker.
    runJob(...call) {
      pool ??= createPool(
        createSpawner(new URL(/* @vite-ignore */ './worker.js', import.meta.url)),
        1,
      );
      return pool(...call);
    },
  });
}
