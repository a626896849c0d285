import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { SEED } from '#tests/support/seed';
import { collectBatch } from '../../../core/batch';
import { GRADES } from '../../../core/explanation';
import { LANGUAGES } from '../../../core/language';
import { unwrap } from '../../../core/result';
import { finish } from '../../../core/task';
import { setCardEnabled } from '../edit';
import { explainDeduction, solveDeduction } from '../check';
import { getCategory } from '../comparisons';
import { RuleFinder } from '../drills/rule-finder';
import { deductionFormat } from '../format';
import { toCrossTable } from '../marks';
import { isEarlyKanji } from '#tests/support/early-kanji';
import { createCard, createItemSet, getActiveStatements } from '../model';
import { findSoughtItem, getReveal } from '../story/reveal';
import { loadTheme, THEME_TEXTS } from '../themes/built-in';
import { THEME_NAMES } from '../themes/names';
import { TextDeriver } from '../wording/text-deriver';
import { getClueShape } from './clue-sampler';
import { runDeductionTrials } from './generate';
import { CLUE_TYPES } from './options';

const parse = (text) => unwrap(deductionFormat.parse(text));
const findSolution = (puzzle) => finish(solveDeduction(puzzle)).solutions[0];

function generateBatch({ theme = 'school', size = [3, 4], count = 1, seed = SEED, ...overrides }) {
  const setting = { theme, categories: size[0], items: size[1] };
  const options = {
    setting,
    language: 'en',
    grade: 'easy',
    clueTypes: CLUE_TYPES,
    decoys: 0,
    ...overrides,
  };
  return finish(collectBatch(runDeductionTrials, { options, count, seed }));
}

/** Returns the generated puzzles after a round trip through their text format. */
const generatePuzzles = (request) =>
  generateBatch(request).candidates.map(({ puzzle }) => parse(deductionFormat.print(puzzle)));

function expectMinimalPuzzle(puzzle, grade) {
  expect(unwrap(finish(explainDeduction(puzzle)))).toMatchObject({ grade, guesses: 0 });
  const verdicts = puzzle.cards.map(
    (_, cardIndex) => finish(solveDeduction(setCardEnabled(puzzle, cardIndex, false))).verdict,
  );
  expect(new Set(verdicts)).toEqual(new Set(['multiple']));
}

test.each(GRADES)('%s puzzles are unique, need that grade and have no redundant card', (grade) => {
  const puzzles = [
    ...generatePuzzles({ size: [4, 5], grade, count: 2 }),
    ...generatePuzzles({ size: [3, 4], grade, theme: 'picnic' }),
  ];
  expect(puzzles).toHaveLength(3);
  for (const puzzle of puzzles) {
    expectMinimalPuzzle(puzzle, grade);
    expect([...puzzle.traits, ...puzzle.scales]).toEqual([]);
  }
});

/** Whether the rules up to `suppose`, applied in every way, solve `puzzle`. */
function isSolvedByHardRules(puzzle) {
  const finder = new RuleFinder(puzzle, toCrossTable(puzzle.categories, findSolution(puzzle)));
  while (!finder.trail.isComplete) {
    const { rule, deductions } = finish(finder.findSimplestRule());
    if (rule === 'longSuppose' || rule === 'guess') return false;
    for (const { application } of deductions) finder.trail.apply(application);
  }
  return true;
}

test('every expert puzzle needs a long supposition, and its explanation has one', () => {
  const puzzles = generatePuzzles({ size: [4, 5], grade: 'expert', count: 3, seed: 1 });
  expect(puzzles).toHaveLength(3);
  for (const puzzle of puzzles) {
    const { steps } = unwrap(finish(explainDeduction(puzzle)));
    expect(steps.map(({ rule }) => rule)).toContain('longSuppose');
    expect(isSolvedByHardRules(puzzle)).toBe(false);
  }
});

test.each(GRADES)(
  'the smallest sizes reach the %s grade, with a scale only for medium and expert',
  (grade) => {
    const scaleCount = grade === 'medium' || grade === 'expert' ? 1 : 0;
    for (const size of [
      [2, 4],
      [3, 3],
    ]) {
      const [puzzle] = generatePuzzles({ size, grade });
      expectMinimalPuzzle(puzzle, grade);
      expect([puzzle.traits.length, puzzle.scales.length]).toEqual([0, scaleCount]);
    }
  },
);

