// The sentences for a step that reads a card.
import { uniqueBy } from '../../../../core/lists';
import type { Mark } from '../../marks';
import type { Id } from '../../model';
import { getCitation, isRelational, type Step } from '../../reasoning/step';
import type { Fact } from './argument';
import {
  citePremises,
  crossesOut,
  isCompoundCard,
  listTerms,
  nameSubject,
  recallPremises,
  type CardReason,
} from './card-premises';
import type { Discourse } from './discourse';
import { createFact, createFacts, involves, listPairItems } from './facts';
import { recallRecentLinks } from './premises';
import { getMarkKey, isMatch, type CitedMark } from './reader-model';
import { condenseMarks } from './rows';

type Case = readonly Mark[];

/** Returns the conclusions of `step` as facts about named individuals, and the items that the names replace. */
function describeConclusions(
  discourse: Discourse,
  step: Step,
  reason: CardReason,
): { results: Fact[]; terms: Id[] } {
  const { lexicon, model } = discourse;
  const namedConclusions = step.conclusions.map((mark) => nameSubject(discourse, mark));
  const marks = discourse.toResults(namedConclusions.map(({ mark }) => mark));
  return {
    results: condenseMarks(marks, lexicon, listTerms(reason), (cross) => model.isKnown(cross)),
    terms: namedConclusions.flatMap(({ term }) => term ?? []),
  };
}

const isAffirmative = (mark: Mark): boolean => mark.type !== 'pair' || mark.holds;

const isDeniedBy = (mark: Mark, marks: Case): boolean =>
  mark.type === 'pair' &&
  !mark.holds &&
  marks.some((other) => getMarkKey(other) === getMarkKey({ ...mark, holds: true }));

/** Returns the distinct cases of `reason` that are possible. */
const listOpenCases = ({ cases = [] }: CardReason): Case[] =>
  uniqueBy(
    cases.filter((marks) => marks.length > 0 && !marks.some((mark) => isDeniedBy(mark, marks))),
    (marks) => marks.map(getMarkKey).sort().join(),
  );

/** Returns the items that two `cases` offer for one individual, if `step` only says that they differ. */
function findDistinctItems(step: Step, cases: readonly Case[]): Id[] | undefined {
  const [conclusion] = step.conclusions;
  const isExclusive =
    cases.length === 2 &&
    cases.every((marks, index) => marks.some((mark) => isDeniedBy(mark, cases[1 - index])));
  const isDistinction =
    step.premises.length === 0 && step.conclusions.length === 1 && !isMatch(conclusion);
  return isExclusive && isDistinction ? listPairItems(conclusion) : undefined;
}

/** Whether the ○s of `cases` pair one item with options in one category, so that the clue lists a row. */
function isOneRow(cases: readonly Case[], { lexicon }: Discourse): boolean {
  const pairs = cases.flat().filter(isMatch).map(listPairItems);
  const categories = new Set(pairs.flat().map((item) => lexicon.getCategory(item)));
  return (
    categories.size === 2 && pairs[0].some((item) => pairs.every((pair) => pair.includes(item)))
  );
}

/** Returns for each of two `cases` the `premises` that it needs for one ×, if it can tell. */
function splitPremises(
  discourse: Discourse,
  premises: readonly CitedMark[],
  cases: readonly Case[],
  [cross, ...otherConclusions]: readonly Mark[],
): CitedMark[][] | undefined {
  if (cases.length !== 2 || premises.length === 0 || otherConclusions.length > 0) return undefined;
  const evidentIndex = cases.findIndex((marks) =>
    marks.some((mark) => crossesOut(mark, cross, discourse)),
  );
  if (evidentIndex >= 0)
    return cases.map((_, index) => (index === evidentIndex ? [] : [...premises]));
  // A case copies the × through the item that its ○ adds to those of the ×.
  const groups = cases.map((marks) => {
    const pivots = marks
      .filter(isMatch)
      .flatMap(listPairItems)
      .filter((item) => !involves({ mark: cross }, item));
    return premises.filter((premise) => pivots.some((item) => involves(premise, item)));
  });
  const isSplit =
    groups.every(({ length }) => length > 0) &&
    premises.every((premise) => groups[0].includes(premise) !== groups[1].includes(premise));
  return isSplit ? groups : undefined;
}

