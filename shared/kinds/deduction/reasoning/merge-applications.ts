// Joins the applications of a derivation that read better as one step.
import { groupBy } from '../../../core/lists';
import { TRUE, type Literal } from '../../../sat/literal';
import type { Claim, Id } from '../model';
import { getReferences } from '../references';
import type { Inference, MarkTrail, RuleApplication } from './mark-trail';
import type { Reason } from './step';
import { tracePremises } from './trace';

/** The most marks that a step makes after a later step is moved into it. */
const MAX_HOISTED_INFERENCES = 4;

/** Returns a key that applications share if one step can make them, or `undefined` if none can. */
type MergeKey = (application: RuleApplication, trail: MarkTrail) => string | undefined;

const listPremises = ({ inferences }: RuleApplication): Literal[] =>
  inferences.flatMap(({ premises }) => premises).filter((premise) => premise !== TRUE);

/** Returns the items of the claim of `inference` whose rows it marks. */
export function listMarkedTerms({ claim, literal }: Inference, { literalIndex }: MarkTrail): Id[] {
  const terms = claim ? getReferences(claim.statement) : [];
  return literalIndex.getIds(literalIndex.getPairItems(literal)).filter((id) => terms.includes(id));
}

/** Returns a key for the trait or the shared item of the mark `literal`. */
const getAttributeKey = (literal: Literal, { literalIndex }: MarkTrail): string =>
  literalIndex.getMarkType(literal) === 'trait'
    ? `trait ${literalIndex.getAttribute(literal)}`
    : `item ${literalIndex.getPairItems(literal)[1]}`;

const getRowKey: MergeKey = (application, trail) => {
  const { reason, inferences } = application;
  if (reason.type === 'carryOver') return JSON.stringify(reason);
  if (reason.type === 'trait') return getAttributeKey(inferences[0].premises[0], trail);
  const [first] = inferences;
  if (!first.claim || trail.literalIndex.isMatch(first.literal)) return undefined;
  // One sentence cannot show how the cases give marks in two grids.
  const { literalIndex } = trail;
  const categories =
    first.cases &&
    literalIndex.getPairItems(first.literal).map((item) => literalIndex.getCategory(item));
  return JSON.stringify([first.claim, first.cases, categories, listMarkedTerms(first, trail)]);
};

const getClaimKey: MergeKey = (application, { literalIndex }) =>
  application.reason.type === 'card' &&
  !literalIndex.isMatch(application.inferences[0].literal) &&
  listPremises(application).length === 0
    ? JSON.stringify(application.inferences[0].claim)
    : undefined;

/** Moves each of `applications` into the next with its key, unless one up to that depends on it. */
function mergeByKey(
  applications: readonly RuleApplication[],
  trail: MarkTrail,
  getKey: MergeKey,
): RuleApplication[] {
  return applications.reduce<RuleApplication[]>((merged, next) => {
    const key = getKey(next, trail);
    const index = merged.findLastIndex(
      (earlier) => key !== undefined && getKey(earlier, trail) === key,
    );
    if (index < 0) return [...merged, next];
    const { inferences } = merged[index];
    const { entries } = tracePremises(
      trail,
      [...merged.slice(index + 1), next].flatMap(listPremises),
    );
    return entries.some((entry) => inferences.some(({ literal }) => literal === entry.literal))
      ? [...merged, next]
      : [
          ...merged.toSpliced(index, 1),
          { ...next, inferences: [...inferences, ...next.inferences] },
        ];
  }, []);
}

/** Moves each of `applications` up to replace one with no premises, if its claim alone gives the ×s of both. */
function absorbIntoLater(
  applications: readonly RuleApplication[],
  trail: MarkTrail,
  listOwnInferences: (claim: Claim | undefined) => readonly Inference[],
): RuleApplication[] {
  return applications.reduce<RuleApplication[]>((merged, next) => {
    const candidates = merged.filter((earlier) => getClaimKey(earlier, trail) !== undefined);
    const isCandidate = candidates.length > 0 && next.reason.type === 'card';
    const ownInferences = isCandidate ? listOwnInferences(next.inferences[0].claim) : [];
    for (const earlier of candidates) {
      const literals = [...earlier.inferences, ...next.inferences].map(({ literal }) => literal);
      const inferences = literals.flatMap(
        (literal) => ownInferences.find((own) => own.literal === literal) ?? [],
      );
      if (inferences.length === literals.length)
        return merged.with(merged.indexOf(earlier), { ...next, inferences });
    }
    return [...merged, next];
  }, []);
}

