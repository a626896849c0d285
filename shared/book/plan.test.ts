import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  createTestChapter,
  generateOnThisThread,
  generateSources,
  outlineSources,
  validateSources,
} from '#tests/support/book';
import { parseFile, Profile } from '#tests/support/profile';
import { GRADES } from '../core/explanation';
import { LANGUAGES } from '../core/language';
import { sum } from '../core/lists';
import { KIND_BOOKS } from '../kinds/books';
import { KINDS } from '../kinds/registry';
import { listProjectPuzzles } from '../project/library';
import { createSourceFromPuzzle, createSourceFromText } from '../project/puzzle-source';
import { createStarterChapters } from './chapters';
import {
  removeChapter,
  replacePuzzles,
  setKept,
  updateChapter,
  updatePlan,
  updateSettings,
} from './edit-book';
import { fillChapters, generateReplacement } from './fill-book';
import { generateChapter } from './generate-chapter';
import { createPlan } from './plan';
import { listProblems } from './problems';

const OWN_BOARD = createSourceFromText(
  'blocks',
  readFileSync('examples/first-steps.blocks', 'utf8'),
);
const EASY_CHAPTER = createTestChapter('blocks', '4×4', 'easy', 5);

function getState(profile) {
  const { id: projectId, book: plan = createPlan('en') } = profile.findItem('P');
  const { library } = profile;
  return {
    library,
    projectId,
    plan,
    outline: outlineSources(plan, listProjectPuzzles(library, projectId)),
  };
}

const editBook = (profile, edit, ...args) => profile.applyChange(edit(getState(profile), ...args));

function createProfile(chapters = [], sources = []) {
  const profile = new Profile();
  profile.addProject('P', sources);
  if (chapters.length > 0) editBook(profile, updatePlan, { chapters });
  return profile;
}

const createFillRequest = (profile) => ({
  outline: getState(profile).outline,
  language: 'en',
  seed: 1,
  generateBatch: generateOnThisThread,
  createSource: (kind, { puzzle }) => createSourceFromPuzzle(kind, puzzle),
});

async function fillBook(profile) {
  const request = createFillRequest(profile);
  const { sourcesByChapter } = await fillChapters(request);
  editBook(profile, replacePuzzles, request.outline.surplus, sourcesByChapter);
}

const listChapterOrigins = (profile) =>
  getState(profile).outline.chapters.map(
    ({ size, grade, entries }) =>
      `${size} ${grade}: ${entries
        .map(({ origin }) => origin[0])
        .sort()
        .join('')}`,
  );

