// The sentences that argue from a comparison by trying an option, or from the options that are left.
import type { Id } from '../../model';
import type { Citation } from '../../reasoning/step';
import { listOptions, type Comparison, type Domains } from './comparison';
import type { ComparisonRows } from './comparison-rows';
import type { Discourse } from './discourse';
import { createFact, createFacts } from './facts';
import { omitRepeats, recallLinks, recallMarks } from './premises';
import { createPairing } from './reader-model';
import { planSubset } from './row-sentences';

/** One step on `comparison`, a claim of the card `by`. */
export interface ComparisonContext {
  readonly discourse: Discourse;
  readonly comparison: Comparison;
  readonly rows: ComparisonRows;
  readonly by: Citation;
}

/**
 * Rules out `option` for `term` by what it would require of the one term in `domains`.
 * Returns whether it has.
 */
export function planContrapositive(
  { discourse, comparison, rows, by }: ComparisonContext,
  term: Id,
  option: Id,
  domains: Domains,
): boolean {
  const [[otherTerm, domain]] = domains;
  const demands = listOptions(comparison, otherTerm, new Map([[term, [option]]]));
  if (domain.length === 1 || demands.length !== 1 || domain.includes(demands[0])) return false;
  const terms = [term, otherTerm];
  const [item, otherItem] = terms.map((id) => rows.getName(id));
  const parts = [
    rows.describeOptions(term, [option]).statement,
    rows.describeOptions(otherTerm, demands).statement,
  ] as const;
  const cross = createPairing(otherItem, demands[0], false);
  const isRepeat = discourse.isRecent(cross) && discourse.lastFact?.marks.length === 1;
  const links = recallLinks(
    discourse,
    terms.filter((id) => rows.getName(id) !== id),
  );
  const results = discourse.conclude([createPairing(item, option, false)], [item]);
  // Under a hypothesis, a second “if” is hard to follow, and only `between` needs one.
  if (discourse.isSupposing && comparison.statement.type === 'distance') {
    const premises = [...links, ...recallMarks(discourse, [cross], [otherItem])];
    const { marks, isContinued } = omitRepeats(discourse, premises);
    const reasons = createFacts(marks, discourse.lexicon, [otherItem]);
    discourse.say({ type: 'inference', reasons, by, isContinued, results });
    return true;
  }
  discourse.say({
    type: 'inference',
    reasons: createFacts(links, discourse.lexicon),
    by,
    results: [createFact({ type: 'if', parts })],
  });
  const sentenceCount = discourse.sentences.length;
  const { links: takingMatches, source } = discourse.model.findSupport(cross);
  const objection = !source && takingMatches.length === 1 ? takingMatches[0].mark : cross;
  const objections = recallMarks(discourse, [objection], [otherItem]);
  const opposites = createFacts(objections, discourse.lexicon, [otherItem]);
  discourse.say(
    discourse.sentences.length > sentenceCount
      ? { type: 'inference', reasons: [], isContinued: true, results }
      : { type: 'contrast', isRepeat, reasons: [], opposites, results },
  );
  return true;
}

/** Says that two options are left for `terms`, if they are both terms and that is so. Returns whether it has. */
export function planLastPair(
  { discourse, comparison, rows }: ComparisonContext,
  terms: readonly Id[],
): boolean {
  const optionLists = terms.map((term) => rows.listOpenOptions(term));
  const candidates = [...new Set(optionLists.flat())].sort((a, b) => a - b);
  const isLastPair = [comparison.terms, terms, candidates, ...optionLists].every(
    ({ length }) => length === 2,
  );
  if (isLastPair)
    planSubset(discourse, { items: terms.map((term) => rows.getName(term)), candidates }, []);
  return isLastPair;
}

/** Says which options nobody has, if among those the comparison allows only `values`. Returns whether it has. */
export function planFreeOptions(
  { discourse, comparison, rows }: ComparisonContext,
  values: ReadonlyMap<Id, Id>,
): boolean {
  const items = comparison.terms.map((term) => rows.getName(term));
  const candidates = comparison.category.items.flatMap(({ id }) =>
    items.every((item) => discourse.model.findTakingMatch(id, item)?.isStated) ? [] : id,
  );
  const domains = new Map(comparison.terms.map((term) => [term, candidates]));
  const isDecided =
    candidates.length < comparison.category.items.length &&
    comparison.terms.every((term) => rows.findValue(term) === undefined) &&
    [...values.keys()].every(
      (term) =>
        listOptions(comparison, term, domains).filter((id) => candidates.includes(id)).length === 1,
    );
  if (isDecided) planSubset(discourse, { items, candidates }, []);
  return isDecided;
}
