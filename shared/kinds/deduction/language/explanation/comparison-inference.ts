// The sentences that draw a conclusion from a comparison, which they quote or cite.
import type { Id } from '../../model';
import type { Lexicon } from '../lexicon';
import type { Fact } from './argument';
import { restate, type Domains } from './comparison';
import type { ComparisonContext } from './comparison-cases';
import { createFact, createFacts, involves } from './facts';
import { omitRepeats, recallLinks, recallRecentLinks } from './premises';
import { createPairing, isMatch } from './reader-model';
import { findRow } from './statement-row';

/** Concludes `results`, of which the first is about `subject`, from the comparison and `domains`. */
export function planInference(
  { discourse, comparison, rows, by }: ComparisonContext,
  subject: Id,
  neededDomains: Domains,
  results: readonly Fact[],
): void {
  const domains = rows.addKnownEnds(neededDomains);
  const { lexicon, isBrief, isChild, quotedStatements } = discourse;
  const isUsed = (term: Id): boolean =>
    results.length === 0 ||
    comparison.terms.length === 2 ||
    domains.has(term) ||
    results.some(({ marks }) => marks.some((mark) => involves(mark, rows.getName(term))));
  const names = new Map(
    comparison.terms.map((term) => [term, isUsed(term) ? rows.getName(term) : term]),
  );
  const renamedTerms = comparison.terms.filter((term) => names.get(term) !== term);
  const key = JSON.stringify([by.card, ...names.values()]);
  const facts = mergeDenials(rows.recallDomains(domains), lexicon);
  const links = recallLinks(discourse, renamedTerms);
  const premises = omitRepeats(discourse, [...links, ...facts.flatMap((fact) => fact.marks)]);
  const { isContinued } = premises;
  const marks = premises.marks.filter((mark) => !links.includes(mark));
  const statedFacts = facts.filter((fact) => fact.marks.some((mark) => marks.includes(mark)));
  // A denial that the sentence before has begun is only completed.
  const isAddition =
    statedFacts.length === 1 &&
    statedFacts[0].marks.length > marks.length &&
    findRow(statedFacts[0].statement, lexicon)?.negated === true;
  const reasons = isAddition ? createFacts(marks, lexicon, [...names.values()]) : statedFacts;
  const linkFacts = [
    ...createFacts(links, lexicon),
    ...recallRecentLinks(discourse, renamedTerms, reasons),
  ];
  const claim = createFact(comparison.statement);
  if (results.length === 0)
    return discourse.say({ type: 'conflict', reasons: [...linkFacts, ...reasons], by, claim });

  const followsSubset = discourse.sentences.at(-1)?.type === 'subset';
  // Only the clue's number comes between the premises and a ○ that follows from them.
  const isEvident =
    isContinued ||
    links.length > 0 ||
    marks.some(({ mark }) => isMatch(mark) || discourse.isFresh(mark));
  const givesMatch = results.some((fact) => fact.marks.some(({ mark }) => isMatch(mark)));
  const hasValue = [...domains.values()].some(({ length }) => length === 1);
  // After a quotation, one × would seem to follow from the clue without the step before.
  const isLoneDenial =
    results.length === 1 && findRow(results[0].statement, lexicon)?.negated === true;
  const isQuotable =
    domains.size === 0
      ? !followsSubset
      : !isBrief &&
        !discourse.isSupposing &&
        !(isContinued && (reasons.length > 0 || isLoneDenial)) &&
        !(isEvident && (givesMatch || hasValue));
  const isQuoted = isChild || (isQuotable && !quotedStatements.has(key));
  if (!isQuoted)
    return discourse.say({
      type: 'inference',
      reasons: [...linkFacts, ...reasons],
      by,
      claim,
      isAddition,
      isContinued: isContinued || followsSubset,
      results,
    });

  quotedStatements.add(key);
  const linkedTerm = renamedTerms.find((term) => links.some((link) => involves(link, term)));
  const quotation = {
    ...createFact(restate(comparison, (term) => names.get(term) ?? term, linkedTerm ?? subject)),
    citations: [by],
    isSupposed: renamedTerms.some((term) =>
      discourse.model
        .findSupport(createPairing(term, names.get(term) ?? term, true))
        .links.some((link) => link.isSupposed),
    ),
  };
  discourse.state(isAddition ? statedFacts : reasons);
  discourse.say({
    type: 'inference',
    reasons: [...linkFacts, quotation],
    isContinued: isContinued && reasons.length === 0 && !isChild,
    results,
  });
}

/** Returns `facts` as one, if each denies the same single option. */
export function mergeDenials(facts: readonly Fact[], lexicon: Lexicon): readonly Fact[] {
  const rows = facts.map(({ statement }) => findRow(statement, lexicon));
  const isOneDenial =
    rows.every((row) => row?.negated && row.options.length === 1) &&
    new Set(rows.map((row) => row?.options[0])).size === 1;
  const marks = facts.flatMap((fact) => fact.marks);
  return isOneDenial && facts.length > 1 ? createFacts(marks, lexicon) : facts;
}
