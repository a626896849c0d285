// Runs a lesson on the installed studio at the port `process.argv[2]`, as its page would.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createBirpc } from 'birpc';
import { WebSocket } from 'ws';

const studioHost = `127.0.0.1:${process.argv[2]}`;
const socket = new WebSocket(`ws://${studioHost}/lesson-control`, {
  origin: `http://${studioHost}`,
});
await once(socket, 'open');

let endpoint;
const host = createBirpc(
  {
    applyUpdate({ lesson }) {
      endpoint ??= lesson?.endpoint;
    },
  },
  {
    post: (message) => socket.send(JSON.stringify(message)),
    on: (listener) => socket.on('message', (data) => listener(JSON.parse(data))),
  },
);
await host.subscribe();

const pupilIds = ['a', 'b'];
const plan = {
  handout: { id: 'handout', title: '', hints: true, puzzles: [] },
  resultsOwnerId: 'project',
  pupils: pupilIds.map((id) => ({ id, name: id })),
};
assert.deepEqual(await host.startLesson(plan), { ok: true });
for (const path of ['/', '/pictures.json'])
  assert((await fetch(`http://${endpoint.address}:${endpoint.port}${path}`)).ok, path);

// Dealing needs the worker.
const puzzle = {
  kind: 'deduction',
  text: readFileSync('node_modules/hitotsu/examples/zebra.logic', 'utf8'),
};
const teams = [{ name: 'Team', pupilIds }];
assert.deepEqual(await host.runCommand({ type: 'startTeamGame', puzzle, teams }), { ok: true });
assert.deepEqual(await host.runCommand({ type: 'endLesson' }), { ok: true });
socket.close();
console.log('The lesson is served.');
