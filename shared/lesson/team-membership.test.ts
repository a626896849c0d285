import { expect, test } from 'vitest';
import { assignPresentIds } from './team-membership';

/** Each letter of `roster` and of `present` is a pupil's id. */
const createTeam = (roster, present = roster, answer) => ({
  pupilIds: [...roster],
  hands: [...present].map((pupilId) => ({ pupilId })),
  answer,
});

const SOLVED = { isCorrect: true };

test.each([
  ['the smallest team gets a lone pupil', [['ab'], ['cde'], ['fg']], 'b', -1, ['', 'cde', 'fga']],
  ['a solved team gets no guest', [['ab'], ['cd', 'cd', SOLVED]], 'b', -1, ['a', 'cd']],
  ['a solved team loses no member', [['ab', 'ab', SOLVED], ['cd']], 'b', -1, ['a', 'cd']],
  ['a team that began with one pupil stays', [['abc'], ['d']], 'c', -1, ['ab', 'd']],
  [
    'a guest can be absent',
    [
      ['ab', ''],
      ['cd', 'cda'],
    ],
    'a',
    -1,
    ['', 'cd'],
  ],
  [
    'a guest stays when the host grows',
    [['ab', ''], ['cd', 'cda'], ['ef']],
    'g',
    1,
    ['', 'cdag', 'ef'],
  ],
  [
    'a late pupil recalls a guest',
    [
      ['ab', ''],
      ['cd', 'cda'],
    ],
    'e',
    0,
    ['ae', 'cd'],
  ],
  ['a pupil who returns alone is a guest', [['ab', ''], ['cd']], 'b', 0, ['', 'cdb']],
])('%s', (_, teamArguments, pupilId, enteredIndex, expected) => {
  const teams = teamArguments.map((values) => createTeam(...values));
  const presentIds = assignPresentIds(teams, pupilId, teams[enteredIndex]);
  expect(presentIds.map((ids) => ids.join(''))).toEqual(expected);
});
