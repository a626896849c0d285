import { describe, expect, test } from 'vitest';
import {
  createProfilePair,
  createV1Project,
  listConflictTitles,
  serializeV1Library,
  serializeV1Project,
  transferLibrary,
} from '#tests/support/merge';
import { parseFile, Profile } from '#tests/support/profile';
import { keepAllVersions } from '../conflicts';

describe('a change on one side', () => {
  test('propagates in both directions despite clock skew', () => {
    const [home, school] = createProfilePair();
    for (const round of [1, 2, 3]) {
      school.editPuzzle(round === 1 ? 'a' : `home ${round - 1}`, `school ${round}`);
      expect(transferLibrary(school, home)).toEqual({ updated: [`school ${round}`] });
      home.restart();
      home.editPuzzle(`school ${round}`, `home ${round}`);
      expect(transferLibrary(home, school)).toEqual({ updated: [`home ${round}`] });
    }
    expect(school.outline).toEqual(['P: home 3, b, c', 'Q: d']);
    expect(transferLibrary(home, school)).toEqual({});
  });

  test('combines with a move, a reordering and a renaming on the other', () => {
    const [home, school] = createProfilePair();
    home.editPuzzle('a', 'A');
    home.addPuzzle('P', 'e');
    school.movePuzzle('a', 'Q', 'd');
    school.movePuzzle('c', 'P', 'b');
    school.renameProject('Q', 'R');
    expect(transferLibrary(school, home)).toEqual({
      updated: ['R'],
      moved: ['A', 'c', 'b'],
      newerHere: ['A'],
    });
    transferLibrary(home, school);
    expect(home.outline).toEqual(['P: c, b, e', 'R: A, d']);
    expect(school.outline).toEqual(home.outline);
  });

  test('is not reverted by an older file', () => {
    const [home, school] = createProfilePair();
    home.editPuzzle('a', 'A');
    home.setBinned('b');
    expect(transferLibrary(school, home)).toEqual({ newerHere: ['A'], removedHere: ['b'] });
    expect(home.outline).toEqual(['P: A, c', 'Q: d']);
  });
});

describe('a change on both sides', () => {
  function createConflict() {
    const [home, school] = createProfilePair();
    home.editPuzzle('b', 'home');
    school.editPuzzle('b', 'school');
    return [home, school];
  }

  test('keeps and marks both versions, once, in both libraries', () => {
    const [home, school] = createConflict();
    const files = [home.exportLibrary(), school.exportLibrary()];
    expect(home.importFile(files[1])).toEqual({ conflicting: ['home'] });
    expect(home.importFile(files[1])).toEqual({});
    school.importFile(files[0]);
    expect(transferLibrary(school, home)).toEqual({});
    for (const profile of [home, school]) {
      expect(profile.outline).toEqual(['P: a, home, school, c', 'Q: d']);
      expect(listConflictTitles(profile)).toEqual(['home', 'school']);
    }
  });

  test.each([
    ['binning one', (profile) => profile.setBinned('home'), 'P: a, school, c'],
    [
      'keeping both',
      (profile) => profile.applyChange(keepAllVersions([profile.findItem('school')])),
      'P: a, home, school, c',
    ],
  ])('is resolved everywhere by %s', (_, resolve, expected) => {
    const [home, school] = createConflict();
    transferLibrary(school, home);
    resolve(home);
    transferLibrary(school, home);
    transferLibrary(home, school);
    for (const profile of [home, school]) {
      expect(profile.outline[0]).toBe(expected);
      expect(listConflictTitles(profile)).toEqual([]);
    }
  });

  test.each(['home', 'school'])('stays resolved for %s if both had the conflict', (title) => {
    const [home, school] = createConflict();
    const homeFile = home.exportLibrary();
    transferLibrary(school, home);
    school.importFile(homeFile);
    home.keepOnly(title);
    transferLibrary(school, home);
    transferLibrary(home, school);
    for (const { outline } of [home, school]) expect(outline[0]).toBe(`P: a, ${title}, c`);
  });

  test('takes a further edit of the version that was kept as an update', () => {
    const [home, school] = createConflict();
    transferLibrary(school, home);
    home.keepOnly('school');
    school.editPuzzle('school', 'school 2');
    expect(transferLibrary(school, home).conflicting).toBeUndefined();
    expect(home.outline[0]).toBe('P: a, school 2, c');
  });

  test.each([
    ['home', 'school'],
    ['school', 'home'],
  ])('keeps and marks both after opposite choices of %s and %s', (homeTitle, schoolTitle) => {
    const [home, school] = createConflict();
    transferLibrary(school, home);
    transferLibrary(home, school);
    home.keepOnly(homeTitle);
    school.keepOnly(schoolTitle);
    expect(transferLibrary(school, home)).toEqual({ conflicting: [schoolTitle] });
    transferLibrary(home, school);
    for (const profile of [home, school])
      expect(listConflictTitles(profile)).toEqual(['home', 'school']);
  });

  test('is no conflict if it is the same change', () => {
    const [home, school] = createProfilePair();
    for (const profile of [home, school]) profile.editPuzzle('a', 'A');
    expect(transferLibrary(school, home)).toEqual({});
  });

  test('keeps both names of a project', () => {
    const [home, school] = createProfilePair();
    home.renameProject('Q', 'Spring');
    school.renameProject('Q', 'Autumn');
    expect(transferLibrary(school, home)).toEqual({ conflicting: ['Spring / Autumn'] });
    school.renameProject('Autumn', 'Winter');
    expect(transferLibrary(school, home)).toEqual({ updated: ['Spring / Winter'] });
    const thirdProfile = new Profile();
    transferLibrary(home, thirdProfile);
    school.renameProject('Winter', 'Summer');
    expect(transferLibrary(school, thirdProfile)).toEqual({ updated: ['Spring / Summer'] });
  });

  test('includes an edit of the file by hand', () => {
    const [home] = createProfilePair();
    const file = home.exportLibrary().replace('title: a', 'title: typed');
    expect(home.importFile(file)).toEqual({ conflicting: ['a'] });
    expect(home.importFile(file)).toEqual({});
    expect(home.outline[0]).toBe('P: a, typed, b, c');
  });
});

