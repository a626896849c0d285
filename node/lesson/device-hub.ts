// Serves one lesson to its devices. Nothing is sent that the journal has not committed.
import type { RunJob } from '#shared/jobs/contract';
import type { Presence } from '#shared/lesson/control';
import { checkAnswer, decideRequest, type RequestDecision } from '#shared/lesson/decide-request';
import type { DeviceMessage, JoinError, PupilRequest } from '#shared/lesson/protocol';
import { getPupilView, listDeviceWork } from '#shared/lesson/pupil-view';
import { findHand, type JournalEntry } from '#shared/lesson/state';
import { encodeHandout } from '#shared/play/handout';
import type { DeviceConnection } from './device-connection';
import type { Journal } from './journal';
import { CodeChecker, hashSecret } from './rate-limits';

/** Claims reach other devices in batches. One at a time, joining would take cubic time in the class. */
const ROSTER_DELAY_MS = 500;

type MessageOf<Type extends DeviceMessage['type']> = Extract<DeviceMessage, { type: Type }>;

export class DeviceHub {
  /** The admitted devices. Each has one connection, of the tab that was opened last. */
  private readonly connectionsByKey = new Map<string, DeviceConnection>();
  private readonly codeChecker: CodeChecker;
  private readonly handoutCode: string;
  private rosterTimer: NodeJS.Timeout | undefined;

  /** @param onPresenceChange Called when a device is admitted, leaves or reports its presence. */
  constructor(
    readonly journal: Journal,
    private readonly runJob: RunJob,
    private readonly onPresenceChange?: () => void,
  ) {
    this.codeChecker = new CodeChecker(journal.state);
    const { handout } = journal.state;
    // A device learns that there are personal sets, and from its view only its own pupil's.
    this.handoutCode = encodeHandout({ ...handout, personalSets: handout.personalSets && [] });
    journal.on('commit', (entries) => this.sendChangedViews(entries));
  }

  get hasDevices(): boolean {
    return this.connectionsByKey.size > 0;
  }

  removeConnection(connection: DeviceConnection): void {
    const { deviceKey = '' } = connection;
    if (this.connectionsByKey.get(deviceKey) !== connection) return;
    this.connectionsByKey.delete(deviceKey);
    this.onPresenceChange?.();
  }

  listPresences(): Presence[] {
    const { pupils, handout } = this.journal.committedState;
    return pupils.flatMap(({ id, deviceKey = '' }) => {
      const {
        pupilId,
        puzzleIndex = Infinity,
        game,
      } = this.connectionsByKey.get(deviceKey)?.presence ?? {};
      if (pupilId !== id) return [];
      return puzzleIndex < handout.puzzles.length ? { pupilId, puzzleIndex, game } : { pupilId };
    });
  }

  closeConnections(reason: 'ended' | 'moved'): void {
    for (const connection of this.connectionsByKey.values()) connection.close({ type: reason });
  }

  async handleMessage(connection: DeviceConnection, message: DeviceMessage): Promise<void> {
    const { deviceKey } = connection;
    if (deviceKey === undefined)
      return message.type === 'hello' ? this.handleHello(connection, message) : connection.close();
    if (message.type === 'request') return this.handleRequest(connection, deviceKey, message);
    if (message.type !== 'presence') return connection.close();
    connection.presence = message;
    this.sendView(connection, deviceKey);
    this.onPresenceChange?.();
  }

  private async checkAdmission(
    deviceKey: string,
    code: string,
    remoteAddress: string,
  ): Promise<JoinError | undefined> {
    const { pupils, isJoiningOpen } = this.journal.state;
    if (pupils.some((pupil) => pupil.deviceKey === deviceKey)) return undefined;
    if (!isJoiningOpen) return 'joiningClosed';
    return this.codeChecker.checkCode(code, deviceKey, remoteAddress);
  }

