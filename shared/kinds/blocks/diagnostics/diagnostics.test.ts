import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solveByBacktracking, isBlockSatisfied } from '#tests/support/backtrack';
import { listMergedPuzzles } from '#tests/support/block-oracles';
import { listLatinSquares, createPuzzleArbitrary, generatePuzzles } from '#tests/support/blocks';
import { readCaseRecords, readCaseText } from '#tests/support/cases';
import { findMinBy, range } from '../../../core/lists';
import { unwrap } from '../../../core/result';
import { finish, mapProgress } from '../../../core/task';
import { formatClueEntry } from '../clue';
import { withClue } from '../edit';
import { blocksFormat } from '../format';
import { hideOperators } from '../hidden-operators';
import { checkBlocks, solveBlocks } from '../check';
import { computeNeighborhood } from '../lattice';
import { MAX_SOLUTION_COUNT, getBlockIndices } from '../model';
import { findConflict } from './conflict';
import { findCorrections } from './corrections';
import { isImpliedClue } from './implied-sum';
import { getTypoCost } from './typos';

const SQUARES = listLatinSquares(4);
const filterSolutions = (blocks) =>
  SQUARES.filter((square) => blocks.every((block) => isBlockSatisfied(square, block)));
const isFiner = (finePuzzle, coarsePuzzle) =>
  finePuzzle.blocks.every(
    ({ cells }) => new Set(cells.map((cell) => getBlockIndices(coarsePuzzle)[cell])).size === 1,
  );

const ASSERTIONS_BY_VERDICT = {
  unique(puzzle, { walls, solutions }) {
    const expected = listMergedPuzzles(puzzle, solutions[0]).map(({ blocks }) => [
      String(blocks.at(-1).cells),
      filterSolutions(blocks).length === 1,
    ]);
    const blockIndices = getBlockIndices(puzzle);
    const getMergedCells = (edge) =>
      edge.flatMap((cell) => puzzle.blocks[blockIndices[cell]].cells).sort((a, b) => a - b);
    expect(
      walls.map(({ edges, removable }) => [String(getMergedCells(edges[0])), removable]).sort(),
    ).toEqual(expected.sort());
  },

  multiple(puzzle, { count, ambiguousCells, split }) {
    const solutions = filterSolutions(puzzle.blocks);
    expect(count).toBe(Math.min(solutions.length, MAX_SOLUTION_COUNT));
    const varyingCells = range(16).filter((cell) =>
      solutions.some((square) => square[cell] !== solutions[0][cell]),
    );
    expect(ambiguousCells.toSorted((a, b) => a - b)).toEqual(varyingCells);
    expect(filterSolutions(split.blocks)).toEqual([split.square]);
    expect(solutions).toContainEqual(split.square);
    expect(isFiner(split, puzzle)).toBe(true);
  },

  none(puzzle, { conflict, isConflictMinimal, corrections, areCorrectionsComplete }) {
    expect([isConflictMinimal, areCorrectionsComplete]).toEqual([true, true]);
    const blocks = conflict.map((index) => puzzle.blocks[index]);
    expect(filterSolutions(blocks)).toEqual([]);
    for (const index of blocks.keys())
      expect(filterSolutions(blocks.toSpliced(index, 1))).not.toEqual([]);
    for (const { block, clue } of corrections)
      expect(filterSolutions(withClue(puzzle, block, clue).blocks)).toHaveLength(1);
    const operatorFixes = puzzle.blocks.flatMap(({ cells, clue }, block) =>
      (clue && cells.length > 1 ? [...(cells.length === 2 ? '+-*/' : '+*')] : [])
        .map((operator) => ({ block, clue: { ...clue, operator } }))
        .filter((fix) => filterSolutions(withClue(puzzle, block, fix.clue).blocks).length === 1),
    );
    expect(corrections).toEqual(expect.arrayContaining(operatorFixes));
  },
};

test('the diagnostics for each verdict agree with brute force', () => {
  const seenOutcomes = new Set();
  fc.assert(
    fc.property(createPuzzleArbitrary(4, 4), (puzzle) => {
      const report = finish(checkBlocks(puzzle));
      ASSERTIONS_BY_VERDICT[report.verdict](puzzle, report);
      seenOutcomes.add(report.count === MAX_SOLUTION_COUNT ? 'capped' : report.verdict);
    }),
    { numRuns: 400 },
  );
  expect(seenOutcomes.size).toBe(4);
});

test('a miscopied sum is among the corrections', () => {
  for (const puzzle of generatePuzzles(6, { type: 'grade', grade: 'medium' }, 5)) {
    const { clue } = puzzle.blocks[3];
    const { corrections } = finish(
      checkBlocks(withClue(puzzle, 3, { ...clue, value: clue.value + 1n })),
    );
    expect(corrections).toContainEqual({ block: 3, clue });
  }
});

test.each([
  ['a=3 b=3* c=6 d=6', 'c=6* c=5'],
  ['a=3 b=4 c=6 d=6', 'c=5'],
])('the corrections of %s start with the likeliest typos, %s', (clues, expected) => {
  const puzzle = unwrap(blocksFormat.parse(`aab\ncdb\ncdd\n${clues}`));
  const entries = finish(checkBlocks(puzzle)).corrections.map(({ block, clue }) =>
    formatClueEntry(puzzle, { ...puzzle.blocks[block], clue }),
  );
  expect(entries.slice(0, expected.split(' ').length).join(' ')).toBe(expected);
});

test('a transposition costs less than one wrong digit, and that less than two', () => {
  const getCost = (value) => getTypoCost({ operator: '*', value: 126n }, { operator: '*', value });
  expect(getCost(162n)).toBeLessThan(getCost(120n));
  expect(getCost(120n)).toBeLessThan(getCost(140n));
});

