import { createExplanation, type Explanation, type Rating } from '../../../core/explanation';
import { splitIntoChunks } from '../../../core/lists';
import type { Task } from '../../../core/task';
import { createCellFinder } from '../cells';
import type { CrossTable, Mark, Pairing } from '../marks';
import type { DeductionPuzzle } from '../model';
import type { Literal } from '../../../sat/literal';
import type { ProbingMode } from './failed-literals';
import { foldSteps } from './fold';
import { LiteralIndex } from './literal-index';
import type { CompiledCards } from './reasoner';
import { compileCards, findGuess, applyRules } from './solve';
import { getRuleRank, RULE_NAMES, RULES, type Rule, type Step } from './step';
import { Streamliner } from './streamline';
import { MarkTrail, type Inference } from './mark-trail';
import { createSteps, expandDeadEnd, tracePremises } from './trace';

/** The most items in a puzzle for which a plainer derivation is searched for. That scans the grid at each ○. */
const MAX_STREAMLINED_ITEMS = 42;

/** Returns a step for each rule application on which `literals` depend. These give the rating. */
export function traceSteps(trail: MarkTrail, literals: readonly Literal[]): Step[] {
  return createSteps(tracePremises(trail, literals).entries, trail.literalIndex).flatMap(
    expandDeadEnd,
  );
}

/**
 * Returns the ○s between the first category and each other one, which imply all remaining marks.
 */
export function getSolutionLiterals(trail: MarkTrail): Literal[] {
  const { literalIndex } = trail;
  return literalIndex
    .listItems(0)
    .flatMap((item) =>
      literalIndex.declarations.categories.map((_, category) =>
        literalIndex.getPairLiteral(item, trail.getPartner(item, category)),
      ),
    );
}

function createTrail(literalIndex: LiteralIndex, marks: readonly Mark[]): MarkTrail {
  const trail = new MarkTrail(literalIndex);
  trail.assume(marks.map((mark) => literalIndex.toLiteral(mark)));
  return trail;
}

function* solveWithGuesses(
  trail: MarkTrail,
  cards: CompiledCards,
  solutionTable: CrossTable,
  goal?: Literal,
): Task<void> {
  const isDone = (): boolean => (goal === undefined ? trail.isComplete : trail.isKnown(goal));
  let probingMode: ProbingMode = 'shortest';
  while (!(yield* applyRules(trail, cards, 'expert', solutionTable, { isDone, probingMode }))) {
    trail.apply(yield* findGuess(trail, cards, solutionTable, { goal, favorsProgress: true }));
    probingMode = 'afterGuess';
  }
}

/** Returns a predicate for whether a mark is a ○ or × that a player can write in the cross table. */
function createCellPredicate({ declarations }: LiteralIndex): (mark: Mark) => mark is Pairing {
  const findCell = createCellFinder(declarations.categories);
  return (mark): mark is Pairing => mark.type === 'pair' && findCell(mark.a, mark.b) !== undefined;
}

/** Returns a `carryOver` step for each ○ that propagation alone adds to `marks`, in `category` if given. */
function createCopySteps(
  literalIndex: LiteralIndex,
  marks: readonly Mark[],
  category?: number,
): Step[] {
  const trail = createTrail(literalIndex, marks);
  const hasCell = createCellPredicate(literalIndex);
  return trail.getLiteralsFrom(0).flatMap((literal, index): Step | [] => {
    const { premises } = trail.getEntry(index);
    const mark = literalIndex.toExactMark(literal);
    if (premises.length === 0 || !hasCell(mark) || !mark.holds) return [];
    const categories = literalIndex
      .getPairItems(literal)
      .map((item) => literalIndex.getCategory(item));
    if (category !== undefined && !categories.includes(category)) return [];
    return {
      rule: 'carryOver',
      reason: { type: 'copy' },
      supposed: false,
      cards: [],
      givenMarks: [],
      premises: premises.map((premise) => literalIndex.toExactMark(premise)),
      conclusions: [mark],
      propagatedMarks: [],
    };
  });
}

