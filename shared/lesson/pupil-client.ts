// A pupil's device in a lesson. It uses nothing that needs a secure context.
import type ReconnectingSocket from 'partysocket/ws';
import { isSameJson } from '../core/json';
import { err, ok, unwrap, type Result } from '../core/result';
import { parseHandout } from '../play/handout';
import type { DeviceStorage } from './device-storage';
import { deliverLateWork } from './late-delivery';
import { Outbox, type BoardAction } from './outbox';
import type {
  HostMessage,
  JoinError,
  OpenGame,
  PupilRequest,
  PupilView,
  TeacherHint,
} from './protocol';
import { PupilConnection, type ReplyError } from './pupil-connection';
import type { PupilSnapshot, PupilTeam } from './pupil-snapshot';
import { SessionStore } from './session-store';
import { Store } from './store';
import { selectNewItems } from './work';
import { WorkSync } from './work-sync';

const EMPTY_VIEW = {
  isPaused: false,
  isJoiningOpen: true,
  isTeamGameRunning: false,
  ownPupils: [],
  roster: [],
  messages: [],
} satisfies PupilView;

const MAX_CODE_LENGTH = 64;

/** Reads a typed code, which may have full-width digits, or spaces or a hyphen between them. */
function normalizeCode(code: string): string {
  const text = code.normalize('NFKC');
  return (/^[\d\s‐−ー-]+$/.test(text) ? text.replace(/\D/g, '') : text).slice(0, MAX_CODE_LENGTH);
}

export class PupilClient extends Store<PupilSnapshot> {
  private readonly connection: PupilConnection;
  private readonly sessionStore: SessionStore;
  /** Set once a lesson has accepted this page. */
  private outbox: Outbox | undefined;
  private view: PupilView = EMPTY_VIEW;
  /** Set while the client is deliberately not connected. */
  private idleStage: 'needsCode' | 'superseded' | 'moved' | 'ended' | undefined = 'needsCode';
  /** A code that no lesson has accepted yet. */
  private newCode: string | undefined;
  private tabTime = 0;
  private joinError: JoinError | undefined;
  private pupilId: string | undefined;
  private puzzleIndex: number | undefined;
  private openGame: OpenGame | undefined;
  private isOnline = false;
  private isReleased = false;
  private isDelivering = false;
  private isDeliveringLate = false;

  /** @param createSocket Creates a socket to the host, with `startClosed`. */
  constructor(
    private readonly createSocket: () => ReconnectingSocket,
    private readonly storage: DeviceStorage,
  ) {
    super({
      ...EMPTY_VIEW,
      stage: 'needsCode',
      isOnline: false,
      isReleased: false,
      pendingCount: 0,
    });
    this.sessionStore = new SessionStore(storage);
    this.connection = new PupilConnection(createSocket(), {
      onOpen: () => this.sendHello(),
      onClose: () => {
        this.isOnline = false;
        this.publish();
      },
      onMessage: (message) => {
        this.handleMessage(message);
        this.syncWork();
      },
    });
  }

  /** Joins with a typed code, or the key in a QR code's link. */
  join(code: string): void {
    this.newCode = normalizeCode(code);
    this.connect();
  }

  /** Returns to the lesson that the device last joined, if any, as the pupil who was last at it. */
  resume(): void {
    if (this.sessionStore.read().lesson) this.connect();
  }

  /** Claims the name `pupilId` for this device, if need be, and makes that pupil the player. */
  async chooseName(pupilId: string): Promise<Result<void, ReplyError>> {
    const result = await this.sendRequest({ type: 'claimName', pupilId });
    if (result.ok) this.selectPupil(pupilId);
    return result;
  }

  /** Returns to the class list. The name stays bound to the device, which still delivers its work. */
  signOut(): void {
    this.selectPupil(undefined);
  }

  /** Tells the teacher which puzzle of the handout is open, if any. */
  setOpenPuzzle(puzzleIndex: number | undefined): void {
    this.puzzleIndex = puzzleIndex;
    this.sendPresence();
  }

  /** Tells the teacher which game of the open puzzle is on the screen, if any. */
  setOpenGame(game: OpenGame | undefined): void {
    this.openGame = game;
    this.sendPresence();
  }

