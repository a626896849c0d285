// Random block puzzles, drawn from the benchmark's seed.
import { collectBatch } from '#shared/core/batch';
import { range } from '#shared/core/lists';
import { pickRandom, toShuffled } from '#shared/core/random';
import { finish } from '#shared/core/task';
import { computeClue } from '#shared/kinds/blocks/clue';
import { createSingleCellPuzzle, toggleWall, withClue } from '#shared/kinds/blocks/edit';
import { runBlockTrials } from '#shared/kinds/blocks/generator/generate';
import type { BlockGeneratorOptions, Goal } from '#shared/kinds/blocks/generator/options';
import { hideOperators } from '#shared/kinds/blocks/hidden-operators';
import { generateRandomSquare } from '#shared/kinds/blocks/latin';
import { listMerges } from '#shared/kinds/blocks/lattice';
import {
  findRegions,
  getBlockIndices,
  getBlockLabel,
  getEdges,
  getRow,
  OPERATORS,
  type BlockPuzzle,
  type Cell,
  type Operator,
  type PuzzleWithSquare,
} from '#shared/kinds/blocks/model';
import { random, readCaseText, SEED } from './inputs';

interface RecordedCase {
  readonly text: string;
  readonly peer_ms: number;
}

export const readRecordedCases = (): RecordedCase[] =>
  readCaseText('blocks/sums.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as RecordedCase);

export const createSumOptions = (size: number, goal: Goal): BlockGeneratorOptions => ({
  size,
  goal,
  operators: ['+'],
  noSingles: false,
  symmetry: 'none',
});

export function generateMaximalPuzzles(size: number, count: number): PuzzleWithSquare[] {
  const request = { options: createSumOptions(size, { type: 'maximal' }), count, seed: SEED };
  return finish(collectBatch(runBlockTrials, request)).candidates.map(
    ({ puzzle }) => puzzle as PuzzleWithSquare,
  );
}

/** Returns `puzzle` with `amount` added to the clue of the block at `index`. */
function addToClue<P extends BlockPuzzle>(puzzle: P, index: number, amount: number): P {
  const { clue } = puzzle.blocks[index];
  return withClue(puzzle, index, clue && { ...clue, value: clue.value + BigInt(amount) });
}

/** Moves 1 from a random clue to a neighbor's, so that the board's total does not reveal the error. */
function transferUnit(puzzle: PuzzleWithSquare): PuzzleWithSquare {
  const [edge] = pickRandom(listMerges(puzzle), random).edges;
  const [firstIndex, secondIndex] = edge.map((cell) => getBlockIndices(puzzle)[cell]);
  return addToClue(addToClue(puzzle, firstIndex, 1), secondIndex, -1);
}

/**
 * Returns maximal partitions, each followed by a copy with one merge, which has several solutions,
 * and by a copy with two wrong clues, which may have none.
 */
export const generateNearMaximalPuzzles = (size: number, count: number): PuzzleWithSquare[] =>
  generateMaximalPuzzles(size, count).flatMap((puzzle) => [
    puzzle,
    pickRandom(listMerges(puzzle), random).merged,
    transferUnit(puzzle),
  ]);

const OPERATOR_SETS: readonly (readonly Operator[])[] = [['+'], ['+', '*'], ['*'], OPERATORS];

/** Returns a random partition of a random square, which may be unique or not. */
function drawPartition(size: number): PuzzleWithSquare {
  const meanBlockSize = 1.5 + random(size < 10 ? 18 : 12) / 10;
  const maxBlockSize = 3 + random(size < 10 ? 4 : 2);
  let puzzle = createSingleCellPuzzle(generateRandomSquare(size, random));
  for (const edge of toShuffled(getEdges(size), random)) {
    if (puzzle.blocks.length * meanBlockSize <= size ** 2) break;
    const blockIndices = getBlockIndices(puzzle);
    const [first, second] = edge.map((cell) => puzzle.blocks[blockIndices[cell]].cells);
    if (first !== second && first.length + second.length <= maxBlockSize)
      puzzle = toggleWall(puzzle, edge);
  }
  return puzzle;
}

function drawClues(puzzle: PuzzleWithSquare): PuzzleWithSquare {
  const operators = pickRandom(OPERATOR_SETS, random);
  const blocks = puzzle.blocks.map((block) => {
    const clues = operators.flatMap(
      (operator) => computeClue(operator, block.cells, puzzle.square) ?? [],
    );
    return block.cells.length > 1 ? { ...block, clue: pickRandom(clues, random) } : block;
  });
  return { ...puzzle, blocks };
}

/** Each is applied to one puzzle in four. */
const MUTATIONS: readonly ((puzzle: PuzzleWithSquare) => PuzzleWithSquare)[] = [
  transferUnit,
  (puzzle) => addToClue(puzzle, random(puzzle.blocks.length), 1 + random(3)),
  (puzzle) =>
    range(1 + random(3)).reduce(
      (editedPuzzle) => withClue(editedPuzzle, random(puzzle.blocks.length), null),
      puzzle,
    ),
  hideOperators,
  (puzzle) => ({ ...puzzle, shadedCells: range(puzzle.size ** 2).filter(() => random(4) === 0) }),
];

/** Returns a board such as an author draws: any operators, givens, `?` clues and wrong clues. */
export function drawOrdinaryPuzzle(size: number): BlockPuzzle {
  const puzzle = MUTATIONS.reduce(
    (editedPuzzle, mutate) => (random(4) === 0 ? mutate(editedPuzzle) : editedPuzzle),
    drawClues(drawPartition(size)),
  );
  return { ...puzzle, square: null };
}

/** Returns a board whose blocks are one to three whole rows, and so has very many solutions. */
export function drawStripedPuzzle(size: number): BlockPuzzle {
  const height = 1 + random(3);
  const getStripe = (cell: Cell): number => Math.floor(getRow(cell, size) / height);
  const square = generateRandomSquare(size, random);
  const blocks = findRegions(size, (a, b) => getStripe(a) === getStripe(b)).map((cells, index) => ({
    label: getBlockLabel(index),
    cells,
    clue: computeClue('+', cells, square),
  }));
  return { ...createSingleCellPuzzle(square), blocks, square: null };
}