/** Returns the steps to show for `goalGroups`, which `trail` derives from `marks` and `cards`. */
function* createShownSteps(
  trail: MarkTrail,
  cards: CompiledCards,
  marks: readonly Mark[],
  goalGroups: readonly (readonly Literal[])[],
  searchedRules: readonly Rule[] = [],
): Task<Step[]> {
  const replayTrail = createTrail(trail.literalIndex, marks);
  yield* new Streamliner(trail, replayTrail, cards, goalGroups.flat(), searchedRules).replay();
  return foldSteps(replayTrail, createTrail(trail.literalIndex, marks), goalGroups);
}

/** Returns the grade and the effort of `rating`, which count routine marks too, with `steps`. */
const withShownSteps = (rating: Explanation<Step>, steps: readonly Step[]): Explanation<Step> => ({
  ...rating,
  guesses: steps.filter(({ rule }) => rule === 'guess').length,
  steps,
});

/** Explains the unique solution of `puzzle`, starting from the correct marks `marks`. */
export function* explainSolution(
  puzzle: DeductionPuzzle,
  solutionTable: CrossTable,
  marks: readonly Mark[] = [],
): Task<Explanation<Step>> {
  const literalIndex = new LiteralIndex(puzzle);
  const trail = createTrail(literalIndex, marks);
  const cards = compileCards(puzzle, literalIndex);
  yield* solveWithGuesses(trail, cards, solutionTable);
  return yield* explainTrail(trail, cards, marks);
}

/** Explains the solution in a complete `trail`, which starts from `marks`. */
export function* explainTrail(
  trail: MarkTrail,
  cards: CompiledCards,
  marks: readonly Mark[] = [],
): Task<Explanation<Step>> {
  const { literalIndex } = trail;
  const goals = getSolutionLiterals(trail);
  const copySteps = createCopySteps(literalIndex, marks);
  const rating = createExplanation([...copySteps, ...traceSteps(trail, goals)], RULES);
  const isSearched = literalIndex.items.length <= MAX_STREAMLINED_ITEMS;
  const allowedRules = RULE_NAMES.filter(
    (rule) => isSearched && getRuleRank(rule) <= getRuleRank(rating.hardest),
  );
  const goalsByIndividual = splitIntoChunks(goals, literalIndex.categoryCount);
  const steps = yield* createShownSteps(trail, cards, marks, goalsByIndividual, allowedRules);
  // Probing is greedy, so the search for plainer steps may find a proof without `longSuppose`.
  const { grade, hardest } = rating.grade === 'expert' ? createExplanation(steps, RULES) : rating;
  const shownSteps = [...copySteps, ...steps].map((step, index, { length }) =>
    index === length - 1 ? { ...step, completesGrid: true } : step,
  );
  return withShownSteps({ ...rating, grade, hardest }, shownSteps);
}

/** Returns the first ○s or ×s that a rule makes for the solution in a complete `trail`. */
function findNextPairings(trail: MarkTrail): Literal[] | undefined {
  const hasCell = createCellPredicate(trail.literalIndex);
  const isPairing = ({ literal }: Inference): boolean =>
    hasCell(trail.literalIndex.toMark(literal));
  const entry = tracePremises(trail, getSolutionLiterals(trail)).entries.find(
    (candidate) => candidate.application && isPairing(candidate),
  );
  return entry?.application?.inferences
    .filter(
      (inference) =>
        isPairing(inference) &&
        inference.claim === entry.claim &&
        (inference.literal === entry.literal ||
          (!inference.cases &&
            inference.premises.every((premise) => entry.premises.includes(premise)))),
    )
    .map(({ literal }) => literal);
}

/**
 * Returns the steps from the correct marks `marks` to the next pairing that the solution uses.
 *
 * @param houseCategory If given, a ○ that is only a copy is hinted only in this category's grids.
 */
