// Generated puzzles with shared items or testimony, checked by enumerating every assignment.
import { describe, expect, test } from 'vitest';
import { isEarlyKanji } from '#tests/support/early-kanji';
import { computeCartesianProduct, enumeratePermutations } from '#tests/support/permutations';
import { collectBatch } from '../../../core/batch';
import { LANGUAGES } from '../../../core/language';
import { range, uniqueBy } from '../../../core/lists';
import { unwrap } from '../../../core/result';
import { finish } from '../../../core/task';
import { explainDeduction } from '../check';
import { deductionFormat } from '../format';
import { ClueParser } from '../language/parser/clue-parser';
import { getActiveStatements, getListedItems } from '../model';
import { isOneToOne, listItemCopies } from '../multiplicity';
import { findTestimony } from '../testimony';
import { matchClaims } from '../wording/mismatch';
import { runDeductionTrials } from './generate';
import { CLUE_TYPES } from './options';

function generateBatch(setting, { count = 1, seed = 1, ...overrides }) {
  const options = { setting, language: 'en', clueTypes: CLUE_TYPES, decoys: 0, ...overrides };
  return finish(collectBatch(runDeductionTrials, { options, count, seed }));
}

const generatePuzzles = (setting, request) =>
  generateBatch(setting, request).candidates.map(({ puzzle }) =>
    unwrap(deductionFormat.parse(deductionFormat.print(puzzle))),
  );

/** Returns every assignment, as a list of the item ids of each individual. */
function listAssignments({ categories: [names, ...categories] }) {
  const rowLists = categories.map((category) =>
    category.isAttribute
      ? computeCartesianProduct(names.items.map(() => category.items.map(({ id }) => id)))
      : uniqueBy(enumeratePermutations(listItemCopies(category).map(({ id }) => id)), String),
  );
  return computeCartesianProduct(rowLists).map((rows) =>
    names.items.map(({ id }, individual) => [id, ...rows.map((row) => row[individual])]),
  );
}

/** Evaluates the statements that the clue types `identity` and `choice` and testimony use. */
function evaluateStatement(statement, individuals, puzzle) {
  const evaluatePart = (part) => evaluateStatement(part, individuals, puzzle);
  const listMembers = (set) =>
    individuals.filter((ids) => getListedItems(set, [])?.some((id) => ids.includes(id)) ?? true);
  const listMatches = ({ subject, negated, target }) =>
    listMembers(subject).map((member) => listMembers(target).includes(member) !== negated);
  switch (statement.type) {
    case 'is':
      return listMatches(statement).every(Boolean);
    case 'count': {
      const count = listMatches(statement.of).filter(Boolean).length;
      return statement.relation === '=' ? count === statement.amount : count >= statement.amount;
    }
    case 'same': {
      const index = puzzle.categories.findIndex(({ id }) => id === statement.category);
      const [first, second] = statement.items.map((id) => listMembers({ type: 'item', id })[0]);
      return first[index] === second[index];
    }
    case 'are':
      return (
        listMembers(statement.left).length === 2 &&
        String(listMembers(statement.left)) === String(listMembers(statement.right))
      );
    case 'not':
      return !evaluatePart(statement.part);
    case 'iff':
    case 'either':
      return (new Set(statement.parts.map(evaluatePart)).size === 1) === (statement.type === 'iff');
    default:
      throw new Error(`The statement type ${statement.type} is not expected.`);
  }
}

function expectUniqueAndMinimal(puzzle, grade) {
  const failedCardLists = listAssignments(puzzle).map((individuals) =>
    puzzle.cards.flatMap(({ claims }, index) =>
      claims.every(({ statement }) => evaluateStatement(statement, individuals, puzzle))
        ? []
        : index,
    ),
  );
  expect(failedCardLists.filter(({ length }) => length === 0)).toHaveLength(1);
  const neededCards = failedCardLists.filter(({ length }) => length === 1).flat();
  expect(new Set(neededCards)).toEqual(new Set(range(puzzle.cards.length)));
  expect(unwrap(finish(explainDeduction(puzzle)))).toMatchObject({ grade, guesses: 0 });
}

function expectReadableCards(puzzle) {
  const parser = new ClueParser(puzzle);
  for (const { text, claims } of puzzle.cards) {
    const result = parser.parse(text);
    const matches = result.ok
      ? result.value.map((reading) => finish(matchClaims(puzzle, claims, reading.claims)))
      : [];
    expect(new Set(matches), text).toEqual(new Set([true]));
  }
}

