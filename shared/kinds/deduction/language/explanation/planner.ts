// Decides what to say for each step of an explanation.
import { groupBy } from '../../../../core/lists';
import type { Mark } from '../../marks';
import { isRelational, type Refutation, type Step } from '../../reasoning/step';
import { getReferences } from '../../references';
import { isCorollary, listResults, type Sentence } from './argument';
import { completeChoice } from './choices';
import { refuteByCondition, resolveLastPart } from './compound-claims';
import { planCorollaries } from './corollaries';
import type { Discourse } from './discourse';
import { createFacts, hasName, involves, listPairItems, orderPair, listUniqueMarks } from './facts';
import { createPairing, getMarkKey, isMatch, listSupportMarks } from './reader-model';
import { expandMatch, omitHypothesis, recallMarks } from './premises';
import { planRule } from './rule-sentences';

/** A conflict with more marks than this omits the ○s that its step has stated. */
const MAX_CONFLICT_MARKS = 2;

export function addGivenMarks(discourse: Discourse, { givenMarks }: Step): void {
  for (const { mark, card, isAssumed } of givenMarks) {
    discourse.model.addUnstated(mark, [{ card, isAssumed }]);
    completeChoice(discourse, mark);
  }
}

/** Plans a rule, and then what its ○s tell of their individuals. */
function planDeduction(discourse: Discourse, step: Step): void {
  planRule(discourse, step);
  if (discourse.isSupposing) return;
  // A rule with several ○s may have drawn the corollaries of its first.
  const start = discourse.sentences.findLastIndex(isCorollary) + 1;
  const results = discourse.sentences.slice(start).flatMap(listResults);
  const concludedItems = step.conclusions.filter(isMatch).flatMap(listPairItems);
  const matches = results
    .flatMap(({ marks }) => marks.map(({ mark }) => mark))
    .filter(isMatch)
    .filter(
      (mark) =>
        discourse.model.isLink(mark) && concludedItems.some((item) => involves({ mark }, item)),
    );
  planCorollaries(discourse, matches);
}

/** Whether `mark` is a ○ that gives a value to a term of the comparison that `step` reads. */
const isOtherValue = (mark: Mark, { reason }: Step, { model }: Discourse): boolean =>
  isMatch(mark) &&
  'card' in reason &&
  (reason.claims ?? []).some(
    ({ statement }) =>
      isRelational(statement) &&
      getReferences(statement).some((term) => model.findLinks(mark.a).has(term)),
  );

/** Plans the last step of `refutation`, what contradicts it, and then `conclusions`. */
function planRefutation(
  discourse: Discourse,
  refutation: Refutation,
  conclusions: readonly Mark[],
): void {
  const { model, lexicon } = discourse;
  const { steps, conflictingMarks } = resolveLastPart(discourse, refutation);
  // The last step makes the model inconsistent, so the marks that it contradicts are found in a copy.
  const consistentModel = model.clone();
  const lastStep = steps.at(-1);
  // Conclusions that contradict only each other, or the values compared, show that the card cannot hold.
  const isCardConflict =
    conflictingMarks &&
    lastStep?.reason.type === 'card' &&
    lastStep.reason.claims?.length === 1 &&
    conflictingMarks.every((mark) => isOtherValue(mark, lastStep, discourse));
  if (isCardConflict)
    planRule(discourse, {
      ...lastStep,
      premises: [...lastStep.premises, ...conflictingMarks],
      conclusions: [],
    });
  else if (lastStep) planRule(discourse, lastStep);
  if (conflictingMarks && !isCardConflict) {
    // The last sentence may have called an individual by name.
    const opposites = (discourse.lastFact?.marks ?? [])
      .flatMap(({ mark }) => (isMatch(mark) ? { ...mark, holds: false } : []))
      .filter((mark) => conflictingMarks.length === 1 && consistentModel.isKnown(mark));
    discourse.model = consistentModel;
    const opposingMarks = (opposites.length === 1 ? opposites : conflictingMarks)
      .flatMap((mark) => listSupportMarks(consistentModel.findSupport(mark)))
      .flatMap((known) => expandMatch(discourse, discourse.trimSources(known)));
    const marks = omitHypothesis(discourse, listUniqueMarks(opposingMarks));
    const newMarks = marks.filter(({ mark }) => !isMatch(mark) || !discourse.isInStep(mark));
    const isShortened = marks.length > MAX_CONFLICT_MARKS && newMarks.length > 0;
    const reasons = createFacts(isShortened ? newMarks : marks, lexicon);
    const isHypothesis = marks.every(({ mark }) => discourse.isHypothesis(mark));
    discourse.say({ type: 'conflict', reasons, isHypothesis: isHypothesis && marks.length > 0 });
  }
  discourse.closeHypothesis(conclusions);
}

