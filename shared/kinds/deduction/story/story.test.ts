import { describe, expect, test } from 'vitest';
import { parseDeductionPuzzle } from '#tests/support/puzzles';
import { finish } from '../../../core/task';
import { stripWording } from '../canonical-key';
import { solveDeduction } from '../check';
import { addDeclaration, addRow, updateDeclaration } from '../declarations';
import { setCardEnabled } from '../edit';
import { deductionFormat } from '../format';
import { deductionRules } from '../game-rules';
import { listDeclarations } from '../model';
import { removeDeclarations } from '../remove-declarations';
import { renameDeclarations } from '../rename-declarations';
import { loadTheme, THEME_TEXTS } from '../themes/built-in';
import { reconcileWording } from '../wording/reconcile';
import { deriveIntro } from './intro';
import { fillPlaceholders } from './placeholders';
import { getReveal } from './reveal';

const TEXT = `title: Crumbs
intro: Three friends met: Ana, Bo and Cy. Each keeps a pet. They sit in rows 1 to 3. Some wear glasses. An owl ate the cake.
question: Who is to blame?
sought: owl
reveal: {who} is, for leaving the {} loose.
story: {count} friends met: {names}. {about} A {} ate the cake.

category Name: Ana, Bo, Cy
category Pet: cat, dog, owl (is "keeps the {}")
ordered Row: 1, 2, 3
trait glasses
scale height

about Pet "Each keeps a pet."
about Row "They sit in rows {first} to {last}."
about glasses "Some wear glasses."
about height "No two are the same height."

clue
  Ana is dog
clue
  Bo is not cat
clue
  Row(Ana) < Row(Cy) and Row(Cy) < Row(Bo)
clue
  Ana is glasses
`;

const puzzle = parseDeductionPuzzle(TEXT);
const getId = (name) => listDeclarations(puzzle).find((named) => named.name === name).id;
const rename = (name, newName) => renameDeclarations(puzzle, new Map([[getId(name), newName]]));
const remove = (...names) =>
  reconcileWording(puzzle, removeDeclarations(puzzle, names.map(getId)).puzzle);
const solveReveal = (solvable) =>
  getReveal(solvable, finish(solveDeduction(solvable)).solutions[0]);

test.each([
  ['a {} hat', 'orange', 'an orange hat'],
  ['An {} hat', 'red', 'A red hat'],
  ['a {}', 'unicorn', 'a unicorn'],
  ['Oh! {} won. So did {}.', 'the fox', 'Oh! The fox won. So did the fox.'],
  ['｛｝です', '$&', '$&です'],
  ['They left at {}.', '6 a.m.', 'They left at 6 a.m.'],
  ['{constructor} {other}', 'x', '{constructor} {other}'],
])('“%s” is filled with “%s”', (template, value, expected) => {
  expect(fillPlaceholders(template, { '': value })).toBe(expected);
});

describe('format', () => {
  const THEME = `title: T
type: theme

category Name: Ana, Bo
category tall: x, y
trait tall

about tall "The category."
about trait tall "The ""trait""."

mystery tall
  title "One"
  title "Two # three"
  evidence "A {}."
  question "Who?"
  reveal "{who}."

mystery tall
`;

  test.each([TEXT, THEME])('story lines print as they were parsed', (text) => {
    expect(deductionFormat.print(parseDeductionPuzzle(text))).toBe(text);
  });

  test('a first line is still a title', () => {
    for (const title of ['Mystery at the manor', 'About time', 'Revel'])
      expect(parseDeductionPuzzle(`${title}\ncategory A: a, b\ncategory B: c, d`).title).toBe(
        title,
      );
  });

  test.each([
    ['sought: own', 'unknownName'],
    ['sought: glasses', 'expectedItem'],
    ['type: them', 'unknownChoice'],
    ['about Pets "x"', 'unknownName'],
    ['about Pet x', 'expectedWord'],
    ['about Pet "x"\nabout Pet "y"', 'repeatedName'],
    ['mystery height', 'expectedCategory'],
    ['mystery Pet\nreveal "x"\nreveal "y"', 'repeatedName'],
    ['evidence "x"', 'strayLine'],
  ])('“%s” is refused', (lines, code) => {
    const text = `category Name: Ana, Bo\ncategory Pet: cat, owl\ntrait glasses\nscale height\n${lines}`;
    expect(deductionFormat.parse(text).error.code).toBe(code);
  });
});

describe('the reveal', () => {
  test('follows the solution and the names', () => {
    expect(solveReveal(puzzle)).toBe('Bo is, for leaving the owl loose.');
    expect(solveReveal(parseDeductionPuzzle(TEXT.replace('Bo is not cat', 'Bo is cat')))).toMatch(
      /^Cy is/,
    );
    expect(solveReveal(rename('Bo', 'Di'))).toMatch(/^Di is/);
  });

  test('survives in a handout, which holds neither the answer nor the templates', () => {
    const text = deductionFormat.print(deductionRules.stripAuthorData(puzzle));
    expect(text).not.toMatch(/Bo is,|story:|about /);
    expect(solveReveal(parseDeductionPuzzle(text))).toBe(solveReveal(puzzle));
  });

  test('has a default in the language of the puzzle, if only the sought item is given', () => {
    const text = TEXT.replace(/^reveal.*\n/m, '');
    expect(solveReveal(parseDeductionPuzzle(text))).toBe('The answer is Bo.');
    const japaneseText = text.replace('clue\n', 'clue "Anaは犬をかっています。"\n');
    expect(solveReveal(parseDeductionPuzzle(japaneseText))).toBe('答えは、Boです。');
    const titledText = japaneseText.replace(/^category .*/m, '$& (who "{}さん")');
    expect(solveReveal(parseDeductionPuzzle(titledText))).toBe('答えは、Boさんです。');
    expect(solveReveal({ ...puzzle, reveal: '', sought: undefined })).toBeUndefined();
  });

  test('is not shown with a gap in it', () => {
    expect(solveReveal({ ...puzzle, sought: undefined })).toBeUndefined();
  });

  test('is wording, as is the story', () => {
    const plainPuzzle = parseDeductionPuzzle(
      TEXT.replace(/^(sought|reveal|story|about).*\n/gm, ''),
    );
    expect(deductionFormat.print(stripWording(puzzle))).toBe(
      deductionFormat.print(stripWording(plainPuzzle)),
    );
  });
});