/**
 * @param trail Has the premises of `applications`.
 * @param listOwnInferences Returns what a claim gives on an empty table.
 */
export function mergeApplications(
  applications: readonly RuleApplication[],
  trail: MarkTrail,
  listOwnInferences: (claim: Claim | undefined) => readonly Inference[],
): RuleApplication[] {
  const rows = mergeByKey(applications, trail, getRowKey);
  return mergeByKey(absorbIntoLater(rows, trail, listOwnInferences), trail, getClaimKey);
}

/** Moves each of `applications` into an earlier one with its key, if its premises were known by then. */
function hoistByKey(
  applications: readonly RuleApplication[],
  trail: MarkTrail,
  getKey: MergeKey,
): RuleApplication[] {
  const hoisted: RuleApplication[] = [];
  const indicesByKey = new Map<string | undefined, number>();
  for (const application of applications) {
    const key = getKey(application, trail);
    const index = indicesByKey.get(key) ?? -1;
    const isKnownThen = (premise: Literal): boolean =>
      trail.getIndex(premise) < trail.getIndex(hoisted[index].inferences[0].literal);
    const inferences = index < 0 ? [] : [...hoisted[index].inferences, ...application.inferences];
    const isShort = index >= 0 && inferences.length <= MAX_HOISTED_INFERENCES;
    if (isShort && listPremises(application).every(isKnownThen)) {
      hoisted[index] = { ...hoisted[index], inferences };
      continue;
    }
    if (key !== undefined) indicesByKey.set(key, hoisted.length);
    hoisted.push(application);
  }
  return hoisted;
}

/** Returns the reason for `application`, a `carryOver` with one ×, that lists the row of its other item. */
function reverseCarryOver(
  { reason, inferences }: RuleApplication,
  { literalIndex }: MarkTrail,
): Reason | undefined {
  if (reason.type !== 'carryOver' || inferences.length > 1) return undefined;
  const items = literalIndex.getPairItems(inferences[0].literal);
  const category =
    literalIndex.declarations.categories[
      literalIndex.getCategory(literalIndex.getItem(reason.candidates[0]))
    ];
  if (items.some((item) => literalIndex.isShared(item))) return undefined;
  return {
    type: 'carryOver',
    items: literalIndex.getIds(items).filter((id) => id !== reason.items[0]),
    candidates: category.items.flatMap(({ id }) => (reason.candidates.includes(id) ? [] : id)),
  };
}

/** Makes each `carryOver` list the row that more of them have in common, so that they can be joined. */
function orientCarryOvers(
  applications: readonly RuleApplication[],
  trail: MarkTrail,
): readonly RuleApplication[] {
  const reversedReasons = applications.map((application) => reverseCarryOver(application, trail));
  const reasonsByKey = groupBy(
    [...applications.map(({ reason }) => reason), ...reversedReasons].filter(
      (reason) => reason?.type === 'carryOver',
    ),
    (reason) => JSON.stringify(reason),
  );
  const countUses = (reason: Reason): number =>
    reasonsByKey.get(JSON.stringify(reason))?.length ?? 0;
  return applications.map((application, index) => {
    const reason = reversedReasons[index];
    return reason && countUses(reason) > countUses(application.reason)
      ? { ...application, reason }
      : application;
  });
}

/** Replays `applications`, whose marks are on `trail` from `start`, so that no argument is made twice. */
export function hoistApplications(
  applications: readonly RuleApplication[],
  trail: MarkTrail,
  start: number,
): void {
  let hoisted = orientCarryOvers(applications, trail);
  // A child is told one row at a time.
  const isChild = trail.literalIndex.declarations.readingLevel === 'child';
  for (const getKey of isChild ? [getRowKey] : [getClaimKey, getRowKey]) {
    hoisted = hoistByKey(hoisted, trail, getKey);
    trail.backtrack(start);
    for (const application of hoisted) trail.apply(application);
  }
}
