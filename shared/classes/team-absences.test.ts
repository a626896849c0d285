import { expect, test } from 'vitest';
import { applyAbsences } from './team-absences';

test.each([
  ['abc de fg', '', ['abc', 'de', 'fg']],
  ['abc de fg', 'a', ['bc', 'de', 'fg']],
  ['abc de fg', 'd', ['abc', '', 'fge']],
  ['abc de fg', 'de', ['abc', '', 'fg']],
  ['abc de fg', 'df', ['abc', '', 'ge']],
  ['ab cd ef', 'ace', ['', 'dbf', '']],
  ['ab cd', 'abc', ['', 'd']],
])('the teams "%s" without "%s" have the present members %j', (rosters, absentees, expected) => {
  const teams = applyAbsences(
    rosters.split(' ').map((roster) => roster.split('')),
    absentees.split(''),
  );
  expect(teams.map(({ present }) => present.join(''))).toEqual(expected);
  expect(teams.flatMap(({ people }) => people).sort()).toEqual(rosters.match(/\w/g));
});