describe('deletion', () => {
  test('is not reverted by an import, and only bins the other copy', () => {
    const [home, school] = createProfilePair();
    home.setBinned('P');
    home.setBinned('d');
    home.emptyBin();
    expect(transferLibrary(school, home)).toEqual({ removedHere: ['P', 'a', 'b', 'c', 'd'] });
    expect([home.outline, home.binnedNames]).toEqual([['Q: '], []]);
    transferLibrary(home, school);
    expect([school.outline, school.binnedNames]).toEqual([['Q: '], ['P', 'd']]);
    school.setBinned('P', false);
    transferLibrary(school, home);
    expect(home.outline).toEqual(['P: a, b, c', 'Q: ']);
  });

  test.each(['a', 'P'])('of %s does not hide an edit that was made meanwhile', (name) => {
    for (const isPermanent of [false, true]) {
      const [home, school] = createProfilePair();
      home.setBinned(name);
      if (isPermanent) home.emptyBin();
      school.editPuzzle('a', 'A');
      const homeFile = home.exportLibrary();
      transferLibrary(school, home);
      school.importFile(homeFile);
      for (const { outline } of [home, school]) expect(outline).toEqual(['P: A, b, c', 'Q: d']);
    }
  });
});

describe('a project file', () => {
  test('updates its project, touches no other, and holds no binned text', () => {
    const [home] = createProfilePair();
    const colleague = new Profile();
    colleague.importFile(home.exportProject('P'));
    colleague.editPuzzle('a', 'A');
    colleague.setBinned('b');
    const file = colleague.exportProject('P');
    expect(file).not.toContain('title: b');
    expect(home.importFile(file)).toEqual({ updated: ['A'], binned: ['b'] });
    expect(home.outline).toEqual(['P: A, c', 'Q: d']);
  });

  test('brings back its project after deletion', () => {
    const [home] = createProfilePair();
    const file = home.exportProject('P');
    home.setBinned('P');
    home.emptyBin();
    home.importFile(file);
    expect(home.outline.sort()).toEqual(['P: a, b, c', 'Q: d']);
  });
});

describe('a version 1 file', () => {
  const project = createV1Project('Week 1', ['a', 'b', 'c']);

  test('is added once, even after its puzzles are edited and its project renamed', () => {
    const profile = new Profile();
    profile.importFile(serializeV1Project(project));
    profile.editPuzzle('a', 'A');
    profile.renameProject('Week 1', 'Spring');
    expect(profile.importFile(serializeV1Project(project))).toEqual({ newerHere: ['A'] });
  });

  test('merges with another copy of its library, and the two then stay matched', () => {
    const editedProject = structuredClone(project);
    editedProject.puzzles[1].text += '# edited\n';
    const [home, school] = [project, editedProject].map(
      (version) => new Profile(parseFile(serializeV1Library(version)).library),
    );
    expect(transferLibrary(school, home)).toEqual({ conflicting: ['b'] });
    school.renameProject('Week 1', 'Spring');
    school.editPuzzle('a', 'A');
    transferLibrary(school, home);
    transferLibrary(home, school);
    for (const { outline } of [home, school]) expect(outline).toEqual(['Spring: A, b, b, c']);
  });

  test('from a colleague stays apart from a project of the same name', () => {
    const profile = new Profile(parseFile(serializeV1Library(project)).library);
    profile.importFile(serializeV1Project(createV1Project('Week 1', ['x', 'y'])));
    expect(profile.outline).toEqual(['Week 1: a, b, c', 'Week 1: x, y']);
  });
});
