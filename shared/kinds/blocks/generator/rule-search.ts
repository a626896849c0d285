// Finds a puzzle that needs a rule, by greedy merging with that rule as the hardest allowed.
import type { Random } from '../../../core/random';
import type { Task } from '../../../core/task';
import { generateRandomSquare } from '../latin';
import type { PuzzleWithSquare } from '../model';
import { findCaseSplit } from '../reasoning/case-split';
import { explainPuzzle } from '../reasoning/explain';
import { applyRulesToFixpoint, Reasoner } from '../reasoning/reasoner';
import { RULE_NAMES, RULES, type TeachableRuleId } from '../reasoning/step';
import { createGoalTests } from './goals';
import { createInitialPuzzle, mergeGreedily, type GreedyMergeOptions } from './greedy-merge';
import { getPracticeSettings } from './practice';

/** A case split with more hypothetical steps is too long for a lesson. */
const MAX_SUPPOSED_STEPS = 8;

/** Whether the rules stall on `puzzle`, and solve it after one short case split. */
function* needsOneShortSplit(puzzle: PuzzleWithSquare): Task<boolean> {
  const grid = yield* applyRulesToFixpoint(puzzle, RULE_NAMES);
  if (grid.emptyCount === 0) return false;
  const steps = yield* findCaseSplit(grid, puzzle.square);
  const supposedCount = steps.filter(({ supposed }) => supposed).length;
  if (supposedCount === 0 || supposedCount > MAX_SUPPOSED_STEPS) return false;
  for (const step of steps) if (!step.supposed) grid.apply(step);
  const reasoner = new Reasoner(grid, RULE_NAMES);
  while (reasoner.applyNextStep()) yield;
  return grid.emptyCount === 0;
}

/** Whether the explanation of the unique `puzzle` uses `rule`, and no rule of a higher grade. */
export function* needsRule(puzzle: PuzzleWithSquare, rule: TeachableRuleId): Task<boolean> {
  if (rule === 'guess') return yield* needsOneShortSplit(puzzle);
  const { grade, steps } = yield* explainPuzzle(puzzle, puzzle.square);
  return grade === RULES[rule].grade && steps.some((step) => step.rule === rule);
}

export function createPracticeMergeOptions(
  rule: TeachableRuleId,
  random: Random,
): GreedyMergeOptions {
  const { operators, hideOperators, largest } = getPracticeSettings(rule);
  const { satisfiesInvariant } = createGoalTests(
    rule === 'guess' ? { type: 'unique' } : { type: 'rule', rule },
  );
  return {
    operators,
    hideOperators,
    maxBlockSize: largest,
    noSingles: false,
    symmetry: 'none',
    random,
    satisfiesInvariant,
  };
}

/** Merges random squares until one needs `rule`. A rare rule takes hundreds of squares. */
export function* searchRulePuzzle(rule: TeachableRuleId, random: Random): Task<PuzzleWithSquare> {
  const mergeOptions = createPracticeMergeOptions(rule, random);
  for (;;) {
    const square = generateRandomSquare(getPracticeSettings(rule).size, random);
    const puzzle = yield* mergeGreedily(createInitialPuzzle(square, mergeOptions), mergeOptions);
    if (yield* needsRule(puzzle, rule)) return puzzle;
  }
}
