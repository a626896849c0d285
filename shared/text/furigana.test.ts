import { expect, test } from 'vitest';
import { createAnnotator, parseRuby, stripReadings } from './furigana';

test('a reading belongs to the kanji before it, or to all that follows a bar', () => {
  const text = 'この佐々木《ささき》さんは｜お母さん《おかあさん》です';
  expect(parseRuby(text)).toEqual([
    { text: 'この' },
    { text: '佐々木', reading: 'ささき' },
    { text: 'さんは' },
    { text: 'お母さん', reading: 'おかあさん' },
    { text: 'です' },
  ]);
  expect(stripReadings(text)).toBe('この佐々木さんはお母さんです');
});

test.each(['the 《Title》', 'a | b', '漢字《かんじ', '漢字《》'])('%s has no reading', (text) => {
  expect(parseRuby(text)).toEqual([{ text }]);
});

test('the longest glossary word matches, and an author’s reading is preserved', () => {
  const annotate = createAnnotator({ 最小: 'さいしょう', 最小値: 'さいしょうち' });
  expect(parseRuby(annotate('最小値と最小《ミニ》'))).toEqual([
    { text: '最小値', reading: 'さいしょうち' },
    { text: 'と' },
    { text: '最小', reading: 'ミニ' },
  ]);
});
