import { expect, test } from 'vitest';
import { unwrap } from '../../core/result';
import { blocksFormat } from './format';
import { renderSvg } from './svg';

test.each([
  ['a=3 b=4 c=5 d=4 e=2', ['3', '4', '5', '4', '2']],
  ['a=3 b=4 c=? d=4 e=2', ['3', '4', '4', '2']],
  ['a=2* b=4 c=1- d=4 e=2', ['2×', '4+', '1−', '4+', '2']],
])('the clues %j are drawn as %j', (clues, expected) => {
  const svg = renderSvg(unwrap(blocksFormat.parse(`aab\ncdb\ncde\n${clues}`)));
  expect(svg.match(/(?<=>)[^<]+(?=<\/text>)/g)).toEqual(expected);
});
