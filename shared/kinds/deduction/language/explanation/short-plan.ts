// Decides what a short solution says: the key step in full, and the other ○s with their clues.
import type { Card, DeductionPuzzle, Id } from '../../model';
import type { Step } from '../../reasoning/step';
import { findRoles } from '../../testimony';
import type { Lexicon } from '../lexicon';
import type { Sentence } from './argument';
import { countSteps, isSearch, selectArguedSteps } from './argued-steps';
import { Discourse } from './discourse';
import {
  countRefutations,
  Ending,
  findSoughtCardStep,
  listHardSteps,
  MAX_CITED_CARDS,
} from './ending';
import { createFacts, involves, withoutCitations } from './facts';
import {
  findKey,
  findKeyRange,
  listStepsToMatch,
  markKeySentence,
  needsDerivation,
} from './key-step';
import {
  appendText,
  citeRest,
  countFittingTexts,
  listFindings,
  type Passage,
  type StepText,
} from './passages';
import { planStep } from './planner';
import { isMatch } from './reader-model';
import { RoutePlanner } from './route';

/** How much a short solution says besides its key. */
export interface Limits {
  /** The most ○s that are listed with their clues. */
  readonly findingCount: number;
  /** The most of those that come after the key step. */
  readonly lastFindingCount: number;
  /** The most steps that are argued. */
  readonly arguedCount: number;
  /** After the key, hard steps are argued until the rest needs this few clues. */
  readonly restCardCount: number;
}

type StepPredicate = (step: Step) => boolean;

/** The most steps of a guess that are told in full when it is the key. */
const MAX_KEY_BRANCH_LENGTH = 5;

/** The most later hypotheses after which the first one is still announced as the key. */
const MAX_LATER_REFUTATIONS = 2;

/** The least limit for the findings after the key step, however many come before it. */
const MIN_LAST_FINDINGS = 3;

/** The most findings that the sentence for the rest of the grid stands for. */
const MAX_REST_FINDINGS = 20;

/** Whether a premise of `step` is a mark on `item`. */
const isOnItem = ({ premises }: Step, item: Id): boolean =>
  premises.some((mark) => involves({ mark }, item));

class ShortPlanner {
  readonly passages: Passage[] = [];
  private readonly discourse: Discourse;
  private readonly routePlanner: RoutePlanner;
  /** The most findings that may still be listed. */
  private remainingCount: number;
  /** The most steps that may still be argued. */
  private remainingArguedCount: number;

  constructor(
    lexicon: Lexicon,
    cards: readonly Card[],
    private readonly limits: Limits,
  ) {
    this.remainingCount = limits.findingCount;
    this.remainingArguedCount = lexicon.level === 'child' ? 0 : limits.arguedCount;
    this.discourse = new Discourse(lexicon, cards, [], 'paragraph');
    this.routePlanner = new RoutePlanner(this.discourse);
  }

  /** Returns how many of `steps`, which come before `keySteps`, fit. It marks the ○s of others as stated too. */
  countFirstSteps(steps: readonly Step[], keySteps: readonly Step[]): number {
    const texts = this.planFirstTexts(steps, keySteps, steps.length);
    const listCount = countFittingTexts(texts, this.remainingCount);
    const isComplete =
      texts.length === steps.length && listFindings(texts.slice(listCount)).length === 0;
    return isComplete ? steps.length : listCount;
  }

  /** Lists the ○s of the first `listCount` of `steps`, which come before `keySteps` and the steps from those to a ○. */
  addFirstSteps(steps: readonly Step[], keySteps: readonly Step[], listCount: number): void {
    this.addTexts(this.planFirstTexts(steps, keySteps, listCount));
    if (listCount === steps.length) return;
    const omittedSteps = steps.slice(listCount);
    for (const step of omittedSteps.filter(({ supposed }) => !supposed)) {
      this.routePlanner.addGivenMarks(step);
      this.discourse.skipMarks(step.conclusions);
    }
    this.passages.push({ type: 'gap', steps: omittedSteps, isLast: false });
  }

