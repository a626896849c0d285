import { expect, test } from 'vitest';
import { listMissingPupils, NO_PUPIL, PupilMatcher } from './match-pupils';

const CLASSES = [
  {
    id: '5A',
    pupils: [
      { id: 'ann', number: '1', name: 'Ann Lee', aliases: ['Annie'] },
      { id: 'zoe', number: '2', name: 'Zoë Ray' },
      { id: 'taro', number: '3', name: '山田 太郎', reading: 'やまだ たろう' },
      { id: 'yuki-4', number: '4', name: 'Yuki Sato' },
      { id: 'yuki-5', number: '5', name: 'Yuki Sato' },
    ],
  },
  {
    id: '5B',
    pupils: [
      { id: 'other-ann', number: '1', name: 'Ann Lee' },
      { id: 'cy', number: '2', name: 'Cy Fox' },
    ],
  },
  {
    id: '3C',
    pupils: [
      { id: 'lukasz', name: 'Łukasz Nowak' },
      { id: 'lily', name: 'Lily Mae Smith-Jones' },
      { id: 'ren', number: '4', name: '髙橋 蓮', reading: 'たかはし れん' },
      { id: 'ito', name: '伊藤 結衣', reading: 'いとう ゆい' },
      { id: 'suzuki', name: '鈴木 結衣' },
    ],
  },
];

/** Returns the pupil of each record. The records are of one puzzle, each on a device of its own. */
function matchRecords(records, classId?) {
  const summaries = records.map((record, index) => ({
    id: index,
    playerId: `player-${index}`,
    deviceId: `device-${index}`,
    handout: { id: 'handout', title: '', classId },
    puzzle: 'same',
    start: index,
    ms: 100,
    solved: true,
    ...(typeof record === 'string' ? { player: record } : record),
  }));
  const matches = new PupilMatcher(CLASSES).findMatches(summaries, 'project');
  return summaries.map((summary) => matches.find((match) => match.summary === summary)?.pupilId);
}

test.each([
  ['ray  ZOE', 'zoe'],
  ['Annie', 'ann'],
  ['山田太郎', 'taro'],
  ['ヤマダ　タロウ', 'taro'],
  ['０３番 たろう', 'taro'],
  ['5 Yuki', 'yuki-5'],
  ['Yuki Sato', undefined],
  ['Ann Lee', undefined],
  ['Cy', undefined],
  ['3', undefined],
])('with no class named, “%s” matches %s', (name, expected) => {
  expect(matchRecords([name])).toEqual([expected]);
});

test('a name that two classes have goes to the class of the other players', () => {
  expect(matchRecords(['Ann Lee', 'Cy Fox'])).toEqual(['other-ann', 'cy']);
  expect(matchRecords(['Ann Lee', 'Zoe Ray'])).toEqual(['ann', 'zoe']);
});

test('in a named class, a number or a part of a name is enough if it is unique', () => {
  expect(matchRecords(['1', 'Zoe R.', 'たろう', 'Yuki', 'Cy Fox'], '5A')).toEqual([
    'ann',
    'zoe',
    'taro',
    undefined,
    undefined,
  ]);
});

test('two players under one name are left to the teacher', () => {
  expect(matchRecords(['Cy Fox', 'Cy Fox'])).toEqual([undefined, undefined]);
});

test.each(['zoe', NO_PUPIL])('a later record follows the decision “%s”', (pupilId) => {
  const record = { player: 'Cy Fox', playerId: 'same', deviceId: 'same' };
  expect(matchRecords([{ ...record, pupilId }, record])).toEqual([undefined, pupilId]);
});

test('a record of a deleted class is matched again', () => {
  expect(matchRecords([{ player: 'Cy Fox', pupilId: 'deleted' }])).toEqual(['cy']);
});

test('the missing pupils are those with no record, of the classes that a handout was for', () => {
  const summaries = [{ pupilId: 'cy', handout: { classId: '5B' } }, { pupilId: 'zoe' }];
  expect(listMissingPupils(CLASSES, summaries)).toMatchObject([{ pupilId: 'other-ann' }]);
});

test.each([
  ['Lukasz Nowak', 'lukasz'],
  ['Lily Mae', 'lily'],
  ['Smith Jones', 'lily'],
  ['Lily Smith-Jones', 'lily'],
  ['４ばん', 'ren'],
  ['高橋蓮', 'ren'],
  ['たかはし蓮', 'ren'],
  ['いとう', 'ito'],
  ['ゆい', undefined],
])('in a named class, “%s” matches %s', (name, expected) => {
  expect(matchRecords([name], '3C')).toEqual([expected]);
});

test.each([
  ['5B', { pupilId: 'cy', handout: { classId: '5A' } }],
  ['5A', { handout: { classId: '5A' } }],
  [undefined, { pupilId: NO_PUPIL, handout: { classId: '5A' } }],
  [undefined, { handout: { classId: 'deleted' } }],
])('the expected class is %s for the record %j', (expected, summary) => {
  expect(new PupilMatcher(CLASSES).getExpectedClassId(summary)).toBe(expected);
});
