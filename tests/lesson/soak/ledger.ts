// What the host has acknowledged, read from the wire and not from either side's own account.

const getEventKey = (attemptId, event) => `${attemptId} ${JSON.stringify(event)}`;

/** Returns the keys of every move in `lesson`. No two events of one attempt have the same time. */
export const listLessonKeys = ({ pupils, teamGames }) => [
  ...listRecordKeys(pupils.flatMap(({ attempts }) => attempts)),
  ...teamGames.flatMap(({ teams }) => teams.flatMap(({ actions }) => actions.map(({ id }) => id))),
];

export const listRecordKeys = (attempts) =>
  attempts.flatMap(({ id, events }) => events.map((event) => getEventKey(id, event)));

function listRequestKeys(request) {
  if (request.type === 'playTeamActions') return request.actions.map(({ id }) => id);
  return request.events?.map((event) => getEventKey(request.attemptId, event)) ?? [];
}

export class Ledger {
  acknowledgedKeys = new Set();
  lostKeys = new Set();
  duplicatedKeys = new Set();

  /** Records the requests of `connection` that get a reply with no error. */
  watchConnection(connection) {
    const requestsById = new Map();
    const send = connection.send.bind(connection);
    connection.send = (text) => {
      const { requestId, request } = JSON.parse(text);
      if (request) requestsById.set(requestId, request);
      send(text);
    };
    connection.on('message', (data) => {
      const { type, requestId, error } = JSON.parse(data);
      if (type !== 'reply' || error) return;
      for (const key of listRequestKeys(requestsById.get(requestId)))
        this.acknowledgedKeys.add(key);
    });
  }

  /** Records each acknowledged move that is not among `storedKeys`, and each that is there twice. */
  audit(storedKeys) {
    const seenKeys = new Set();
    for (const key of storedKeys) (seenKeys.has(key) ? this.duplicatedKeys : seenKeys).add(key);
    for (const key of this.acknowledgedKeys) if (!seenKeys.has(key)) this.lostKeys.add(key);
  }
}
