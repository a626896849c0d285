// The only server that listens beyond loopback. It has a fixed table of files, and one WebSocket.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Language } from '#shared/core/language';
import {
  MAX_CONNECTIONS,
  MAX_CONNECTIONS_PER_ADDRESS,
  MAX_MESSAGE_BYTES,
  SILENCE_TIMEOUT_MS,
} from '#shared/lesson/limits';
import { createLessonPage, formatAddress } from '#shared/lesson/page';
import { PUPIL_SOCKET_PATH } from '#shared/lesson/protocol';
import type { Endpoint } from '#shared/lesson/state';
import { PLAYER_PAGE } from '#shared/play/handout';
import { PICTURE_SET_FILE } from '#shared/text/picture-set';
import type { ListenAddress } from './addresses';
import { RATE_LIMITS, tryConsume } from './rate-limits';
import { isOwnUpgrade, refuseUpgrade } from './upgrade';

const RESPONSE_HEADERS = {
  'cache-control': 'no-cache',
  connection: 'close',
  'content-security-policy': "frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

export interface ListenerOptions {
  readonly address: ListenAddress;
  readonly port: number;
  /** The directory that holds the built player. */
  readonly rendererDirectory: string;
  /** The language in which the page asks for the code. */
  readonly language: Language | undefined;
  readonly onSocket: (socket: WebSocket, remoteAddress: string) => void;
  /** Called for each connection from another computer. */
  readonly onRemoteConnection: () => void;
}

export interface Listener {
  readonly endpoint: Endpoint;
  /** Stops listening at once, and ends every connection. */
  close(): void;
}

async function readServedFiles(
  directory: string,
  language: Language | undefined,
): Promise<Map<string, { type: string; body: Buffer }>> {
  const page = createLessonPage(await readFile(join(directory, PLAYER_PAGE), 'utf8'), language);
  const pictures = await readFile(join(directory, PICTURE_SET_FILE));
  return new Map([
    ['/', { type: 'text/html; charset=utf-8', body: Buffer.from(page) }],
    [`/${PICTURE_SET_FILE}`, { type: 'application/json', body: pictures }],
  ]);
}

/** Rejects with the system's error if the address cannot be bound. */
export async function startListener(options: ListenerOptions): Promise<Listener> {
  const { address, port } = options;
  const endpoint = { address: address.address, port };
  const host = formatAddress({ endpoint });
  const filesByPath = await readServedFiles(options.rendererDirectory, options.language);
  const requestLimiter = new RateLimiterMemory(RATE_LIMITS.requestsPerAddress);
  const socketServer = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  const socketsByAddress = new Map<string, Set<Socket>>();

  async function handleRequest(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const sendStatus = (status: number): void =>
      void response.writeHead(status, RESPONSE_HEADERS).end();
    if (!(await tryConsume(requestLimiter, request.socket.remoteAddress ?? '')))
      return sendStatus(429);
    if (request.headers.host !== host) return sendStatus(403);
    if (request.method !== 'GET' && request.method !== 'HEAD') return sendStatus(405);
    const file = filesByPath.get((request.url ?? '').split('?')[0]);
    if (!file) return sendStatus(404);
    response.writeHead(200, { ...RESPONSE_HEADERS, 'content-type': file.type }).end(file.body);
  }

  async function handleUpgrade(request: IncomingMessage, head: Buffer): Promise<void> {
    const { socket } = request;
    const { remoteAddress = '' } = socket;
    const isAllowed = await tryConsume(requestLimiter, remoteAddress);
    if (!isAllowed || !isOwnUpgrade(request, host, PUPIL_SOCKET_PATH)) return refuseUpgrade(socket);
    socketServer.handleUpgrade(request, socket, head, (webSocket) =>
      options.onSocket(webSocket, remoteAddress),
    );
  }

  function trackConnection(socket: Socket): void {
    const { remoteAddress = '', localAddress } = socket;
    const sockets = socketsByAddress.get(remoteAddress) ?? new Set();
    if (sockets.size >= MAX_CONNECTIONS_PER_ADDRESS) return void socket.destroy();
    socketsByAddress.set(remoteAddress, sockets.add(socket));
    socket.on('close', () => {
      sockets.delete(socket);
      if (sockets.size === 0) socketsByAddress.delete(remoteAddress);
    });
    if (remoteAddress !== localAddress) options.onRemoteConnection();
  }

  const server = createServer({
    requestTimeout: SILENCE_TIMEOUT_MS,
    connectionsCheckingInterval: SILENCE_TIMEOUT_MS,
  })
    .setTimeout(6 * SILENCE_TIMEOUT_MS)
    .on('connection', trackConnection)
    .on('request', (request, response) => void handleRequest(request, response))
    .on('upgrade', (request, _socket, head) => void handleUpgrade(request, head));
  server.maxConnections = MAX_CONNECTIONS;
  await once(server.listen(port, address.bindAddress), 'listening');
  // A failure to accept one connection, such as a lack of file descriptors, must not end the app.
  server.on('error', (error) => console.error(error));

  return {
    endpoint,
    close() {
      server.close();
      server.closeAllConnections();
      for (const webSocket of socketServer.clients) webSocket.close();
      // A device that has lost its signal never completes the closing handshake.
      setTimeout(
        () => socketServer.clients.forEach((webSocket) => webSocket.terminate()),
        1000,
      ).unref();
    },
  };
}
