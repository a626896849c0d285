import type { RuleGrade } from '../../../core/explanation';
import { findMinBy } from '../../../core/lists';
import type { Task } from '../../../core/task';
import { flatMap } from '../flat-map';
import { MAX_ITEMS } from '../limits';
import type { CrossTable } from '../marks';
import { getActiveClaims, type Claim, type DeductionPuzzle } from '../model';
import { getConjuncts } from '../references';
import { negateLiteral, type Literal } from '../../../sat/literal';
import type { LiteralIndex } from './literal-index';
import { compileStatements } from './compile';
import { createAnd } from './formula';
import { isRuleAllowed, Reasoner, type CompiledCards } from './reasoner';
import { FailedLiteralFinder, type ProbingMode } from './failed-literals';
import { listUndecidedPairings, Prober, type FailedLiteral } from './probing';
import type { RuleApplication, MarkTrail } from './mark-trail';

const APPLICATIONS_PER_YIELD = 32;

/** The maximum number of false ○s that are probed to find the shortest refutation. */
const MAX_PROBED_GUESSES = 40;

/** The steps of a guess besides its consequences: the hypothesis, the conflict and the conclusion. */
const FIXED_GUESS_STEPS = 3;

/** Splits a conjunction into one claim for each part, so that a step cites only what it uses. */
const splitClaim = ({ statement, assumed }: Claim): Claim[] =>
  getConjuncts(statement).map((conjunct) => ({ statement: conjunct, assumed }));

/** Stated claims come first, so that a mark which they imply does not depend on an assumed one. */
export const compileCards = (puzzle: DeductionPuzzle, literalIndex: LiteralIndex): CompiledCards =>
  puzzle.cards.map((card) => {
    if (!card.enabled) return undefined;
    const parts = flatMap(getActiveClaims(puzzle, card), splitClaim)
      .sort((a, b) => Number(a.assumed) - Number(b.assumed))
      .map((claim) => ({ claim, ...compileStatements([claim.statement], literalIndex) }));
    return {
      formula: createAnd(parts.map(({ formula }) => formula)),
      items: [...new Set(flatMap(parts, ({ items }) => items))],
      parts,
    };
  });

export interface ApplyOptions {
  /** By default, whether the trail is complete. */
  readonly isDone?: () => boolean;
  /** By default, the mode that rates the rules of `grade`. */
  readonly probingMode?: ProbingMode;
}

/**
 * Applies the rules of `grade` until `isDone` or a fixpoint. Returns whether `isDone` was reached.
 *
 * @param solutionTable The cross table of all solutions. It only skips probes that cannot fail, and
 *   does not change the result.
 */
export function* applyRules(
  trail: MarkTrail,
  cards: CompiledCards,
  grade: RuleGrade,
  solutionTable: CrossTable | undefined,
  {
    isDone = () => trail.isComplete,
    probingMode = isRuleAllowed('longSuppose', grade) ? 'shortest' : 'quick',
  }: ApplyOptions = {},
): Task<boolean> {
  const reasoner = new Reasoner(trail, cards, grade);
  const finder = new FailedLiteralFinder(trail, cards, solutionTable, probingMode);
  for (let applicationCount = 1; !isDone(); applicationCount++) {
    if (applicationCount % APPLICATIONS_PER_YIELD === 0) yield;
    if (reasoner.applyNextRule()) continue;
    if (trail.conflict || !isRuleAllowed('suppose', grade)) return false;
    const application = yield* finder.findApplication();
    if (!application) return false;
    trail.apply(application);
    // Otherwise the next application would depend on which items the probes changed.
    reasoner.resetScans();
  }
  return true;
}

/** Returns the number of marks that follow from `literal` by the medium rules. `trail` is at a fixpoint. */
function countConsequences(trail: MarkTrail, cards: CompiledCards, literal: Literal): number {
  const start = trail.length;
  const reasoner = new Reasoner(trail, cards, 'medium');
  reasoner.markAllScanned();
  trail.assume([literal]);
  while (reasoner.applyNextRule());
  const count = trail.length - start;
  trail.backtrack(start);
  return count;
}

interface GuessOptions {
  /** The mark to derive. By default, any correct ○. */
  readonly goal?: Literal;
  /** Whether to take the fewest steps for each mark that follows, which shortens a whole solution. */
  readonly favorsProgress?: boolean;
}

/**
 * For when no rule applies. Returns the shortest refutation of a false ○ or, if each would need a
 * nested guess, a mark that only a search justifies.
 *
 * @param solutionTable The cross table of all solutions.
 */
export function* findGuess(
  trail: MarkTrail,
  cards: CompiledCards,
  solutionTable: CrossTable,
  { goal, favorsProgress }: GuessOptions = {},
): Task<RuleApplication> {
  const { literalIndex } = trail;
  const getPairState = (literal: Literal): boolean | undefined =>
    literalIndex.getPairState(solutionTable, literal);
  const undecidedPairings = listUndecidedPairings(trail, MAX_ITEMS);
  const prober = new Prober(trail, cards);
  const failedLiterals: FailedLiteral[] = [];
  const hypotheses = undecidedPairings
    .filter((literal) => getPairState(literal) === false)
    .slice(0, MAX_PROBED_GUESSES);
  for (const literal of goal === undefined ? hypotheses : [negateLiteral(goal), ...hypotheses]) {
    if (prober.hasCovered(literal)) continue;
    const failedLiteral = prober.probeLiteral(literal);
    if (failedLiteral && negateLiteral(literal) === goal)
      return prober.createApplication(failedLiteral, 'deadEnd');
    if (failedLiteral) failedLiterals.push(failedLiteral);
    yield;
  }
  const bestFailedLiteral = findMinBy(failedLiterals, ({ hypothesis, length }) =>
    favorsProgress
      ? (length + FIXED_GUESS_STEPS) / countConsequences(trail, cards, negateLiteral(hypothesis))
      : length,
  );
  if (bestFailedLiteral) return prober.createApplication(bestFailedLiteral, 'deadEnd');
  const literal = goal ?? undecidedPairings.filter(getPairState)[0];
  return { rule: 'guess', reason: { type: 'searched' }, inferences: [{ literal, premises: [] }] };
}
