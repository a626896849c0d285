import { expect, test } from 'vitest';
import { unwrap } from '../../core/result';
import { CATALOGS } from '../../messages/catalogs';
import { en, ja } from './book/text';
import { blocksFormat } from './format';
import { blocksPrinter } from './printer';

const [sums, products, hidden] = [
  'a=3 b=4 c=5 d=6',
  'a=2* b=3* c=6* d=6*',
  'a=3? b=4? c=5? d=6?',
].map((clues) => unwrap(blocksFormat.parse(`aab\ncdb\ncdd\n${clues}`)));

test('a board of bare sums keeps its own rules on a worksheet with signed boards', () => {
  const describeRules = (puzzles) => blocksPrinter.describeRules(puzzles, CATALOGS.en);
  const [productRules, sumRules, hiddenRules] = describeRules([products, sums, hidden]);
  expect(sumRules).toBe(describeRules([sums])[0]);
  expect(productRules).toBe(hiddenRules);
  expect(productRules).not.toBe(sumRules);
});

test.each([
  ['A clue with no sign is a sum.', en],
  ['記号のない手がかりは、たした答えです。', ja],
])('only a book with both bare and signed clues says %j', (sentence, text) => {
  const getRules = (puzzles) => text.describeRules(puzzles).join(' ');
  expect(getRules([sums, products])).toContain(sentence);
  expect(getRules([sums, products])).not.toContain('7+');
  expect(getRules([sums])).not.toContain(sentence);
  expect(getRules([products, hidden])).not.toContain(sentence);
});
