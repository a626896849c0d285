import { err, ok, unwrap } from '../../core/result';
import { ignoreProgress } from '../../core/task';
import type { KindEngine } from '../contract';
import { findContinuation } from './diagnostics/continuation';
import type { NumbersTypes } from './definition';
import { creditMove } from './drills/credit';
import { drillJudge } from './drills/judge';
import { isOperation, serializeExpression } from './expression';
import { createJoinMove, findSolvedTile, type NumbersMove } from './play';
import { progressMeter } from './progress-meter';
import { explainNumbers, explainSolution, createSolutionSteps } from './reasoning/explain';
import { describeLocation, narrateSteps } from './reasoning/narrate';
import type { Step } from './reasoning/step';
import { NumbersSolver } from './solver/solver';
import { assignTilesToLeaves, getCombinedExpressions, solveFromTiles } from './tile-search';

/** Any solution is accepted, so a mistake is a move after which the target is unreachable. */
export const numbersEngine: KindEngine<NumbersTypes> = {
  *solve(puzzle) {
    const solution = yield* findContinuation({ puzzle, subexpressions: [] });
    return solution ? ok(solution) : err('none');
  },
  *ratePuzzle(puzzle) {
    return (yield* ignoreProgress(new NumbersSolver(puzzle).ratePuzzle(puzzle.target))).rating;
  },
  isSolved: ({ puzzle, position }) => findSolvedTile(puzzle, position) !== undefined,

  *findMistakes(state) {
    const { puzzle, position } = state;
    if (getCombinedExpressions(position).length === 0 || numbersEngine.isSolved(state)) return [];
    if (yield* solveFromTiles(puzzle, position, 0)) return [];
    return position.flatMap(({ expression }, tileIndex) =>
      isOperation(expression) ? tileIndex : [],
    );
  },

  *explain({ puzzle, position }) {
    const solution =
      getCombinedExpressions(position).length > 0 && (yield* solveFromTiles(puzzle, position));
    if (solution) return explainSolution(puzzle, solution);
    const explanation = unwrap(yield* explainNumbers(puzzle));
    return explanation;
  },

  /** Returns the step for each operation on the path from the root to the first `direct` step. */
  *findHint({ puzzle, position }) {
    const solution = yield* solveFromTiles(puzzle, position);
    const steps = solution ? createSolutionSteps(solution) : [];
    const firstDirectIndex = steps.findIndex(({ rule }) => rule === 'direct');
    return steps.slice(0, Math.max(firstDirectIndex, 0) + 1);
  },

  describeSteps({ puzzle, position }, steps, messages) {
    const solution = steps.flatMap((step) => ('operation' in step ? step.operation : [])).at(0);
    const tileIndexByPath = solution && assignTilesToLeaves(solution, puzzle, position);
    /** For each remaining tile, its index in `position`. */
    const remainingIndices = [...position.keys()];
    function createMoves(step: Step): NumbersMove[] {
      if (step.rule !== 'direct') return [];
      const [left, right] = ['l', 'r'].map((side) =>
        remainingIndices.indexOf(tileIndexByPath?.get(step.path + side) ?? -1),
      );
      if (left < 0 || right < 0) return [];
      remainingIndices.splice(Math.max(left, right), 1);
      return [createJoinMove(left, step.operation.operator, right)];
    }
    return narrateSteps(steps, messages.numberSteps).map((narration, index) => {
      const step = steps[index];
      const locationText = describeLocation(step, messages);
      // The steps work backwards from the target, so the last one is about the innermost subgoal.
      const opensHint = index === 0;
      // Highlighting the tiles would reveal the step.
      return { ...narration, locationText, opensHint, elements: [], moves: createMoves(step) };
    });
  },

  /** A new tile that no solution uses has the effect `neutral`: it is not a mistake. */
  *reviewChange(previousPosition, { puzzle, position }) {
    const previousTexts = new Set(
      previousPosition.map(({ expression }) => serializeExpression(expression)),
    );
    const subexpressions = getCombinedExpressions(position).filter(
      (subexpression) => !previousTexts.has(serializeExpression(subexpression)),
    );
    const isInSolution =
      subexpressions.length > 0 &&
      (puzzle.rules.useAll || (yield* findContinuation({ puzzle, subexpressions }, 0)));
    return { effect: isInSolution ? 'right' : 'neutral' };
  },

  creditMove,
  drillJudge,
  progressMeter,

  /** A further join in an unsolvable position is the same mistake; a typed answer is a new one. */
  attributeMistake: (move, previousCheckedPosition) =>
    previousCheckedPosition.errors.length === 0 || move.type === 'type'
      ? { otherErrors: [] }
      : undefined,
};
