import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { range } from '#shared/core/lists';
import { unwrap } from '#shared/core/result';
import { finish } from '#shared/core/task';
import { collectRecords } from '#shared/lesson/record-collector';
import { getTeamEvents } from '#shared/lesson/records';
import { createHandout } from '#shared/play/handout';
import { Scorer } from '#shared/results/scorer';
import { mergeCopies, RECORD_VERSION } from '#shared/results/stored-record';
import { readJournal } from '../../../node/lesson/journal';
import { findFreePort, ROOT, startStudio } from '../../support/cli';
import { connectTeacher, createLoopbackAddress, waitUntil } from '../../support/lesson';
import { Ledger, listLessonKeys, listRecordKeys } from './ledger';
import { HANDOUT_PUZZLES, SimulatedPupil, TEAM_PUZZLE } from './simulated-pupil';

const VOLATILE_DISK_URL = pathToFileURL(join(ROOT, 'tests', 'lesson', 'soak', 'volatile-disk.js'));
/** The moves a second of the whole class. */
const MOVE_RATE = 250;
const TIMEOUT_MS = 120_000;

/** One lesson on the built `hitotsu studio --browser`, from its start to its records in Results. */
export class SoakRun {
  ledger = new Ledger();
  counts = { kills: 0, drops: 0, reloads: 0, newDevices: 0 };
  dataDirectory = mkdtempSync(join(tmpdir(), 'hitotsu-soak-'));
  address = createLoopbackAddress();
  /** Results, without its database: the stored records by id. */
  recordsById = new Map();
  scorer = new Scorer();

  constructor(pupilCount, random) {
    this.random = random;
    this.pupils = range(pupilCount).map((index) => new SimulatedPupil(`pupil-${index}`, this));
  }

  get journalDirectory() {
    return join(this.dataDirectory, 'Lessons', `port-${this.port}`);
  }

  async execute(killCount) {
    this.port = await findFreePort();
    try {
      await this.startHost();
      await this.startLesson();
      await this.playWithKills(killCount - 1);
      if (this.ledger.lostKeys.size === 0) await this.finishLesson();
    } finally {
      for (const { tab } of this.pupils) tab?.close();
      this.closeStudio();
      await this.host?.kill();
      rmSync(this.dataDirectory, { recursive: true });
    }
  }

  /** Runs `command`, again if the host is killed first. */
  async runCommand(command) {
    for (;;) {
      const { ok, error } = await this.teacher.client.runCommand(command);
      if (ok) return;
      assert.equal(error.type, 'disconnected', `The command ${command.type} failed.`);
      await setTimeout(100);
    }
  }

  async startHost() {
    this.host = await startStudio(['--browser', '--port', `${this.port}`], {
      HITOTSU_DATA_DIRECTORY: this.dataDirectory,
      HITOTSU_LESSON_ADDRESSES: this.address,
      NODE_OPTIONS: `--import=${VOLATILE_DISK_URL}`,
    });
    assert(this.host.url, `The host did not start: ${this.host.output}`);
  }

  async openStudio() {
    this.teacher = connectTeacher(this.port);
    await waitUntil(() => this.teacher.client.snapshot.connection === 'connected');
  }

  closeStudio() {
    this.stopCollecting?.();
    this.teacher?.close();
  }

  startCollecting() {
    this.stopCollecting = collectRecords(this.teacher.client, {
      hasOwner: () => true,
      storeRecords: async (_, attempts) => attempts.forEach((attempt) => this.storeRecord(attempt)),
      deleteRecords: async (_, recordIds) => assert.fail(`Withdrawn records: ${recordIds.join()}`),
      reportError: (error) => assert.fail(error),
    });
  }

  storeRecord(attempt) {
    const summary = finish(this.scorer.scoreAttempt(attempt));
    assert(summary, `The record ${attempt.id} is not a valid game.`);
    const incoming = { summary, record: JSON.stringify(attempt) };
    const { status, copy } = mergeCopies(this.recordsById.get(attempt.id), incoming);
    assert.notEqual(status, 'conflict', `The record ${attempt.id} contradicts its stored copy.`);
    if (copy) this.recordsById.set(attempt.id, { record: copy.record, version: RECORD_VERSION });
  }