test('the largest size mixes its clues, and introduces a trait and a scale if asked to', () => {
  const [puzzle] = generatePuzzles({ size: [8, 10], usesHiddenAttributes: true });
  expectMinimalPuzzle(puzzle, 'easy');
  expect(puzzle.intro).toMatch(/^Ten new pupils.*wear glasses.*the same height/);
  const shapes = puzzle.cards.map(({ claims }) => getClueShape(claims[0].statement));
  expect(new Set(shapes).size).toBeGreaterThan(4);
  expect(shapes.filter((shape, index) => shape === shapes[index + 1]).length).toBeLessThan(5);
});

describe.each(LANGUAGES)('in %s', (language) => {
  test.each(THEME_NAMES)('the %s theme is complete, and writes whole sentences', (name) => {
    const theme = loadTheme(name, language);
    const { categories, traits, scales, mysteries } = theme;
    expect(categories.map(({ items }) => items.length)).toEqual(Array(8).fill(10));
    expect([...categories.slice(1), traits[0], scales[0]].filter(({ about }) => !about)).toEqual(
      [],
    );
    expect(mysteries).toHaveLength(4);
    expect(
      mysteries.map(({ category }) => getCategory(categories, category).arrangement),
    ).toContain('ordered');
    for (const mystery of mysteries)
      expect([mystery.evidence, mystery.reveal].join('\n')).toMatch(/\{\}.*\n.*\{who\}/);

    const [puzzle] = generatePuzzles({
      theme: name,
      language,
      size: [8, 3],
      usesHiddenAttributes: true,
    });
    const { title, intro, question, cards } = puzzle;
    const texts = [
      title,
      intro,
      question,
      getReveal(puzzle, findSolution(puzzle)),
      ...cards.map(({ text }) => text),
    ];
    const malformedPattern = language === 'en' ? /[^ -~£’“”éá]|[{}|]| {2}/ : /[a-z{}|]/;
    expect(texts.filter((text) => !text || malformedPattern.test(text))).toEqual([]);
    const deriver = new TextDeriver(puzzle);
    expect(deriver.findIntroLanguage()).toBe(language);
    expect(cards.filter((card) => deriver.findCardStyle(card)?.language !== language)).toEqual([]);
  });
});

describe('for a child', () => {
  const childThemes = THEME_NAMES.filter((name) => loadTheme(name, 'ja').readingLevel === 'child');
  const generateForChild = (theme, language) =>
    generatePuzzles({
      theme,
      language,
      size: [4, 4],
      count: 5,
      usesHiddenAttributes: true,
      decoys: 6,
    });

  test.each(childThemes)('the %s theme has only first- and second-year kanji', (theme) => {
    const texts = [
      THEME_TEXTS.ja[theme],
      ...generateForChild(theme, 'ja').map(deductionFormat.print),
    ];
    expect(
      texts
        .join()
        .match(/\p{sc=Han}/gu)
        .filter((kanji) => !isEarlyKanji(kanji)),
    ).toEqual([]);
  });

  test.each(childThemes)('the %s theme has short sentences of the simple types', (theme) => {
    for (const puzzle of generateForChild(theme, 'en')) {
      const types = getActiveStatements(puzzle).map(({ type }) => type);
      expect(types.filter((type) => !['is', 'compare', 'rank'].includes(type))).toEqual([]);
      const sentences = [puzzle.intro, ...puzzle.cards.map(({ text }) => text)].flatMap((text) =>
        text.split(/[.!?] /),
      );
      expect(sentences.filter((sentence) => sentence.split(' ').length > 20)).toEqual([]);
    }
  });
});

test('a batch varies its titles, avoids the diagonal, and no one card answers its question', () => {
  const puzzles = generatePuzzles({ size: [3, 3], count: 25 });
  expect(new Set(puzzles.slice(0, 9).map(({ title }) => title)).size).toBe(9);
  for (const puzzle of puzzles) {
    const solution = findSolution(puzzle);
    expect(solution.slice(1)).not.toContainEqual([0, 1, 2]);
    const { name, categoryIndex, itemIndex } = findSoughtItem(puzzle);
    expect(puzzle.intro).toContain(name);
    const owner = puzzle.categories[0].items[solution[categoryIndex].indexOf(itemIndex)];
    const denial = createCard([
      {
        type: 'is',
        subject: createItemSet(owner.id),
        negated: true,
        target: createItemSet(puzzle.sought),
      },
    ]);
    for (const card of puzzle.cards)
      expect(finish(solveDeduction({ ...puzzle, cards: [card, denial] })).verdict).not.toBe('none');
  }
});

test.each(['identity', 'order', 'distance', 'choice'])(
  '%s clues alone make a hard puzzle',
  (type) => {
    expect(generatePuzzles({ clueTypes: [type], grade: 'hard', size: [4, 4] })).toHaveLength(1);
  },
);

