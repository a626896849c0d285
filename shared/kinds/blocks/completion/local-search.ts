// A Metropolis search for assignments whose puzzle is solvable, guided by the unsolved cells.
import type { RuleGrade } from '../../../core/explanation';
import { range } from '../../../core/lists';
import { pickRandom, type Random } from '../../../core/random';
import { runWithBudget, type Task } from '../../../core/task';
import { findDifferingCells } from '../diagnostics/ambiguous-cells';
import { getMergeTestRules, MAX_YIELDS_PER_MERGE } from '../generator/goals';
import type { Cell, PuzzleWithSquare } from '../model';
import { applyRulesToFixpoint } from '../reasoning/reasoner';
import { findOtherSolutions } from '../solver/search';
import type { Assignment, AssignmentSpace } from './assignment';

/** The number of moves after which a search that has not lowered its cost is abandoned. */
const MAX_STALLED_MOVES = 300;

/** A move that raises the cost by this fraction of the board is accepted with probability 1/e. */
const TEMPERATURE = 0.03;

/** The number of other solutions from which the ambiguous cells are estimated. */
const MAX_SAMPLED_SOLUTIONS = 8;

/**
 * Returns the cells that the rules of `grade` leave empty or, with no `grade`, those in which other
 * solutions differ. An empty result proves that `puzzle` is unique.
 */
export function* findUnsolvedCells(
  puzzle: PuzzleWithSquare,
  grade: RuleGrade | undefined,
): Task<readonly Cell[]> {
  const cells = range(puzzle.size ** 2);
  if (grade) {
    const { values } = yield* applyRulesToFixpoint(puzzle, getMergeTestRules(grade));
    return cells.filter((cell) => values[cell] === 0);
  }
  const otherSolutions = yield* runWithBudget(
    MAX_YIELDS_PER_MERGE,
    findOtherSolutions(puzzle, MAX_SAMPLED_SOLUTIONS),
  );
  return otherSolutions ? findDifferingCells([puzzle.square, ...otherSolutions]) : cells;
}

function isAccepted(costIncrease: number, cellCount: number, random: Random): boolean {
  const resolution = 2 ** 20;
  return random(resolution) < resolution * Math.exp(-costIncrease / (TEMPERATURE * cellCount));
}

/**
 * Yields each visited puzzle that has no unsolved cell at `grade`, and `undefined` periodically so
 * that the caller can pause it.
 */
export function* searchAssignments(
  space: AssignmentSpace,
  initialAssignment: Assignment,
  grade: RuleGrade | undefined,
  random: Random,
): Task<void, PuzzleWithSquare> {
  const cellCount = space.drawing.size ** 2;
  let assignment = initialAssignment;
  let unsolvedCells: readonly Cell[] = range(cellCount);
  let minCost = Infinity;
  for (let stalledMoveCount = 0; stalledMoveCount < MAX_STALLED_MOVES; stalledMoveCount++) {
    yield;
    const cell = unsolvedCells.length > 0 ? pickRandom(unsolvedCells, random) : random(cellCount);
    const proposal = space.proposeMove(assignment, cell);
    if (!proposal) continue;
    const puzzle = space.toPuzzle(proposal);
    const proposedUnsolvedCells = yield* findUnsolvedCells(puzzle, grade);
    const cost = proposedUnsolvedCells.length;
    if (!isAccepted(cost - unsolvedCells.length, cellCount, random)) continue;
    assignment = proposal;
    unsolvedCells = proposedUnsolvedCells;
    if (cost < minCost) stalledMoveCount = 0;
    minCost = Math.min(minCost, cost);
    if (cost === 0) yield puzzle;
  }
}
