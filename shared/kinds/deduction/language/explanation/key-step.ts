import { findMinBy } from '../../../../core/lists';
import { getRuleRank, isRelational, type Step } from '../../reasoning/step';
import { getReferences } from '../../references';
import { isCorollary, listCitations, listResults, mergeCitations, type Sentence } from './argument';
import type { Key } from './short-frames';
import { isMatch } from './reader-model';
import { isHardStep, MAX_ROUTINE_RANK } from './route';

/** The most steps after the key step that are told to reach a ○. */
const MAX_STEPS_TO_MATCH = 3;

/** The steps at indices `start` to `end`, inclusive, that the solution depends on most. */
export interface KeyRange {
  readonly start: number;
  readonly end: number;
  /** Whether every rule is routine, so that these are just the steps up to the first ○. */
  readonly isOpening: boolean;
}

export const makesMatch = ({ conclusions, supposed }: Step): boolean =>
  !supposed && conclusions.some(isMatch);

/** A later supposition builds on the first, so its length does not make it the key. */
const getRank = ({ rule }: Step): number => getRuleRank(rule === 'longSuppose' ? 'suppose' : rule);

/** Whether `step` takes more than reading one clue. */
export const needsDerivation = (step: Step): boolean =>
  step.premises.length > 0 || makesMatch(step) || isHardStep(step);

/** Returns those of `laterSteps` that lead from `step` to a ○, unless they are many or need a hypothesis. */
export function listStepsToMatch(step: Step, laterSteps: readonly Step[]): Step[] | undefined {
  const steps = makesMatch(step) ? [] : laterSteps.slice(0, laterSteps.findIndex(makesMatch) + 1);
  const isPlain = steps.every(({ reason, supposed }) => !supposed && !('refutation' in reason));
  return isPlain && steps.filter(needsDerivation).length <= MAX_STEPS_TO_MATCH ? steps : undefined;
}

/** Whether `step` gets a ○ from a comparison and the ×s of other clues, the least routine use of a card. */
const narrowsComparison = ({ reason, conclusions, givenMarks }: Step): boolean =>
  reason.type === 'card' &&
  conclusions.some(isMatch) &&
  givenMarks.some(({ mark }) => !isMatch(mark)) &&
  (reason.claims ?? []).some(({ statement }) => isRelational(statement));

/** Returns a use of the hardest rule, with the steps of its hypothesis, or else the opening. */
export function findKeyRange(steps: readonly Step[], isChild: boolean): KeyRange | undefined {
  const provedSteps = steps.filter(({ supposed, reason }) => !supposed && reason.type !== 'copy');
  const maxRank = Math.max(...provedSteps.map(getRank));
  if (provedSteps.length === 0) return undefined;
  const candidates = provedSteps.filter((step) =>
    maxRank > MAX_ROUTINE_RANK ? getRank(step) === maxRank : !isChild && narrowsComparison(step),
  );
  // A use of the rule is the greater insight if a ○ soon follows, and if it combines marks.
  const bestStep = findMinBy(candidates, (step) => {
    if ('refutation' in step.reason || step.rule === 'chain') return 0;
    const isFar = listStepsToMatch(step, steps.slice(steps.indexOf(step) + 1)) === undefined;
    return 2 * Number(isFar) + Number(step.premises.length === 0);
  });
  // A clue is announced where its cases are first listed.
  const keyStep =
    bestStep?.rule === 'eitherOr'
      ? candidates.find(({ cards }) => cards[0] === bestStep.cards[0])
      : bestStep;
  if (!keyStep) return { start: 0, end: Math.max(steps.findIndex(makesMatch), 0), isOpening: true };
  const index = steps.indexOf(keyStep);
  // A chain of comparisons is told up to the × or the ○ that it gives.
  const end = steps.findIndex((step, laterIndex) => laterIndex >= index && step.rule !== 'chain');
  const start = steps.slice(0, index).findLastIndex(({ supposed }) => !supposed) + 1;
  return { start, end: Math.max(end, index), isOpening: false };
}

/** Returns `sentences`, which tell `step`, with one that announces itself as the key, if one can. */
export function markKeySentence(
  { rule }: Step,
  sentences: readonly Sentence[],
): Sentence[] | undefined {
  const lastIndex = sentences.length - 1;
  for (const [index, sentence] of sentences.entries()) {
    const isKeyContrast =
      sentence.type === 'contrast' &&
      sentence.reasons.length > 0 &&
      index === lastIndex &&
      (rule === 'carryOver' || rule === 'trait');
    if (
      isKeyContrast ||
      sentence.type === 'suppose' ||
      sentence.type === 'guess' ||
      sentence.type === 'distinct' ||
      (sentence.type === 'cases' && !sentence.condition)
    )
      return sentences.with(index, { ...sentence, isKey: true });
  }
  return undefined;
}

/** Returns what to announce for `sentences`, which start with the key step `step`. */
export function findKey(step: Step, sentences: readonly Sentence[]): Key | undefined {
  const [conclusion] = step.conclusions;
  if (conclusion.type === 'order' && step.rule === 'chain')
    return { type: 'chain', scale: conclusion.scale };
  const citations = mergeCitations(
    sentences.filter((sentence) => !isCorollary(sentence)).flatMap(listCitations),
  );
  if (narrowsComparison(step))
    return { type: 'clues', clues: citations.map(({ card }) => `${card + 1}`) };
  for (const sentence of sentences.toReversed()) {
    if (sentence.type === 'reductio') return { type: 'testimony', speaker: sentence.speaker };
    if (sentence.type === 'cases' && sentence.condition)
      return { type: 'testimony', speaker: getReferences(sentence.condition.statement)[0] };
    if (sentence.type === 'subset' && sentence.results.length > 0)
      return { type: 'options', items: sentence.items, option: sentence.candidates[0] };
  }
  const references = sentences
    .flatMap((sentence) => (isCorollary(sentence) ? [] : listResults(sentence)))
    .flatMap(({ statement }) =>
      statement.type === 'is' && statement.subject.type === 'item'
        ? [getReferences(statement)]
        : [],
    )
    .at(-1);
  return references && { type: 'options', items: [references[0]], option: references[1] };
}