test('one split undoes one merge too many, and keeps the author’s answer', () => {
  for (const puzzle of generatePuzzles(5, { type: 'maximal' }, 10)) {
    const getMaxBlockSize = ({ blocks }) => Math.max(...blocks.map(({ cells }) => cells.length));
    const mergedPuzzle = findMinBy(finish(computeNeighborhood(puzzle)).above, getMaxBlockSize);
    const { split } = finish(checkBlocks(mergedPuzzle));
    expect(solveByBacktracking(split)).toEqual([puzzle.square]);
    expect(split.blocks).toHaveLength(puzzle.blocks.length);
  }
});

test('a split never changes a locked block, and fails only if none can work', () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(createPuzzleArbitrary(4, 4), fc.nat(), (unlockedPuzzle, lockBits) => {
      const blocks = unlockedPuzzle.blocks.map((block, i) => ({
        ...block,
        locked: (lockBits >> i) % 2 === 1,
      }));
      const { verdict, solutions, split } = finish(
        checkBlocks({ ...unlockedPuzzle, blocks, square: null }),
      );
      if (verdict !== 'multiple') return;
      const lockedBlocks = blocks.filter((block) => block.locked);
      const lockedCells = lockedBlocks.flatMap(({ cells }) => cells);
      const indistinguishableSolutions = filterSolutions(lockedBlocks).filter((square) =>
        square.every((value, cell) => lockedCells.includes(cell) || value === solutions[0][cell]),
      );
      outcomes.add(split === null);
      expect(split === null).toBe(indistinguishableSolutions.length > 1);
      if (split) expect(split.blocks.filter((block) => block.locked)).toEqual(lockedBlocks);
    }),
  );
  expect(outcomes.size).toBe(2);
});

test('the Hasse diagram’s neighbours and chain are one merge apart', () => {
  fc.assert(
    fc.property(createPuzzleArbitrary(2, 5), (puzzle) => {
      const { above, below, chain } = finish(computeNeighborhood(puzzle));
      const isCoveredBy = (finePuzzle, coarsePuzzle) =>
        finePuzzle.blocks.length === coarsePuzzle.blocks.length + 1 &&
        isFiner(finePuzzle, coarsePuzzle);
      expect(above.filter((neighbor) => isCoveredBy(puzzle, neighbor))).toHaveLength(
        listMergedPuzzles(puzzle, puzzle.square).length,
      );
      expect(below.every((neighbor) => isCoveredBy(neighbor, puzzle))).toBe(true);
      expect(chain.every((neighbor, i) => isCoveredBy(neighbor, chain[i - 1] ?? puzzle))).toBe(
        true,
      );
      expect((chain.at(-1) ?? puzzle).blocks).toHaveLength(puzzle.size ** 2);
    }),
    { numRuns: 60 },
  );
});

test('if two wrong sums cancel out, no single correction is sought, and the conflict spares a clue', () => {
  const { text } = readCaseRecords('blocks/sums.jsonl').find(({ name }) => name === 'n6-nudged-1');
  const puzzle = unwrap(blocksFormat.parse(text));
  const { conflict } = finish(findConflict(puzzle));
  expect(conflict.length).toBeLessThan(puzzle.blocks.length);
  for (const block of puzzle.blocks.keys()) {
    expect(isImpliedClue(puzzle, block)).toBe(true);
    expect(finish(solveBlocks(withClue(puzzle, block, null))).verdict).toBe('none');
  }
  expect(finish(findCorrections(puzzle, conflict))).toEqual({
    corrections: [],
    areCorrectionsComplete: true,
  });
});

const readLongConflict = () =>
  unwrap(blocksFormat.parse(readCaseText('blocks/long-conflict.blocks')));
const keepClues = (puzzle, indices) => ({
  ...puzzle,
  blocks: puzzle.blocks.map((block, index) =>
    indices.includes(index) ? block : { ...block, clue: null },
  ),
});
const hasSolution = (puzzle) => finish(solveBlocks(puzzle)).count > 0;

test('at any budget a conflict is unsatisfiable, and is reported as minimal only if it is', () => {
  const puzzle = readLongConflict();
  const results = [1, 10, 100, Infinity].map((maxYields) =>
    finish(findConflict(puzzle, maxYields)),
  );
  expect(results.map(({ isConflictMinimal }) => isConflictMinimal)).toEqual([
    false,
    false,
    false,
    true,
  ]);
  for (const { conflict } of results) expect(hasSolution(keepClues(puzzle, conflict))).toBe(false);
  const { conflict } = results.at(-1);
  expect(conflict.length).toBeLessThan(results[0].conflict.length);
  for (const index of conflict.keys())
    expect(hasSolution(keepClues(puzzle, conflict.toSpliced(index, 1)))).toBe(true);
});

test('a search for corrections that exceeds its budget is reported as incomplete', () => {
  // With visible sums, the board's total would show that no single correction exists.
  const puzzle = hideOperators(readLongConflict());
  const blockIndices = range(puzzle.blocks.length);
  expect(finish(findCorrections(puzzle, blockIndices, 1)).areCorrectionsComplete).toBe(false);
});

test('an exhaustive check reports the result of the budgets, and then refines it', () => {
  const puzzle = readLongConflict();
  const boundedReport = finish(checkBlocks(puzzle, undefined, { isExhaustive: false }));
  expect(boundedReport.isConflictMinimal).toBe(false);
  const reports = [];
  const finalReport = finish(mapProgress(checkBlocks(puzzle), (report) => reports.push(report)));
  expect(reports).toContainEqual(boundedReport);
  expect(finalReport).toMatchObject({ isConflictMinimal: true, areCorrectionsComplete: true });
});