  dismissHints(hints: readonly TeacherHint[]): void {
    const hintKeys = hints.map((hint) => this.getHintKey(hint));
    this.sessionStore.update(({ dismissedHints }) => ({
      dismissedHints: [...dismissedHints, ...hintKeys],
    }));
    this.publish();
  }

  /** Changes the team's board, online or not. A move must be valid on a board with no cards. */
  playTeamActions(actions: readonly BoardAction[]): void {
    const { pupil, team } = this.snapshot;
    if (!pupil || !team || team.answer) return;
    this.outbox?.addTeamActions(pupil.id, team.id, actions);
    this.syncWork();
  }

  /** Submits the team's board. It is a `conflict` if a teammate has changed the board meanwhile. */
  submitAnswer(): Promise<Result<void, ReplyError>> {
    const { pupil, team } = this.snapshot;
    if (!pupil || !team) return Promise.resolve(err('forbidden'));
    const actionCount = this.listTeamActions().length;
    return this.sendRequest({
      type: 'submitAnswer',
      pupilId: pupil.id,
      teamId: team.id,
      actionCount,
    });
  }

  /** Sends whatever storage has and the host lacks. Call it after each change to a game or outcome. */
  syncWork(): void {
    const delivery = this.isOnline && !this.isDelivering && this.outbox?.getNextDelivery();
    if (delivery) {
      // One request at a time, so that moves made meanwhile travel together.
      this.isDelivering = true;
      this.connection.sendRequest(delivery.request, (error) => {
        this.isDelivering = false;
        delivery.settle(error);
        if (error !== 'offline') this.syncWork();
      });
    }
    this.publish();
  }

  private connect(): void {
    // The fraction tells apart two tabs that open in the same millisecond.
    this.tabTime = Date.now() + Math.random();
    this.idleStage = undefined;
    this.joinError = undefined;
    this.pupilId = this.sessionStore.read().pupilId;
    this.connection.open();
    this.publish();
  }

  private disconnect(stage: NonNullable<PupilClient['idleStage']>): void {
    this.idleStage = stage;
    this.newCode = undefined;
    this.connection.close();
  }

  private sendHello(): void {
    const { token, lesson } = this.sessionStore.read();
    const code = this.newCode ?? lesson?.code ?? '';
    // Another tab may have entered a later lesson, which this page must not take for its own.
    const lessonId = this.newCode === undefined ? (this.outbox?.lesson ?? lesson)?.id : undefined;
    this.connection.send({ type: 'hello', token, code, lessonId, tabTime: this.tabTime });
  }

  private sendPresence(): void {
    const { pupilId, puzzleIndex, openGame: game } = this;
    if (this.isOnline) this.connection.send({ type: 'presence', pupilId, puzzleIndex, game });
  }

  private sendRequest(request: PupilRequest): Promise<Result<void, ReplyError>> {
    if (!this.isOnline) return Promise.resolve(err('offline'));
    return new Promise((resolve) => {
      this.connection.sendRequest(request, (error) => resolve(error ? err(error) : ok(undefined)));
    });
  }

  private selectPupil(pupilId: string | undefined, isReleased = false): void {
    this.pupilId = pupilId;
    this.puzzleIndex = undefined;
    this.isReleased = isReleased;
    this.sessionStore.update(() => ({ pupilId }));
    this.sendPresence();
    this.publish();
  }

  private handleMessage(message: HostMessage): void {
    switch (message.type) {
      case 'welcome':
        return this.handleWelcome(message);
      case 'view':
        return this.setView(message.view);
      case 'work':
        return this.outbox?.mergeHostWork(message.work);
      case 'refusal':
        this.joinError = message.error;
        return this.disconnect('needsCode');
      case 'superseded':
      case 'moved':
        return this.disconnect(message.type);
      case 'ended':
        void this.deliverEndedLessons();
        return this.disconnect(this.outbox ? 'ended' : 'needsCode');
    }
  }

