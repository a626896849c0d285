import type { WebSocket } from 'ws';
import { range } from '#shared/core/lists';
import { err, ok } from '#shared/core/result';
import type { RunJob } from '#shared/jobs/contract';
import type { Command, ControlError, ControlResult, HostStatus } from '#shared/lesson/control';
import { decideCommand } from '#shared/lesson/decide-command';
import type { Change } from '#shared/lesson/state';
import type { ListenAddress } from './addresses';
import { DeviceConnection } from './device-connection';
import { DeviceHub } from './device-hub';
import type { EndedLessons } from './ended-lessons';
import type { Journal } from './journal';
import { startListener, type Listener } from './listener';

/** The number of consecutive ports that a new listener tries. */
const PORT_COUNT = 50;

export interface LessonEnvironment {
  readonly rendererDirectory: string;
  readonly runJob: RunJob;
  readonly listAddresses: () => ListenAddress[];
}

/** A lesson that has not ended: its journal, its devices and its listener. */
export class RunningLesson {
  private readonly hub: DeviceHub;
  private listener: Listener | undefined;
  private listenError: ControlError | undefined;
  private isReached = false;

  constructor(
    readonly journal: Journal,
    private readonly environment: LessonEnvironment,
    private readonly endedLessons: EndedLessons,
    private readonly onStatusChange: () => void,
  ) {
    this.hub = new DeviceHub(journal, environment.runJob, () => {
      this.isReached ||= this.hub.hasDevices;
      onStatusChange();
    });
    journal.on('failure', onStatusChange);
  }

  getStatus(): Pick<HostStatus, 'presences' | 'isReached' | 'failure'> {
    const { failure: reason } = this.journal;
    return {
      presences: this.hub.listPresences(),
      isReached: this.isReached,
      failure: reason === undefined ? this.listenError : { type: 'storageFailed', reason },
    };
  }

  /** Listens at the stored endpoint for as long as this computer has its address. */
  async maintainListener(): Promise<void> {
    const { address, port } = this.journal.state.endpoint;
    if (this.listener && this.findAddress(address)) return;
    this.closeListener();
    const result = await this.listen(address, port);
    this.listenError = result.ok ? undefined : result.error;
  }

  /** Moves the listener to the first free port of `address`. If that fails, it stays where it was. */
  async moveListener(address: string): Promise<ControlResult> {
    const { endpoint } = this.journal.state;
    if (this.listener && address === endpoint.address) return ok(undefined);
    const result = await this.listen(address);
    if (!result.ok || !this.listener) return result;
    this.listenError = undefined;
    this.isReached = false;
    const { endpoint: newEndpoint } = this.listener;
    if (newEndpoint.address === endpoint.address && newEndpoint.port === endpoint.port)
      return result;
    return this.commitChange({ type: 'setEndpoint', endpoint: newEndpoint });
  }

  async runCommand(command: Exclude<Command, { type: 'endLesson' }>): Promise<ControlResult> {
    const { failure: reason, state } = this.journal;
    if (reason !== undefined) return err({ type: 'storageFailed', reason });
    if (command.type === 'setAddress') return this.moveListener(command.address);
    const decision = await decideCommand(state, command, this.environment.runJob);
    if (!decision.ok) return decision;
    return decision.value ? this.commitChange(decision.value) : ok(undefined);
  }

  /** Stops listening even if the disk is failing, and resolves once the end is stored. */
  async end(): Promise<void> {
    await this.commitChange({ type: 'endLesson' });
    this.hub.closeConnections('ended');
    await this.close();
  }

  /** Stops serving, and leaves the journal as it is. */
  async close(): Promise<void> {
    this.closeListener();
    await this.journal.close();
    await this.endedLessons.closeHubs();
  }

  /** A change that cannot be written takes effect once the disk recovers. */
  private async commitChange(change: Change): Promise<ControlResult> {
    this.journal.append(change);
    const reason = await this.journal.waitForCommitOrFailure();
    return reason === undefined ? ok(undefined) : err({ type: 'storageFailed', reason });
  }

  /** Connects `socket` to this lesson's hub, or to an ended lesson's if its `hello` asks for that. */
  private addSocket(socket: WebSocket, remoteAddress: string): void {
    let hub: DeviceHub | undefined = this.hub;
    const connection: DeviceConnection = new DeviceConnection(
      socket,
      remoteAddress,
      async (message) => {
        if (message.type === 'hello' && message.isLate && connection.deviceKey === undefined)
          hub = await this.endedLessons.findHub(message.lessonId ?? '');
        if (hub) await hub.handleMessage(connection, message);
        else connection.close({ type: 'ended' });
      },
    );
    socket.on('close', () => hub?.removeConnection(connection));
  }

  private findAddress(address: string): ListenAddress | undefined {
    return this.environment.listAddresses().find((candidate) => candidate.address === address);
  }

  private closeListener(): void {
    this.listener?.close();
    this.listener = undefined;
  }

  /** Replaces the listener with one at `fixedPort`, or else at the first free port. */
  private async listen(addressName: string, fixedPort?: number): Promise<ControlResult> {
    const address = this.findAddress(addressName);
    if (!address) return err({ type: 'noNetwork' });
    const ports = fixedPort
      ? [fixedPort]
      : range(PORT_COUNT).map((index) => address.firstPort + index);
    let reason = '';
    for (const port of ports) {
      try {
        const listener = await startListener({
          address,
          port,
          rendererDirectory: this.environment.rendererDirectory,
          language: this.journal.state.handout.language,
          onSocket: (socket, remoteAddress) => this.addSocket(socket, remoteAddress),
          onRemoteConnection: () => {
            this.isReached = true;
            this.onStatusChange();
          },
        });
        if (this.listener) this.hub.closeConnections('moved');
        this.closeListener();
        this.listener = listener;
        return ok(undefined);
      } catch (error) {
        const { code, message } = error as NodeJS.ErrnoException;
        reason = message;
        // Windows reports a port that it has reserved as `EACCES`.
        if (code !== 'EADDRINUSE' && code !== 'EACCES') break;
      }
    }
    return err({ type: 'listenFailed', reason });
  }
}
