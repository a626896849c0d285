import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createSourceFromText, getSearchText } from './puzzle-source';

test.each([
  [
    'deduction',
    'baseball.logic',
    ['Who plays where?', 'Position', 'left fielder', 'takes coffee', 'shares a lift'],
    /title|category|clue|assume|trait|scale|except \{|\bmore "/,
  ],
  ['numbers', 'countdown.numbers', ['1 3 7 10 25 50', '765'], /title|numbers:|target|rules/],
  ['blocks', 'seven-sums.blocks', ['Seven sums'], /title|square:|=/],
])(
  'the search text of %s has its author’s words and no syntax',
  (kind, fileName, words, syntax) => {
    const source = createSourceFromText(kind, readFileSync(`examples/${fileName}`, 'utf8'));
    const searchText = getSearchText(source);
    expect(words.filter((word) => !searchText.includes(word))).toEqual([]);
    expect(searchText).not.toMatch(syntax);
  },
);
