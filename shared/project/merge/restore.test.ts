import { describe, expect, test } from 'vitest';
import { createProfilePair, listConflictTitles, transferLibrary } from '#tests/support/merge';

describe('undoing an import', () => {
  test('bins a new project whole, and does not bin the original', () => {
    const [home, school] = createProfilePair();
    school.stepHistory('undo');
    expect([school.outline, school.binnedNames]).toEqual([[], ['P', 'Q']]);
    expect(transferLibrary(school, home)).toEqual({});
    school.emptyBin();
    expect(transferLibrary(school, home)).toEqual({});
    transferLibrary(home, school);
    expect(school.outline).toEqual(home.outline);
  });

  test('brings back the old text, and lets the import be repeated', () => {
    const [home, school] = createProfilePair();
    school.editPuzzle('a', 'A');
    transferLibrary(school, home);
    home.stepHistory('undo');
    expect(home.outline[0]).toBe('P: a, b, c');
    expect(transferLibrary(home, school)).toEqual({ newerHere: ['A'] });
    expect(transferLibrary(school, home)).toEqual({ updated: ['A'] });
  });

  test('is required before an edit that it superseded can be undone', () => {
    const [home, school] = createProfilePair();
    home.editPuzzle('a', 'first');
    transferLibrary(home, school);
    school.editPuzzle('first', 'second');
    transferLibrary(school, home);
    home.stepHistory('undo', 'second');
    expect(home.outline[0]).toBe('P: second, b, c');
    home.stepHistory('undo');
    home.stepHistory('undo', 'first');
    expect(home.outline[0]).toBe('P: a, b, c');
  });

  test('leaves an edit that was made after it', () => {
    const [home, school] = createProfilePair();
    school.editPuzzle('a', 'A');
    school.editPuzzle('b', 'B');
    home.openPuzzle('c');
    transferLibrary(school, home);
    home.editPuzzle('A', 'later');
    home.stepHistory('undo', 'c');
    expect(home.outline[0]).toBe('P: later, b, c');
  });
});

test('restoring a backup brings its content back, and overwrites nothing', () => {
  const [home] = createProfilePair();
  const backup = home.exportLibrary();
  home.editPuzzle('a', 'spoiled');
  home.setBinned('Q');
  home.emptyBin();
  home.setBinned('b');
  expect(home.importFile(backup, { isRestore: true }).restored.sort()).toEqual([
    'Q',
    'b',
    'd',
    'spoiled',
  ]);
  expect(home.outline).toEqual(['P: spoiled, a, b, c', 'Q: d']);
  expect(listConflictTitles(home)).toEqual(['a', 'spoiled']);
  expect(home.importFile(backup, { isRestore: true })).toEqual({});
});

test('restoring a backup returns its deleted bin items to the bin, and an import does not', () => {
  const [home] = createProfilePair();
  home.setBinned('b');
  home.setBinned('Q');
  const backup = home.exportLibrary();
  home.emptyBin();
  home.importFile(backup);
  expect(home.binnedNames).toEqual([]);

  home.importFile(backup, { isRestore: true });
  expect(home.outline).toEqual(['P: a, c']);
  expect(home.binnedNames.toSorted()).toEqual(['Q', 'b']);
  home.setBinned('b', false);
  home.setBinned('Q', false);
  expect(home.outline).toEqual(['P: a, b, c', 'Q: d']);
});

test('restoring a backup reverts moves, order and project names, and reports them', () => {
  const [home, school] = createProfilePair();
  const backup = home.exportLibrary();
  home.movePuzzle('b', 'Q');
  home.movePuzzle('c', 'P', 'a');
  home.renameProject('P', 'R');
  transferLibrary(home, school);
  const { updated, moved } = home.importFile(backup, { isRestore: true });
  expect([updated, moved.sort()]).toEqual([['P'], ['a', 'b', 'c']]);
  transferLibrary(home, school);
  for (const { outline } of [home, school]) expect(outline).toEqual(['P: a, b, c', 'Q: d']);
});
