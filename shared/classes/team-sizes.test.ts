import { expect, test } from 'vitest';
import { computeTeamSizes } from './team-sizes';

test.each([
  [0, 2, []],
  [1, 2, [1]],
  [5, 2, [3, 2]],
  [6, 2, [2, 2, 2]],
  [4, 3, [2, 2]],
  [13, 4, [4, 3, 3, 3]],
])('%i pupils in teams of %i have the sizes %j', (pupilCount, teamSize, expectedSizes) => {
  expect(computeTeamSizes(pupilCount, teamSize)).toEqual(expectedSizes);
});
