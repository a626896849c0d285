import { beforeEach, expect, test, vi } from 'vitest';
import { createSavedGame } from '#shared/play/saved-game';

const PAUSE_EVENT = [0, 'pause'];
const createMoveEvent = (cell) => [0, 'move', ['value', cell, 1]];
const createGame = (...events) =>
  createSavedGame({
    id: 'a',
    player: '7',
    playerId: 'p',
    kind: 'blocks',
    text: '',
    start: 0,
    events,
  });

let storageItems;
let records;

const getStoredEvents = () =>
  [...storageItems].flatMap(([key, text]) =>
    key.includes('attempt.') ? [JSON.parse(text).attempt.events] : [],
  );

beforeEach(async () => {
  storageItems = new Map();
  vi.stubGlobal('addEventListener', vi.fn());
  vi.stubGlobal('localStorage', { setItem: vi.fn((key, text) => storageItems.set(key, text)) });
  vi.resetModules();
  ({ records } = await import('../renderer/player/records.svelte'));
  records.put(createGame(createMoveEvent(0), PAUSE_EVENT));
});

test.each([
  ['an earlier copy is ignored', [], [[createMoveEvent(0), PAUSE_EVENT]]],
  [
    'a later copy replaces the local one',
    [createMoveEvent(0), createMoveEvent(1)],
    [[createMoveEvent(0), createMoveEvent(1)]],
  ],
  [
    'a diverged copy is kept beside the local one',
    [createMoveEvent(2)],
    [[createMoveEvent(0), PAUSE_EVENT], [createMoveEvent(2)]],
  ],
])('on import %s, however often', (_, events, expectedEvents) => {
  const game = createGame(...events);
  expect([records.importGame(game), records.importGame(game)]).toEqual([true, true]);
  expect(getStoredEvents()).toEqual(expectedEvents);
});

test('an import that local storage rejects is reported, and changes nothing', () => {
  const gamesBefore = records.getAll();
  localStorage.setItem.mockImplementation(() => {
    throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
  });
  expect(records.importGame(createGame(createMoveEvent(0), createMoveEvent(1)))).toBe(false);
  expect(records.getAll()).toEqual(gamesBefore);
});
