import { expect, test } from 'vitest';
import { unwrap } from '../../../../core/result';
import { finish } from '../../../../core/task';
import { readProse } from './read-prose';
import { splitProse } from './split-prose';

const LISTS_AND_CLUES = `Name: Ann, Bob, Cy
Age: 20, 21, 22

1. Ann is the oldest smoker.
2. Bob is the youngest smoker.`;

test.each([
  ['Forgotten item: torch, map, comb', 'Ann brought the torch.', 'Bob brought the map.'],
  ['Forgotten item: torch, map, comb', 'Ann had her torch.', 'Bob was without a map.'],
  ['Lost item: keys, phone, wallet', 'Ann still has her keys.', 'Bob has no phone.'],
  ['Day off: Monday, Tuesday, Friday', 'Ann works on Monday.', 'Bob works on Friday.'],
  ['Left at: 4:00, 4:15, 4:30', 'Ann arrived before Bob.', 'Bob arrived before Cy.'],
  ['起きた時刻: 6時, 7時, 8時', 'AnnはBobより先に乗った。', 'BobはCyより先に乗った。'],
])('with “%s”, no evidence confirms the verb of “%s”', (list, ...texts) => {
  const text = `Name: Ann, Bob, Cy\n${list}\n\n1. ${texts[0]}\n2. ${texts[1]}`;
  const { clues } = unwrap(finish(readProse(unwrap(splitProse(text)))));
  expect(clues.map(({ status }) => status)).toEqual(['unread', 'unread']);
});

test.each([
  ['Three smokers met outside.', 'read'],
  ['Three people met outside.', 'unread'],
  ['Three people met outside. Some of them are smokers.', 'unread'],
])('after “%s”, a superlative among smokers is %s', (story, expectedStatus) => {
  const draft = unwrap(splitProse(`${story}\n\n${LISTS_AND_CLUES}`));
  const { clues } = unwrap(finish(readProse(draft)));
  expect(clues.map(({ status }) => status)).toEqual([expectedStatus, expectedStatus]);
});

test('a verb that the story uses for one order does not compare another', () => {
  const draft = unwrap(
    splitProse(`They boarded at Euston, Crewe and Preston, in that order. Mrs Ash, Mr Birch and Dr Cole were woken at 6:00, 6:30 and 7:00.

1. Mr Birch boarded after Dr Cole.
2. Dr Cole boarded after Mrs Ash.
3. Whoever got on at Crewe was woken at 6:00.`),
  );
  const { clues, puzzle } = unwrap(finish(readProse(draft)));
  const [names, stations] = puzzle.categories;
  expect(names.items[0].name).toBe('Mrs Ash');
  expect(stations.arrangement).toBe('ordered');
  expect(clues.slice(0, 2).map(({ status }) => status)).toEqual(['unread', 'unread']);
});
