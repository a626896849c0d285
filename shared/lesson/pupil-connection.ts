import type ReconnectingSocket from 'partysocket/ws';
import { PING_INTERVAL_MS, SILENCE_TIMEOUT_MS } from './limits';
import {
  HostMessageSchema,
  parseMessage,
  type DeviceMessage,
  type HostMessage,
  type PupilRequest,
  type RequestError,
} from './protocol';

/** `offline` means that the connection was lost first, so the request may or may not be stored. */
export type ReplyError = RequestError | 'offline';

export interface ConnectionListener {
  readonly onOpen: () => void;
  readonly onClose: () => void;
  readonly onMessage: (message: Exclude<HostMessage, { type: 'reply' }>) => void;
}

/** A device's socket: typed messages, replies to requests, and detection of a dead connection. */
export class PupilConnection {
  private readonly replyHandlers = new Map<number, (error?: ReplyError) => void>();
  private nextRequestId = 0;
  private unansweredPingCount = 0;
  private pingTimer: ReturnType<typeof setInterval> | undefined;

  /** @param socket A socket that was created with `startClosed`. */
  constructor(
    private readonly socket: ReconnectingSocket,
    private readonly listener: ConnectionListener,
  ) {
    socket.addEventListener('open', () => {
      this.unansweredPingCount = 0;
      this.pingTimer = setInterval(() => this.sendPing(), PING_INTERVAL_MS);
      listener.onOpen();
    });
    socket.addEventListener('close', () => this.handleClose());
    socket.addEventListener('message', ({ data }) => this.handleMessage(data));
  }

  /** Replaces the current connection, if any. */
  open(): void {
    this.socket.reconnect();
  }

  close(): void {
    this.socket.close();
  }

  /** Drops `message` if the socket is not open. */
  send(message: DeviceMessage): void {
    if (this.isOpen()) this.socket.send(JSON.stringify(message));
  }

  /** Calls `onReply` once, before any later message is handled. No error means success. */
  sendRequest(request: PupilRequest, onReply: (error?: ReplyError) => void): void {
    if (!this.isOpen()) return onReply('offline');
    const requestId = this.nextRequestId;
    this.nextRequestId++;
    this.replyHandlers.set(requestId, onReply);
    this.send({ type: 'request', requestId, request });
  }

  private isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** A tablet that loses its signal gets no close event for minutes. */
  private sendPing(): void {
    this.unansweredPingCount++;
    if (this.unansweredPingCount * PING_INTERVAL_MS > SILENCE_TIMEOUT_MS) this.open();
    else this.send({ type: 'ping' });
  }

  private handleClose(): void {
    clearInterval(this.pingTimer);
    this.listener.onClose();
    const handlers = [...this.replyHandlers.values()];
    this.replyHandlers.clear();
    for (const onReply of handlers) onReply('offline');
  }

  private handleMessage(data: unknown): void {
    const message = parseMessage(HostMessageSchema, data);
    if (!message) return;
    this.unansweredPingCount = 0;
    if (message.type !== 'reply') return this.listener.onMessage(message);
    const onReply = this.replyHandlers.get(message.requestId);
    this.replyHandlers.delete(message.requestId);
    onReply?.(message.error);
  }
}
