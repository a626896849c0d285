// Accounts for the premises of a step that reads a card, in the terms of that card or by name.
import { uniqueBy } from '../../../../core/lists';
import type { Mark } from '../../marks';
import type { Id } from '../../model';
import type { Reason } from '../../reasoning/step';
import { collectReferences } from '../../references';
import { findRoles } from '../../testimony';
import type { Fact } from './argument';
import type { Discourse } from './discourse';
import { getSubject, involves, listPairItems, orderPair, listUniqueMarks } from './facts';
import { omitRepeats, recallLinks, recallMarks } from './premises';
import {
  createPairing,
  getMarkKey,
  isMatch,
  listSupportMarks,
  type CitedMark,
} from './reader-model';
import { condenseMarks } from './rows';

export type CardReason = Reason & { readonly type: 'card' | 'eitherOr' };

/** Returns the items of which the card of `reason` speaks. They are the subjects of its step. */
export const listTerms = ({ claims = [] }: CardReason): Id[] => collectReferences(claims);

export const isCompoundCard = ({ claims = [] }: CardReason): boolean =>
  claims.some(({ statement }) => 'parts' in statement);

/** Whether the ○ `match` is in the row or the column of the × `cross`. */
export const crossesOut = (match: Mark, cross: Mark, { lexicon }: Discourse): boolean =>
  isMatch(match) &&
  !isMatch(cross) &&
  listPairItems(cross).some((item) => involves({ mark: match }, item)) &&
  new Set([match, cross].flatMap(listPairItems).map((id) => lexicon.getCategory(id))).size === 2;

/** Returns `mark` with one of its items replaced by its name, if one is known, and that item. */
export function nameSubject({ model, lexicon }: Discourse, mark: Mark): { mark: Mark; term?: Id } {
  if (mark.type === 'order') return { mark };
  if (mark.type === 'trait')
    return { mark: { ...mark, item: model.getName(mark.item) }, term: mark.item };
  const items = orderPair(mark.a, mark.b, lexicon);
  const term = items.find((item) => lexicon.isName(model.getName(item)));
  if (term === undefined) return { mark };
  const object = items[0] === term ? items[1] : items[0];
  return { mark: createPairing(model.getName(term), object, mark.holds), term };
}

/** Returns the one ○ that evidently gives `mark`, or else `mark`. A speaker's role is always stated. */
function toEvidence({ model, lexicon }: Discourse, mark: Mark): Mark {
  const [reason, ...otherReasons] = listSupportMarks(model.findSupport(mark));
  const roleId = findRoles(lexicon.declarations)?.id;
  const isRole = listPairItems(mark).some((item) => lexicon.getCategory(item).id === roleId);
  return otherReasons.length === 0 && isMatch(reason.mark) && !isRole ? reason.mark : mark;
}

/**
 * Returns `premises` as marks on named individuals, after any sentences that they need.
 *
 * @param otherTerms Further items that the step calls by their names.
 */
export function citePremises(
  discourse: Discourse,
  premises: readonly Mark[],
  reason: CardReason,
  otherTerms: readonly Id[],
): CitedMark[] {
  const { model, lexicon } = discourse;

  // A premise that is known in the terms of the card needs no name.
  const namedPremises = premises.map((mark) =>
    model.findSupport(mark).links.length === 0 ? { mark } : nameSubject(discourse, mark),
  );
  const terms = [...namedPremises.flatMap(({ term }) => term ?? []), ...otherTerms];
  const links = recallLinks(discourse, terms);
  // Of a clue with two parts, the reader must see which part is false.
  const isCompound = isCompoundCard(reason);
  const isMatching = !reason.cases && reason.claims?.[0].statement.type === 'are';
  const marks = namedPremises.flatMap(({ mark }) => {
    const isEvident = (link: CitedMark): boolean => crossesOut(link.mark, mark, discourse);
    const matches = namedPremises.flatMap((premise) =>
      isMatch(premise.mark) && model.isLink(premise.mark)
        ? { mark: premise.mark, citations: [] }
        : [],
    );
    if ([...links, ...matches].some(isEvident)) return [];
    // Once one pair of a matching is made, the other follows from it.
    const pair =
      isMatching && discourse.listRecentMarks().find((match) => crossesOut(match, mark, discourse));
    if (pair) return pair;
    const evidence = toEvidence(discourse, mark);
    const isOwnValue =
      discourse.isRecent(evidence) && involves({ mark: evidence }, getSubject(mark, lexicon));
    const isCommonEvidence = namedPremises.some(
      (other) =>
        other.mark !== mark &&
        getMarkKey(toEvidence(discourse, other.mark)) === getMarkKey(evidence),
    );
    return isCompound &&
      !isCommonEvidence &&
      !(isOwnValue && premises.length === 1 && links.length === 0)
      ? mark
      : evidence;
  });
  return listUniqueMarks([
    ...links,
    ...recallMarks(discourse, uniqueBy(marks, getMarkKey), listTerms(reason)),
  ]);
}

/** As `citePremises`, but returns facts, and omits what the reader has just been told. */
export function recallPremises(
  discourse: Discourse,
  premises: readonly Mark[],
  reason: CardReason,
  otherTerms: readonly Id[] = [],
): { reasons: Fact[]; isContinued: boolean } {
  const { marks, isContinued } = omitRepeats(
    discourse,
    citePremises(discourse, premises, reason, otherTerms),
  );
  const reasons = condenseMarks(marks, discourse.lexicon, listTerms(reason));
  // The sentence before, with the hypothesis, needs no repeating.
  const lastKey = JSON.stringify(discourse.lastFact?.statement);
  const isRepeat = ({ statement, marks: factMarks }: Fact): boolean =>
    JSON.stringify(statement) === lastKey ||
    factMarks.every(({ mark }) => discourse.isHypothesis(mark));
  return reasons.length > 1 && discourse.isSupposing && reasons.some(isRepeat)
    ? { reasons: reasons.filter((fact) => !isRepeat(fact)), isContinued: true }
    : { reasons, isContinued };
}
