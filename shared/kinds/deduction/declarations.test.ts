import { expect, test } from 'vitest';
import { parseDeductionPuzzle } from '#tests/support/puzzles';
import { addRow, addDeclaration } from './declarations';
import { deductionFormat } from './format';
import {
  FORM_GROUPS,
  getStatementForm,
  createConsistentStatement,
  convertStatement,
  createDefaultStatement,
} from './statement-forms';
import { createCard } from './model';
import { parseCells, pasteIntoCategories, removeStarterCards, splitList } from './paste';
import { removeDeclarations } from './remove-declarations';
import { renameDeclarations } from './rename-declarations';

const PUZZLE_TEXT = `category Name: Ana, Bo, Cy  # the class
ordered Age: 6, 8, 10 (is "is {}")
group young: 6, 8
trait keen

# about Ana
clue "Ana has a banana, unlike Bo."
  Ana is not young  # beside
clue
  Bo is 6
  Cy is keen
`;
const { print } = deductionFormat;
const puzzle = parseDeductionPuzzle(PUZZLE_TEXT);
const [names, ages] = puzzle.categories;

test('pasted cells lose a spreadsheet’s quotes and line breaks', () => {
  expect(parseCells('"old\nowl"\t"6"" nail"\r\n\t\r\nfox\tcat\r\n')).toEqual([
    ['old owl', '6" nail'],
    ['fox', 'cat'],
  ]);
});

test.each(['$1,200', 'Smith, Ann', '1,200円、税込', 'a; b\r\n'])(
  '%j is pasted as one cell',
  (text) => {
    expect(parseCells(text)).toEqual([[text.trim()]]);
  },
);

test('a pasted list is split at its separators, but not within a number', () => {
  expect(splitList('Di, Ed、Flo ,$1,200; 5,6')).toEqual(['Di', 'Ed', 'Flo', '$1,200', '5', '6']);
});

test('renaming updates every statement and the cards that mention the item, and keeps comments', () => {
  const renamedPuzzle = renameDeclarations(puzzle, new Map([[names.items[0].id, 'Mary $& Ann']]));
  expect(print(renamedPuzzle)).toBe(
    PUZZLE_TEXT.replace(': Ana', () => ': "Mary $& Ann"')
      .replace('"Ana has', () => '"Mary $& Ann has')
      .replace('  Ana is', () => '  "Mary $& Ann" is'),
  );
});

test('a new row continues a sequence, and new declarations get unique names', () => {
  const extendedPuzzle = addDeclaration(
    addDeclaration(addRow(puzzle), 'traits', 'Trait'),
    'traits',
    'Trait',
  );
  expect(print(extendedPuzzle)).toMatch(
    /Cy, "Name 4".*\nordered Age: 6, 8, 10, 12 [^]*trait "Trait 2"\ntrait "Trait 3"/,
  );
});

test.each([
  [
    'Di\nEd\nFlo \nGus',
    0,
    1,
    [
      ['Name', 'Di', 'Ed', 'Flo', 'Gus'],
      ['Age', '6', '8', '10', '12'],
    ],
  ],
  [
    'Year\tPet\r\n1\tcat\r\n2\tdog\r\n\r\n',
    1,
    0,
    [
      ['Name', 'Ana', 'Bo', 'Cy'],
      ['Year', '1', '2', '10'],
      ['Pet', 'cat', 'dog', 'C 3'],
    ],
  ],
])('pasting %j fills the table, and grows it', (text, column, row, expected) => {
  const { categories } = parseDeductionPuzzle(
    print(pasteIntoCategories(puzzle, column, row, parseCells(text), 'New').puzzle),
  );
  expect(
    categories.map((category) => [category, ...category.items].map(({ name }) => name)),
  ).toEqual(expected);
});

test('removal reports dropped and narrowed claims, and leaves a puzzle that parses', () => {
  const {
    droppedClaims,
    narrowedClaims,
    puzzle: remainingPuzzle,
  } = removeDeclarations(puzzle, [names.items[2].id, ages.items[0].id]);
  expect([droppedClaims.map(({ card }) => card), narrowedClaims.map(({ card }) => card)]).toEqual([
    [1, 1],
    [0],
  ]);
  expect(parseDeductionPuzzle(print(remainingPuzzle))).toMatchObject({
    cards: [{ claims: [{}] }],
    groups: [{ items: [expect.any(Number)] }],
  });
});

