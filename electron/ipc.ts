import { createBirpc, type BirpcReturn } from 'birpc';
import type { BrowserWindow } from 'electron';
import type { Channel, MainApi, PageApi } from '#shared/desktop';
import type { Port } from '#shared/jobs/rpc';
import { STUDIO_URL } from './protocol';

/** A page that does not reply within this timeout is unresponsive or has not loaded. */
const REPLY_TIMEOUT_MS = 3000;

/** Returns the main process's end of `channel`. It receives from the studio's own page only. */
export function createPort(window: BrowserWindow, channel: Channel): Port {
  return {
    post(message) {
      if (!window.isDestroyed()) window.webContents.send(channel, message);
    },
    on(listener) {
      window.webContents.ipc.on(channel, ({ senderFrame }, message) => {
        if (senderFrame?.url === STUDIO_URL) listener(message);
      });
    },
  };
}

/** Serves `api`, which must validate its arguments, to the page. Returns the page's functions. */
export function connectPage(window: BrowserWindow, api: MainApi): BirpcReturn<PageApi, MainApi> {
  return createBirpc<PageApi, MainApi>(api, {
    ...createPort(window, 'api'),
    eventNames: ['openFiles', 'runMenuCommand'],
    timeout: REPLY_TIMEOUT_MS,
  });
}