export function* findHintSteps(
  puzzle: DeductionPuzzle,
  solutionTable: CrossTable,
  marks: readonly Mark[],
  houseCategory?: number,
): Task<Step[]> {
  const literalIndex = new LiteralIndex(puzzle);
  const copySteps = createCopySteps(literalIndex, marks, houseCategory);
  if (copySteps.length > 0) return copySteps.slice(0, 1);
  const trail = createTrail(literalIndex, marks);
  const cards = compileCards(puzzle, literalIndex);
  yield* solveWithGuesses(trail, cards, solutionTable);
  const goals = findNextPairings(trail);
  // If the last ○s are only propagated from a trait or an order, all the steps are required.
  if (!goals) return yield* createShownSteps(trail, cards, marks, [getSolutionLiterals(trail)]);
  const steps = yield* createShownSteps(trail, cards, marks, [goals]);
  return steps.map((step) => ({
    ...step,
    propagatedMarks: [],
  }));
}

/** Rates the steps on which the solution in a complete `trail` depends. */
export function rateTrail(trail: MarkTrail): Rating<Step['rule']> {
  const { grade, hardest, effort } = createExplanation(
    traceSteps(trail, getSolutionLiterals(trail)),
    RULES,
  );
  return { grade, hardest, effort };
}

/**
 * Rates a `puzzle` that has a unique solution, as `explainSolution` does. Stops as soon as a guess
 * is required.
 */
export function* ratePuzzle(
  puzzle: DeductionPuzzle,
  solutionTable?: CrossTable,
): Task<Rating<Step['rule']>> {
  const trail = new MarkTrail(new LiteralIndex(puzzle));
  const cards = compileCards(puzzle, trail.literalIndex);
  if (!(yield* applyRules(trail, cards, 'expert', solutionTable)))
    return { grade: 'search', hardest: 'guess' };
  const rating = rateTrail(trail);
  if (rating.grade !== 'expert') return rating;
  const { grade, hardest } = yield* explainTrail(trail, cards);
  return { ...rating, grade, hardest };
}

/** Returns the lowest-effort explanation found for `mark`, which must hold in every solution. */
export function* explainPairing(
  puzzle: DeductionPuzzle,
  solutionTable: CrossTable,
  mark: Pairing,
): Task<Explanation<Step>> {
  const literalIndex = new LiteralIndex(puzzle);
  const goal = literalIndex.toLiteral(mark);
  const cards = compileCards(puzzle, literalIndex);
  let bestCards = cards;
  let bestTrail = new MarkTrail(literalIndex);
  yield* solveWithGuesses(bestTrail, cards, solutionTable, goal);
  let bestExplanation = createExplanation(traceSteps(bestTrail, [goal]), RULES);

  // The first explanation is greedy. Retrying with subsets of the cards may find a shorter one.
  const citedCards = new Set(bestExplanation.steps.flatMap((step) => step.cards));
  const cardSubsets = [
    cards.map((card, i) => (citedCards.has(i) ? card : undefined)),
    ...[...citedCards].map((card) => cards.with(card, undefined)),
  ];
  for (const cardSubset of cardSubsets) {
    const trail = new MarkTrail(literalIndex);
    const isDone = (): boolean => trail.isKnown(goal);
    if (!(yield* applyRules(trail, cardSubset, 'expert', solutionTable, { isDone }))) continue;
    const alternative = createExplanation(traceSteps(trail, [goal]), RULES);
    if (alternative.effort >= bestExplanation.effort) continue;
    bestTrail = trail;
    bestCards = cardSubset;
    bestExplanation = alternative;
  }
  const shownSteps = yield* createShownSteps(bestTrail, bestCards, [], [[goal]]);
  const steps = shownSteps.map((step) =>
    !step.supposed && step.propagatedMarks.some((other) => literalIndex.toLiteral(other) === goal)
      ? { ...step, goal: mark }
      : step,
  );
  return withShownSteps(bestExplanation, steps);
}
