import { expect, test } from 'vitest';
import { getSearchKey } from './search-key';

test.each([
  ['7x7', 'Expert 7×7 (4)'],
  ['７Ｘ７', 'Expert 7×7 (4)'],
  ['ハチマキ', '赤いはちまき'],
  ['ぷりん', 'ﾌﾟﾘﾝ'],
  ['cafe', 'Café'],
  ['café', 'Cafe'],
  ['cafe noir', 'Cafe\u0301 noir'],
  ['nunez', 'Núñez'],
])('the query “%s” matches “%s”', (query, text) => {
  expect(getSearchKey(text)).toContain(getSearchKey(query));
});

test.each([
  ['かき', 'かぎ'],
  ['かぎ', 'かき'],
  ['バン', 'パン'],
  ['ふ', 'ﾌﾟﾘﾝ'],
])('the query “%s” does not match “%s”, whose voicing marks differ', (query, text) => {
  expect(getSearchKey(text)).not.toContain(getSearchKey(query));
});