/** Returns `mark` as a mark on a name, if it has none and the reader can name one of its items. */
function toNamedMark({ lexicon, model }: Discourse, mark: Mark): Mark {
  if (mark.type !== 'pair' || hasName(mark, lexicon)) return mark;
  const [a, b] = listPairItems(mark).map((item) => model.getName(item));
  if (lexicon.isName(a) === lexicon.isName(b)) return mark;
  return lexicon.isName(a)
    ? createPairing(a, mark.b, mark.holds)
    : createPairing(mark.a, b, mark.holds);
}

function planSupposition(
  discourse: Discourse,
  refutation: Refutation,
  conclusions: readonly Mark[],
): void {
  const namedConclusions = conclusions.map((mark) => toNamedMark(discourse, mark));
  // The conclusion must negate the hypothesis in the same terms.
  const isRenamed = namedConclusions.some((mark) => !conclusions.includes(mark));
  const { hypothesis } = refutation;
  discourse.openHypothesis('suppose', isRenamed ? toNamedMark(discourse, hypothesis) : hypothesis);
  for (const step of refutation.steps.slice(0, -1))
    if (!step.conclusions.every((mark) => discourse.model.isStated(mark)))
      planRule(discourse, step);
  planRefutation(discourse, refutation, namedConclusions);
}

/** Plans a step that needs no rule. The marks that a card gives outright come first. */
function planCopy(discourse: Discourse, step: Step): void {
  const conclusionKeys = new Set(step.conclusions.map(getMarkKey));
  const directMarks = step.givenMarks.filter(({ mark }) => conclusionKeys.delete(getMarkKey(mark)));
  const rows = groupBy(
    directMarks.flatMap(({ mark, card, isAssumed }) => {
      if (mark.type !== 'pair') return [];
      const [item, other] = orderPair(mark.a, mark.b, discourse.lexicon);
      return { by: { card, isAssumed }, mark, item, other };
    }),
    ({ by, mark, item }) => JSON.stringify([by, mark.holds, item]),
  );
  const blocks = groupBy(rows.values(), (row) =>
    JSON.stringify([row[0].by, row[0].mark.holds, row.map(({ other }) => other).sort()]),
  );
  for (const block of blocks.values())
    discourse.say({
      type: 'given',
      by: block[0][0].by,
      holds: block[0][0].mark.holds,
      items: block.map(([{ item }]) => item),
      others: block[0].map(({ other }) => other),
      results: discourse.conclude(block.flat().map(({ mark }) => mark)),
    });
  const conclusions = step.conclusions.filter((mark) => conclusionKeys.has(getMarkKey(mark)));
  if (conclusions.length > 0) planRule(discourse, { ...step, conclusions });
}

function planReason(discourse: Discourse, step: Step): void {
  const { reason, conclusions } = step;
  switch (reason.type) {
    case 'guess':
      return discourse.openHypothesis('guess', conclusions[0]);
    case 'suppose':
      return planSupposition(discourse, reason.refutation, conclusions);
    case 'deadEnd':
      return planRefutation(discourse, reason.refutation, conclusions);
    case 'searched':
      return discourse.say({ type: 'searched', results: discourse.conclude(conclusions) });
    case 'copy':
      return planCopy(discourse, step);
    default: {
      const refutation = !discourse.isSupposing && refuteByCondition(discourse, step);
      return refutation
        ? planSupposition(discourse, refutation, conclusions)
        : planDeduction(discourse, step);
    }
  }
}

/** Draws the mark that was asked about, if the step only implies it. */
function planGoal(discourse: Discourse, goal: Mark): void {
  const { model, lexicon } = discourse;
  if (model.isStated(goal)) return;
  const reasons = listSupportMarks(model.findSupport(goal))
    .filter(({ mark }) => !discourse.isRecent(mark))
    .map((mark) => discourse.trimSources(mark));
  const results = discourse.conclude([goal]);
  discourse.say({
    type: 'inference',
    reasons: createFacts(reasons, lexicon),
    isContinued: true,
    results,
  });
}

/** States each ○ between a name and a shared item that the steps have only implied. */
function planSharedMatches(discourse: Discourse): void {
  const { model, lexicon } = discourse;
  const items = lexicon.declarations.categories.flatMap(({ items }) => items.map(({ id }) => id));
  const sharedItems = items.filter((item) => lexicon.isShared(item));
  const matches = items
    .filter((item) => lexicon.isName(item))
    .flatMap((name) => sharedItems.map((item) => createPairing(name, item, true)))
    .filter((mark) => !model.isStated(mark) && model.isKnown(mark));
  const givenMatches = recallMarks(discourse, matches).filter(({ mark }) => !model.isStated(mark));
  discourse.state(createFacts(givenMatches, lexicon));
}

/** Returns the sentences of `step`, which is the next of `discourse`. */
export function planStep(discourse: Discourse, step: Step): Sentence[] {
  addGivenMarks(discourse, step);
  discourse.beginStep();
  planReason(discourse, step);
  if (step.goal) planGoal(discourse, step.goal);
  if (step.completesGrid && !discourse.isBrief) planSharedMatches(discourse);
  return discourse.sentences;
}
