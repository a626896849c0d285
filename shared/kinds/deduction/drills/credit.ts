import { GRADES } from '../../../core/explanation';
import type { Task } from '../../../core/task';
import type { Literal } from '../../../sat/literal';
import type { RuleCredit } from '../../drill-contract';
import { encodeElement, listMarks } from '../elements';
import type { DeductionMove } from '../game-rules';
import { selectConsistentMarks } from '../hidden-marks';
import { findMistakes } from '../mistakes';
import { toCrossTable } from '../marks';
import { traceSteps } from '../reasoning/explain';
import { applyRules } from '../reasoning/solve';
import { DIRECT_RULES, getRuleRank, RULE_NAMES, RULES } from '../reasoning/step';
import type { DeductionState } from './state';
import { RuleFinder } from './rule-finder';

/**
 * Returns the hardest rule in the simplest derivation of the true `literal`. A derivation of a lower
 * grade is simpler; within a grade, one of a single step.
 */
function* creditLiteral(
  finder: RuleFinder,
  literal: Literal,
): Task<Pick<RuleCredit, 'rule' | 'skippedEntryCount'>> {
  const { trail, cards, solutionTable } = finder;
  const start = trail.length;
  const isDone = (): boolean => trail.isKnown(literal);
  for (const grade of GRADES) {
    trail.backtrack(start);
    const deduction = yield* finder.findDeduction(
      literal,
      DIRECT_RULES.filter((rule) => RULES[rule].grade === grade),
    );
    if (deduction) return { rule: deduction.rule, skippedEntryCount: 0 };
    if (!(yield* applyRules(trail, cards, grade, solutionTable, { isDone }))) continue;
    const steps = traceSteps(trail, [literal]);
    // Players seldom write down what a card gives outright.
    const skippedSteps = steps
      .slice(0, -1)
      .filter(
        ({ rule, conclusions }) =>
          rule !== 'card' && conclusions.some(({ type }) => type === 'pair'),
      );
    return {
      rule: RULE_NAMES[Math.max(0, ...steps.map(({ rule }) => getRuleRank(rule)))],
      skippedEntryCount: skippedSteps.length,
    };
  }
  return { rule: 'guess', skippedEntryCount: 0 };
}

/** A mark that crossing out or copying gives needs no rule, and so has no credit. */
export function* creditMove(
  { puzzle, position, solution }: DeductionState,
  move: DeductionMove,
): Task<RuleCredit[]> {
  if (move.type === 'tick' || move.holds === undefined) return [];
  const mistakes = yield* findMistakes(puzzle, solution, position.marks);
  const correctMarks = new Map(
    [...position.marks].filter(([element]) => !mistakes.includes(element)),
  );
  const finder = new RuleFinder(puzzle, toCrossTable(puzzle.categories, solution));
  finder.setMarks(yield* selectConsistentMarks(puzzle, solution, correctMarks));

  const [element, holds] = encodeElement(move, move.holds);
  const isCorrect =
    (yield* findMistakes(puzzle, solution, new Map([[element, holds]]))).length === 0;
  const [correctMark] = listMarks(puzzle, new Map([[element, isCorrect ? holds : !holds]]));
  const literal = finder.trail.literalIndex.toLiteral(correctMark);
  if (finder.trail.isKnown(literal)) return [];
  const credit = yield* creditLiteral(finder, literal);
  // The cards need not decide a trait or an order, and then no rule is missed.
  return credit.rule === 'guess' && correctMark.type !== 'pair'
    ? []
    : [{ ...credit, element, isCorrect }];
}
