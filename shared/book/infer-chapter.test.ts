import { expect, test } from 'vitest';
import { createTestChapter, generateSources, outlineSources } from '#tests/support/book';
import { createSourceFromText } from '../project/puzzle-source';
import { suggestChapter } from './infer-chapter';
import { createPlan } from './plan';

test('a new chapter takes the author’s puzzles, unless the generator lacks their size', async () => {
  const sources = [
    createSourceFromText('blocks', 'aab\ncdb\ncdd\na=3 b=4 c=5 d=6'),
    ...(await generateSources(createTestChapter('blocks', '5×5', 'medium', 2))),
  ];
  const emptyPlan = createPlan('en');
  const chapter = suggestChapter(emptyPlan, outlineSources(emptyPlan, sources));
  expect(chapter).toMatchObject({ kind: 'blocks', size: '5×5', grade: 'medium', count: 25 });

  const plan = { ...emptyPlan, chapters: [chapter] };
  const outline = outlineSources(plan, sources);
  expect(outline.chapters.find(({ planned }) => planned).entries).toHaveLength(2);
  expect(suggestChapter(plan, outline)).toMatchObject({ size: '5×5', grade: 'hard' });
});