describe('filling a plan', () => {
  test.each([
    ['en', 'child'],
    ['ja', 'adult'],
  ])(
    'gives 100 deduction puzzles 100 titles in %s, for %s readers',
    { timeout: 60_000 },
    async (language, readers) => {
      const used = { keys: new Set(), titles: new Set() };
      const chapter = createTestChapter('deduction', '3×3', 'easy', 25, { readers });
      for (const seed of [1, 2, 3, 4])
        await generateChapter(generateOnThisThread, { ...chapter, language, seed }, used);
      expect([used.keys.size, used.titles.size]).toEqual([100, 100]);
    },
  );

  test('generates around the puzzles of the author, in rising effort, as one undo step', async () => {
    const ownGame = createSourceFromText('numbers', 'numbers: 1 2\ntarget: 3');
    const profile = createProfile([EASY_CHAPTER], [OWN_BOARD, ownGame]);
    await fillBook(profile);
    expect(listChapterOrigins(profile)).toEqual(['4×4 easy: ggggo', '2 easy: o']);
    const efforts = getState(profile).outline.chapters[0].entries.map(
      ({ validation }) => validation.effort,
    );
    expect(efforts).toEqual(efforts.toSorted((a, b) => a - b));
    profile.stepHistory('undo');
    expect(listChapterOrigins(profile)).toEqual(['4×4 easy: o', '2 easy: o']);
  });

  test('numbers its titles unlike those that the project has', async () => {
    const ownGame = createSourceFromText('numbers', 'title: Mine (2)\nnumbers: 1 2\ntarget: 3');
    const { sourcesByChapter } = await fillChapters({
      ...createFillRequest(createProfile([EASY_CHAPTER], [ownGame])),
      createSource: (_kind, _generated, ordinal) => ordinal,
    });
    expect([...sourcesByChapter.values()]).toEqual([[1, 3, 4, 5, 6]]);
  });

  test('a changed spec replaces only the puzzles that are neither kept nor edited', async () => {
    const profile = createProfile([EASY_CHAPTER]);
    await fillBook(profile);
    const [keptEntry, { source }] = getState(profile).outline.entries;
    editBook(profile, setKept, keptEntry, keptEntry.generatedFor, true);
    profile.applyChange({ puzzles: [{ id: source.id, text: `title: Mine\n${source.text}` }] });
    editBook(profile, updateChapter, { ...getState(profile).plan.chapters[0], size: '5×5' });
    await fillBook(profile);
    expect(listChapterOrigins(profile)).toEqual(['4×4 easy: oo', '5×5 easy: ggggg']);
    expect(profile.binnedNames).toHaveLength(3);
    editBook(profile, removeChapter, EASY_CHAPTER.id);
    expect(listChapterOrigins(profile)).toEqual(['4×4 easy: oo']);
  });

  test('a lower count bins generated puzzles, and another language bins no board', async () => {
    const profile = createProfile([EASY_CHAPTER], [OWN_BOARD]);
    await fillBook(profile);
    editBook(profile, updateSettings, { language: 'ja' });
    editBook(profile, updateChapter, { ...getState(profile).plan.chapters[0], count: 2 });
    await fillBook(profile);
    expect([listChapterOrigins(profile), profile.binnedNames.length]).toEqual([
      ['4×4 easy: go'],
      3,
    ]);
  });

  test('no puzzle is repeated, even from the same seed', async () => {
    const profile = createProfile([EASY_CHAPTER]);
    await fillBook(profile);
    editBook(profile, updateChapter, { ...getState(profile).plan.chapters[0], count: 10 });
    await fillBook(profile);
    const { outline } = getState(profile);
    expect([outline.chapters[0].entries.length, listProblems(outline)]).toEqual([10, []]);
  });

  test('a swap outside the plan bins the puzzle, and keeps its chapter', async () => {
    const profile = createProfile([], [OWN_BOARD]);
    const request = createFillRequest(profile);
    const [entry] = request.outline.entries;
    const { sourcesByChapter } = await generateReplacement(request, entry);
    editBook(profile, replacePuzzles, [entry], sourcesByChapter, entry.source.id);
    expect([listChapterOrigins(profile), profile.binnedNames]).toEqual([
      ['4×4 easy: o'],
      ['First steps'],
    ]);
  });

  test.each([
    ['count', { count: 2 }, 3],
    ['size', { size: '5×5' }, 4],
  ])('a swap after a change of %s bins no other puzzle', async (_, edits, expectedSurplusCount) => {
    const profile = createProfile([EASY_CHAPTER]);
    await fillBook(profile);
    editBook(profile, updateChapter, { ...getState(profile).plan.chapters[0], ...edits });
    const request = createFillRequest(profile);
    const [entry] = request.outline.entries;
    const { sourcesByChapter } = await generateReplacement(request, entry);
    editBook(profile, replacePuzzles, [entry], sourcesByChapter, entry.source.id);
    const { entries, surplus } = getState(profile).outline;
    expect([entries.length, surplus.length]).toEqual([5, expectedSurplusCount]);
  });

  test('a generator that runs out gives what it has, and the reason', async () => {
    const request = {
      ...createTestChapter('numbers', '4→10', 'expert', 500),
      language: 'en',
      seed: 1,
    };
    const used = { keys: new Set(), titles: new Set() };
    const { puzzles, error } = await generateChapter(generateOnThisThread, request, used);
    expect([puzzles.length > 0, error.code, error.details]).toEqual([
      true,
      'noOthers',
      [puzzles.length],
    ]);
  });

  test.each([...KINDS.map((kind) => [[kind]]), [KINDS]])(
    'a new plan of %s has 100 puzzles',
    (kinds) => {
      const chapters = createStarterChapters(kinds);
      expect(sum(chapters.map(({ count }) => count))).toBe(100);
      expect(chapters.slice(0, GRADES.length).map(({ grade }) => grade)).toEqual(GRADES);
    },
  );

  const optionCases = KINDS.flatMap((kind) =>
    KIND_BOOKS[kind].options.flatMap(({ id, values }) =>
      Object.keys(values).map((value) => [kind, id, value]),
    ),
  );
  test.each(optionCases)(
    '%s with %s %s has the size and grade of its chapter',
    async (kind, id, value) => {
      const chapter = createTestChapter(kind, '', 'medium', 1, { [id]: value });
      const language = LANGUAGES[value.length % LANGUAGES.length];
      const { size, grade } = chapter;
      expect(validateSources(await generateSources(chapter, { language }))).toMatchObject([
        { verdict: 'playable', size, grade },
      ]);
    },
  );
});

