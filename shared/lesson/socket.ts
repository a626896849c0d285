import ReconnectingSocket, { type Options } from 'partysocket/ws';
import type { ControlPort } from './teacher-client';

/** A host on the same network answers at once or not at all, so the delays are short. */
const RECONNECTION_OPTIONS: Options = {
  minReconnectionDelay: 250,
  maxReconnectionDelay: 2000,
  connectionTimeout: 5000,
  minUptime: 1000,
  // A message belongs to one connection. After a reconnection, its sender decides what to repeat.
  maxEnqueuedMessages: 0,
};

/** Opens a WebSocket to `url` that reconnects until it is closed. */
export const openSocket = (url: string, options?: Options): ReconnectingSocket =>
  new ReconnectingSocket(url, undefined, { ...RECONNECTION_OPTIONS, ...options });

/** Carries the control channel over `socket`, as JSON. */
export const createSocketPort = (socket: ReconnectingSocket): ControlPort => ({
  post: (message) => void socket.send(JSON.stringify(message)),
  on: (listener) =>
    socket.addEventListener('message', ({ data }) => listener(JSON.parse(data as string))),
  onConnectionChange(listener) {
    socket.addEventListener('open', () => listener(true));
    socket.addEventListener('close', () => listener(false));
  },
});
