import { expect, test } from 'vitest';
import { parseDeductionPuzzle } from '#tests/support/puzzles';
import { finish } from '../../core/task';
import { reindexAssignment } from './assignments';
import { shuffleItems } from './shuffle-items';
import { solveDeduction } from './check';
import { deductionFormat } from './format';

const findSolutions = (puzzle) => finish(solveDeduction(puzzle, 2)).solutions;

const puzzle = parseDeductionPuzzle(`category Child: A, B, C, D
category Pet: cat, dog, owl, rat
ordered Size: tiny, small, big, huge
clue
  A is cat and B is dog and C is owl
  Size(A) < Size(B) and Size(B) < Size(C) and Size(C) < Size(D)`);

test('an answer on the diagonal is moved off it, and stays the same answer', () => {
  const [originalSolution] = findSolutions(puzzle);
  const shuffledPuzzle = parseDeductionPuzzle(
    deductionFormat.print(shuffleItems(puzzle, originalSolution)),
  );
  const [shuffledSolution, secondSolution] = findSolutions(shuffledPuzzle);
  expect(secondSolution).toBeUndefined();
  expect(
    shuffledSolution.map((itemIndices, category) =>
      itemIndices.map((item) => shuffledPuzzle.categories[category].items[item].name),
    ),
  ).toEqual(puzzle.categories.map(({ items }) => items.map(({ name }) => name)));
  expect(reindexAssignment(originalSolution, puzzle.categories, shuffledPuzzle.categories)).toEqual(
    shuffledSolution,
  );
  expect(shuffleItems(shuffledPuzzle, shuffledSolution)).toBeUndefined();
});
