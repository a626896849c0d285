import { expect, test } from 'vitest';
import { range } from '../core/lists';
import { createRandom, toShuffled } from '../core/random';
import { GUEST, mergeProfiles } from './profile';

const createOutcome = (time) => ({ kind: 'blocks', rule: 'P1', time, result: 'right' });
const createGame = (id, eventCount = 1) => ({ id, start: 0, eventCount });
const createRecord = (id, fields = {}) => ({
  ...GUEST,
  id,
  name: id,
  outcomes: [],
  games: [],
  ...fields,
});

test('copies from several machines merge to the union, in any order and however often', () => {
  const random = createRandom(1);
  const outcomes = range(30).map(createOutcome);
  const copies = range(5).map((index) =>
    createRecord('a', {
      name: `Name ${index}`,
      modified: index,
      outcomes: outcomes.filter(({ time }) => time % 5 === index || random(2) === 0),
      games: [createGame('shared', index), createGame(`own ${index}`)],
    }),
  );
  const expectedGames = [...range(5).map((i) => createGame(`own ${i}`)), createGame('shared', 4)];
  for (let round = 0; round < 20; round++)
    expect(
      toShuffled([...copies, ...copies], random).reduce(
        (records, copy) => mergeProfiles(records, [copy]),
        [],
      ),
    ).toEqual([{ ...copies[4], outcomes, games: expectedGames }]);
});

test('two profiles with one name stay apart, and a second import changes nothing', () => {
  const incoming = [createRecord('b', { name: 'ana', outcomes: [createOutcome(1)] })];
  const merged = mergeProfiles([createRecord('a', { name: 'Ana' })], incoming);
  expect(merged.map(({ name }) => name)).toEqual(['Ana', 'ana (2)']);
  expect(mergeProfiles(merged, incoming)).toEqual(merged);
});

test('a merged profile does not come back from an older file, and merges on another machine', () => {
  const separate = ['a', 'b'].map((id, time) =>
    createRecord(id, { outcomes: [createOutcome(time)] }),
  );
  const merged = mergeProfiles(separate, [createRecord('a', { aliases: ['b'] })]);
  expect(merged).toEqual([
    createRecord('a', { aliases: ['b'], outcomes: [0, 1].map(createOutcome) }),
  ]);
  expect(mergeProfiles(merged, separate)).toEqual(merged);
  expect(mergeProfiles(separate, merged)).toEqual(merged);
});

test('what a profile has claimed from the guest is counted once, whichever side claimed it', () => {
  const activity = { outcomes: [createOutcome(1)], games: [createGame('g')] };
  const [guest, ana] = [GUEST.id, 'a'].map((id) => createRecord(id, activity));
  expect(mergeProfiles([guest], [ana])).toEqual([createRecord(GUEST.id), ana]);
  expect(mergeProfiles([ana], [guest])).toEqual([ana, createRecord(GUEST.id)]);
});

test('an older file does not restore a binned profile, but adds to its activity', () => {
  const binned = createRecord('a', { binned: true, modified: 2 });
  const outcomes = [createOutcome(1)];
  expect(mergeProfiles([binned], [createRecord('a', { outcomes })])).toEqual([
    { ...binned, outcomes },
  ]);
});

test.each([
  ['a', 'b'],
  ['b', 'a'],
])('merging into the profile %s keeps its id, with the alias %s', (id, alias) => {
  const joined = createRecord(id, { aliases: [alias] });
  const merged = mergeProfiles([createRecord('a'), createRecord('b')], [joined]);
  expect(merged).toMatchObject([{ id, aliases: [alias] }]);
});