  /** Tells `steps`, which lead to the first ○. An older reader is only cited the ×s that one clue gives. */
  addOpening(steps: readonly Step[]): void {
    const isNarrated = (step: Step): boolean => this.discourse.isChild || needsDerivation(step);
    this.passages.push({ type: 'argument', sentences: this.planSteps(steps, isNarrated) });
  }

  /**
   * Announces `steps` as the key and tells them, with those of `laterSteps` that make their × a ○ if
   * they are few. Returns the number of those.
   */
  addKeySteps(steps: readonly Step[], laterSteps: readonly Step[]): number {
    const { discourse, passages, routePlanner } = this;
    const step = steps[steps.length - 1];
    if ('refutation' in step.reason && steps.length > MAX_KEY_BRANCH_LENGTH + 1) {
      const marks = withoutCitations([step.reason.refutation.hypothesis]);
      const [hypothesis] = createFacts(marks, discourse.lexicon);
      passages.push({ type: 'key', key: { type: 'trial', hypothesis } });
      for (const part of steps) routePlanner.addGivenMarks(part);
      discourse.skipMarks(step.conclusions);
      return 0;
    }
    discourse.skipMarks([]);
    const sentences = this.planSteps(steps);
    const isOneOfMany =
      step.reason.type === 'suppose' && countRefutations(laterSteps) > MAX_LATER_REFUTATIONS;
    const markedSentences = isOneOfMany ? sentences : markKeySentence(steps[0], sentences);
    const key = !markedSentences && findKey(steps[0], sentences);
    if (key) passages.push({ type: 'key', key });
    const matchSteps = listStepsToMatch(step, laterSteps) ?? [];
    passages.push({
      type: 'argument',
      sentences: [
        ...(markedSentences ?? sentences),
        ...this.planSteps(matchSteps, needsDerivation),
      ],
    });
    return matchSteps.length;
  }

  /** Lists the ○s of `steps`, which end the solution, with one sentence for the last of them. */
  addLastSteps(steps: readonly Step[], sought: Id | undefined): void {
    const maxCount = Math.min(
      Math.max(this.remainingCount, MIN_LAST_FINDINGS),
      this.limits.lastFindingCount,
    );
    // Testimonies leave no grid to fill in, and the step that finds `sought` is their point.
    const hasGrid = findRoles(this.discourse.lexicon.declarations) === undefined;
    const soughtStep =
      hasGrid || this.limits.arguedCount === 0 ? undefined : findSoughtCardStep(steps, sought);
    const isSelected = this.selectSteps(listHardSteps(steps, this.limits.restCardCount), []);
    const texts = this.planTexts(
      steps,
      (step) => isSelected(step) || step === soughtStep,
      maxCount + MAX_REST_FINDINGS,
    );
    const ending = new Ending(steps, texts, sought);
    const pendingFindings = ending.isComplete ? this.routePlanner.listPendingFindings() : [];
    // A child cannot check a ○ from the numbers of its clues.
    const listCount = countFittingTexts(
      texts,
      this.discourse.isChild ? 0 : maxCount,
      ending.findRestStart(hasGrid),
    );
    this.addTexts(texts.slice(0, listCount));
    const restFindings = [...listFindings(texts.slice(listCount)), ...pendingFindings];
    const restSteps = steps.slice(listCount);
    if (!ending.isPlainFrom(listCount))
      this.passages.push({ type: 'gap', steps: restSteps, isLast: true });
    else if (restFindings.length > 0)
      this.passages.push({
        type: 'rest',
        citations: citeRest(this.passages, restFindings),
        steps: restSteps,
      });
  }

