import { expect, test } from 'vitest';
import { getNextNumber, listMembers, reconcilePupils, restoreRemovedPupils } from './class-list';
import { countEdits, deriveAddedPupilIds, mergeClassLists } from './merge-class-lists';
import { createNameIndex } from './name-index';

const PUPILS = [
  { id: 'ann', number: '1', name: 'Ann Lee' },
  { id: 'yuki-1', number: '2', name: 'Yuki' },
  { id: 'yuki-2', number: '3', name: 'Yuki' },
  { id: 'bob', number: '4', name: 'Bob Ray' },
];

const reconcile = (pupils, rows) => reconcilePupils(pupils, rows, () => 'new');
const listIds = (pupils) => pupils.map(({ id, isRemoved }) => (isRemoved ? `-${id}` : id));

test('members with one name are told apart by number, or else by ordinal', () => {
  const listNames = (pupils) => listMembers({ pupils }).map(({ name }) => name);
  expect(listNames(PUPILS)).toEqual(['Ann Lee', 'Yuki (2)', 'Yuki (3)', 'Bob Ray']);
  expect(listNames([{ name: 'Yuki' }, { name: 'yuki' }, { name: 'Yuki (2)' }])).toEqual([
    'Yuki (1)',
    'yuki (3)',
    'Yuki (2)',
  ]);
});

test('a new version keeps ids, and does not give a newcomer the id that had their number', () => {
  const pupils = reconcile(PUPILS, [
    { number: '1', name: 'Lee, Ann' },
    { number: '3', name: 'Yuki' },
    { number: '4', name: 'Cy Fox' },
  ]);
  expect(listIds(pupils)).toEqual(['ann', 'yuki-2', 'new', '-yuki-1', '-bob']);
  expect(pupils[0].aliases).toEqual(['Ann Lee']);
  expect(listIds(reconcile(pupils, [{ name: 'Bob Ray' }]))[0]).toBe('bob');
});

test('a new version keeps ids if only accents, apostrophes or kana differ', () => {
  const pupils = ["Amy O'Neil", 'Zoë Lee', 'ハナ'].map((name) => ({ id: name, name }));
  const rows = ['Amy O’Neil', 'Lee, Zoe', 'はな'].map((name) => ({ name }));
  expect(listIds(reconcile(pupils, rows))).toEqual(listIds(pupils));
});

test('two pupils with one name keep their ids when every number shifts', () => {
  const pupils = reconcile(PUPILS, [
    { number: '3', name: 'Yuki' },
    { number: '4', name: 'Yuki' },
  ]);
  expect(listIds(pupils).slice(0, 2)).toEqual(['yuki-1', 'yuki-2']);
});

test('a merge keeps the edits of both copies', () => {
  const base = { id: 'c', name: '5A', pupils: PUPILS, updatedAt: 1 };
  const editFirstPupil = (patch, classPatch) =>
    countEdits(base, {
      ...base,
      ...classPatch,
      pupils: PUPILS.with(0, { ...PUPILS[0], ...patch }),
    });
  const older = editFirstPupil({ name: 'Anne' }, { name: '6A', updatedAt: 2 });
  const newer = editFirstPupil({ number: '9' }, { updatedAt: 3 });
  const merged = mergeClassLists(older, newer);
  expect([merged.name, merged.pupils[0]]).toMatchObject(['6A', { name: 'Anne', number: '9' }]);
  for (const copy of [older, newer]) expect(mergeClassLists(copy, merged)).toEqual(merged);
});

test.each([
  ['3年2組', '3年2組 3番', 1],
  ['3-2', '３年２組３ばん 青木', 1],
  ['さくら', '3年2組 青木陽翔', 1],
  ['3年1組', '3年2組 3番', 0],
])('in the class %s, %s matches %i pupils', (name, typedName, expectedCount) => {
  const pupils = [{ id: 'aoki', name: '青木 陽翔', number: '3' }];
  const { findCandidates } = createNameIndex({ id: 'c', name, pupils, updatedAt: 1 });
  expect(findCandidates(typedName)).toHaveLength(expectedCount);
});

test('a merge takes the later copy, and drops no pupil', () => {
  const older = { id: 'c', name: '5A', pupils: PUPILS, updatedAt: 1 };
  const newer = { ...older, name: '6A', pupils: [{ ...PUPILS[0], isRemoved: true }], updatedAt: 2 };
  const merged = mergeClassLists(older, newer);
  expect(merged.name).toBe('6A');
  expect(listIds(merged.pupils)).toEqual(['-ann', 'yuki-1', 'yuki-2', 'bob']);
  expect(mergeClassLists(newer, older)).toEqual(merged);
});

test.each([
  [['1', '１２', undefined, '3'], '13'],
  [['3-12', '', undefined], undefined],
])('the number after %j is %s', (numbers, expectedNumber) => {
  expect(getNextNumber(numbers.map((number) => ({ number })))).toBe(expectedNumber);
});

test('a typed row with the name of a removed pupil gets that pupil’s id', () => {
  const storedPupils = [
    { id: 'ann', name: 'Ann Lee' },
    { id: 'zoe', name: 'Zoë Park', isRemoved: true },
    { id: 'dev', name: 'Dev Rao', isRemoved: true },
  ];
  const addedPupils = [
    { id: 'new1', name: 'Zoe Park', number: '7' },
    { id: 'new2', name: 'Ann Lee' },
  ];
  const pupils = restoreRemovedPupils([...storedPupils, ...addedPupils], storedPupils);
  expect(pupils.map(({ id, number, isRemoved }) => [id, number, isRemoved])).toEqual([
    ['ann', undefined, undefined],
    ['dev', undefined, true],
    ['zoe', '7', undefined],
    ['new2', undefined, undefined],
  ]);
});

const BASE_CLASS = { id: 'c', name: '5A', pupils: PUPILS, updatedAt: 1 };
const savePupils = (pupils, updatedAt) =>
  countEdits(BASE_CLASS, deriveAddedPupilIds(BASE_CLASS, { ...BASE_CLASS, pupils, updatedAt }));

test('a pupil who is added to both copies is merged into one, and namesakes stay distinct', () => {
  const older = savePupils(
    [
      ...PUPILS,
      { id: 'a', name: 'Hana Ito', reading: 'はな' },
      { id: 'b', name: 'Yuki' },
      { id: 'c', name: 'Yuki' },
    ],
    2,
  );
  const newer = savePupils([...PUPILS, { id: 'd', name: 'Hana Ito', number: '5' }], 3);
  expect(mergeClassLists(older, newer).pupils.slice(PUPILS.length)).toMatchObject([
    { name: 'Hana Ito', number: '5', reading: 'はな' },
    { name: 'Yuki' },
    { name: 'Yuki' },
  ]);
});

test('a merge keeps the order of the copy that was reordered', () => {
  const older = savePupils([{ id: 'a', name: 'Abe' }, ...PUPILS], 2);
  const newer = savePupils([...PUPILS, { id: 'z', name: 'Zed' }], 3);
  const merged = mergeClassLists(older, newer);
  expect(merged.pupils.map(({ name }) => name)).toEqual([
    'Abe',
    'Ann Lee',
    'Yuki',
    'Yuki',
    'Bob Ray',
    'Zed',
  ]);
  for (const copy of [older, newer]) expect(mergeClassLists(copy, merged)).toEqual(merged);
});
