import { expect, test } from 'vitest';
import { range } from '../../../core/lists';
import { createRandom } from '../../../core/random';
import { finish } from '../../../core/task';
import { countInParts, searchDelegatedPart } from './split-search';

/** Order 5 has 161,280 Latin squares, and 1 in 5 starts with each value. */
const PUZZLE = {
  size: 5,
  blocks: [
    { cells: [0], clue: { operator: '+', value: 1n } },
    { cells: range(25).slice(1), clue: null },
  ],
};
const OPTIONS = { limit: Infinity, maxRetained: Infinity };

/** Counts with helpers that reply late and out of order, and lose one job in five. */
function countWithUnreliableHelpers(options, seed) {
  const random = createRandom(seed);
  const replies = [];
  let delegatedCount = 0;
  const task = countInParts(PUZZLE, options, (_, part, onOutput) => {
    if (replies.length >= 3) return false;
    delegatedCount++;
    replies.push(
      () => random(5) > 0 && onOutput(finish(searchDelegatedPart(structuredClone(part)))),
    );
    return true;
  });
  for (;;) {
    const { done, value } = task.next();
    if (done) return { result: value, delegatedCount };
    if (replies.length > 0 && random(1000) === 0) replies.splice(random(replies.length), 1)[0]();
  }
}

test('the parts of a search hold each solution once', () => {
  const { count, solutions } = finish(countInParts(PUZZLE, OPTIONS));
  expect([count, new Set(solutions.map(String)).size]).toEqual([32_256, 32_256]);
});

test.each([Infinity, 15_000])('up to the limit %d, helpers do not change the result', (limit) => {
  const options = { limit, maxRetained: limit };
  const expected = finish(countInParts(PUZZLE, options));
  const { result, delegatedCount } = countWithUnreliableHelpers(options, 1);
  expect(delegatedCount).toBeGreaterThan(1);
  expect(JSON.stringify(result) === JSON.stringify(expected)).toBe(true);
});