describe('a derived story', () => {
  test('introduces only the traits and scales that cards use', () => {
    expect(deriveIntro(puzzle, 'en')).toBe(puzzle.intro);
    expect(reconcileWording(puzzle, setCardEnabled(puzzle, 3, false)).intro).not.toContain(
      'glasses',
    );
  });

  test.each([
    ['a renamed person', () => rename('Ana', 'Eve'), 'met: Eve, Bo and Cy.'],
    ['a renamed sought item', () => rename('owl', 'rat'), 'A rat ate the cake.'],
    [
      'another sought item',
      () => reconcileWording(puzzle, { ...puzzle, sought: getId('dog') }),
      'A dog ate',
    ],
    ['a value that leaves the list unsorted', () => rename('1', '11'), 'rows 2 to 11.'],
    ['a new row', () => reconcileWording(puzzle, addRow(puzzle)), /^Four friends.*rows 1 to 4/],
    ['the deletion of the sought row', () => remove('Cy', 'owl', '3'), /^Two friends.*A cat ate/],
    [
      'a new category',
      () => reconcileWording(puzzle, addDeclaration(puzzle, 'categories', 'Hat')),
      'the same hat 4.',
    ],
  ])('follows %s', (_, edit, expected) => {
    const { intro, unconfirmedFields } = edit();
    expect(intro).toMatch(expected);
    expect(unconfirmedFields).toBeUndefined();
  });

  test.each([
    ['a category is renamed', () => rename('Row', 'Age'), ['intro']],
    [
      'a category changes its verb',
      () =>
        reconcileWording(
          puzzle,
          updateDeclaration(puzzle, getId('Pet'), { wording: { is: 'fears the {}' } }),
        ),
      ['intro'],
    ],
    ['the evidence loses its category', () => remove('Pet'), ['intro', 'question']],
    [
      'the sought item is of another category',
      () => reconcileWording(puzzle, { ...puzzle, sought: getId('2') }),
      ['intro', 'question'],
    ],
  ])('must be confirmed if %s', (_, edit, fields) => {
    expect(edit().unconfirmedFields).toEqual(fields);
    expect(edit().intro).not.toMatch(/[{}]/);
  });

  test('once retyped, must be confirmed if it names an item that is no longer sought', () => {
    const retypedPuzzle = { ...puzzle, intro: 'An owl did it.' };
    expect(
      reconcileWording(retypedPuzzle, { ...retypedPuzzle, sought: getId('cat') }),
    ).toMatchObject({
      intro: 'An owl did it.',
      unconfirmedFields: ['intro'],
    });
  });
});

describe('the sought item', () => {
  /** Types `text` over `field`, one character at a time. */
  const typeField = (initialPuzzle, field, text) =>
    Array.from(text, (_, index) => text.slice(0, index + 1)).reduce(
      (before, prefix) => reconcileWording(before, { ...before, [field]: prefix }),
      initialPuzzle,
    );
  const ownPuzzle = { ...puzzle, story: undefined, intro: '', question: 'Who keeps the owl?' };

  test.each([
    [puzzle, 'intro', 'Three friends met. A dog ate the cake.', 'dog'],
    [puzzle, 'intro', 'The pets are a cat, a dog and an owl. The dog ate the cake.', 'dog'],
    [puzzle, 'intro', 'Three friends met. An owl ate the cake. The dog slept.', 'owl'],
    [puzzle, 'question', 'Who, unlike the dog, is to blame?', 'owl'],
    [ownPuzzle, 'question', 'Who keeps the cat?', 'cat'],
    [ownPuzzle, 'intro', 'The dog barked.', 'owl'],
  ])('follows retyped evidence (%#)', (initialPuzzle, field, text, expectedName) => {
    expect(typeField(initialPuzzle, field, text).sought).toBe(getId(expectedName));
  });

  test('stays as chosen while the question names the same other item', () => {
    const before = { ...ownPuzzle, question: 'Who fears the dog' };
    const after = { ...before, question: 'Who fears the dog?' };
    expect(reconcileWording(before, after).sought).toBe(getId('owl'));
  });
});

test.each(Object.keys(THEME_TEXTS.en))(
  'the English theme %s repeats no quantifier as the opening of an about sentence',
  (theme) => {
    const openings = loadTheme(theme, 'en').categories.flatMap(({ about }) =>
      about ? (/^(Each|No two|Everyone|They all)\b/.exec(about)?.[0] ?? []) : [],
    );
    expect(openings).toEqual([...new Set(openings)]);
  },
);
