import { expect, test } from 'vitest';
import { unwrap } from '../../../../core/result';
import { finish } from '../../../../core/task';
import { readProse } from './read-prose';
import { splitProse } from './split-prose';

/** Returns the status of the first of `clues` in a pasted puzzle with the categories `lists`. */
function getFirstStatus(lists: string, clues: readonly string[]): string {
  const numberedClues = clues.map((clue, index) => `${index + 1}. ${clue}`);
  const draft = unwrap(splitProse(`Name: Ana, Bo, Cy\n${lists}\n\n${numberedClues.join('\n')}`));
  return unwrap(finish(readProse(draft))).clues[0].status;
}

const PETS = 'Pet: cat, dog, snake';
const GIFTS = 'Gift: kite, lamp, vase';

test.each([
  ['its negation leaves several', ['Ana admired the dog.', "Bo doesn't have the cat."], 'read'],
  ['its negation also leaves one', ['Ana admired the dog.', 'Bo has the cat.'], 'unread'],
])('a misleading verb that leaves one solution while %s', (_, clues, expectedStatus) => {
  expect(getFirstStatus(PETS, clues)).toBe(expectedStatus);
});

test('a word that may offset a value is not confirmed by one solution', () => {
  expect(getFirstStatus('Age: 7, 8, 9', ['Ana will be 8.', 'Bo is not 7.'])).toBe('unread');
});

test.each([
  ['Ana made the kite.', 'Bo may have the lamp.', 'read'],
  ['Ana made the kite.', 'Bo is not Cy.', 'unread'],
  ['Ana popped the kite.', 'Bo may have the lamp.', 'unread'],
  ['Ana admired the kite.', 'Bo may have the lamp.', 'unread'],
])('with several solutions, “%s” beside “%s” is %s', (clue, otherClue, expectedStatus) => {
  expect(getFirstStatus(GIFTS, [clue, otherClue])).toBe(expectedStatus);
});
