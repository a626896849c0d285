import { expect, test } from 'vitest';
import { parseEvent, serializeEvent } from './events';
import { replayEvents } from './game-state';

const EVENTS = {
  hint: [0, 'hint', 1],
  stage: [0, 'hint', 2],
  pause: [0, 'pause'],
  move: [0, 'move', ['value', 0, 1]],
  undo: [0, 'back', 1],
};

test.each([
  ['move pause', 0],
  ['hint stage', 1],
  ['hint pause hint', 1],
  ['hint move undo hint', 1],
  ['hint move hint', 2],
  ['hint move hint undo hint', 2],
  ['move hint undo move hint', 2],
])('the hint count of "%s" is %i', (eventNames, expectedCount) => {
  expect(replayEvents(eventNames.split(' ').map((name) => EVENTS[name])).hintCount).toBe(
    expectedCount,
  );
});

test.each([
  [[5, 'move', ['value', 0, 1]], { timeMs: 5, type: 'move', move: ['value', 0, 1] }],
  [[5, 'back', 2], { timeMs: 5, type: 'back', moveCount: 2 }],
  [[5, 'hint', 3], { timeMs: 5, type: 'hint', stage: 3 }],
  [[5, 'save'], { timeMs: 5, type: 'save' }],
])('the stored event %j round-trips through its named fields', (storedEvent, event) => {
  expect(parseEvent(storedEvent)).toEqual(event);
  expect(serializeEvent(event)).toEqual(storedEvent);
});
