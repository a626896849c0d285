import { describe, expect, test } from 'vitest';
import { createV1Project, serializeV1Library, transferLibrary } from '#tests/support/merge';
import { createSource, parseFile, Profile } from '#tests/support/profile';
import {
  addExampleTombstones,
  createExampleKey,
  labelExamples,
  resetExampleOrder,
} from '../example-keys';
import { createLibrary } from '../library';
import { INITIAL_REVISION } from '../revision';

function createExamples(name, titles) {
  const createRecord = (key, position) => ({
    ...INITIAL_REVISION,
    id: crypto.randomUUID(),
    aliases: [createExampleKey(key)],
    position,
    binned: false,
  });
  const project = { ...createRecord('project', 0), name };
  const puzzles = titles.map((title, index) => ({
    ...createRecord(`puzzle-${index}`, index),
    ...createSource(title),
    projectId: project.id,
    conflictsWith: null,
  }));
  return createLibrary([project], puzzles);
}

const createEnglishExamples = () => createExamples('Examples', ['one', 'two', 'three']);
const createJapaneseExamples = () => createExamples('例題', ['一', '二', '三']);

describe('the examples of two profiles', () => {
  const createProfiles = () =>
    [createEnglishExamples(), createJapaneseExamples()].map((library) => new Profile(library));

  test('are one set, and each keeps its language until it is edited', () => {
    const [englishProfile, japaneseProfile] = createProfiles();
    expect(transferLibrary(englishProfile, japaneseProfile)).toEqual({});
    englishProfile.editPuzzle('one', 'mine');
    englishProfile.setBinned('two');
    transferLibrary(englishProfile, japaneseProfile);
    transferLibrary(japaneseProfile, englishProfile);
    expect(japaneseProfile.outline).toEqual(['例題: mine, 三']);
    expect(englishProfile.outline).toEqual(['Examples: mine, three']);
  });

  test('do not return once they are deleted', () => {
    const [englishProfile, japaneseProfile] = createProfiles();
    englishProfile.setBinned('Examples');
    englishProfile.emptyBin();
    transferLibrary(japaneseProfile, englishProfile);
    expect([englishProfile.outline, englishProfile.binnedNames]).toEqual([[], []]);
  });

  test('are recognised in a library from version 1, with those that it had deleted', () => {
    const file = serializeV1Library(createV1Project('Examples', ['one', 'three']));
    const translations = [createEnglishExamples(), createJapaneseExamples()];
    const labelledLibrary = labelExamples(parseFile(file).library, translations);
    const upgradedProfile = new Profile(addExampleTombstones(labelledLibrary, translations[0]));
    const newProfile = new Profile(createJapaneseExamples());
    transferLibrary(newProfile, upgradedProfile);
    expect(upgradedProfile.outline).toEqual(['Examples: one, three']);
    transferLibrary(upgradedProfile, newProfile);
    expect(newProfile.outline).toEqual(['例題: 一, 三']);
  });

  test.each([
    [['three', 'one'], 'Examples: one, two, three'],
    [['one', 'three'], 'Examples: two, one, three'],
  ])('take the order %j from version 1 only if the user had set it', (titles, expectedOutline) => {
    const archive = parseFile(serializeV1Library(createV1Project('Examples', titles)));
    const examples = createEnglishExamples();
    const [firstKey, , lastKey] = [...examples.puzzles.values()].map(({ aliases }) => aliases[0]);
    const library = resetExampleOrder(labelExamples(archive.library, [examples]), [
      lastKey,
      firstKey,
    ]);
    const profile = new Profile(examples);
    transferLibrary(new Profile(library), profile);
    expect(profile.outline).toEqual([expectedOutline]);
  });

  test('go to the bin whole if version 1 had deleted their project', () => {
    const upgradedProfile = new Profile(
      addExampleTombstones(createLibrary([], []), createEnglishExamples()),
    );
    const newProfile = new Profile(createJapaneseExamples());
    transferLibrary(newProfile, upgradedProfile);
    transferLibrary(upgradedProfile, newProfile);
    expect([upgradedProfile.outline, newProfile.outline]).toEqual([[], []]);
    newProfile.setBinned('例題', false);
    expect(newProfile.outline).toEqual(['例題: 一, 二, 三']);
  });

  test.each([[[true, false]], [[false, true]], [[false, false]]])(
    'stay binned if version 1 had duplicated them, binned: %j',
    (binnedFlags) => {
      const project = createV1Project('Examples', ['one', 'two', 'three']);
      const [home, school] = [[true], binnedFlags].map((flags) => {
        const file = serializeV1Library(...flags.map((binned) => ({ ...project, binned })));
        return new Profile(labelExamples(parseFile(file).library, [createEnglishExamples()]));
      });
      transferLibrary(home, school);
      transferLibrary(school, home);
      transferLibrary(home, school);
      expect([home.outline, school.outline]).toEqual([[], []]);
    },
  );

  test('are not replaced by a colleague’s project of the same name', () => {
    const [user, colleague] = [1, 2].map(() => new Profile(createEnglishExamples()));
    colleague.editPuzzle('one', 'hers');
    user.importFile(colleague.exportProject('Examples'));
    expect(user.outline).toEqual(['Examples: one, two, three', 'Examples: hers, two, three']);
  });

  test('are not changed by a colleague’s project that began as an example', () => {
    const [user, colleague] = [1, 2].map(() => new Profile(createEnglishExamples()));
    colleague.renameProject('Examples', 'Club');
    colleague.editPuzzle('one', 'hers');
    user.importFile(colleague.exportProject('Club'));
    expect(user.outline).toEqual(['Examples: one, two, three', 'Club: hers, two, three']);
  });
});
