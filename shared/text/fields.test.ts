import { expect, test } from 'vitest';
import { getFieldValue, setField } from './fields';

const TEXT = 'Title: No. #1\nrules: ticket # not countdown\n';

test('a comment is no part of a value, except in a title', () => {
  expect(['title', 'rules', 'target'].map((key) => getFieldValue(TEXT, key))).toEqual([
    'No. #1',
    'ticket',
    undefined,
  ]);
});

test('changing a field keeps its comment and the other lines', () => {
  expect(setField(TEXT, 'rules', 'countdown')).toBe(TEXT.replace('ticket', 'countdown'));
  expect(setField(TEXT, 'rules', 'ticket # again')).toBe(TEXT);
  expect(setField(TEXT, 'target', '10')).toBe(`${TEXT}target: 10\n`);
  expect(setField('a\n', 'title', 'Two\nlines')).toBe('title: Two lines\na\n');
});