test.each([
  'ordered Age: 6, 8, 10\ncategory Name: Ana, Bo, Cy\ntrait liar',
  'category Name: Ana, Bo, Cy\nattribute Role: honest, liar, spy\nattribute Score: 1..2\ntrait keen',
  'ordered Age: 6, 8, 10\ncategory Role: honest, honest, liar\ntrait keen',
])('in %j, the default statement of each form has that form and survives printing', (text) => {
  const declarations = parseDeductionPuzzle(text);
  for (const form of FORM_GROUPS.flat()) {
    const cards = [createCard([createDefaultStatement(form, declarations)])];
    expect(parseDeductionPuzzle(print({ ...declarations, cards })).cards).toEqual(cards);
    expect(getStatementForm(cards[0].claims[0].statement, declarations, form)).toBe(form);
  }
});

test('a statement keeps its parts as it changes form', () => {
  const statement = puzzle.cards[1].claims[1].statement;
  const eitherStatement = convertStatement(statement, 'either', puzzle);
  expect(eitherStatement.parts[0]).toBe(statement);
  expect(convertStatement(eitherStatement, 'if', puzzle)).toEqual({
    type: 'if',
    parts: eitherStatement.parts,
  });
  expect(convertStatement(eitherStatement, 'fact', puzzle)).toBe(statement);
  expect(convertStatement(eitherStatement, 'between', puzzle)).toEqual(
    createDefaultStatement('between', puzzle),
  );
});

test('a name inside another is left alone', () => {
  const japanesePuzzle = parseDeductionPuzzle(
    'category 人: 林, 小林\ncategory 色: 赤, 青\nclue "小林は林と違って赤だ。"\n林 is 青',
  );
  const { cards } = renameDeclarations(
    japanesePuzzle,
    new Map([[japanesePuzzle.categories[0].items[0].id, '森']]),
  );
  expect(cards[0].text).toBe('小林は森と違って赤だ。');
});

test('an item that is pasted at a new index keeps its statements', () => {
  const pastedText = print(
    pasteIntoCategories(puzzle, 0, 1, parseCells('Abe\nAna\nBo\nCy'), 'New').puzzle,
  );
  expect(pastedText).toBe(PUZZLE_TEXT.replace(': Ana', ': Abe, Ana').replace('8, 10', '8, 10, 12'));
});

test.each([
  ['Plot\n1\n2\n3', 'ordered'],
  ['Price\n$4\n$2\n$3', 'ordered'],
  ['Crop\nkale\nleeks\nbeans', 'category'],
  ['Team\n1\n2\n1', 'category'],
])('the pasted column %j has the arrangement %s', (text, expected) => {
  const removal = pasteIntoCategories(puzzle, 2, 0, parseCells(text), 'New');
  expect(parseDeductionPuzzle(print(removal.puzzle)).categories[2].arrangement).toBe(expected);
});

test.each([
  { names: 'Ivy\nJoss\nKemi', addedCard: '', expectedCount: 0 },
  { names: 'Ana\nJoss\nKemi', addedCard: '', expectedCount: 1 },
  { names: 'Ivy\nJoss\nKemi', addedCard: 'clue\n  Bo is cat', expectedCount: 2 },
])(
  'pasting $names over the starter leaves $expectedCount cards',
  ({ names, addedCard, expectedCount }) => {
    const starterText =
      'category Child: Ana, Bo, Cy\ncategory Pet: cat, dog, eel\nclue\n  Ana is dog\n';
    const removal = pasteIntoCategories(
      parseDeductionPuzzle(starterText + addedCard),
      0,
      1,
      parseCells(names),
      'New',
    );
    const { cards } = removeStarterCards(removal.puzzle, parseDeductionPuzzle(starterText));
    expect(cards).toHaveLength(expectedCount);
  },
);

test('a new category is numbered by its column, and its items by their cells', () => {
  expect(print(addDeclaration(puzzle, 'categories', 'Category'))).toContain(
    'category "Category 3": "C 1", "C 2", "C 3"',
  );
});

test.each([
  [['102', '120'], 'Bo is 6'],
  [['201'], 'Ana is 10'],
  [[], 'Ana is 6'],
])('with the solutions %j, a new card says %s', (ages, statement) => {
  const solutions = ages.map((digits) => [[0, 1, 2], [...digits].map(Number)]);
  const cards = [createCard([createConsistentStatement(puzzle, solutions)])];
  expect(print({ ...puzzle, cards })).toContain(`clue\n  ${statement}\n`);
});
