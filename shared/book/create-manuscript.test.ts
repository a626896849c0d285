import { expect, test } from 'vitest';
import { createTestChapter, generateSources } from '#tests/support/book';
import { finish } from '../core/task';
import { RULES } from '../kinds/deduction/reasoning/step';
import { PLAYER_MESSAGES } from '../messages/player';
import { createManuscript } from './create-manuscript';

async function createHints(chapter) {
  const puzzles = await generateSources(chapter);
  const request = { puzzles, language: 'en', hints: true, techniques: false };
  return finish(createManuscript(request)).puzzles.map(({ hint }) => hint);
}

test(
  'the hint of an expert deduction puzzle is never an easy step',
  { timeout: 60_000 },
  async () => {
    const easyHeadings = Object.entries(RULES)
      .filter(([, { grade }]) => grade === 'easy')
      .map(([rule]) => PLAYER_MESSAGES.en.deductionSteps.rules[rule]);
    const hints = await createHints(createTestChapter('deduction', '4×5', 'expert', 4));
    expect(hints.filter(({ heading }) => easyHeadings.includes(heading))).toEqual([]);
  },
);

test('the hint of an easy numbers puzzle is not its whole solution', async () => {
  const hints = await createHints(createTestChapter('numbers', '5', 'easy', 12));
  expect(hints.filter(({ text }) => !text.includes('for last'))).toEqual([]);
});

test('the general advice of a numbers technique is a paragraph, and no step of its example', async () => {
  const puzzles = await generateSources(createTestChapter('numbers', '4→10', 'easy', 1));
  const request = { puzzles, language: 'en', hints: false, techniques: true };
  const [{ name, paragraphs, steps }] = finish(createManuscript(request)).techniques;
  const { account } = Object.values(PLAYER_MESSAGES.en.numberDrills.strategies).find(
    (strategy) => strategy.name === name,
  );
  expect(paragraphs).toContain(account);
  expect(steps).not.toContain(account);
});
