// Words whose meaning the story or the categories of a pasted puzzle decide.
import { expect, test } from 'vitest';
import { unwrap } from '../../../../core/result';
import { finish } from '../../../../core/task';
import { readProse } from './read-prose';
import { splitProse } from './split-prose';

/** Returns the first reading of the first of `clues` if that clue is read, or else its status. */
function describeFirstClue(story: string, lists: string, clues: readonly string[]): string {
  const numberedClues = clues.map((clue, index) => `${index + 1}. ${clue}`).join('\n');
  const text = `Title\n\n${story}\n\nName: Ana, Bo, Cy\n${lists}\n\n${numberedClues}`;
  const [clue] = unwrap(finish(readProse(unwrap(splitProse(text))))).clues;
  return clue.status === 'read' ? clue.readings[0].key : clue.status;
}

const UNREAD_CLUE = 'Bo may be Cy.';

test.each([
  ['Each forgot a different item.', 'Ana forgot the lamp.', 'Ana is lamp'],
  ['Each avoids a different item.', 'Ana avoids the lamp.', 'Ana is lamp'],
  ['Each dislikes a different item.', 'Ana dislikes the lamp.', 'Ana is lamp'],
  ['Each dislikes a different item.', 'Ana likes the lamp.', 'unread'],
  ['Each bought a different item.', 'Ana avoids the lamp.', 'Ana is not lamp'],
  ['Each forgot a different song.', 'Ana forgot the lamp.', 'unread'],
  ['Each forgot a different item.', 'Ana wanted the lamp.', 'unread'],
  ['Each mislaid something.', 'Ana is hunting for the lamp.', 'Ana is lamp'],
  ['Each bought something.', 'Ana is hunting for the lamp.', 'unread'],
  ['Each tracked something.', 'Ana followed the kite.', 'Ana is kite'],
])('after “%s”, “%s” gives %s', (story, clue, expected) => {
  expect(describeFirstClue(story, 'Item: kite, lamp, vase', [clue, UNREAD_CLUE])).toBe(expected);
});

test.each([
  ['Going downstream, you pass three huts.', 'Position(Ana) < Position(Bo)'],
  ['Going upstream, you pass three huts.', 'Position(Ana) > Position(Bo)'],
  ['Three huts stand by a river.', 'ambiguous'],
])('after “%s”, “upstream of” gives %s', (story, expected) => {
  const clues = ['Ana is upstream of Bo.', UNREAD_CLUE];
  expect(describeFirstClue(story, 'Position: 1, 2, 3', clues)).toBe(expected);
});

test.each([
  ['Three friends counted their tumbles.', 'Falls(Ana) = Falls(Bo) + 2'],
  ['Three friends went out.', 'unread'],
])('after “%s”, an unlisted quantity for the only measure gives %s', (story, expected) => {
  const clues = ['Ana took two more tumbles than Bo.', UNREAD_CLUE];
  expect(describeFirstClue(story, 'Falls: 2, 4, 6', clues)).toBe(expected);
});