  /** Plans the first `stepCount` of `steps`, which come before `keySteps`. */
  private planFirstTexts(
    steps: readonly Step[],
    keySteps: readonly Step[],
    stepCount: number,
  ): StepText[] {
    const { lexicon } = this.discourse;
    // The key step states and cites the ○s on shared items that it uses.
    const isCited = ({ conclusions }: Step): boolean =>
      conclusions.every(
        (mark) => isMatch(mark) && lexicon.isShared(mark.b) && isOnItem(keySteps[0], mark.a),
      );
    const isSelected = this.selectSteps(steps, keySteps);
    return this.planTexts(steps.slice(0, stepCount), isSelected, this.remainingCount, isCited);
  }

  /** Returns a predicate for those of `steps` that are argued. It takes each step in its turn. */
  private selectSteps(steps: readonly Step[], laterSteps: readonly Step[]): StepPredicate {
    if (this.remainingArguedCount === 0) return () => false;
    const arguedSteps = selectArguedSteps(steps, laterSteps, this.remainingArguedCount);
    this.remainingArguedCount -= countSteps(arguedSteps);
    // The one sentence of an elimination says which of its many clues rules out which option.
    return (step) =>
      arguedSteps.includes(step) ||
      (step.rule === 'lastOne' && steps.includes(step) && this.routePlanner.hasManyCards(step));
  }

  /** Plans each of `steps`, until there are over `maxCount` findings or one cannot be cited. */
  private planTexts(
    steps: readonly Step[],
    isSelected: StepPredicate,
    maxCount: number,
    isCited: StepPredicate = () => false,
  ): StepText[] {
    const texts: StepText[] = [];
    for (const step of steps) {
      if (isSearch(step) || listFindings(texts).length > maxCount) break;
      const isArgued = isSelected(step);
      const isListed = !isArgued && !isCited(step);
      const findings = isListed ? this.routePlanner.listFindings(step) : [];
      if (findings.some(({ citations }) => citations.length > MAX_CITED_CARDS)) break;
      texts.push({ findings, sentences: isListed ? [] : this.planSteps([step], () => isArgued) });
    }
    return texts;
  }

  private addTexts(texts: readonly StepText[]): void {
    for (const text of texts) {
      this.remainingCount -= text.findings.length;
      appendText(this.passages, text, this.discourse.lexicon);
    }
  }

  /** Returns the sentences of those of `steps` that `isNarrated`. The others are cited where they are used. */
  private planSteps(steps: readonly Step[], isNarrated: StepPredicate = () => true): Sentence[] {
    return steps.flatMap((step) => {
      this.routePlanner.addGivenMarks(step);
      if (isNarrated(step)) return planStep(this.discourse, step);
      this.routePlanner.addConclusions(step);
      return [];
    });
  }
}

/** Plans the short solution of `steps`, which start from an empty table. */
export function planShortSolution(
  lexicon: Lexicon,
  { cards, sought }: Pick<DeductionPuzzle, 'cards' | 'sought'>,
  steps: readonly Step[],
  limits: Limits,
): Passage[] {
  const planner = new ShortPlanner(lexicon, cards, limits);
  const range = findKeyRange(steps, lexicon.level === 'child');
  let plannedCount = range ? range.end + 1 : 0;
  if (range?.isOpening) planner.addOpening(steps.slice(0, plannedCount));
  else if (range) {
    const keySteps = steps.slice(range.start, plannedCount);
    const matchSteps = listStepsToMatch(steps[range.end], steps.slice(plannedCount)) ?? [];
    const firstSteps = steps.slice(0, range.start);
    const laterSteps = [...keySteps, ...matchSteps];
    // A separate planner counts, so that the key step cannot rely on a finding that is omitted.
    const listCount = new ShortPlanner(lexicon, cards, limits).countFirstSteps(
      firstSteps,
      laterSteps,
    );
    planner.addFirstSteps(firstSteps, laterSteps, listCount);
    plannedCount += planner.addKeySteps(keySteps, steps.slice(plannedCount));
  }
  planner.addLastSteps(steps.slice(plannedCount), sought);
  return planner.passages;
}
