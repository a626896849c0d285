import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import * as v from 'valibot';
import { WebSocketServer, type WebSocket } from 'ws';
import { CONTROL_SOCKET_PATH } from '#shared/lesson/control';
import { parseMessage } from '#shared/lesson/protocol';
import type { LessonHost } from './lesson-host';
import { isOwnUpgrade, refuseUpgrade } from './upgrade';

/** A plan holds the text of every puzzle of a project. */
const MAX_MESSAGE_BYTES = 64 * 2 ** 20;

/** A birpc request. The host validates its arguments. */
const CallSchema = v.looseObject({ t: v.literal('q'), m: v.string(), a: v.array(v.unknown()) });

function connectSocket(socket: WebSocket, lessonHost: LessonHost): void {
  const disconnect = lessonHost.connect({
    post: (message) => socket.send(JSON.stringify(message)),
    on: (listener) =>
      void socket.on('message', (data: Buffer) => {
        const call = parseMessage(CallSchema, data.toString());
        if (call) listener(call);
        else socket.terminate();
      }),
  });
  socket.on('close', disconnect);
  socket.on('error', () => socket.terminate());
}

/**
 * Gives the pages of `server` control of `lessonHost`. `server` must listen on loopback only, at
 * `host`, so that neither the network nor another site can use the channel.
 */
export function serveControlSocket(server: Server, host: string, lessonHost: LessonHost): void {
  const socketServer = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  server.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    if (!isOwnUpgrade(request, host, CONTROL_SOCKET_PATH)) return refuseUpgrade(socket);
    socketServer.handleUpgrade(request, socket, head, (webSocket) =>
      connectSocket(webSocket, lessonHost),
    );
  });
}
