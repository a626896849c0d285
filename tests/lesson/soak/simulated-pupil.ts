import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { PupilTab, waitUntil } from '../../support/lesson';

/** Each has the items 0 to 3 and 4 to 7. A × never completes a board, so no game ends early. */
const createPuzzle = (names, things) => ({
  kind: 'deduction',
  text: [
    `category Name: ${names.join(', ')}`,
    `category Thing: ${things.join(', ')}`,
    ...[0, 1, 2].map((index) => `clue\n  ${names[index]} is ${things[index + 1]}`),
  ].join('\n'),
});

export const HANDOUT_PUZZLES = [
  createPuzzle(['Ana', 'Bo', 'Cy', 'Di'], ['cat', 'dog', 'hen', 'fox']),
  createPuzzle(['Ed', 'Flo', 'Gus', 'Hal'], ['tea', 'milk', 'cola', 'juice']),
];
export const TEAM_PUZZLE = createPuzzle(
  ['Ivy', 'Jo', 'Kit', 'Lu'],
  ['red', 'green', 'blue', 'grey'],
);

/** Plays at random on the real client, whether or not the host is there. */
export class SimulatedPupil {
  /** @param run The run's `lesson`, `ledger`, `random`, `counts` and `runCommand`. */
  constructor(id, run) {
    this.id = id;
    this.run = run;
  }

  get isSynced() {
    return this.tab.snapshot.isOnline && this.tab.snapshot.pendingCount === 0;
  }

  /** Joins on a new device. */
  async join() {
    this.openTab();
    this.tab.client.join(this.run.lesson.code);
    for (;;) {
      await waitUntil(() => this.tab.snapshot.isOnline, 120_000);
      const { ok, error } = await this.tab.client.chooseName(this.id);
      if (ok) return;
      assert.equal(error, 'offline', `The claim of ${this.id} was refused.`);
      await setTimeout(100);
    }
  }

  async playUntil(signal, meanIntervalMs) {
    const { random } = this.run;
    while (!signal.aborted) {
      await setTimeout(random(2 * meanIntervalMs));
      if (this.tab.snapshot.stage !== 'playing') continue;
      this.playAction();
      // Just after a move, so that its request or its reply is in flight.
      await setTimeout(random(15));
      const roll = random(400);
      if (roll < 16) this.dropConnection();
      else if (roll < 24) this.reload();
      else if (roll < 25) await this.replaceDevice();
    }
  }

  openTab(storage) {
    const { lesson, ledger } = this.run;
    this.tab?.dropConnection();
    this.tab?.close();
    this.tab = new PupilTab(lesson.endpoint, storage, (connection) =>
      ledger.watchConnection(connection),
    );
  }

  playAction() {
    const { random } = this.run;
    const action =
      random(8) === 0
        ? { type: 'back', moveCount: 1 }
        : { type: 'move', move: [random(4) ? 'x' : 'blank', random(4), 4 + random(4)] };
    const isTeamMove = this.tab.snapshot.team && action.type === 'move' && random(4) === 0;
    if (isTeamMove) this.tab.client.playTeamActions([action]);
    else this.tab.playActions(random(HANDOUT_PUZZLES.length), action);
  }

  dropConnection() {
    if (this.tab.snapshot.isOnline) this.run.counts.drops++;
    this.tab.dropConnection();
  }

  reload() {
    this.run.counts.reloads++;
    this.openTab(this.tab.storage);
    this.tab.client.resume();
  }

  /** The old device's storage is gone, so only the host has this pupil's work. */
  async replaceDevice() {
    this.run.counts.newDevices++;
    this.tab.close();
    await this.run.runCommand({ type: 'releaseName', pupilId: this.id });
    await this.join();
  }
}
