import { contextBridge, ipcRenderer } from 'electron';
import type { Channel, DesktopBridge } from '#shared/desktop';
import type { Port } from '#shared/jobs/rpc';

const createPort = (channel: Channel): Port => ({
  post: (message) => ipcRenderer.send(channel, message),
  // Forwards only `message`, because the event would expose `ipcRenderer` to the page.
  on: (listener) => void ipcRenderer.on(channel, (_event, message) => listener(message)),
});

const bridge: DesktopBridge = {
  api: createPort('api'),
  jobs: createPort('jobs'),
  lesson: createPort('lesson'),
};

contextBridge.exposeInMainWorld('hitotsuDesktop', bridge);