  private async handleHello(
    connection: DeviceConnection,
    { token, code, lessonId, tabTime }: MessageOf<'hello'>,
  ): Promise<void> {
    const { id, classId } = this.journal.state;
    if (lessonId !== undefined && lessonId !== id) return connection.close({ type: 'ended' });
    const deviceKey = hashSecret(`${id} ${token}`).toString('base64url');
    const error = await this.checkAdmission(deviceKey, code, connection.remoteAddress);
    if (error) return connection.close({ type: 'refusal', error });
    // The welcome then includes whatever the device's previous connection had sent.
    await this.journal.waitForCommit();
    if (!connection.isOpen) return;

    const otherConnection = this.connectionsByKey.get(deviceKey);
    if (otherConnection && otherConnection.tabTime > tabTime)
      return connection.close({ type: 'superseded' });
    // An equal time is the same tab, which may even be using the other connection, and will reconnect.
    otherConnection?.close(otherConnection.tabTime < tabTime ? { type: 'superseded' } : undefined);
    connection.tabTime = tabTime;
    this.connectionsByKey.set(deviceKey, connection);
    connection.deviceKey = deviceKey;
    const lesson = this.journal.committedState;
    connection.send({
      type: 'welcome',
      lessonId: id,
      classId,
      handoutCode: this.handoutCode,
      view: getPupilView(lesson, deviceKey, undefined),
      work: listDeviceWork(lesson, deviceKey),
    });
    this.onPresenceChange?.();
  }

  /** Decides `request` and appends its change, with no other change in between. */
  private async applyRequest(deviceKey: string, request: PupilRequest): Promise<RequestDecision> {
    const { journal } = this;
    const decision =
      request.type === 'submitAnswer'
        ? (await checkAnswer(journal.state, deviceKey, request, this.runJob))(journal.state)
        : decideRequest(journal.state, deviceKey, request);
    if (decision.ok && decision.value) journal.append(decision.value);
    return decision;
  }

  private async handleRequest(
    connection: DeviceConnection,
    deviceKey: string,
    { requestId, request }: MessageOf<'request'>,
  ): Promise<void> {
    const decision = await this.applyRequest(deviceKey, request);
    // Even a repeated request waits, as its first copy may not be on disk yet.
    await this.journal.waitForCommit();
    const error = decision.ok ? undefined : decision.error;
    if (request.type === 'claimName' || error === 'conflict')
      for (const work of listDeviceWork(this.journal.committedState, deviceKey))
        if (work.pupilId === request.pupilId) connection.send({ type: 'work', work });
    connection.send({ type: 'reply', requestId, error });
  }

  private sendView(connection: DeviceConnection, deviceKey: string): void {
    const lesson = this.journal.committedState;
    connection.sendView(getPupilView(lesson, deviceKey, connection.presence.pupilId));
  }

  private sendViews(
    isStale: (connection: DeviceConnection, deviceKey: string) => boolean = () => true,
  ): void {
    for (const [deviceKey, connection] of this.connectionsByKey)
      if (isStale(connection, deviceKey)) this.sendView(connection, deviceKey);
  }

  /** A pupil's own work is in no view, and a team's move only in its members'. */
  private sendChangedViews(entries: readonly JournalEntry[]): void {
    const memberIds = new Set<string | undefined>();
    const claimantKeys = new Set<string>();
    for (const entry of entries) {
      if (entry.type === 'playTeamActions') {
        const { team } = findHand(this.journal.committedState, entry.pupilId) ?? {};
        for (const { pupilId } of team?.hands ?? []) memberIds.add(pupilId);
      } else if (entry.type === 'claimName') {
        claimantKeys.add(entry.deviceKey);
        this.scheduleRosterViews();
      } else if (entry.type !== 'appendEvents' && entry.type !== 'addOutcomes') {
        return this.sendViews();
      }
    }
    this.sendViews(
      ({ presence }, deviceKey) => claimantKeys.has(deviceKey) || memberIds.has(presence.pupilId),
    );
  }

  private scheduleRosterViews(): void {
    this.rosterTimer ??= setTimeout(() => {
      this.rosterTimer = undefined;
      this.sendViews();
    }, ROSTER_DELAY_MS).unref();
  }
}