describe('the check', () => {
  const DECLARATIONS = 'category Owner: Ana, Bo, Cy, Di\ncategory Pet: cat, dog, eel, fox\n';
  const DIAGONAL = `${DECLARATIONS}clue\n  Ana is cat\nclue\n  Bo is dog\nclue\n  Cy is eel\n`;
  const checkTexts = (...texts) =>
    listProblems(
      outlineSources(
        createPlan('en'),
        texts.map((text) => createSourceFromText('deduction', text)),
      ),
    );

  test.each([
    ['blocks', 'a b\nc d\na=1 b=2 c=2 d=1', ['trivial']],
    ['blocks', 'a a\nc d\na=3 c=2 d=1', []],
    ['numbers', 'numbers: 100 7 3\ntarget: 100', ['trivial']],
    ['numbers', 'rules: ticket\nnumbers: 10 4 3\ntarget: 10', []],
  ])('a %s puzzle is left out only if it shows its answer: %j', (kind, text, expected) => {
    const outline = outlineSources(createPlan('en'), [createSourceFromText(kind, text)]);
    expect(listProblems(outline).map(({ verdict }) => verdict)).toEqual(expected);
  });

  test('names broken and repeated puzzles, unconfirmed cards and diagonals', () => {
    const problems = checkTexts(
      DECLARATIONS,
      DIAGONAL,
      `title: Again\n${DIAGONAL}`,
      `${DECLARATIONS}clue\n  Ana is dog\nclue draft "Bo likes it."\n`,
    );
    expect(problems).toMatchObject([
      { entry: { index: 0 }, type: 'broken', verdict: 'multiple' },
      { entry: { index: 1 }, type: 'diagonal' },
      { entry: { index: 2 }, type: 'repeat', originalIndex: 1 },
      { entry: { index: 3 }, type: 'broken', verdict: 'unfinished' },
      { entry: { index: 3 }, type: 'unconfirmed', cards: [2] },
    ]);
    expect(checkTexts(problems[1].repairedText)).toEqual([]);
  });
});

