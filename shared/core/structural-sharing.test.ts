import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shareStructure } from './structural-sharing';

test('the unchanged parts of a value keep their identity', () => {
  const previous = { names: ['a', 'b'], cards: [{ text: 'x' }, { text: 'y' }] };
  const next = shareStructure(previous, {
    names: ['a', 'b'],
    cards: [{ text: 'x' }, { text: 'z' }],
  });
  expect(next.names).toBe(previous.names);
  expect(next.cards[0]).toBe(previous.cards[0]);
  expect(next.cards[1]).toEqual({ text: 'z' });
  expect(shareStructure(previous, structuredClone(previous))).toBe(previous);
});

test('the result always equals the new value', () => {
  const value = fc.anything({
    key: fc.constantFrom('a', 'b'),
    values: [fc.constantFrom(1, undefined)],
    maxDepth: 2,
    maxKeys: 2,
    withSet: true,
  });
  fc.assert(
    fc.property(value, value, (previous, next) => {
      expect(shareStructure(previous, next)).toStrictEqual(next);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
