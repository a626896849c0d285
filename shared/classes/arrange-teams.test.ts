import { expect, test } from 'vitest';
import { arrangeTeams } from './arrange-teams';

test.each([
  ['abcde', [], ['abc', 'de']],
  ['abcdefg', ['ab', 'cdef'], ['abg', 'cdef']],
  ['abcdefg', ['ace', 'bdf'], ['aceg', 'bdf']],
  ['abcdefgh', ['ace', 'bdf'], ['ace', 'bdf', 'gh']],
  ['abdef', ['ace', 'bdf'], ['ae', 'bdf']],
])('pupils %s with fixedTeams %j form the teams %j', (pupilIds, fixedTeams, expectedTeams) => {
  const teams = arrangeTeams(
    pupilIds.split(''),
    3,
    fixedTeams.map((team) => team.split('')),
  );
  expect(teams.map((team) => team.join(''))).toEqual(expectedTeams);
});
