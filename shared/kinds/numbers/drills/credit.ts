import type { PositionWithSolution } from '../../../core/play';
import type { Task } from '../../../core/task';
import type { RuleCredit } from '../../drill-contract';
import type { Expression } from '../expression';
import type { NumbersPuzzle } from '../model';
import { findSolvedTile, numbersRules, type NumbersMove, type NumbersPosition } from '../play';
import { classifySolution } from '../reasoning/strategies';

/** A game has one entry, its answer. */
const ANSWER_ELEMENT = 0;

/** Credits an answer to its own strategy. One that uses every number and misses is charged to that of `solution`. */
export function* creditMove(
  { puzzle, position, solution }: PositionWithSolution<NumbersPuzzle, NumbersPosition, Expression>,
  move: NumbersMove,
): Task<RuleCredit[]> {
  yield;
  const nextPosition = numbersRules.applyMove(puzzle, position, move);
  if (!nextPosition || findSolvedTile(puzzle, position)) return [];
  const solvedTile = findSolvedTile(puzzle, nextPosition);
  if (!solvedTile && !numbersRules.isComplete(puzzle, nextPosition)) return [];
  const rule = classifySolution(solvedTile?.expression ?? solution);
  return [
    { rule, element: ANSWER_ELEMENT, isCorrect: solvedTile !== undefined, skippedEntryCount: 0 },
  ];
}
