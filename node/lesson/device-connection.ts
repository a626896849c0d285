import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { WebSocket } from 'ws';
import type { Presence } from '#shared/lesson/control';
import { SILENCE_TIMEOUT_MS } from '#shared/lesson/limits';
import {
  DeviceMessageSchema,
  parseMessage,
  type DeviceMessage,
  type HostMessage,
  type PupilView,
} from '#shared/lesson/protocol';
import { RATE_LIMITS, tryConsume } from './rate-limits';

/** A device that leaves this much unread is disconnected. */
const MAX_BUFFERED_BYTES = 16 * 2 ** 20;
/** The messages that may await handling, which an honest device keeps to a few. */
const MAX_QUEUED_MESSAGES = 200;

/** The host's end of one device's socket. It passes on valid messages in order, and drops an abuser. */
export class DeviceConnection {
  /** Set once the device is admitted. */
  deviceKey: string | undefined;
  /** As in the device's `hello`. */
  tabTime = 0;
  /** As the device has stated them. The name may not be one that it has claimed. */
  presence: Partial<Presence> = {};
  private readonly messageLimiter = new RateLimiterMemory(RATE_LIMITS.messagesPerDevice);
  private lastViewText: string | undefined;
  private isResponsive = true;
  private queue = Promise.resolve();
  private queuedCount = 0;

  constructor(
    private readonly socket: WebSocket,
    readonly remoteAddress: string,
    private readonly handleMessage: (message: DeviceMessage) => Promise<void>,
  ) {
    const livenessTimer = setInterval(() => this.checkLiveness(), SILENCE_TIMEOUT_MS);
    socket.on('close', () => clearInterval(livenessTimer));
    socket.on('error', () => socket.terminate());
    socket.on('pong', () => {
      this.isResponsive = true;
    });
    socket.on('message', (data: Buffer, isBinary) => {
      void this.receiveText(isBinary ? undefined : data.toString());
    });
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  send(message: HostMessage): void {
    this.sendText(JSON.stringify(message));
  }

  /** Sends `view` unless it is the one that was last sent. */
  sendView(view: PupilView): void {
    const text = JSON.stringify({ type: 'view', view } satisfies HostMessage);
    if (text !== this.lastViewText) this.sendText(text);
    this.lastViewText = text;
  }

  /** Closes the connection, after `lastMessage` if it is given. */
  close(lastMessage?: HostMessage): void {
    if (lastMessage) this.send(lastMessage);
    this.socket.close();
  }

  private sendText(text: string): void {
    if (this.socket.bufferedAmount > MAX_BUFFERED_BYTES) this.socket.terminate();
    else this.socket.send(text);
  }

  /** A browser answers a ping frame even in a background tab, whose timers are throttled. */
  private checkLiveness(): void {
    if (!this.isResponsive || this.deviceKey === undefined) return this.socket.terminate();
    this.isResponsive = false;
    this.socket.ping();
  }

  private async receiveText(text: string | undefined): Promise<void> {
    const isAllowed = await tryConsume(this.messageLimiter, '');
    const message =
      isAllowed &&
      this.queuedCount < MAX_QUEUED_MESSAGES &&
      parseMessage(DeviceMessageSchema, text);
    if (!message) return this.socket.terminate();
    if (message.type === 'ping') return this.send({ type: 'pong' });
    this.queuedCount++;
    this.queue = this.queue
      .then(() => (this.isOpen ? this.handleMessage(message) : undefined))
      .catch((error: unknown) => {
        console.error(error);
        this.socket.terminate();
      })
      .finally(() => {
        this.queuedCount--;
      });
  }
}
