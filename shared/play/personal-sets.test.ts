import { describe, expect, test } from 'vitest';
import { addSetOwners, listMembers } from '../classes/class-list';
import { mergeClassLists } from '../classes/merge-class-lists';
import { unwrap } from '../core/result';
import { deserializePuzzle } from './game-rules';
import { addressHandout, createHandout, encodeHandout, parseHandout } from './handout';
import {
  computeAccessCode,
  findRosterIndices,
  getAccessCode,
  listHoldIndices,
  listOwnIndices,
} from './personal-sets';
import { assignPersonalSets, listAccessCodes } from './set-owners';

const createTitledHandout = (targetsByTitle) =>
  createHandout({
    title: 'Follow-up',
    hints: true,
    puzzles: Object.entries(targetsByTitle).map(([title, target]) => ({
      kind: 'numbers',
      text: `title: ${title}\nnumbers: 2 3 50\ntarget: ${target}`,
    })),
  });

const HANDOUT = unwrap(
  parseHandout(
    encodeHandout(
      createTitledHandout({
        'Ann Lee · 1': 103,
        'Ann Lee · 2': 97,
        'Bob Lee · 1': 103,
        'Bob Lee · 2': 55,
        '山田 太郎 · 1': 152,
        'For everyone': 56,
      }),
    ),
  ),
);

test('a handout of personal sets has no name, and each shared puzzle once', () => {
  expect(JSON.stringify(HANDOUT)).not.toMatch(/Ann|Bob|Lee|山田/);
  expect(HANDOUT.puzzles.map((puzzle) => deserializePuzzle(puzzle).title)).toEqual([
    'No. 1',
    'No. 2',
    'No. 2',
    'No. 1',
    'For everyone',
  ]);
});

test.each([
  ['lee ann', [0, 1, 4]],
  ['Bob', [0, 2, 4]],
  ['山田太郎', [3, 4]],
  ['Lee', [0, 1, 2, 3, 4]],
  ['Someone else', [0, 1, 2, 3, 4]],
])('the typed name %s gets the puzzles %j', (name, expectedIndices) => {
  expect(listOwnIndices(HANDOUT, name)).toEqual(expectedIndices);
});

test.each([
  ['Amy O’Neil', [0]],
  ['amy oneil', [0]],
  ['Chloe', [1]],
  ['はな', [2]],
  ['Zoë Lee', [3]],
  ['Zoe Lee', [4]],
])('the spelling %s gets the puzzles %j', (name, expectedIndices) => {
  const names = ["Amy O'Neil", 'Chloé Roy', 'ハナ', 'Zoë Lee', 'Zoe Lee'];
  const targetsByTitle = Object.fromEntries(
    names.map((owner, index) => [`${owner} · 1`, 50 + index]),
  );
  expect(listOwnIndices(createTitledHandout(targetsByTitle), name)).toEqual(expectedIndices);
});

test('each set has a code, which is the same for every spelling and differs by project', () => {
  const handout = { ...HANDOUT, projectId: 'project' };
  const entries = listAccessCodes(handout, ['Ann Lee · 1', 'Ann Lee · 2', 'Bob Lee · 1', 'Other']);
  expect(entries.map(({ name }) => name)).toEqual(['Ann Lee', 'Bob Lee']);
  const [annCode, bobCode] = entries.map(({ code }) => code);
  expect(annCode).toMatch(/^[1-9]\d{3}$/);
  expect(bobCode).not.toBe(annCode);
  expect(getAccessCode(handout, 'ann')).toBe(annCode);
  expect(getAccessCode({ ...handout, projectId: 'other' }, 'ann')).not.toBe(annCode);
});

test('no code is needed without a matching set, or with only one set', () => {
  expect(getAccessCode({ ...HANDOUT, projectId: 'project' }, 'Someone else')).toBeUndefined();
  const handout = { ...createTitledHandout({ 'Ann · 1': 103 }), projectId: 'project' };
  expect(getAccessCode(handout, 'Ann')).toBeUndefined();
});

test('a class can be held on each title of personal sets once', () => {
  expect(listHoldIndices(HANDOUT)).toEqual([0, 1, 4]);
});

test('a seat number or a reading selects a set once the handout has a class', () => {
  const pupils = [{ id: 'a', name: '山田 太郎', number: '7', reading: 'やまだ たろう' }];
  const handout = addressHandout(HANDOUT, { id: 'class', name: '5A', pupils });
  for (const name of ['０７', '7 山田太郎', 'やまだたろう'])
    expect(listOwnIndices(handout, name)).toEqual([3, 4]);
});

