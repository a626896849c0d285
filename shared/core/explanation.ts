import type { Verdict } from './verdict';
import { groupBy, sum } from './lists';

/** The grades of puzzles that rules alone solve, easiest first. */
export const GRADES = ['easy', 'medium', 'hard', 'expert'] as const;

export type RuleGrade = (typeof GRADES)[number];

/** A puzzle that needs a guess is graded `search`. */
export type Grade = RuleGrade | 'search';

export const ALL_GRADES: readonly Grade[] = [...GRADES, 'search'];

/** Returns a sort key for `grade`, lowest for the easiest. A missing grade ranks as `search`. */
export const getGradeRank = (grade: Grade | null | undefined): number =>
  ALL_GRADES.indexOf(grade ?? 'search');

export interface Rating<Rule extends string = string> {
  readonly grade: Grade;
  /** The hardest rule that the solution uses. */
  readonly hardest: Rule;
  /** Orders puzzles within a grade. A fast rating omits it if a guess is needed. */
  readonly effort?: number;
}

export interface RuleStep {
  readonly rule: string;
  /** Whether the step holds only under a hypothesis that is later refuted. */
  readonly supposed: boolean;
}

/** The steps by which a person can solve a puzzle that has exactly one solution. */
export interface Explanation<Step extends RuleStep> extends Required<Rating<Step['rule']>> {
  readonly guesses: number;
  readonly steps: readonly Step[];
}

/** Why a puzzle cannot be explained or played: no unique solution, or unfinished wording. */
export type UnplayableReason = Exclude<Verdict, 'unique'> | 'unfinished';

/** A step as localized text. */
export interface Narration extends RuleStep {
  /** The localized name of the rule. */
  readonly heading: string;
  readonly text: string;
}

/** A kind's rules, simplest first, with the grade of each and its effort per use. */
export type RuleTable<Rule extends string> = Readonly<
  Record<Rule, { grade: RuleGrade; effort: number }>
>;

/** The effort of one guess, excluding the steps under its hypothesis. */
const GUESS_EFFORT = 200;

/** Rates `steps`: the grade is that of the hardest rule used, and the effort is the total. */
export function createExplanation<Step extends RuleStep, Rule extends Step['rule']>(
  steps: readonly Step[],
  rules: RuleTable<Rule>,
): Explanation<Step> {
  const stepsByRule = groupBy(steps, ({ rule }) => rule);
  const countUses = (rule: string): number => stepsByRule.get(rule)?.length ?? 0;
  const ruleIds = Object.keys(rules) as Rule[];
  const guesses = countUses('guess');
  const effort =
    guesses * GUESS_EFFORT + sum(ruleIds.map((rule) => countUses(rule) * rules[rule].effort));
  const hardest = ruleIds.findLast(countUses) ?? ruleIds[0];
  return guesses > 0
    ? { grade: 'search', hardest: 'guess', effort, guesses, steps }
    : { grade: rules[hardest].grade, hardest, effort, guesses, steps };
}
