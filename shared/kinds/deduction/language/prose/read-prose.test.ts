import { describe, expect, test } from 'vitest';
import { readCaseText } from '#tests/support/cases';
import { formatParseError } from '#tests/support/parse-errors';
import { PROSE_ANSWERS } from '#tests/support/prose';
import { unwrap } from '../../../../core/result';
import { finish } from '../../../../core/task';
import { solveDeduction } from '../../check';
import { deductionFormat } from '../../format';
import { getSolutionNames } from '../../model';
import { findMismatches } from '../../wording/mismatch';
import { chooseReading, setDraftSense } from './edit-draft';
import { readProse } from './read-prose';
import { splitProse } from './split-prose';

const NAMES = 'Name: Ana, Bo, Cy';

const createDraft = (story, lists, ...clues) =>
  unwrap(splitProse([story, '', lists, '', ...clues.map((clue) => `- ${clue}`)].join('\n')));
const readDraft = (draft) => unwrap(finish(readProse(draft)));
const readParts = (...parts) => readDraft(createDraft(...parts));
const getStatuses = ({ clues }) => clues.map(({ status }) => status);

/** Returns the last category's item for each individual, if the solution is unique. */
function solveLastCategory({ puzzle }) {
  const { verdict, solutions } = finish(solveDeduction(puzzle));
  if (verdict !== 'unique') return verdict;
  return getSolutionNames(puzzle.categories, solutions[0])
    .map((row) => row.at(-1))
    .join(' ');
}

test.each(Object.keys(PROSE_ANSWERS))(
  '%s has the solution of its key, also once it is stored',
  (name) => {
    const result = readDraft(unwrap(splitProse(readCaseText(`prose/${name}.txt`))));
    const puzzle = unwrap(deductionFormat.parse(deductionFormat.print(result.puzzle)));
    const { verdict, solutions } = finish(solveDeduction(puzzle));
    expect(new Set(getStatuses(result))).toEqual(new Set(['read']));
    expect(verdict).toBe('unique');
    expect(getSolutionNames(puzzle.categories, solutions[0])).toEqual(
      PROSE_ANSWERS[name].solution.map(Object.values),
    );
    expect(finish(findMismatches(puzzle))).toEqual([]);
  },
);

describe('arrangements', () => {
  test.each([
    ['', 'Price: $2, $3, $4', 'Ana paid $2.', 'ordered'],
    ['', '曜日：月曜日、火曜日、水曜日', 'Anaは月曜日だ。', 'ordered'],
    ['', 'People: 50, 75, 100', 'Ana is not Bo.', 'ordered'],
    ['', 'Child: April, May, June', 'Ana is not Bo.', 'category'],
    ['', 'Time: 1 pm, 13:00, 2 pm', 'Ana is not Bo.', 'category'],
    ['', 'Room: library, study, cellar', 'Ana is next to Bo.', 'category'],
    ['', 'Size: small, medium, large', 'Ana is small.', 'category'],
    ['', 'Size: small, medium, large', 'Ana is larger than Bo.', 'ordered'],
    ['They sit at a round table.', 'Seat: 1, 2, 3', 'Ana sits in seat 1.', 'circular'],
    ['３人が円卓を囲んだ。', '席：1番、2番、3番', 'Anaは1番だ。', 'circular'],
    ['They sit at a round table.', 'Age: 7, 8, 9', 'Ana is 7.', 'ordered'],
  ])('%j with %j and %j is %s', (story, list, clue, arrangement) => {
    const { puzzle } = readParts(story, `${NAMES}\n${list}`, clue);
    expect(puzzle.categories[1].arrangement).toBe(arrangement);
  });

  test('words keep their own order, however they are listed', () => {
    const result = readParts(
      '',
      `${NAMES}\nSize: large, small, medium`,
      'Ana is larger than Bo.',
      'Bo is larger than Cy.',
    );
    expect(solveLastCategory(result)).toBe('large medium small');
  });

  test('the author’s arrangement overrides the inferred one', () => {
    const draft = createDraft('', `${NAMES}\nAge: 7, 8, 9`, 'Ana is 7.');
    const categories = draft.categories.with(1, {
      ...draft.categories[1],
      arrangement: 'category',
    });
    expect(readDraft({ ...draft, categories }).puzzle.categories[1].arrangement).toBe('category');
  });

  test('a comparison that no category holds has a hidden scale', () => {
    const clues = [
      'Ana is taller than the cat owner.',
      'The cat owner is taller than Bo.',
      'Ana does not have the dog.',
    ];
    const result = readParts('', `${NAMES}\nPet: cat, dog, fish`, ...clues);
    expect(result.puzzle.scales.map(({ name }) => name)).toEqual(['height']);
    expect(solveLastCategory(result)).toBe('fish dog cat');
  });
});

