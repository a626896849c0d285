import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wideDeductionPuzzles } from '#tests/support/deduction';
import { parseDeductionPuzzle } from '#tests/support/puzzles';
import { createRandom, pickRandom } from '../../core/random';
import { unwrap } from '../../core/result';
import { finish } from '../../core/task';
import { en } from '../../messages/en';
import { ja } from '../../messages/ja';
import { addRoles } from './add-roles';
import { solveDeduction } from './check';
import { addItem, addRow } from './declarations';
import {
  findIntegerRange,
  mergeItems,
  moveRangeBound,
  MULTIPLICITIES,
  setHolderCount,
  setIntegerRange,
  setMultiplicity,
} from './edit-multiplicity';
import { deductionFormat } from './format';
import { getActiveStatements } from './model';
import { isOneToOne } from './multiplicity';
import { parseCells, pasteIntoCategories, setCellName } from './paste';
import { canRemoveCategory, removeDeclarations } from './remove-declarations';
import { findRoles } from './testimony';
import { reconcileWording } from './wording/reconcile';

const storePuzzle = (puzzle) => parseDeductionPuzzle(deductionFormat.print(puzzle));
const createPuzzle = (lines) => parseDeductionPuzzle(`category Kid: Ana, Bo, Cy, Di\n${lines}`);

/** Returns the line that declares the second category of `puzzle`. */
const printSecondCategory = (puzzle) => deductionFormat.print(storePuzzle(puzzle)).split('\n')[1];

const ONCE = 'category Team: a, b, c, d';
const REPEATED = 'category Team: a, a, b, b';
const ATTRIBUTE = 'attribute Team: a, b';

test.each([
  [ONCE, 'repeated', ONCE],
  [ONCE, 'attribute', 'attribute Team: a, b, c, d'],
  [REPEATED, 'once', 'category Team: a, b, "Team 3", "Team 4"'],
  [REPEATED, 'attribute', ATTRIBUTE],
  [ATTRIBUTE, 'repeated', REPEATED],
  ['attribute Team: 1..2', 'once', 'ordered Team: 1, 2, 3, 4'],
  ['attribute Team: 1..6', 'repeated', 'ordered Team: 1, 2, 3, 4'],
])('%s is converted to %s', (line, multiplicity, expected) => {
  expect(printSecondCategory(setMultiplicity(createPuzzle(line), 1, multiplicity).puzzle)).toBe(
    expected,
  );
});

test.each([
  ['a, b, c, d', 0, 2, 'a, a, b, c'],
  ['a, a, b, c', 1, 2, 'a, a, b, b'],
  ['a, a, a, b', 1, 2, 'a, a, b, b'],
  ['a, a, b, b', 0, 1, 'a, b, b, b'],
  ['a, a, b, b', 1, 4, 'b, b, b, b'],
  ['a, a, a, a', 0, 3, 'a, a, a, "Team 2"'],
])('in %s, item %i is given to %i', (items, itemIndex, count, expected) => {
  const { puzzle } = setHolderCount(createPuzzle(`category Team: ${items}`), 1, itemIndex, count);
  expect(printSecondCategory(puzzle)).toBe(`category Team: ${expected}`);
});

test.each([
  ['a new row', 'category Team: b, a, a, a', addRow, 'category Team: b, a, a, a, a'],
  ['a new row', ATTRIBUTE, addRow, ATTRIBUTE],
  ['a new item', REPEATED, (puzzle) => setCellName(puzzle, 1, 3, 'c'), 'category Team: a, a, b, c'],
  ['a new item', ATTRIBUTE, (puzzle) => setCellName(puzzle, 1, 3, 'c'), 'attribute Team: a, b, c'],
  ['a merge', ONCE, (puzzle) => mergeItems(puzzle, 1, 1, 2).puzzle, 'category Team: a, c, c, d'],
  [
    'a deleted row',
    REPEATED,
    (puzzle) => removeDeclarations(puzzle, [puzzle.categories[0].items[0].id]).puzzle,
    'category Team: a, a, b',
  ],
  [
    'a deleted item',
    'category Team: a, a, b, c',
    (puzzle) => removeDeclarations(puzzle, [puzzle.categories[1].items[0].id]).puzzle,
    'category Team: b, b, c, c',
  ],
])('%s changes %s', (_, line, edit, expected) => {
  expect(printSecondCategory(edit(createPuzzle(line)))).toBe(expected);
});

test.each([
  [ONCE, 'red\nblue\nRed\nblue', 1, 'category Team: red, red, blue, blue'],
  [ONCE, 'Side\nx\nx\nx\ny\ny\ny', 0, 'category Side: x, x, x, y, y, y'],
  [ONCE, 'x\nx', 2, 'category Team: a, x, x, c'],
  [REPEATED, 'x\ny', 1, 'category Team: x, x, y, y'],
  [REPEATED, 'x\ny\nz', 1, 'category Team: x, x, y, z'],
  [REPEATED, 'x\nx', 3, 'category Team: a, a, b, b, x, x'],
  [ATTRIBUTE, 'b\nx\nb\ny\nz\nw\nb', 1, 'attribute Team: b, x, y, z, w'],
])('into %s, %j is pasted at row %i', (line, text, row, expected) => {
  const { puzzle } = pasteIntoCategories(createPuzzle(line), 1, row, parseCells(text), 'New');
  expect(printSecondCategory(puzzle)).toBe(expected);
});