describe('a stored plan', () => {
  const getPlan = (profile) => profile.findItem('P').book;

  function createPair() {
    const home = createProfile([EASY_CHAPTER]);
    const office = new Profile();
    office.importFile(home.exportProject('P'));
    return [home, office];
  }

  test('the first plan of a project can be undone and redone', () => {
    const profile = createProfile([EASY_CHAPTER]);
    profile.stepHistory('undo');
    expect(getPlan(profile)).toBeUndefined();
    profile.stepHistory('redo');
    expect(getPlan(profile).chapters).toEqual([EASY_CHAPTER]);
  });

  test('an edit travels in a file, is not undone by an older file, and is restored from one', () => {
    const [home, office] = createPair();
    const olderFile = home.exportLibrary();
    editBook(office, updateSettings, { trim: 'b5' });
    expect(home.importFile(office.exportLibrary())).toEqual({ updated: ['P'] });
    expect(home.importFile(olderFile)).toEqual({});
    expect(getPlan(home)).toEqual(getPlan(office));
    home.importFile(olderFile, { isRestore: true });
    expect(getPlan(home).settings.trim).toBe('6x9');
  });

  test('concurrent edits of different parts are all kept, and both libraries agree', () => {
    const [home, office] = createPair();
    const hardChapter = createTestChapter('blocks', '6×6', 'hard', 3);
    editBook(home, updateSettings, { author: 'Ana', title: 'One' });
    editBook(home, removeChapter, EASY_CHAPTER.id);
    editBook(office, updateSettings, { trim: 'a5', title: 'Two' });
    editBook(office, updatePlan, { chapters: [EASY_CHAPTER, hardChapter] });
    exchangeFiles(home, office);
    expect(getPlan(home)).toMatchObject({
      settings: { author: 'Ana', trim: 'a5' },
      chapters: [hardChapter],
    });
    expect(getPlan(office)).toEqual(getPlan(home));
  });

  test('concurrent edits of one chapter keep its title, its count and both fills', () => {
    const [home, office] = createPair();
    const editChapter = (profile, edits) =>
      editBook(profile, updateChapter, { ...getPlan(profile).chapters[0], ...edits });
    editChapter(home, { title: 'Warm-up', filledWith: 'spec', generated: ['a'], kept: ['b'] });
    editChapter(office, { filledWith: 'spec', generated: ['b', 'c'] });
    for (const count of [6, 7]) editChapter(office, { count });
    exchangeFiles(home, office);
    expect(getPlan(home).chapters).toMatchObject([
      { title: 'Warm-up', count: 7, generated: ['a', 'c'], kept: ['b'] },
    ]);
    expect(getPlan(office)).toEqual(getPlan(home));
  });

  async function createFilledPair() {
    const home = createProfile([EASY_CHAPTER, createTestChapter('blocks', '4×4', 'medium', 1)]);
    await fillBook(home);
    const office = new Profile();
    office.importFile(home.exportLibrary());
    const [entry] = getState(office).outline.entries;
    editBook(office, setKept, entry, entry.generatedFor, true);
    return [home, office];
  }

  function exchangeFiles(home, office) {
    const [homeFile, officeFile] = [home, office].map((profile) => profile.exportLibrary());
    home.importFile(officeFile);
    office.importFile(homeFile);
  }

  const swapFirstPuzzle = (profile) =>
    editBook(profile, replacePuzzles, [getState(profile).outline.entries[0]], new Map());

  test.each([
    [
      'the removal of its chapter',
      (profile) => editBook(profile, removeChapter, EASY_CHAPTER.id),
      ['4×4 easy: k', '4×4 medium: g'],
    ],
    [
      'a fill at another size',
      async (profile) => {
        editBook(profile, updateChapter, { ...getPlan(profile).chapters[0], size: '5×5' });
        await fillBook(profile);
        editBook(profile, updateChapter, { ...getPlan(profile).chapters[0], title: 'Five' });
      },
      ['4×4 easy: o', '5×5 easy: ggggg', '4×4 medium: g'],
    ],
    ['a swap', swapFirstPuzzle, [expect.stringMatching(/^4×4 easy: g*kg*$/), '4×4 medium: g']],
  ])('a pin prevails over %s in another library', async (_, binPuzzle, expectedOrigins) => {
    const [home, office] = await createFilledPair();
    await binPuzzle(home);
    exchangeFiles(home, office);
    expect([home, office].map(listChapterOrigins)).toEqual([expectedOrigins, expectedOrigins]);
  });

  test('a pinned puzzle stays binned if the library that swapped it had seen the pin', async () => {
    const [home, office] = await createFilledPair();
    exchangeFiles(home, office);
    swapFirstPuzzle(home);
    editBook(office, updateSettings, { author: 'Ana' });
    exchangeFiles(home, office);
    expect([home, office].map(({ binnedNames }) => binnedNames.length)).toEqual([1, 1]);
  });

  test('an import that brought a plan can be undone, and then repeated', () => {
    const home = createProfile();
    const office = new Profile();
    office.importFile(home.exportLibrary());
    editBook(home, updatePlan, { chapters: [EASY_CHAPTER] });
    office.importFile(home.exportLibrary());
    office.stepHistory('undo');
    expect(getPlan(office)).toBeUndefined();
    office.importFile(home.exportLibrary());
    expect(getPlan(office)).toEqual(getPlan(home));
  });

  test('the sample file keeps its settings, and knows its generated and kept puzzles', () => {
    const profile = new Profile(
      parseFile(readFileSync('tests/fixtures/book-2.hitotsu', 'utf8')).library,
    );
    expect(getPlan(profile).settings).toMatchObject({
      author: 'Ana Reyes',
      trim: 'a5',
      hints: true,
    });
    expect(listChapterOrigins(profile)).toEqual(['4×4 easy: gggko']);
  });
});
