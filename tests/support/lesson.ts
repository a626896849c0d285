// Simulated devices and a simulated studio, which use the real clients over loopback sockets.
import { randomInt } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { nanoid } from 'nanoid';
import type ReconnectingSocket from 'partysocket/ws';
import { WebSocket } from 'ws';
import { unwrap } from '#shared/core/result';
import type { Outcome } from '#shared/course/outcomes';
import { CONTROL_SOCKET_PATH } from '#shared/lesson/control';
import type { DeviceSession, DeviceStorage } from '#shared/lesson/device-storage';
import { PUPIL_SOCKET_PATH } from '#shared/lesson/protocol';
import { PupilClient } from '#shared/lesson/pupil-client';
import type { PupilSnapshot } from '#shared/lesson/pupil-snapshot';
import { createSocketPort, openSocket } from '#shared/lesson/socket';
import type { Endpoint } from '#shared/lesson/state';
import { TeacherClient } from '#shared/lesson/teacher-client';
import type { Attempt } from '#shared/play/attempt';
import { serializeEvent, type GameAction } from '#shared/play/events';

const LOOPBACK_ADDRESS = '127.0.0.1';

/** Returns a loopback address with a random first port, so that no other test takes a killed host's. */
export const createLoopbackAddress = (): string =>
  `${LOOPBACK_ADDRESS}:${randomInt(10_000, 30_000)}`;

/** Polls `getValue` until it is truthy, and resolves to it. Rejects after `timeoutMs`. */
export async function waitUntil<T>(getValue: () => T, timeoutMs = 20_000): Promise<NonNullable<T>> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const value = getValue();
    if (value) return value;
    if (Date.now() > deadline)
      throw new Error(`Not true within ${timeoutMs} ms: ${String(getValue)}`);
    await setTimeout(10);
  }
}

/** Opens a socket as a page at `host` would. `onConnect` receives each underlying connection. */
function openPageSocket(
  host: string,
  path: string,
  options: { startClosed?: boolean; onConnect?: (connection: WebSocket) => void } = {},
): ReconnectingSocket {
  class PageWebSocket extends WebSocket {
    constructor(url: string) {
      super(url, { origin: `http://${host}` });
      // Closing a socket that is still connecting emits an error, which a browser would not throw.
      this.on('error', () => undefined);
      options.onConnect?.(this);
    }
  }
  return openSocket(`ws://${host}${path}`, {
    WebSocket: PageWebSocket,
    startClosed: options.startClosed,
  });
}

/** Connects to the control channel of `hitotsu studio --browser --port <port>`. */
export function connectTeacher(port: number): { client: TeacherClient; close: () => void } {
  const socket = openPageSocket(`${LOOPBACK_ADDRESS}:${port}`, CONTROL_SOCKET_PATH);
  return { client: new TeacherClient(createSocketPort(socket)), close: () => socket.close() };
}

/** Stands in for a device's local storage. It outlives the device's tabs. */
class MemoryStorage implements DeviceStorage {
  private session: DeviceSession | undefined;
  private readonly attemptsById = new Map<string, Attempt>();
  private readonly outcomesByPlayerId = new Map<string, readonly Outcome[]>();

  readSession(): DeviceSession | undefined {
    return this.session;
  }

  writeSession(session: DeviceSession): boolean {
    this.session = session;
    return true;
  }

  listAttempts(playerId: string): Attempt[] {
    return [...this.attemptsById.values()].filter((attempt) => attempt.playerId === playerId);
  }

  putAttempt(attempt: Attempt): void {
    this.attemptsById.set(attempt.id, attempt);
  }

  readOutcomes(playerId: string): readonly Outcome[] {
    return this.outcomesByPlayerId.get(playerId) ?? [];
  }

  writeOutcomes(playerId: string, outcomes: readonly Outcome[]): void {
    this.outcomesByPlayerId.set(playerId, outcomes);
  }

  removeWork(playerId: string): void {
    for (const { id } of this.listAttempts(playerId)) this.attemptsById.delete(id);
    this.outcomesByPlayerId.delete(playerId);
  }
}

/** One tab of the pupils' page. Another tab with the same `storage` is on the same device. */
export class PupilTab {
  readonly client: PupilClient;
  /** Every frame that the host has sent, if `onConnect` is not given. */
  readonly receivedFrames: string[] = [];
  /** The lesson's own socket, followed by those that deliver late work. */
  private readonly sockets: ReconnectingSocket[] = [];
  private connection: WebSocket | undefined;

  constructor(
    { port }: Endpoint,
    readonly storage = new MemoryStorage(),
    onConnect = (connection: WebSocket): void =>
      void connection.on('message', (data: Buffer) => this.receivedFrames.push(data.toString())),
  ) {
    this.client = new PupilClient(() => {
      const socket = openPageSocket(`${LOOPBACK_ADDRESS}:${port}`, PUPIL_SOCKET_PATH, {
        startClosed: true,
        onConnect: (connection) => {
          if (socket === this.sockets[0]) this.connection = connection;
          onConnect(connection);
        },
      });
      this.sockets.push(socket);
      return socket;
    }, storage);
  }

  get snapshot(): PupilSnapshot {
    return this.client.snapshot;
  }

  async joinAs(code: string, pupilId: string): Promise<void> {
    this.client.join(code);
    await waitUntil(() => this.snapshot.isOnline);
    unwrap(await this.client.chooseName(pupilId));
  }

  /** Returns the current pupil's latest attempt at `puzzleIndex`, or else a new one. */
  getAttempt(puzzleIndex: number): Attempt {
    const { owner, lesson } = this.snapshot;
    if (!owner || !lesson)
      throw new Error(`No pupil is playing at the stage ${this.snapshot.stage}.`);
    const puzzle = lesson.handout.puzzles[puzzleIndex];
    return (
      this.storage.listAttempts(owner.playerId).findLast(({ text }) => text === puzzle.text) ?? {
        id: nanoid(12),
        ...owner,
        ...puzzle,
        start: Date.now(),
        events: [],
      }
    );
  }

  /** Saves `actions` in the attempt at `puzzleIndex`, one second apart, as the page's `Game` does. */
  playActions(puzzleIndex: number, ...actions: GameAction[]): void {
    const attempt = this.getAttempt(puzzleIndex);
    const events = actions.map((action, index) =>
      serializeEvent({ ...action, timeMs: 1000 * (attempt.events.length + index + 1) }),
    );
    this.storage.putAttempt({ ...attempt, events: [...attempt.events, ...events] });
    this.client.syncWork();
  }

  /** Cuts the connection with no closing handshake. The client reconnects by itself. */
  dropConnection(): void {
    this.connection?.terminate();
  }

  /** Closes the socket until `client.resume` is called. */
  close(): void {
    for (const socket of this.sockets) socket.close();
  }
}
