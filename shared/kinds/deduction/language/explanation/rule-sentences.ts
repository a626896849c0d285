// The sentences for one application of a rule. A step with no conclusion is a conflict.
import type { Mark } from '../../marks';
import type { Id } from '../../model';
import { getCitation, type Step } from '../../reasoning/step';
import type { CardReason } from './card-premises';
import { planCard } from './card-sentences';
import { toComparison } from './comparison';
import { ComparisonPlanner } from './comparison-sentences';
import { planComparedPart } from './compound-claims';
import type { Discourse } from './discourse';
import { planLastOption } from './elimination-sentences';
import { createCountFact, createFacts, findSharedComplement, getSubject } from './facts';
import { omitRepeats, recallMarks } from './premises';
import { createPairing, isMatch } from './reader-model';
import { planCarryOver, planSubset, sayContrast } from './row-sentences';
import { planTestimony } from './testimony-sentences';

/** Returns `step` with each individual called by name, where that is known and leaves a cell. */
function substituteNames({ model, lexicon }: Discourse, step: Step): Step {
  function rename(mark: Mark): Mark {
    if (mark.type === 'trait') return { ...mark, item: model.getName(mark.item) };
    if (mark.type === 'order')
      return { ...mark, low: model.getName(mark.low), high: model.getName(mark.high) };
    const [a, b] = [mark.a, mark.b].map((item) => model.getName(item));
    return lexicon.getCategory(a) === lexicon.getCategory(b) ? mark : { ...mark, a, b };
  }
  return {
    ...step,
    premises: step.premises.map(rename),
    conclusions: step.conclusions.map(rename),
  };
}

/** Returns the ○ on a shared item from which `mark` is copied, or else `mark`. */
function toSourceMatch({ model }: Discourse, mark: Mark): Mark {
  const { links, source } = model.findSupport(mark);
  const isCopy = isMatch(mark) && source && isMatch(source.mark);
  return isCopy && links.every(({ isStated }) => isStated) ? source.mark : mark;
}

/** Says how many individuals have one of `items`, and then what the marks leave for them. */
function planCount(discourse: Discourse, step: Step, items: readonly Id[]): void {
  const { lexicon } = discourse;
  const premises = step.premises.map((mark) =>
    toSourceMatch(discourse, discourse.toPositiveMark(mark)),
  );
  const citedPremises = recallMarks(discourse, premises);
  const reasons = createFacts(citedPremises, lexicon);
  const results = discourse.conclude(step.conclusions);
  // In a binary category, too few candidates for one item are too many holders of the other.
  const complement =
    step.reason.type === 'lastFew' ? findSharedComplement(items[0], lexicon) : undefined;
  const countedItems = complement === undefined ? items : [complement];
  const countFact = createCountFact(countedItems, lexicon);
  if (results.length === 0) {
    discourse.state(reasons);
    discourse.say({ type: 'conflict', reasons: [countFact] });
  } else if (step.reason.type === 'filled' || complement !== undefined) {
    const isStated = citedPremises.every(
      ({ mark }) => discourse.isInStep(mark) || (discourse.canContinue && discourse.isRecent(mark)),
    );
    discourse.say({
      type: 'filled',
      item: countedItems[0],
      reasons: isStated ? [] : reasons,
      results,
    });
  } else discourse.say({ type: 'inference', reasons: [...reasons, countFact], results });
}

/** Plans the ×s between those who have a trait or a shared item and those who lack it. */
function planTrait(discourse: Discourse, { premises, conclusions }: Step): void {
  const { lexicon, model } = discourse;
  const subjects = conclusions.map((mark) => getSubject(mark, lexicon));
  // Whoever lacks a shared item is said to have another, if that is known.
  const toOwnValue = (mark: Mark): Mark =>
    mark.type !== 'pair' || mark.holds
      ? mark
      : (lexicon
          .getCategory(mark.b)
          .items.map(({ id }) => createPairing(mark.a, id, true))
          .find((match) => model.isKnown(match)) ?? mark);
  const holds = (mark: Mark): boolean => mark.type !== 'order' && mark.holds;
  const isSubjectHolder = premises.some(
    (mark) => holds(mark) && subjects.includes(getSubject(mark, lexicon)),
  );
  const sides = [!isSubjectHolder, isSubjectHolder].map((isHolder) =>
    recallMarks(discourse, premises.filter((mark) => holds(mark) === isHolder).map(toOwnValue)),
  );
  const [reasons, opposites] = sides.map((side) => createFacts(side, lexicon));
  const results = discourse.conclude(conclusions);
  if (reasons.length > 0 && opposites.length > 0)
    sayContrast(discourse, reasons, opposites, results);
  else discourse.say({ type: 'inference', reasons: [...reasons, ...opposites], results });
}

/** States the comparisons from the top down, and the one between the ends of the chain. */
function planChain(discourse: Discourse, { premises, conclusions }: Step): void {
  const { lexicon } = discourse;
  const { marks } = omitRepeats(discourse, recallMarks(discourse, premises.toReversed()));
  const reasons = marks.flatMap((mark) => createFacts([mark], lexicon));
  if (conclusions.length === 0) return discourse.say({ type: 'conflict', reasons });
  discourse.state(reasons);
  discourse.say({
    type: 'inference',
    reasons: [],
    isContinued: true,
    results: discourse.conclude(conclusions),
  });
}

function planCardStep(discourse: Discourse, step: Step, reason: CardReason): void {
  const { claims = [], cases } = reason;
  if (planTestimony(discourse, step, reason) || planComparedPart(discourse, step, reason)) return;
  const comparison =
    claims.length === 1 && !cases && toComparison(claims[0].statement, discourse.lexicon);
  if (comparison && new ComparisonPlanner(discourse, comparison, getCitation(reason), step).plan())
    return;
  planCard(discourse, step, reason);
}

/** Plans `step`, whose rule needs no hypothesis. */
export function planRule(discourse: Discourse, step: Step): void {
  const { lexicon } = discourse;
  const { reason } = step;
  switch (reason.type) {
    case 'card':
    case 'eitherOr':
      return planCardStep(discourse, step, reason);
    case 'lastOne':
      return planLastOption(discourse, step, reason.item, reason.category);
    case 'carryOver':
      return planCarryOver(discourse, step, reason);
    case 'pairs':
      return reason.candidates.some((item) => lexicon.isShared(item))
        ? planCount(discourse, step, reason.candidates)
        : planSubset(discourse, reason, step.conclusions);
    case 'filled':
    case 'lastFew':
      return planCount(discourse, step, [reason.item]);
    case 'trait':
      return planTrait(discourse, substituteNames(discourse, step));
    case 'chain':
      return planChain(
        discourse,
        step.premises.every((mark) => discourse.model.isDirect(mark))
          ? step
          : substituteNames(discourse, step),
      );
    default: {
      const { marks, isContinued } = omitRepeats(discourse, recallMarks(discourse, step.premises));
      const results = discourse.conclude(step.conclusions);
      return discourse.say({
        type: 'inference',
        reasons: createFacts(marks, lexicon),
        isContinued,
        results,
      });
    }
  }
}
