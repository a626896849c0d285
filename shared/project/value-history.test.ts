import { expect, test } from 'vitest';
import { createValueHistory, recordValue, stepValueHistory } from './value-history';

const typeInto = (history, value, field, time) => recordValue(history, value, { field, time });
const undo = (history) => stepValueHistory(history, 'undo');

test('edits coalesce only within one field and without a pause', () => {
  let history = typeInto(createValueHistory(''), 'a', 'title', 0);
  history = typeInto(history, 'ab', 'title', 900);
  history = typeInto(history, 'abc', 'title', 2000);
  history = typeInto(history, 'abcd', 'intro', 2100);
  expect(history.undo).toEqual(['', 'ab', 'abc']);
});

test('an edit after an undo starts a new step and clears the redo stack', () => {
  const history = undo(typeInto(createValueHistory(''), 'a', 'title', 0));
  expect(stepValueHistory(history, 'redo').value).toBe('a');
  expect(typeInto(history, 'b', 'title', 1)).toMatchObject({ value: 'b', undo: [''], redo: [] });
});

test('an unchanged value and an empty stack add no step', () => {
  const history = createValueHistory('a');
  expect(recordValue(history, 'a')).toBe(history);
  expect(undo(history)).toBe(history);
});