test('only the chosen types appear, and decoys have no statement', () => {
  const [{ cards }] = generatePuzzles({ clueTypes: ['order', 'distance'], decoys: 2 });
  const types = cards.flatMap(({ claims }) => claims.map(({ statement }) => statement.type));
  expect(types.filter((type) => !['compare', 'distance', 'between'].includes(type))).toEqual([]);
  expect(cards.filter(({ text, claims }) => text && claims.length === 0)).toHaveLength(2);
});

test('an author’s own categories are kept, and get a question if they have none', () => {
  const ownPuzzle = parse(readFileSync('examples/zebra.logic', 'utf8'));
  const [puzzle] = generatePuzzles({ setting: { own: ownPuzzle }, grade: 'medium' });
  expect(puzzle.categories).toEqual(ownPuzzle.categories);
  expect([puzzle.title, puzzle.question]).toEqual(['Who keeps the zebra?', 'Who keeps the zebra?']);
  expect(getReveal(puzzle, findSolution(puzzle))).toMatch(/ (Edda|Santi|Ulla|Nils|Jun)\.$/);
  const [{ question, sought }] = generatePuzzles({
    setting: { own: { ...ownPuzzle, question: 'Why?' } },
  });
  expect([question, sought]).toEqual(['Why?', undefined]);
  expectMinimalPuzzle(puzzle, 'medium');
});

const BARE_THEME = parse(`title: Pets
type: theme
category Child: Ana, Bo, Cy, Di
category Pet: cat, dog, fish, newt (is "keeps the {}")`);

test('a theme with no story gets a plain one, in its own language', () => {
  const [puzzle] = generatePuzzles({ theme: BARE_THEME, size: [2, 3], language: 'ja' });
  expect(puzzle).toMatchObject({
    title: 'Pets',
    intro: 'No two of them have the same pet.',
    question: `Who keeps the ${findSoughtItem(puzzle).name}?`,
  });
  expect(puzzle.isTheme).toBeUndefined();
  expect(getReveal(puzzle, findSolution(puzzle))).toMatch(/^The answer is (Ana|Bo|Cy|Di)\.$/);
});

test('a mystery that does not name its item is not used', () => {
  const mystery = { category: BARE_THEME.categories[1].id, titles: [], reveal: '' };
  const mysteries = [
    { ...mystery, evidence: 'The cake has gone.', question: 'Who took it?' },
    { ...mystery, evidence: 'A {} was seen.', question: 'Who let it out?' },
  ];
  const puzzles = generatePuzzles({ theme: { ...BARE_THEME, mysteries }, size: [2, 4], count: 2 });
  expect(puzzles.map(({ question }) => question)).toEqual(Array(2).fill('Who let it out?'));
});

test('a seed gives the same puzzle', () => {
  expect(generatePuzzles({ seed: 5 })).toEqual(generatePuzzles({ seed: 5 }));
  expect(generatePuzzles({ seed: 5 })).not.toEqual(generatePuzzles({ seed: 6 }));
});

test.each([
  ['sizeToGenerate', { size: [9, 4] }],
  ['sizeToGenerate', { size: [3, 2] }],
  ['themeTooSmall', { theme: BARE_THEME, size: [2, 5] }],
  ['themeTooAdvanced', { theme: 'hotel', readingLevel: 'child' }],
  ['gradeTooHigh', { theme: 'picnic', readingLevel: 'child', grade: 'hard' }],
  ['gradeNeedsScale', { size: [3, 3], grade: 'medium', usesHiddenAttributes: false }],
  ['gradeNeedsScale', { size: [2, 5], grade: 'medium', clueTypes: ['identity'] }],
  ['gradeNeedsClueTypes', { size: [2, 3], grade: 'hard', clueTypes: ['identity'] }],
  ['gradeNeedsClueTypes', { size: [2, 6], grade: 'expert', clueTypes: ['identity'] }],
  ['onlyTraitClues', { clueTypes: ['fact'], usesHiddenAttributes: true }],
  ['noClueTypes', { clueTypes: [] }],
])('an impossible request ends with the reason %s', (code, request) => {
  expect(generateBatch(request)).toMatchObject({ candidates: [], error: { code } });
});

test('an unreachable grade reports the closest grade that was found', () => {
  const { error } = generateBatch({ size: [2, 3], grade: 'hard', clueTypes: ['order'] });
  expect(error).toEqual({ code: 'gradeNotReached', details: ['easy'] });
});
