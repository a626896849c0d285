// Finds the positions of a puzzle that can serve as drills.
import { pickRandom, type Random } from '../../../core/random';
import type { Task } from '../../../core/task';
import { negateLiteral } from '../../../sat/literal';
import { MAX_ITEMS } from '../limits';
import type { CrossTable, Mark } from '../marks';
import type { DeductionPuzzle } from '../model';
import { listUndecidedPairings } from '../reasoning/probing';
import { findGuess } from '../reasoning/solve';
import { getRuleRank, type TeachableRuleId } from '../reasoning/step';
import { RuleFinder, type Deduction } from './rule-finder';

/** A drill is one of the first positions that need its rule, because later tables are nearly full. */
const MAX_POSITION_COUNT = 3;

/**
 * The highest guess rate of a drill, for the rules that often apply to most of the open cells.
 * `holds` is true if the drill asks for a ○, and false if for a ×.
 */
const GUESS_LIMITS: Readonly<
  Partial<Record<TeachableRuleId, { holds: boolean; maxRate: number }>>
> = {
  lastOne: { holds: true, maxRate: 0.3 },
  suppose: { holds: false, maxRate: 0.4 },
};

/** Returns the fraction that `deductions` give, of the marks `holds` that they give or that are false. */
function computeGuessRate(
  finder: RuleFinder,
  deductions: readonly Deduction[],
  holds: boolean,
): number {
  const deducedLiterals = new Set(deductions.flatMap(({ literals }) => literals));
  const guesses = listUndecidedPairings(finder.trail, MAX_ITEMS).map((literal) =>
    holds ? literal : negateLiteral(literal),
  );
  const correctCount = guesses.filter((literal) => deducedLiterals.has(literal)).length;
  const falseCount = guesses.filter((literal) => finder.isFalsePairing(literal)).length;
  return correctCount / (correctCount + falseCount);
}

/** Returns the marks of `finder` that a board shows. Copies of an order would crowd its strip. */
function listBoardMarks(finder: RuleFinder): Mark[] {
  const { trail } = finder;
  return trail.getLiteralsFrom(0).flatMap((literal, index) => {
    const mark = trail.literalIndex.toExactMark(literal);
    const { application, premises } = trail.getEntry(index);
    const isCopiedOrder = mark.type === 'order' && !application && premises.length > 0;
    return finder.isWritable(literal) && !isCopiedOrder ? mark : [];
  });
}

/**
 * Whether `rule` is the simplest that applies in `finder`, gives a mark for the cross table, and is
 * within its `GUESS_LIMITS`.
 */
function* isDrillPosition(finder: RuleFinder, rule: TeachableRuleId): Task<boolean> {
  const { rule: simplestRule, deductions } = yield* finder.findSimplestRule();
  if (simplestRule !== rule) return false;
  if (rule === 'guess')
    return (yield* findGuess(finder.trail, finder.cards, finder.solutionTable)).rule === 'deadEnd';
  const limit = GUESS_LIMITS[rule];
  if (limit && computeGuessRate(finder, deductions, limit.holds) > limit.maxRate) return false;
  return deductions.some(({ literals }) =>
    literals.some(
      (literal) =>
        finder.trail.literalIndex.getMarkType(literal) === 'pair' && finder.isWritable(literal),
    ),
  );
}

/** Solves `puzzle` simplest rule first, and returns the first boards that are drills for `rule`. */
export function* listDrillPositions(
  puzzle: DeductionPuzzle,
  solutionTable: CrossTable,
  rule: TeachableRuleId,
  random: Random,
): Task<Mark[][]> {
  const finder = new RuleFinder(puzzle, solutionTable);
  // A drill stores only the board, which may lack some of the marks that `finder` has derived.
  const drillFinder = new RuleFinder(puzzle, solutionTable);
  const positions: Mark[][] = [];
  finder.assumeStatedFacts();
  while (positions.length < MAX_POSITION_COUNT && !finder.trail.isComplete) {
    const { rule: simplestRule, deductions } = yield* finder.findSimplestRule();
    if (simplestRule === rule) {
      const marks = listBoardMarks(finder);
      drillFinder.setMarks(marks);
      drillFinder.assumeStatedFacts();
      if (yield* isDrillPosition(drillFinder, rule)) positions.push(marks);
    }
    if (deductions.length === 0) break;
    // Simpler rules reach the same fixpoint in any order, so their deductions are made at once.
    const nextDeductions =
      getRuleRank(simplestRule) < getRuleRank(rule) ? deductions : [pickRandom(deductions, random)];
    for (const { application } of nextDeductions) finder.trail.apply(application);
  }
  return positions;
}