  async startLesson() {
    await this.openStudio();
    const pupilIds = this.pupils.map(({ id }) => id);
    const plan = {
      handout: createHandout({ title: 'Soak', hints: true, puzzles: HANDOUT_PUZZLES }),
      resultsOwnerId: 'project',
      pupils: pupilIds.map((id) => ({ id, name: id })),
    };
    unwrap(await this.teacher.client.startLesson(plan));
    this.lesson = this.teacher.client.snapshot.lesson;
    this.startCollecting();
    await Promise.all(this.pupils.map((pupil) => pupil.join()));
    const teams = range(Math.ceil(pupilIds.length / 3)).map((index) => ({
      name: `Team ${index}`,
      pupilIds: pupilIds.slice(3 * index, 3 * index + 3),
    }));
    await this.runCommand({ type: 'startTeamGame', puzzle: TEAM_PUZZLE, teams });
  }

  /** Audits the journal while the host is down, as devices would afterwards repair a loss unseen. */
  async restartHost() {
    await this.host.kill();
    this.counts.kills++;
    const { state } = await readJournal(join(this.journalDirectory, `${this.lesson.id}.jsonl`));
    this.ledger.audit(listLessonKeys(state));
    await this.startHost();
  }

  async playWithKills(killCount) {
    const controller = new AbortController();
    const { signal } = controller;
    const intervalMs = (1000 * this.pupils.length) / MOVE_RATE;
    const killing = this.killRepeatedly(killCount, signal).finally(() => controller.abort());
    try {
      await Promise.all([
        killing,
        ...this.pupils.map((pupil) => pupil.playUntil(signal, intervalMs)),
      ]);
    } finally {
      // After a pupil's failure, no restart may be left to outlive the run.
      controller.abort();
      await killing;
    }
  }

  async killRepeatedly(killCount, signal) {
    const { acknowledgedKeys, lostKeys } = this.ledger;
    while (this.counts.kills < killCount && lostKeys.size === 0 && !signal.aborted) {
      // Some kills interrupt the catching up, and others find the class playing.
      const minCount = acknowledgedKeys.size + this.pupils.length;
      await waitUntil(() => signal.aborted || acknowledgedKeys.size >= minCount, TIMEOUT_MS);
      await setTimeout(this.random(1000));
      await this.restartHost();
    }
  }

  /** Ends the lesson, and kills the host once more before any studio has collected the records. */
  async finishLesson() {
    await waitUntil(() => this.pupils.every(({ isSynced }) => isSynced), TIMEOUT_MS);
    this.stopCollecting();
    await this.runCommand({ type: 'endLesson' });
    this.closeStudio();
    await this.restartHost();
    await this.openStudio();
    const { teamGames } = await this.teacher.client.readEndedLesson(this.lesson.id);
    this.startCollecting();
    await waitUntil(
      () => readdirSync(this.journalDirectory).includes(`${this.lesson.id}.collected`),
      TIMEOUT_MS,
    );

    const records = Array.from(this.recordsById.values(), ({ record }) => JSON.parse(record));
    const ownRecords = records.filter(({ text }) => text !== TEAM_PUZZLE.text);
    const teamKeys = teamGames[0].teams.flatMap((team) =>
      this.listTeamKeys(teamGames[0], team, records),
    );
    this.ledger.audit([...listRecordKeys(ownRecords), ...teamKeys]);
  }

  /** A team's actions count as stored only if each member has one record with exactly those events. */
  listTeamKeys(game, team, records) {
    const expectedText = JSON.stringify([getTeamEvents(game, team)]);
    const isStored = team.pupilIds.every((id) => {
      const copies = records.filter(
        ({ pupilId, text }) => pupilId === id && text === TEAM_PUZZLE.text,
      );
      return JSON.stringify(copies.map(({ events }) => events)) === expectedText;
    });
    return isStored ? team.actions.map(({ id }) => id) : [];
  }
}