  private handleWelcome(message: Extract<HostMessage, { type: 'welcome' }>): void {
    const { lessonId: id, classId, handoutCode, view, work } = message;
    if (this.newCode !== undefined) this.sessionStore.enterLesson({ id, code: this.newCode });
    this.newCode = undefined;
    if (this.outbox?.lesson.id !== id) {
      const lesson = { id, classId, handout: unwrap(parseHandout(handoutCode)) };
      this.outbox = new Outbox(this.storage, this.sessionStore, lesson);
      this.pupilId = this.sessionStore.read().pupilId;
    }
    this.outbox.setPupils(view.ownPupils);
    for (const pupilWork of work) this.outbox.mergeHostWork(pupilWork);
    this.isOnline = true;
    this.setView(view);
    this.sendPresence();
    void this.deliverEndedLessons(id);
  }

  private async deliverEndedLessons(runningLessonId?: string): Promise<void> {
    if (this.isDeliveringLate) return;
    this.isDeliveringLate = true;
    const { sessionStore, storage } = this;
    for (const lessonId of sessionStore.read().unsyncedLessonIds) {
      if (lessonId === runningLessonId) continue;
      // A page that is still open on the ended lesson must see its pending count fall.
      const outbox = this.outbox?.lesson.id === lessonId ? this.outbox : undefined;
      await deliverLateWork({
        socket: this.createSocket(),
        lessonId,
        sessionStore,
        getWorkSync: (lesson, pupil) =>
          outbox?.getWorkSync(pupil.id) ?? new WorkSync(storage, lesson, pupil),
      });
      this.publish();
    }
    this.isDeliveringLate = false;
  }

  private setView(view: PupilView): void {
    this.view = view;
    this.outbox?.setPupils(view.ownPupils);
    if (this.pupilId !== undefined && !this.outbox?.getWorkSync(this.pupilId))
      this.selectPupil(undefined, true);
  }

  private getHintKey({ id }: TeacherHint): string {
    return [this.view.pupilId, id].join(' ');
  }

  /** Returns the team's acknowledged actions, followed by this device's pending ones. */
  private listTeamActions(): NonNullable<PupilView['team']>['actions'] {
    const { team } = this.view;
    if (!team || !this.outbox) return [];
    const pendingActions = team.answer ? [] : this.outbox.listTeamActions(team.id);
    return [...team.actions, ...selectNewItems(pendingActions, team.actions, ({ id }) => id)];
  }

  private getTeam(): PupilTeam | undefined {
    const { team } = this.view;
    const nextTeam = team && { ...team, moves: this.listTeamActions().map(({ move }) => move) };
    // An unchanged team keeps its identity, so that its board is not replayed.
    const isSame = isSameJson(nextTeam, this.snapshot.team);
    return isSame ? this.snapshot.team : nextTeam;
  }

  private publish(): void {
    const { view, outbox } = this;
    const { pupil, owner } = outbox?.getWorkSync(this.pupilId) ?? {};
    const isViewCurrent = pupil !== undefined && view.pupilId === pupil.id;
    const { dismissedHints } = this.sessionStore.read();
    const isPending = (hint: TeacherHint): boolean =>
      isViewCurrent && !dismissedHints.includes(this.getHintKey(hint));
    const isJoining = !outbox || this.newCode !== undefined;
    this.setSnapshot({
      stage: this.idleStage ?? (isJoining ? 'joining' : pupil ? 'playing' : 'choosingName'),
      isOnline: this.isOnline,
      isReleased: this.isReleased,
      joinError: this.joinError,
      lesson: outbox?.lesson,
      pupil: pupil && view.ownPupils.find(({ id }) => id === pupil.id),
      owner,
      pendingCount: outbox?.refreshPendingCount() ?? 0,
      isPaused: view.isPaused,
      isJoiningOpen: view.isJoiningOpen,
      isTeamGameRunning: view.isTeamGameRunning,
      heldPuzzleIndex: view.heldPuzzleIndex,
      roster: view.roster,
      hint: view.hint && isPending(view.hint) ? view.hint : undefined,
      messages: view.messages.filter(isPending),
      puzzleIndices: isViewCurrent ? view.puzzleIndices : undefined,
      team: isViewCurrent ? this.getTeam() : undefined,
    });
  }
}
