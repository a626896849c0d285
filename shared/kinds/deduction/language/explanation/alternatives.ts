// Recognises a case analysis whose cases are the alternatives for one individual.
import type { Id } from '../../model';
import type { Lexicon } from '../lexicon';
import type { CaseAnalysis, Fact } from './argument';
import { findRow, isMatchRow } from './statement-row';

/** Returns the item that each of `cases` pairs with another, and those others, if there is one. */
export function findAlternatives(
  { cases }: CaseAnalysis,
  lexicon: Lexicon,
): { item: Id; alternatives: Id[] } | undefined {
  const pairs = cases.map(([fact, ...otherFacts]) => {
    const row = otherFacts.length === 0 ? findRow(fact.statement, lexicon) : undefined;
    const items = isMatchRow(row) ? [row.item, ...row.options] : [];
    return items.some((item) => lexicon.isShared(item)) ? [] : items;
  });
  const item = pairs[0].find((candidate) => pairs.every((pair) => pair.includes(candidate)));
  return item === undefined
    ? undefined
    : { item, alternatives: pairs.flat().filter((other) => other !== item) };
}

/** Returns the item that `results` tell apart from `item`, if they say no more than that. */
export function findExcludedItem(
  item: Id,
  results: readonly Fact[],
  lexicon: Lexicon,
): Id | undefined {
  const row = results.length === 1 && findRow(results[0].statement, lexicon);
  const items = row && row.negated ? [row.item, ...row.options] : [];
  return items.length === 2 && items.includes(item) ? items.find((id) => id !== item) : undefined;
}