test('an edit reports the statements that lose an item or its single holder, and keeps the others', () => {
  const puzzle = createPuzzle(`${ONCE}
ordered Age: 6, 7, 8, 9
clue "Mine."
  between(Age, Ana, a, Bo)
clue
  Ana is not d
clue
  Bo is a`);
  const { droppedClaims, puzzle: editedPuzzle } = setHolderCount(puzzle, 1, 0, 2);
  expect(droppedClaims.map(({ card }) => card)).toEqual([0, 1]);
  expect(storePuzzle(reconcileWording(puzzle, editedPuzzle)).cards).toMatchObject([
    { heldText: 'Mine.', claims: [] },
    { claims: [{}] },
  ]);
});

test('words that may presume the old counts await confirmation', () => {
  const puzzle = createPuzzle(
    `${ONCE}\nclue "The lone wolf of a skipped Bo."\n  Bo is not a\nclue "Guess."\n  Cy is b`,
  );
  const story = { ...puzzle, intro: 'No two share a side.' };
  expect(reconcileWording(story, setHolderCount(story, 1, 0, 2).puzzle)).toMatchObject({
    unconfirmedFields: ['intro'],
    cards: [{ heldText: puzzle.cards[0].text }, { text: 'Guess.' }],
  });
});

test('a range keeps the statements about the values that stay', () => {
  const puzzle = createPuzzle('attribute Score: 1..5\nclue\n  Ana is 1\nclue\n  Bo is 4');
  const { puzzle: editedPuzzle, droppedClaims } = setIntegerRange(puzzle, 1, [3, 10]);
  expect(droppedClaims.map(({ card }) => card)).toEqual([0]);
  expect(deductionFormat.print(editedPuzzle)).toMatch(/Score: 3\.\.10\s+clue\s+Bo is 4\n$/);
  expect(findIntegerRange(editedPuzzle.categories[1])).toEqual([3, 10]);
  expect(
    deductionFormat.parse(deductionFormat.print(setIntegerRange(puzzle, 1, [1, 1e8]).puzzle)).error
      .code,
  ).toBe('tooManyItems');
  expect([moveRangeBound([1, 5], 'first', 2001), moveRangeBound([1, 5], 'last', -1)]).toEqual([
    [2001, 2005],
    [-5, -1],
  ]);
});

test('without the first category, a one-to-one category names the individuals', () => {
  const puzzle = createPuzzle(`${REPEATED}\ncategory Pet: cat, dog, eel, fox`);
  const { categories } = storePuzzle(removeDeclarations(puzzle, [puzzle.categories[0].id]).puzzle);
  expect(categories.map(({ name }) => name)).toEqual(['Pet', 'Team']);
  const sharedOnly = createPuzzle(`${REPEATED}\nattribute Score: 1..3`);
  expect(sharedOnly.categories.map((category) => canRemoveCategory(sharedOnly, category))).toEqual([
    false,
    true,
    true,
  ]);
});

test.each([en, ja])(
  'the roles that are added in $language are recognised, and counted',
  (messages) => {
    const { names } = messages.deduction.setup.roles;
    const basePuzzle = createPuzzle(`attribute ${names.category}: only`);
    const puzzles = [undefined, 2].map((liarCount) =>
      storePuzzle(addRoles(basePuzzle, names, liarCount)),
    );
    expect(puzzles.map((puzzle) => finish(solveDeduction(puzzle, 100)).count)).toEqual([16, 6]);
    expect(findRoles(puzzles[0]).id).toBe(puzzles[0].categories[2].id);
  },
);

function applyRandomEdit(puzzle, random) {
  const { categories } = puzzle;
  const index = 1 + random(categories.length - 1);
  const { items, isAttribute } = categories[index];
  const size = categories[0].items.length;
  const row = random(size);
  const names = Array.from({ length: 1 + random(4) }, () => [`n${index}${random(3)}`]);
  const edits = [
    () => ({ puzzle: addRow(puzzle), droppedClaims: [] }),
    () => ({ puzzle: addItem(puzzle, index), droppedClaims: [] }),
    () => setMultiplicity(puzzle, index, pickRandom(MULTIPLICITIES, random)),
    isAttribute
      ? () => setIntegerRange(puzzle, index, [random(3), 3 + random(3)])
      : () => setHolderCount(puzzle, index, random(items.length), 1 + random(size)),
    size > 1 &&
      (() =>
        removeDeclarations(
          puzzle,
          categories.filter(isOneToOne).map((category) => category.items[row].id),
        )),
    items.length > 1 && (() => removeDeclarations(puzzle, [pickRandom(items, random).id])),
    categories[index].arrangement === 'category' &&
      (() => pasteIntoCategories(puzzle, index, 1 + random(items.length + 1), names, 'New')),
  ];
  return pickRandom(edits.filter(Boolean), random)();
}

test('after any edits the puzzle parses, and has lost only the statements that were reported', () => {
  fc.assert(
    fc.property(wideDeductionPuzzles, fc.nat(), ({ text }, seed) => {
      const random = createRandom(seed);
      let puzzle = parseDeductionPuzzle(text);
      for (let step = 0; step < 5; step++) {
        const { puzzle: editedPuzzle, droppedClaims } = applyRandomEdit(puzzle, random);
        const result = deductionFormat.parse(deductionFormat.print(editedPuzzle));
        // The editor refuses a circle with a gap and holds back mixed units, as without shared items.
        if (['unevenCircle', 'outlierItem'].includes(result.error?.code)) continue;
        const storedPuzzle = unwrap(result);
        expect(storedPuzzle.categories.map(({ items }) => items.length)).toEqual(
          editedPuzzle.categories.map(({ items }) => items.length),
        );
        expect(getActiveStatements(storedPuzzle).length + droppedClaims.length).toBe(
          getActiveStatements(puzzle).length,
        );
        puzzle = storedPuzzle;
      }
    }),
    { numRuns: 40 },
  );
});
