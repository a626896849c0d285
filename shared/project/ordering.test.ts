import { expect, test } from 'vitest';
import { createSource, Profile } from '#tests/support/profile';

test('a merge keeps a move when the other library has binned one puzzle and added another', () => {
  const home = new Profile();
  const office = new Profile();
  home.addProject('P', [...'abcde'].map(createSource));
  office.importFile(home.exportLibrary());
  home.movePuzzle('e', 'P', 'd');
  office.setBinned('a');
  office.addPuzzle('P', 'f');
  home.importFile(office.exportLibrary());
  office.importFile(home.exportLibrary());
  expect(home.outline).toEqual(['P: b, c, e, d, f']);
  expect(office.outline).toEqual(home.outline);
});

test('repeated insertions at one index keep their order past the precision of a position', () => {
  const profile = new Profile();
  const titles = Array.from({ length: 80 }, (_, index) => `t${index}`);
  profile.addProject('P', ['a', 'z', ...titles].map(createSource));
  for (const title of titles) profile.movePuzzle(title, 'P', 'z');
  expect(profile.outline).toEqual([`P: ${['a', ...titles, 'z'].join(', ')}`]);
});
