import { expect, test } from 'vitest';
import { createTestChapter } from '#tests/support/book';
import { countEdits, mergePlans } from './merge-plans';
import { createPlan } from './plan';

const CHAPTER = createTestChapter('blocks', '4×4', 'easy', 5);

/** Applies one edit for each of `orders`, whose characters are the ids of the chapters. */
const editChapters = (plan, ...orders) =>
  orders.reduce(
    (previous, order) =>
      countEdits(previous, { ...previous, chapters: [...order].map((id) => ({ ...CHAPTER, id })) }),
    plan,
  );

test('a reordering survives concurrent additions and removals', () => {
  const base = editChapters(createPlan('en'), 'abc');
  const plans = [editChapters(base, 'bac'), editChapters(base, 'ab', 'abd')];
  for (const [first, second] of [plans, plans.toReversed()])
    expect(mergePlans(first, second).chapters.map(({ id }) => id)).toEqual(['b', 'a', 'd']);
});
