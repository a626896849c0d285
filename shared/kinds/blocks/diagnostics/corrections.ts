import { countSolutions } from '../../../core/kind';
import type { Verdict } from '../../../core/verdict';
import { runRoundRobin, runWithBudget, type Task } from '../../../core/task';
import {
  computeClue,
  computeClueOrSum,
  getApplicableOperators,
  hideOperator,
  isSumBoard,
  satisfiesClue,
  serializeClue,
} from '../clue';
import { withClue } from '../edit';
import { hideOperators } from '../hidden-operators';
import type { BlockPuzzle, Cell, Clue, Square } from '../model';
import { enumerateSolutions } from '../solver/search';
import { getImpliedSum, isImpliedClue } from './implied-sum';
import { getTypoCost } from './typos';

/**
 * The number of solutions, found with one clue removed, from which replacement clues are computed.
 */
const MAX_SAMPLED_SOLUTIONS = 12;

/** The extra cost of a correction that gives a board of sums its only other operator. */
const NEW_OPERATOR_COST = 3;

/** The budget for solving with hidden operators, which can take far longer than solving as sums. */
const MAX_HIDDEN_OPERATOR_YIELDS = 500;

/** A change to one clue that leaves exactly one solution. */
interface Correction {
  readonly block: number;
  readonly clue: Clue;
}

export interface CorrectionList {
  /** The likeliest typo is first. */
  readonly corrections: readonly Correction[];
  /** Whether the search has finished for every clue of the conflict. */
  readonly areCorrectionsComplete: boolean;
}

/** Returns the clues with the operator of `typedClue`, or else a sum, that hold in `square`. */
function listSatisfiedClues(typedClue: Clue, cells: readonly Cell[], square: Square): Clue[] {
  if (typedClue.operator === '?')
    return getApplicableOperators(cells.length).flatMap(
      (operator) => hideOperator(computeClue(operator, cells, square), cells.length) ?? [],
    );
  const clue = computeClueOrSum(typedClue.operator, cells, square);
  return clue ? [clue] : [];
}

/** Returns the number of `typedClue` with each other operator that could give it a solution. */
function listOperatorChanges(typedClue: Clue, cellCount: number): Clue[] {
  if (cellCount === 1 || typedClue.operator === '?') return [];
  return getApplicableOperators(cellCount)
    .filter((operator) => operator !== typedClue.operator)
    .map((operator) => ({ ...typedClue, operator }));
}

/** A correction, with a cost that is lower the more likely it is the intended clue. */
interface RankedCorrection extends Correction {
  readonly cost: number;
}

function* findBlockCorrections(puzzle: BlockPuzzle, block: number): Task<RankedCorrection[]> {
  const { cells, clue: typedClue } = puzzle.blocks[block];
  if (!typedClue || isImpliedClue(puzzle, block)) return [];
  // If every solution gives the block the same sum, two tell as much as more.
  const isSumFixed = typedClue.operator === '+' && getImpliedSum(puzzle, block) !== undefined;
  const sampleLimit = isSumFixed ? 2 : MAX_SAMPLED_SOLUTIONS;
  const { solutions } = yield* countSolutions<Square>(
    enumerateSolutions(withClue(puzzle, block, null)),
    sampleLimit,
    sampleLimit,
  );

  function* hasUniqueSolution(clue: Clue): Task<boolean> {
    const sampledCount = solutions.filter((square) => satisfiesClue(clue, cells, square)).length;
    if (sampledCount > 1 || solutions.length < sampleLimit) return sampledCount === 1;
    const { verdict } = yield* countSolutions(enumerateSolutions(withClue(puzzle, block, clue)), 2);
    return verdict === 'unique';
  }

  const clues = [
    ...listOperatorChanges(typedClue, cells.length),
    ...solutions.flatMap((square) => listSatisfiedClues(typedClue, cells, square)),
  ];
  const corrections: RankedCorrection[] = [];
  for (const clue of new Map(
    clues.map((candidate) => [serializeClue(candidate), candidate]),
  ).values()) {
    if (!(yield* hasUniqueSolution(clue))) continue;
    const addsOperator = clue.operator !== '+' && isSumBoard(puzzle);
    const cost = getTypoCost(typedClue, clue) + (addsOperator ? NEW_OPERATOR_COST : 0);
    corrections.push({ block, clue, cost });
  }
  return corrections;
}

/** @param lists The corrections of each block, or `undefined` if its search has not finished. */
const rankCorrections = (lists: readonly (RankedCorrection[] | undefined)[]): CorrectionList => ({
  corrections: lists
    .flatMap((list) => list ?? [])
    .sort((a, b) => a.cost - b.cost)
    .map(({ block, clue }) => ({ block, clue })),
  areCorrectionsComplete: !lists.includes(undefined),
});

/**
 * Returns the single-clue changes that make `puzzle` unique and are found within `maxYields`, and
 * yields those found so far. Any such change must affect a block of `conflict`, so only those are
 * tested.
 */
export function* findCorrections(
  puzzle: BlockPuzzle,
  conflict: readonly number[],
  maxYields = Infinity,
): Task<CorrectionList, CorrectionList> {
  const tasks = conflict.map((block) => findBlockCorrections(puzzle, block));
  let latestList = rankCorrections(tasks.map(() => undefined));
  let yieldCount = 0;
  for (const lists of runRoundRobin(tasks)) {
    if (lists) latestList = rankCorrections(lists);
    else yieldCount++;
    if (yieldCount > maxYields) break;
    yield lists && latestList;
  }
  return latestList;
}

/**
 * Returns the verdict of `puzzle` with every operator hidden, or `undefined` unless all its clues
 * are bare numbers and a solution is then found within the budget.
 */
export function* solveWithHiddenOperators(puzzle: BlockPuzzle): Task<Verdict | undefined> {
  if (!isSumBoard(puzzle)) return undefined;
  const solutionCount = yield* runWithBudget(
    MAX_HIDDEN_OPERATOR_YIELDS,
    countSolutions(enumerateSolutions(hideOperators(puzzle)), 2),
  );
  return solutionCount?.count ? solutionCount.verdict : undefined;
}
