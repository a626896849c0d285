import { expect, test } from 'vitest';
import { Profile } from '#tests/support/profile';
import { CATALOGS } from '../messages/catalogs';
import { countItems } from './item-counts';
import { listItems } from './library';
import { createSourceFromText } from './puzzle-source';

const CATEGORIES = 'category Name: Ana, Bo\ncategory Pet: cat, dog';

test.each([
  ['en', '1 project, 2 puzzles and 1 theme'],
  ['ja', 'プロジェクト 1 件とパズル 2 問とテーマ 1 件'],
])('a theme is counted separately from the puzzles in %s', (language, expected) => {
  const profile = new Profile();
  const texts = [CATEGORIES, CATEGORIES, `type: theme\n${CATEGORIES}`];
  profile.addProject(
    'P',
    texts.map((text) => createSourceFromText('deduction', text)),
  );
  expect(CATALOGS[language].studio.itemCounts(countItems(listItems(profile.library)))).toBe(
    expected,
  );
});
