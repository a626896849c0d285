import { expect, test } from 'vitest';
import { applyReadings } from '../../text/furigana';
import { addReadings } from './readings';

test.each([
  ['残りを使う', 'のこりをつかう'],
  ['天使の差', '天使の差'],
  ['変えると変な形', 'かえると変な形'],
  ['2倍と 3 列と行列', '2ばいと 3 れつと行列'],
  ['目標は必ず必要', 'もくひょうはかならずひつよう'],
])('%s is read as %s', (text, expected) => {
  expect(applyReadings(addReadings(text))).toBe(expected);
});
