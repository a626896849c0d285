// The limits of a live lesson. `docs/live-lessons.md` states them.

export const MAX_PUPILS = 500;
export const MAX_TEAM_SIZE = 16;
export const MAX_NAMES_PER_DEVICE = 4;
export const MAX_HINT_LENGTH = 200;

export const MAX_ATTEMPTS_PER_PUPIL = 1000;
/** The events of one attempt, or of one team's board. */
export const MAX_EVENTS_PER_GAME = 5000;
export const MAX_EVENTS_PER_PUPIL = 20_000;
export const MAX_OUTCOMES_PER_PUPIL = 2000;

export const MAX_CONNECTIONS = 4000;
/** A whole class may share one address, and a browser opens spare connections. */
export const MAX_CONNECTIONS_PER_ADDRESS = 1500;

/** The size of one message from a pupil's device. */
export const MAX_MESSAGE_BYTES = 64 * 1024;
/** The events, outcomes or team actions in one message. */
export const MAX_ITEMS_PER_MESSAGE = 100;
/** The size of one event, outcome or team action as JSON. A full message is below its own limit. */
export const MAX_ITEM_LENGTH = 600;

/** A lesson in which nothing has been stored for this long is ended. */
export const IDLE_TIMEOUT_MS = 4 * 60 * 60_000;

/** How long an ended lesson accepts the work of a device that was offline at its end. */
export const JOURNAL_RETENTION_MS = 30 * 24 * 60 * 60_000;

/** The period at which a device pings the host. Either side drops a connection that is silent. */
export const PING_INTERVAL_MS = 3000;
export const SILENCE_TIMEOUT_MS = 10_000;

/** How many of the teacher's latest messages a pupil's view carries. */
export const MAX_MESSAGE_COUNT = 5;
