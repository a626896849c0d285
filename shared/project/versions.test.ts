import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseFile, Profile } from '#tests/support/profile';
import { serializeLibraryFile, serializeProjectFile } from './archive';
import { listBinnedItems } from './bin';
import { findConflicts } from './conflicts';
import { listProjectPuzzles } from './library';
import { migrateV1Rows } from './migrate-database';

const readFixture = (name) => readFileSync(`tests/fixtures/${name}.hitotsu`, 'utf8');

const PRICES_TEXT = 'category Child: Ana, Bo, Cy\nordered Price: $5, $6, $8\n';
const RANKED_PRICE_PATTERN = /^ranked Price: /m;

const PROJECT_ROW = { id: 'p', name: 'Class', position: 0, binned: false };
const PUZZLE_ROW = {
  ...{ id: 'q', projectId: 'p', position: 0, binned: false },
  ...{ kind: 'deduction', title: '', text: PRICES_TEXT, draft: `${PRICES_TEXT}clue "unclosed` },
};

function serializeFile(format, version) {
  const { kind, text, draft } = PUZZLE_ROW;
  const project = { name: 'Class', puzzles: [{ kind, text, draft }], records: [] };
  return JSON.stringify({ format, version, ...project, projects: [project], games: [] });
}

test.each(['hitotsu-project', 'hitotsu-library'])(
  'the text and the draft in a %s file are migrated from version 1, and only from version 1',
  (format) => {
    const readPuzzle = (version) =>
      [...parseFile(serializeFile(format, version)).library.puzzles.values()][0];
    expect(readPuzzle(1).text).toMatch(RANKED_PRICE_PATTERN);
    expect(readPuzzle(1).draft).toMatch(RANKED_PRICE_PATTERN);
    expect(readPuzzle(2)).toMatchObject({ text: PUZZLE_ROW.text, draft: PUZZLE_ROW.draft });
  },
);

test('version 1 rows keep their ids, and their texts and drafts are migrated', () => {
  const library = migrateV1Rows([PROJECT_ROW], [PUZZLE_ROW, { id: 'damaged' }]);
  expect([...library.projects.values()]).toMatchObject([PROJECT_ROW]);
  expect([...library.puzzles.values()]).toMatchObject([
    {
      id: 'q',
      text: expect.stringMatching(RANKED_PRICE_PATTERN),
      draft: expect.stringMatching(RANKED_PRICE_PATTERN),
    },
  ]);
});

test('a version 1 draft that parses now becomes the text', () => {
  const draft = 'title: Trains\ncategory Child: Ana, Bo\nordered Time: 9:30, 10:00\n';
  const { puzzles } = migrateV1Rows([PROJECT_ROW], [{ ...PUZZLE_ROW, draft }]);
  expect(puzzles.get('q')).toMatchObject({ title: 'Trains', text: draft, draft: null });
});

test('a project whose creation was undone in version 1 is restored with its puzzles', () => {
  const library = migrateV1Rows(
    [{ ...PROJECT_ROW, binned: true }],
    [{ ...PUZZLE_ROW, binned: true }],
  );
  expect(listBinnedItems(library)).toMatchObject([{ id: 'p' }]);
  expect(listProjectPuzzles(library, 'p')).toHaveLength(1);

  const backup = JSON.parse(serializeFile('hitotsu-library', 1));
  for (const record of [backup.projects[0], ...backup.projects[0].puzzles]) record.binned = true;
  expect(new Profile(library).importFile(JSON.stringify(backup))).toEqual({});
});

test('a migrated database recognises the backup that version 1 made of it', () => {
  const profile = new Profile(migrateV1Rows([PROJECT_ROW], [PUZZLE_ROW]));
  expect(profile.importFile(serializeFile('hitotsu-library', 1))).toEqual({});
});

test('a version 2 project opens whole, and is written back the same', () => {
  const fixture = readFixture('project-2');
  const { library } = parseFile(fixture);
  const [project] = library.projects.values();
  expect(new Profile(library).outline).toEqual(['Class 5B: Our pets, Pets at home, Ticket']);
  expect(library.tombstones.size).toBe(2);
  expect(serializeProjectFile(library, project)).toBe(fixture);
});

test('a version 2 library opens whole, and is written back the same', () => {
  const fixture = readFixture('library-2');
  const archive = parseFile(fixture);
  const { outline, binnedNames } = new Profile(archive.library);
  expect(outline).toEqual(['Class 5B: Our pets, Pets at home, Ticket']);
  expect(binnedNames).toEqual(['Examples', '三つのブロック']);
  expect(findConflicts(archive.library).size).toBe(2);
  expect([[...archive.handIns.values()].flat().length, archive.games.length]).toEqual([1, 1]);
  expect(archive.profiles).toMatchObject([{ name: 'Yuki', games: [{ playTimeMs: 95_000 }] }]);
  expect(serializeLibraryFile(archive)).toBe(fixture);
});

test('a version 2 library keeps the forks of a puzzle and the versions of a project’s name', () => {
  const fixture = readFixture('conflicts-2');
  const archive = parseFile(fixture);
  const [project] = archive.library.projects.values();
  expect(project.nameVersions.map(({ name }) => name).sort()).toEqual(['Home', 'School']);
  expect([...archive.library.puzzles.values()].filter(({ fork }) => fork)).toHaveLength(1);
  expect(serializeLibraryFile(archive)).toBe(fixture);
});
