import { GRADES } from '../../../core/explanation';
import {
  createTrialRunner,
  selectCloserMiss,
  type GeneratedPuzzle,
  type NearMiss,
  type PuzzleGenerator,
  type TrialRunner,
} from '../../../core/generator';
import type { Random } from '../../../core/random';
import type { Task } from '../../../core/task';
import { getCanonicalKey } from '../canonical-key';
import { getActiveStatements, type DeductionPuzzle } from '../model';
import { isOneToOne } from '../multiplicity';
import { explainTrail, rateTrail } from '../reasoning/explain';
import { getReferences } from '../references';
import { addClues } from './add-clues';
import { groupIntoCards, interleaveCards, sortByFirstUse } from './arrange-cards';
import { ClueMinimizer } from './clue-minimizer';
import { getClueShape } from './clue-sampler';
import { GeneratorContext } from './context';
import { createLiarGenerator } from './generate-liars';
import {
  BELOW_EXPERT,
  createGradeMiss,
  INSUFFICIENT_CLUES,
  NO_SOUGHT_ITEM,
  UNRATED_DRAFT,
  UNUSED_RULE,
} from './near-misses';
import type { GeneratorOptions } from './options';
import { createPlan, validateOptions, type GeneratorPlan } from './plan';
import { deferUsedPlots, hasSharedCategory, listPlots, type Plot } from './plots';
import { selectSoughtItem } from './select-sought';
import { usesRule } from './uses-rule';
import { writePuzzle } from './write-puzzle';

/** A puzzle with fewer statements is not required to use both a trait and a scale. */
const MIN_STATEMENTS_FOR_VARIETY = 7;

/** The maximum number of times that one attempt builds and rates a puzzle. */
const MAX_DRAFTS = 4;

/** A trial's number of attempts, times the number of items in its puzzle. */
const ATTEMPT_BUDGET = 400;

function isVaried(draft: DeductionPuzzle, { clueTypes }: GeneratorPlan): boolean {
  const statements = getActiveStatements(draft);
  const referencedIds = statements.flatMap(getReferences);
  const usesHiddenAttributes = [draft.traits, draft.scales].every(
    (list) => list.length === 0 || list.some(({ id }) => referencedIds.includes(id)),
  );
  const shapes = new Set(statements.map(getClueShape));
  // Otherwise a puzzle of this type might only say who has each shared item.
  const usesSharing =
    draft.categories.every(isOneToOne) ||
    !clueTypes.includes('identity') ||
    statements.some(({ type }) => type === 'same' || type === 'not' || type === 'count');
  return (
    usesSharing &&
    (usesHiddenAttributes || statements.length < MIN_STATEMENTS_FOR_VARIETY) &&
    shapes.size >= Math.min(clueTypes.length, Math.ceil(statements.length / 2), 3)
  );
}

function* attemptPuzzle(
  plan: GeneratorPlan,
  plot: Plot | undefined,
  random: Random,
): Task<GeneratedPuzzle<DeductionPuzzle> | NearMiss> {
  yield;
  const context = new GeneratorContext(plan, plot, random);
  const clues = yield* addClues(context);
  if (!clues) return INSUFFICIENT_CLUES;
  const minimizer = new ClueMinimizer(context, clues);
  if (!(yield* minimizer.minimizeInitialClues())) return BELOW_EXPERT;

  let miss = UNRATED_DRAFT;
  for (let remainingDrafts = MAX_DRAFTS; remainingDrafts > 0; remainingDrafts--) {
    const cards = groupIntoCards(minimizer);
    if (!cards) break;
    let draft: DeductionPuzzle = { ...context.template, cards: interleaveCards(cards, random) };
    if (!isVaried(draft, plan)) break;
    // A child can then work down the page.
    if (plan.readingLevel === 'child')
      draft = { ...draft, cards: yield* sortByFirstUse(draft, context) };

    const derivation = yield* context.solveByRules(draft);
    // Probing has a step limit, so a puzzle that rates too hard may only need another card order.
    if (!derivation) continue;
    const { trail } = derivation;
    const rating = rateTrail(trail);
    if (rating.grade === plan.grade) {
      const { soughtCandidates } = context;
      const sought = yield* selectSoughtItem(draft, soughtCandidates, trail, minimizer.claimSolver);
      if (sought === undefined && soughtCandidates.length > 0) return NO_SOUGHT_ITEM;
      // `rateTrail` may rate a puzzle as expert whose explanation needs only hard rules.
      const requiredRule = rating.grade === 'expert' ? 'longSuppose' : plan.rule;
      if (requiredRule && !usesRule(yield* explainTrail(trail, derivation.cards), requiredRule))
        return rating.grade === 'expert' ? BELOW_EXPERT : UNUSED_RULE;
      return {
        puzzle: writePuzzle({ ...draft, sought: sought ?? draft.sought }, plan, random),
        rating,
      };
    }
    const isTooEasy = GRADES.slice(0, GRADES.indexOf(plan.grade)).some(
      (easierGrade) => easierGrade === rating.grade,
    );
    if (!isTooEasy) continue;
    miss = selectCloserMiss(miss, createGradeMiss(rating.grade));
    if (!(yield* minimizer.increaseDifficulty())) break;
  }
  return miss;
}

/** Makes several attempts, so that few trials fail and a batch skips few of its plots. */
function* runTrial(
  plan: GeneratorPlan,
  plot: Plot | undefined,
  random: Random,
): Task<GeneratedPuzzle<DeductionPuzzle> | NearMiss> {
  let miss = INSUFFICIENT_CLUES;
  const attemptCount = ATTEMPT_BUDGET / (plan.categoryCount * plan.itemCount);
  for (let attempt = 0; attempt < attemptCount; attempt++) {
    const result = yield* attemptPuzzle(plan, plot, random);
    if ('puzzle' in result) return result;
    miss = selectCloserMiss(miss, result);
  }
  return miss;
}

/** `options` must be valid. */
export function createGenerator(
  options: GeneratorOptions,
  batchRandom: Random,
): PuzzleGenerator<DeductionPuzzle> {
  const { setting } = options;
  if ('speakers' in setting) return createLiarGenerator(setting, options, batchRandom);
  const plan = createPlan(setting, options);
  const plots = deferUsedPlots(listPlots(plan, batchRandom), options.usedTitles ?? []);
  const isSmall = plan.itemCount < (plan.grade === 'expert' || hasSharedCategory(plan) ? 7 : 5);
  return {
    runTrial: (random, index) => runTrial(plan, plots.at(index % plots.length), random),
    getCanonicalKey,
    // A small puzzle has fast trials, and seldom requires the harder rules.
    yieldBudget: isSmall ? 120_000 : 30_000,
  };
}

export const runDeductionTrials: TrialRunner<GeneratorOptions, DeductionPuzzle> = createTrialRunner(
  validateOptions,
  createGenerator,
);
