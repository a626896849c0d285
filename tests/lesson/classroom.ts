// A lesson host in this process, with a studio and as many tabs as a test opens.
import { EventEmitter } from 'node:events';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { unwrap } from '#shared/core/result';
import { JOBS } from '#shared/jobs/jobs';
import { createRunner } from '#shared/jobs/runner';
import { TeacherClient } from '#shared/lesson/teacher-client';
import { serializeSourceForPlay } from '#shared/play/game-rules';
import { createHandout } from '#shared/play/handout';
import { parseAddressList } from '../../node/lesson/addresses';
import { LessonHost } from '../../node/lesson/lesson-host';
import { ROOT } from '../support/cli';
import { createLoopbackAddress, PupilTab, waitUntil } from '../support/lesson';

export const readExample = (kind, fileName) =>
  serializeSourceForPlay({
    kind,
    text: readFileSync(join(ROOT, 'examples', fileName), 'utf8'),
    draft: null,
  });

/** Items 0 to 2 are the names, and 3 to 5 the pets. */
export const PETS = {
  kind: 'deduction',
  text: 'category Name: Ana, Bo, Cy\ncategory Pet: cat, dog, hen\nclue\n  Ana is dog\nclue\n  Bo is hen',
};

export const createMark = (tag, name, pet) => ({ type: 'move', move: [tag, name, pet] });

export const FIRST_MOVE = createMark('x', 0, 3);
export const SECOND_MOVE = createMark('o', 0, 4);
export const THIRD_MOVE = createMark('o', 1, 5);

export const createPlan = (handoutFields = {}) => ({
  handout: createHandout({ title: 'Pets', hints: true, puzzles: [PETS], ...handoutFields }),
  resultsOwnerId: 'project',
  classId: 'class',
  pupils: ['ana', 'bo', 'cy', 'di', 'ed'].map((id) => ({ id, name: `<b>${id}</b>` })),
});

/** Returns both ends of a channel that copies its messages, as Electron's does. */
export function createPortPair() {
  const emitter = new EventEmitter();
  const createPort = (ownEvent, otherEvent) => ({
    post: (message) => void emitter.emit(otherEvent, structuredClone(message)),
    on: (listener) => void emitter.on(ownEvent, listener),
  });
  return [createPort('a', 'b'), createPort('b', 'a')];
}

export class Classroom {
  directory = mkdtempSync(join(tmpdir(), 'hitotsu-lesson-'));
  journalDirectory = join(this.directory, 'Lessons');
  addresses = parseAddressList(createLoopbackAddress());
  tabs = [];

  constructor() {
    copyFileSync(join(ROOT, 'renderer', 'play.html'), join(this.directory, 'play.html'));
    writeFileSync(join(this.directory, 'pictures.json'), '{}');
    writeFileSync(join(this.directory, 'index.html'), 'The studio');
    onTestFinished(async () => {
      for (const tab of this.tabs) tab.close();
      await this.stopHost();
      rmSync(this.directory, { recursive: true });
    });
  }

  get lesson() {
    return this.teacher.snapshot.lesson;
  }

  get status() {
    return this.teacher.snapshot.status;
  }

  async startHost() {
    this.host = new LessonHost({
      journalDirectory: this.journalDirectory,
      rendererDirectory: this.directory,
      listAddresses: () => this.addresses,
      runJob: createRunner(JOBS, setImmediate),
    });
    const [hostPort, studioPort] = createPortPair();
    this.host.connect(hostPort);
    this.teacher = new TeacherClient({
      ...studioPort,
      onConnectionChange: (listener) => listener(true),
    });
    await waitUntil(() => this.teacher.snapshot.connection === 'connected');
  }

  async stopHost() {
    await this.host?.close();
    this.host = undefined;
  }

  async runCommand(command) {
    unwrap(await this.teacher.runCommand(command));
  }

  openTab(storage) {
    this.tabs.push(new PupilTab(this.lesson.endpoint, storage));
    return this.tabs.at(-1);
  }

  async joinAs(pupilId) {
    const tab = this.openTab();
    await tab.joinAs(this.lesson.code, pupilId);
    return tab;
  }

  /** Returns the events of each stored attempt of `pupilId`. */
  getEvents(pupilId) {
    return this.lesson.pupils.find(({ id }) => id === pupilId).attempts.map(({ events }) => events);
  }
}

export async function startClassroom(plan = createPlan()) {
  const classroom = new Classroom();
  await classroom.startHost();
  unwrap(await classroom.teacher.startLesson(plan));
  return classroom;
}

export const waitForSync = (tab) =>
  waitUntil(() => tab.snapshot.isOnline && tab.snapshot.pendingCount === 0);

export const waitForStage = (tab, stage) => waitUntil(() => tab.snapshot.stage === stage);
