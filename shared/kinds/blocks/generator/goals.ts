import { GRADES, type RuleGrade } from '../../../core/explanation';
import { PATTERNS } from '../../../core/patterns';
import { runWithBudget, type Task } from '../../../core/task';
import type { PuzzleWithSquare } from '../model';
import { getRulesUpToGrade, isSolvableByRules } from '../reasoning/reasoner';
import { RULE_NAMES, RULES, type Rule } from '../reasoning/step';
import { isUnique } from '../solver/split-search';
import { getAllowedPatterns, type Goal } from './options';

/** The solver's yield budget for one merge, when the goal does not require maximality. */
export const MAX_YIELDS_PER_MERGE = 8;

/** Returns the rules that a puzzle of `grade` may require. `longClash` is too tedious to allow. */
export const getAllowedRules = (grade: RuleGrade): Rule[] =>
  getRulesUpToGrade(grade).filter((rule) => rule !== 'longClash');

/**
 * Returns the allowed rules without most patterns, which other rules of their grade subsume faster.
 */
export function getMergeTestRules(grade: RuleGrade): Rule[] {
  const patterns: readonly Rule[] = PATTERNS;
  const rules = getAllowedRules(grade).filter((rule) => !patterns.includes(rule));
  return grade === 'easy' ? [...rules, 'P4'] : rules;
}

type PuzzlePredicate = (puzzle: PuzzleWithSquare) => Task<boolean>;

export interface GoalTests {
  /** The invariant that greedy merging preserves. */
  readonly satisfiesInvariant: PuzzlePredicate;
  /** Whether a finished puzzle is solvable without the grade or pattern that it should require. */
  readonly isTooEasy?: PuzzlePredicate;
}

const createSolvabilityTest =
  (rules: readonly Rule[]): PuzzlePredicate =>
  (puzzle) =>
    isSolvableByRules(puzzle, rules);

export function* isUniqueWithinBudget(puzzle: PuzzleWithSquare): Task<boolean> {
  return (yield* runWithBudget(MAX_YIELDS_PER_MERGE, isUnique(puzzle))) ?? false;
}

/** Tests solvability by `rules`. The solver finds a second solution far sooner than they stall. */
const createHardSolvabilityTest = (rules: readonly Rule[]): PuzzlePredicate =>
  function* (puzzle) {
    return (yield* isUniqueWithinBudget(puzzle)) && (yield* isSolvableByRules(puzzle, rules));
  };

const createGradeTest = (grade: RuleGrade, rules: readonly Rule[]): PuzzlePredicate =>
  grade === 'easy' || grade === 'medium'
    ? createSolvabilityTest(rules)
    : createHardSolvabilityTest(rules);

/** A puzzle for one of these rules also needs a later one to start its blocks, or to use it. */
const LAST_ALLOWED_RULES: Readonly<Partial<Record<Rule, Rule>>> = {
  P1: 'P3',
  P2: 'P3',
  operator: 'combinations',
};

/** Returns the rules that a learner who has reached `rule` knows. */
const getRulesUpTo = (rule: Rule): Rule[] =>
  RULE_NAMES.slice(0, RULE_NAMES.indexOf(LAST_ALLOWED_RULES[rule] ?? rule) + 1);

/** @param allowsWholeGrade Whether the goal `rule` also allows the later rules of its grade. */
export function createGoalTests(goal: Goal, allowsWholeGrade = false): GoalTests {
  switch (goal.type) {
    case 'maximal':
      return { satisfiesInvariant: isUnique };
    case 'unique':
    case 'fewest':
      return { satisfiesInvariant: isUniqueWithinBudget };
    case 'grade': {
      const { grade } = goal;
      const lowerGrade = GRADES.slice(0, GRADES.indexOf(grade)).at(-1);
      return {
        satisfiesInvariant: createGradeTest(grade, getMergeTestRules(grade)),
        isTooEasy: lowerGrade && createSolvabilityTest(getMergeTestRules(lowerGrade)),
      };
    }
    case 'rule': {
      const { grade } = RULES[goal.rule];
      const rules = allowsWholeGrade ? getRulesUpToGrade(grade) : getRulesUpTo(goal.rule);
      return { satisfiesInvariant: createGradeTest(grade, rules) };
    }
    case 'patterns': {
      const allowedPatterns = getAllowedPatterns(goal.patterns, goal.practised);
      const otherPatterns = allowedPatterns.filter((pattern) => pattern !== goal.practised);
      return {
        satisfiesInvariant: createSolvabilityTest(allowedPatterns),
        isTooEasy: createSolvabilityTest(otherPatterns),
      };
    }
  }
}