function planCases(discourse: Discourse, step: Step, reason: CardReason, cases: Case[]): void {
  const { lexicon, model } = discourse;
  const by = getCitation(reason);
  // A name in a conclusion would hide how it follows from the terms of the cases.
  const results = condenseMarks(
    discourse.toResults(step.conclusions),
    lexicon,
    listTerms(reason),
    (cross) => model.isKnown(cross),
  );
  // The cases come between the premises and the step before, so only what this step derives is omitted.
  const citedPremises = citePremises(discourse, step.premises, reason, []);
  const isDerived =
    discourse.sentences.length > 0 &&
    citedPremises.length === 1 &&
    discourse.isLastConclusion(citedPremises[0].mark);
  const premises = isDerived ? [] : citedPremises;
  const toFacts = (marks: readonly CitedMark[]): Fact[] =>
    condenseMarks(marks, lexicon, listTerms(reason));
  discourse.say({
    type: 'cases',
    by,
    caseReasons: splitPremises(discourse, premises, cases, step.conclusions)?.map(toFacts),
    cases: cases.map((caseMarks) =>
      condenseMarks(
        caseMarks.map((mark) => ({ mark, citations: [] })),
        lexicon,
      ),
    ),
    reasons: toFacts(premises),
    results,
  });
}

/**
 * Plans a step that draws marks, or a conflict, from a card.
 *
 * @param followsPart Whether the sentence before has decided a part of the card.
 */
export function planCard(
  discourse: Discourse,
  step: Step,
  reason: CardReason,
  followsPart = false,
): void {
  const { isBrief, quotedStatements } = discourse;
  const { claims = [] } = reason;
  const by = getCitation(reason);
  const cases = listOpenCases(reason);
  const items = findDistinctItems(step, cases);
  const subject = cases
    .flat()
    .flatMap(listPairItems)
    .find((item) => !items?.includes(item));
  if (items && subject !== undefined)
    return discourse.say({
      type: 'distinct',
      by,
      subject,
      items,
      results: discourse.conclude(step.conclusions),
    });
  // A case that only denies something is no alternative that the card names.
  const isSplit = cases.length > 1 && cases.every((marks) => marks.some(isAffirmative));
  if (isSplit && !(step.premises.length === 0 && isOneRow(cases, discourse)))
    return planCases(discourse, step, reason, cases);
  const { results, terms } = describeConclusions(discourse, step, reason);
  if (results.length === 0) {
    const premises = citePremises(discourse, step.premises, reason, terms);
    // Of several denials, the one in the sentence before is not said again.
    const oldPremises = premises.some(({ mark }) => isMatch(mark))
      ? premises
      : premises.filter(({ mark }) => !discourse.isRecent(mark));
    // The options that are left would not show which parts of a compound clue are false.
    const describe = isCompoundCard(reason) ? createFacts : condenseMarks;
    const reasons = describe(oldPremises, discourse.lexicon, listTerms(reason));
    return discourse.say({ type: 'conflict', reasons, by });
  }
  const { reasons, isContinued } = recallPremises(discourse, step.premises, reason, terms);
  const [claim] = claims;
  const key = JSON.stringify(claim);
  const isQuoted =
    !isBrief &&
    claims.length === 1 &&
    isRelational(claim.statement) &&
    !isContinued &&
    !quotedStatements.has(key);
  const assumedClaims = claims.filter(({ assumed }) => assumed);
  if (isQuoted) {
    quotedStatements.add(key);
    const quotation = { ...createFact(claim.statement), citations: [by] };
    // What one individual shares with another is said last, so that the conclusion can echo it.
    const isEcho = reasons.length === 1 && step.conclusions.every(isMatch);
    discourse.state(isEcho ? [quotation] : reasons);
    discourse.say({ type: 'inference', reasons: isEcho ? reasons : [quotation], results });
  } else if (!isBrief && assumedClaims.length > 0) {
    const readings = assumedClaims.map(({ statement }) => createFact(statement));
    discourse.say({ type: 'reading', by, reasons: readings });
    const statedSource =
      claims.length > assumedClaims.length ? { ...by, isAssumed: false } : undefined;
    discourse.say({ type: 'inference', reasons, by: statedSource, results });
  } else {
    const aliases = recallRecentLinks(discourse, listTerms(reason), reasons);
    discourse.say({
      type: 'inference',
      reasons: [...aliases, ...reasons],
      by,
      claim: claims.length === 1 ? createFact(claim.statement) : undefined,
      isContinued: isContinued || followsPart,
      results,
    });
  }
}