describe.each(LANGUAGES)('in %s', (language) => {
  test.each([
    ['liars', 3, 1, 'hard', 'child'],
    ['liars', 4, 3, 'hard', 'junior'],
    ['liars', 5, 2, 'expert', 'adult'],
    ['knights', 4, 0, 'easy', 'child'],
    ['knights', 4, 0, 'hard', 'junior'],
    ['knights', 6, 0, 'expert', 'adult'],
  ])(
    '%s with %i speakers and %i liars is %s for a %s',
    (type, speakers, liars, grade, readingLevel) => {
      const puzzles = generatePuzzles(
        { type, speakers, liars },
        { language, grade, readingLevel, count: 2 },
      );
      expect(puzzles).toHaveLength(2);
      for (const puzzle of puzzles) {
        expectUniqueAndMinimal(puzzle, grade);
        expectReadableCards(puzzle);
        const speakerIds = getActiveStatements(puzzle).flatMap(
          (statement) => findTestimony(statement, puzzle)?.speaker ?? [],
        );
        expect(new Set(speakerIds).size).toBe(grade === 'easy' ? speakers - 1 : speakers);
      }
    },
  );

  test.each([
    ['repeated', 'school', 3, 'easy'],
    ['repeated', 'cafe', 2, 'hard'],
    ['attribute', 'picnic', 2, 'easy'],
    ['attribute', 'flats', 3, 'hard'],
  ])('a %s puzzle from %s with %i categories is %s', (type, theme, categories, grade) => {
    const request = { language, grade, clueTypes: ['identity', 'choice'], count: 2 };
    const puzzles = generatePuzzles({ type, theme, categories, items: 4 }, request);
    expect(puzzles).toHaveLength(2);
    for (const puzzle of puzzles) {
      expectUniqueAndMinimal(puzzle, grade);
      expectReadableCards(puzzle);
      const sharedCategories = puzzle.categories.filter((category) => !isOneToOne(category));
      expect(sharedCategories.map(({ isAttribute = false }) => isAttribute)).toEqual([
        type === 'attribute',
      ]);
    }
  });
});

test('an author’s shared categories are kept, and compared by value', () => {
  const own = unwrap(
    deductionFormat.parse(
      'category Kid: Ana, Bo, Cy, Di\ncategory Team: red, red, blue, blue\nattribute Score: 1..3',
    ),
  );
  const [puzzle] = generatePuzzles({ own }, { grade: 'easy' });
  expect(puzzle.categories).toEqual(own.categories);
  expect(unwrap(finish(explainDeduction(puzzle)))).toMatchObject({ grade: 'easy', guesses: 0 });
  expect(puzzle.intro).toMatch(
    /^Exactly two of them are on the red team and the other two are on the blue team\. Each \w+ .*1, 2 or 3.* may have the same score\.$/,
  );
});

test('a seed gives the same liar puzzles, whose story states the rules', () => {
  const request = { grade: 'hard', count: 2 };
  const [liars, knights] = ['liars', 'knights'].map((type) => ({ type, speakers: 4, liars: 1 }));
  expect(generatePuzzles(liars, request)).toEqual(generatePuzzles(liars, request));
  expect(generatePuzzles(liars, request)[0].intro).toContain(
    'three of them are telling the truth and one is lying.',
  );
  expect(generatePuzzles(knights, request)[0].intro).toContain(
    'A knight always tells the truth. A knave always lies.',
  );
});

test.each(['liars', 'knights'])('a child’s Japanese puzzle of %s has only early kanji', (type) => {
  const request = { language: 'ja', grade: 'hard', readingLevel: 'child', count: 2 };
  const text = generatePuzzles({ type, speakers: 4, liars: 1 }, request)
    .map(deductionFormat.print)
    .join();
  expect(text.match(/\p{sc=Han}/gu).filter((kanji) => !isEarlyKanji(kanji))).toEqual([]);
});

test.each([
  ['speakerCount', { type: 'knights', speakers: 8 }, 'hard'],
  ['liarCount', { type: 'liars', speakers: 6, liars: 3 }, 'expert'],
  ['liarGrade', { type: 'liars', speakers: 4, liars: 1 }, 'expert'],
  ['liarGrade', { type: 'knights', speakers: 4 }, 'medium'],
])('the error %s is reported for %j at the grade %s', (code, setting, grade) => {
  expect(JSON.stringify(generateBatch(setting, { grade }))).toContain(`"code":"${code}"`);
});
