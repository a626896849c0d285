import { expect, test } from 'vitest';
import { unwrap } from '../../../../core/result';
import { finish } from '../../../../core/task';
import { readProse } from '../prose/read-prose';
import { splitProse } from '../prose/split-prose';

function listReadingKeys(categoryLine: string, clue: string): string[] {
  const names = categoryLine.includes('：') ? '名前：青木、井上、上田' : 'Name: Ann, Bob, Cy';
  const draft = unwrap(splitProse(`${names}\n${categoryLine}\n\n1. ${clue}`));
  const [result] = unwrap(finish(readProse(draft))).clues;
  return result.status === 'unread' ? [] : result.readings.map(({ key }) => key);
}

test.each([
  ['Days aboard: 2, 4, 6', 'Ann arrived before Bob.', 2],
  ['Days ago: 2, 4, 6', 'Ann arrived later than Bob.', 2],
  ['Minutes late: 2, 4, 6', 'Ann arrived later than Bob.', 1],
  ['Change: $1, $2, $3', 'Ann spent more than Bob.', 2],
  ['Change: $1, $2, $3', 'Ann got more change than Bob.', 1],
  ['Mistakes: 1, 2, 3', 'Ann scored higher than Bob.', 2],
  ['Mistakes: 1, 2, 3', 'Ann made more mistakes than Bob.', 1],
  ['Strokes: 70, 72, 74', 'Ann scored higher than Bob.', 2],
  ['Strokes: 70, 72, 74', 'Ann came top.', 2],
  ['Strokes: 70, 72, 74', 'Ann took more strokes than Bob.', 1],
  ['Strokes: 70, 72, 74', 'Ann scored above 70.', 1],
  ['Score: 70, 72, 74', 'Ann scored higher than Bob.', 1],
  ['Score: 70, 72, 74', 'Ann finished higher than Bob.', 2],
  ['Score: 70, 72, 74', 'Ann finished 2 points above Bob.', 1],
  ['Time: 50 seconds, 52 seconds, 54 seconds', 'Ann had the top time.', 2],
  ['打数：70打、72打、74打', '青木は井上より順位が上だ。', 2],
  ['失点：1点、2点、3点', '青木は井上より成績が上だ。', 2],
  ['勤続年数：2年、4年、6年', '青木は井上より先に入社した。', 2],
  ['おつり：100円、200円、300円', '青木は井上より多く使った。', 2],
  ['おつり：100円、200円、300円', '青木のおつりは井上より多い。', 1],
])('with %s, “%s” has %i readings', (categoryLine, clue, readingCount) => {
  expect(listReadingKeys(categoryLine, clue)).toHaveLength(readingCount);
});

test.each([
  ['Mistakes: 1, 2, 3', 'Ann did better than Bob.', 'Mistakes(Ann) < Mistakes(Bob)'],
  ['Errors: 0, 2, 5', 'Ann beat Bob.', 'Errors(Ann) < Errors(Bob)'],
  ['Mistakes: 0, 2, 5', 'Ann did worst.', 'Ann is 5'],
  ['まちがい：1問、2問、3問', '青木は井上に勝った。', 'まちがい(青木) < まちがい(井上)'],
])('with %s, “%s” treats fewer faults as better', (categoryLine, clue, expectedKey) => {
  expect(listReadingKeys(categoryLine, clue)).toEqual([expectedKey]);
});

test.each([
  ['青木は井上より上の階だ。', '階(青木) < 階(井上)'],
  ['青木はいちばん下の階だ。', '青木 is 地下3階'],
])('reads “%s” of basement floors', (clue, expectedKey) => {
  expect(listReadingKeys('階：地下1階、地下2階、地下3階', clue)).toEqual([expectedKey]);
});