describe('senses', () => {
  test.each([
    ['They took part in a quiz.', 'read'],
    ['They played golf after the quiz.', 'ambiguous'],
  ])('with the story %j, “beat” on a score is %s', (story, status) => {
    const result = readParts(story, `${NAMES}\nScore: 70, 72, 74`, 'Ana beat Bo.');
    expect(getStatuses(result)).toEqual([status]);
  });

  const SHELVES = `${NAMES}\nShelf: 1, 2, 3`;
  const ABOVE_CLUES = ['Ana is above Bo.', 'Cy is below Bo.'];

  test.each([
    ['Shelf 1 is at the top.', '1 2 3'],
    ['The shelves are numbered 1 (bottom) to 3 (top).', '3 2 1'],
    ['The shelves are numbered from top to bottom.', '1 2 3'],
    ['The shelves are numbered 3 down to 1 from top to bottom.', '3 2 1'],
    ['The shelves are numbered 1 (lowest) through 3 (highest).', '3 2 1'],
    ['The top shelf is number 3.', '3 2 1'],
  ])('the story %j fixes the direction', (story, solution) => {
    const result = readParts(story, SHELVES, ...ABOVE_CLUES);
    expect(solveLastCategory(result)).toBe(solution);
    expect(result.senses).toMatchObject([
      { source: 'story', measure: 'Shelf', clueIndices: [0, 1] },
    ]);
  });

  test.each([
    ['席は左から順に1番、2番、3番です。', '1番 2番 3番'],
    ['席は右から順に1番、2番、3番です。', '3番 2番 1番'],
  ])('the story %j fixes left and right', (story, solution) => {
    const clues = ['AnaはBoより左にいる。', 'CyはBoより右にいる。'];
    expect(solveLastCategory(readParts(story, `${NAMES}\n席：1番、2番、3番`, ...clues))).toBe(
      solution,
    );
  });

  test('a word stays ambiguous if both of its senses have a solution, until the author chooses once', () => {
    const draft = createDraft('', SHELVES, ...ABOVE_CLUES);
    const result = readDraft(draft);
    expect(getStatuses(result)).toEqual(['ambiguous', 'ambiguous']);
    expect(result.puzzle.cards).toMatchObject([
      { isDraft: true, claims: [] },
      { isDraft: true, claims: [] },
    ]);
    const solutions = [0, 1].map((index) =>
      solveLastCategory(readDraft(chooseReading(draft, result, 0, index))),
    );
    expect(solutions.sort()).toEqual(['1 2 3', '3 2 1']);
  });

  test.each([
    ['Ana is on shelf 1.', 'less', '1 2 3'],
    ['Ana is on shelf 3.', 'more', '3 2 1'],
  ])('%j leaves one sense, which the author can reverse', (clue, direction, solution) => {
    const draft = createDraft('', SHELVES, ...ABOVE_CLUES, clue);
    const result = readDraft(draft);
    expect(solveLastCategory(result)).toBe(solution);
    expect(result.senses).toMatchObject([
      { word: 'above', direction, source: 'solver', clueIndices: [0, 1] },
    ]);
    const reversedSense = {
      ...result.senses[0],
      direction: direction === 'more' ? 'less' : 'more',
    };
    const reversedResult = readDraft(setDraftSense(draft, reversedSense));
    expect(solveLastCategory(reversedResult)).toBe('none');
    expect(reversedResult.senses).toMatchObject([{ source: 'author' }]);
  });

  test('the solver reverses neither a clear word nor the story', () => {
    expect(
      solveLastCategory(
        readParts('', `${NAMES}\nAge: 7, 8, 9`, 'Ana is older than Bo.', 'Ana is 7.'),
      ),
    ).toBe('none');
    expect(
      solveLastCategory(
        readParts('Shelf 1 is at the top.', SHELVES, ...ABOVE_CLUES, 'Ana is on shelf 3.'),
      ),
    ).toBe('none');
  });
});

test('assumptions are switched off if they alone leave no solution', () => {
  const lists = `${NAMES}\nPet: cat, dog, fish\nAge: 7, 8, 9`;
  const neither = 'Neither Ana nor the cat owner is 7.';
  expect(readParts('', lists, neither).puzzle.useAssumptions).toBe(true);
  expect(readParts('', lists, neither, 'Ana has the cat.').puzzle.useAssumptions).toBe(false);
});

test.each([
  ['Pet: cat, dog', '4:1: “Pet” has 2 items, but “Name” has 3.'],
  ['Name: red, blue, green', '4:1: The name “Name” is already in use.'],
])('the invalid category %j is reported at its line', (list, message) => {
  const draft = createDraft('Pets', `${NAMES}\n${list}`, 'Ana has the cat.');
  expect(formatParseError(finish(readProse(draft)))).toContain(message);
});

test.each([
  ['はるは ねこを かって います。', 'child'],
  ['はるはねこをかっています。', undefined],
])('an import with the clue %s has the reading level %s', (clue, expectedLevel) => {
  const { puzzle } = readParts('ペット', '名前：はる、あき、ふゆ\nペット：ねこ、いぬ、かめ', clue);
  expect(puzzle.readingLevel).toBe(expectedLevel);
});
