import fc from 'fast-check';
import { computeClue, hideOperator } from '#shared/kinds/blocks/clue';
import { createSingleCellPuzzle, toggleWall } from '#shared/kinds/blocks/edit';
import { runBlockTrials } from '#shared/kinds/blocks/generator/generate';
import { generateRandomSquare } from '#shared/kinds/blocks/latin';
import { getEdges } from '#shared/kinds/blocks/model';
import { collectBatch } from '#shared/core/batch';
import { range } from '#shared/core/lists';
import { createRandom } from '#shared/core/random';
import { finish } from '#shared/core/task';
import { enumeratePermutations } from './permutations';

export function listLatinSquares(size) {
  const rows = enumeratePermutations(range(size).map((value) => value + 1));
  const canAppendRow = (square, row) => square.every((value, cell) => value !== row[cell % size]);
  return range(size).reduce(
    (squares) =>
      squares.flatMap((square) =>
        rows.filter((row) => canAppendRow(square, row)).map((row) => [...square, ...row]),
      ),
    [[]],
  );
}

/**
 * Returns an arbitrary of puzzles with every operator, hidden operators, missing clues and occasional wrong clues.
 */
export function createPuzzleArbitrary(minSize, maxSize) {
  return fc
    .tuple(fc.integer({ min: minSize, max: maxSize }), fc.noShrink(fc.nat()))
    .map(([size, seed]) => {
      const random = createRandom(seed);
      const square = generateRandomSquare(size, random);
      const edges = getEdges(size);
      let puzzle = createSingleCellPuzzle(square);
      for (let toggleCount = random(2 * edges.length); toggleCount > 0; toggleCount--) {
        puzzle = toggleWall(puzzle, edges[random(edges.length)]);
      }
      // Hides no operator, a third of them, or all.
      const hiddenLevel = [0, 0, 1, 3][random(4)];
      const blocks = puzzle.blocks.map((block) => {
        const operator = ['+', '+', '+', '*', '-', '/'][random(6)];
        const shownClue = computeClue(operator, block.cells, square) ?? block.clue;
        const clue =
          random(3) < hiddenLevel ? hideOperator(shownClue, block.cells.length) : shownClue;
        const randomOutcome = random(24);
        if (randomOutcome === 0)
          return {
            ...block,
            clue: { ...clue, value: BigInt(random((Number(clue.value) % 50) + 3)) },
          };
        return { ...block, clue: randomOutcome < 6 ? null : clue };
      });
      return { ...puzzle, blocks };
    });
}

export function generateBatch(size, goal, count, { seed = 1, ...overrides } = {}) {
  const options = {
    size,
    goal,
    operators: ['+'],
    noSingles: false,
    symmetry: 'none',
    ...overrides,
  };
  return finish(collectBatch(runBlockTrials, { options, count, seed }));
}

export const generatePuzzles = (...parameters) =>
  generateBatch(...parameters).candidates.map(({ puzzle }) => puzzle);