test('a renamed pupil keeps their set and access code, and an alias takes no classmate’s', () => {
  const pupils = [
    { id: 'a', name: 'Anna Moss', number: '3', aliases: ['Ann Lee'] },
    { id: 'b', name: 'Bob Lee' },
    { id: 'c', name: 'Bob Leigh', aliases: ['Bob Lee'] },
  ];
  const original = { ...HANDOUT, projectId: 'project' };
  const handout = addressHandout(original, { id: 'class', name: '5A', pupils });
  for (const name of ['anna moss', '3']) expect(listOwnIndices(handout, name)).toEqual([0, 1, 4]);
  expect(getAccessCode(handout, 'Anna Moss')).toBe(getAccessCode(original, 'Ann Lee'));

  const liveHandout = { ...HANDOUT, personalSets: assignPersonalSets(HANDOUT, { pupils }) };
  expect(pupils.map(({ name }) => findRosterIndices(liveHandout, name))).toEqual([
    [0, 1, 4],
    [0, 2, 4],
    undefined,
  ]);
});

test.each([
  ['Lily Mae', [0]],
  ['Lily S', [0]],
  ['lukasz', [1]],
  ['レン', [2]],
  ['４ばん', [2]],
  ['Lily', [0, 1, 2, 3]],
])('the short name “%s” selects the puzzles %j', (typedName, expected) => {
  const pupils = [
    { id: 'a', name: 'Lily Mae Smith' },
    { id: 'b', name: 'Łukasz Nowak' },
    { id: 'c', name: '髙橋 蓮', reading: 'たかはし れん', number: '4' },
    { id: 'd', name: 'Lily Ray' },
  ];
  const handout = createTitledHandout(
    Object.fromEntries(pupils.map(({ name }, index) => [`${name} · 1`, 50 + index])),
  );
  const personalSets = assignPersonalSets(handout, { pupils });
  expect(listOwnIndices({ ...handout, personalSets }, typedName)).toEqual(expected);
});

describe('two pupils with one name', () => {
  const createClass = (numbersById, updatedAt = 0) => ({
    id: 'class',
    name: '5A',
    pupils: Object.entries(numbersById).map(([id, number]) => ({ id, name: 'Ann Lee', number })),
    updatedAt,
  });
  const targetsByTitle = { 'Ann Lee (3) · 1': 103, 'Ann Lee (4) · 1': 97 };
  const original = { ...createTitledHandout(targetsByTitle), projectId: 'project' };
  const originalClass = addSetOwners(createClass({ a: '3', b: '4' }), [
    { projectId: 'project', setName: 'Ann Lee (3)', pupilId: 'a' },
    { projectId: 'project', setName: 'Ann Lee (4)', pupilId: 'b' },
  ]);
  const indexById = { a: 0, b: 1 };

  test.each([{ a: '7', b: '8' }, { a: '4', b: '5' }, { a: '4', b: '3' }, { b: '3' }])(
    'keep their sets and codes when the class becomes %j',
    (numbersById) => {
      const classList = mergeClassLists(originalClass, createClass(numbersById, 1));
      classList.pupils = classList.pupils.filter(({ id }) => id in numbersById);
      const handout = addressHandout(original, classList);
      const copy = addressHandout({ ...original, projectId: 'copy' }, classList);
      const titles = Object.keys(targetsByTitle);
      for (const { id, name, number } of listMembers(classList)) {
        const index = indexById[id];
        const { code } = listAccessCodes(original, titles)[index];
        expect(findRosterIndices(handout, name)).toEqual([index]);
        expect(findRosterIndices(copy, name)).toEqual([index]);
        expect(listOwnIndices(handout, number)).toEqual([index]);
        expect(getAccessCode(handout, number)).toBe(code);
        expect(listAccessCodes(original, titles, classList)[index]).toEqual({ name, code });
      }
    },
  );

  test('a new classmate with a former number gets neither set', () => {
    const classList = { ...originalClass, ...createClass({ a: '7', b: '8', c: '3' }) };
    expect(listOwnIndices(addressHandout(original, classList), '3')).toEqual([0, 1]);
  });
});

test('one title that looks personal among others is left as it is', () => {
  const { puzzles, personalSets } = createTitledHandout({ 'Week · 1': 103, Other: 97 });
  expect(personalSets).toBeUndefined();
  expect(puzzles[0].text).toContain('Week · 1');
});

test('no two sets of a handout have the same access code', () => {
  const personalSets = Array.from({ length: 120 }, (_, index) => ({ id: `set${index}` }));
  const codes = personalSets.map((set) =>
    computeAccessCode({ projectId: 'project', personalSets }, set),
  );
  expect(new Set(codes).size).toBe(personalSets.length);
});
