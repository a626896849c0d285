import { createExplanation, type Explanation, type Rating } from '../../../core/explanation';
import type { Task } from '../../../core/task';
import type { BlockPuzzle, Square } from '../model';
import { findCaseSplit } from './case-split';
import { pruneSteps } from './prune';
import { Reasoner } from './reasoner';
import { CandidateGrid } from './candidate-grid';
import { getCitedBlocks, RULE_NAMES, RULES, type Rule, type Step } from './step';

function* applyRules(reasoner: Reasoner, targetEmptyCount = 0): Task<Step[]> {
  const steps: Step[] = [];
  while (reasoner.grid.emptyCount > targetEmptyCount) {
    const step = reasoner.applyNextStep();
    if (!step) break;
    steps.push(step);
    yield;
  }
  return steps;
}

/** Returns the steps required to reduce `initialGrid` to `targetEmptyCount` empty cells. */
function* deriveSteps(
  initialGrid: CandidateGrid,
  solution: Square,
  targetEmptyCount: number,
): Task<Step[]> {
  const grid = initialGrid.copy();
  const reasoner = new Reasoner(grid, RULE_NAMES);
  const steps = yield* applyRules(reasoner, targetEmptyCount);
  while (grid.emptyCount > targetEmptyCount) {
    const splitSteps = yield* findCaseSplit(grid, solution);
    for (const step of splitSteps) if (!step.supposed) grid.apply(step);
    steps.push(...splitSteps, ...(yield* applyRules(reasoner, targetEmptyCount)));
  }
  return deferOperatorSteps(dropUnusedSteps(initialGrid, steps));
}

/**
 * Moves each step that deduces an operator to just before the first step, or the case, that uses
 * it. The step stays valid, because candidates are only ever removed.
 */
function deferOperatorSteps(steps: readonly Step[]): Step[] {
  function getSortKey({ deducedOperator, supposed }: Step, index: number): number {
    if (!deducedOperator || supposed) return index;
    const useIndex = steps.findIndex(
      ({ reason }, i) => i > index && getCitedBlocks(reason).includes(deducedOperator.block),
    );
    return steps.findLastIndex((step, i) => i < useIndex && !step.supposed) + 0.5;
  }
  return steps
    .map((step, index) => ({ step, key: getSortKey(step, index) }))
    .sort((a, b) => a.key - b.key)
    .map(({ step }) => step);
}

const dropUnusedSteps = (initialGrid: CandidateGrid, steps: readonly Step[]): Step[] =>
  pruneSteps(initialGrid, steps, ({ entry, rule }) => entry !== undefined || rule === 'deadEnd');

/** Explains `puzzle`, whose only solution is `solution`, starting from `initialGrid`. */
export function* explainPuzzle(
  puzzle: BlockPuzzle,
  solution: Square,
  initialGrid = new CandidateGrid(puzzle),
): Task<Explanation<Step>> {
  return createExplanation(yield* deriveSteps(initialGrid, solution, 0), RULES);
}

/** Returns the steps that fill one more cell, given that `values` agree with `solution`. */
export function explainNextEntry(
  puzzle: BlockPuzzle,
  solution: Square,
  values: readonly number[],
): Task<Step[]> {
  const initialGrid = new CandidateGrid(puzzle, values);
  return deriveSteps(initialGrid, solution, initialGrid.emptyCount - 1);
}

/**
 * Rates a solvable `puzzle`. If `rules` stall, the grade is `search` and no case split is computed.
 */
export function* ratePuzzle(
  puzzle: BlockPuzzle,
  rules: readonly Rule[] = RULE_NAMES,
): Task<Rating<Step['rule']>> {
  const grid = new CandidateGrid(puzzle);
  const steps = yield* applyRules(new Reasoner(grid, rules));
  if (grid.emptyCount > 0) return { grade: 'search', hardest: 'guess' };
  const { grade, hardest, effort } = createExplanation(
    dropUnusedSteps(new CandidateGrid(puzzle), steps),
    RULES,
  );
  return { grade, hardest, effort };
}
