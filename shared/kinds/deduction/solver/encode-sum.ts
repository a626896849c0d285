// Encodes a comparison of three values or more.
import { groupBy, sum } from '../../../core/lists';
import type { Relation } from '../../../core/relation';
import type { SelectedValue } from '../../../sat/gates';
import { TRUE, type Literal } from '../../../sat/literal';
import { createItemSet, createUnion, type Comparison, type Id } from '../model';
import { computeGcd } from '../../../core/gcd';
import type { Encoding } from './encoding';
import { findItemCategory, listTerms, toLattice, type Term } from './linear-constraints';

/** The fewest terms of one series that are summed by value. */
const MIN_SERIES_LENGTH = 4;

/** The widest range of partial sums, in steps, for which a series is summed by value. */
const MAX_SERIES_RANGE = 2000;

/** Terms for items of one category, which are different individuals and so have different values. */
interface Series {
  readonly category: number;
  /** Has every item of that category, with 0 for one that no term names. */
  readonly factorsByItem: ReadonlyMap<Id, number>;
}

/** Returns `terms`, which agree in both of their categories, as a series if they can be one. */
function toSeries(encoding: Encoding, terms: readonly Term[]): Series | undefined {
  const itemCategory = findItemCategory(encoding, terms[0]);
  if (itemCategory === undefined) return undefined;
  const getFactor = (id: Id): number =>
    sum(terms.map(({ set, factor }) => (set.type === 'item' && set.id === id ? factor : 0)));
  const { items } = encoding.puzzle.categories[itemCategory];
  return {
    category: terms[0].category,
    factorsByItem: new Map(items.map(({ id }) => [id, getFactor(id)])),
  };
}

/** Whether many items of `series` share a factor, and its sums by value are few enough to encode. */
function isSummedByValue(encoding: Encoding, { category, factorsByItem }: Series): boolean {
  const factors = [...factorsByItem.values()].filter((factor) => factor !== 0);
  const magnitudes = factors.map(Math.abs);
  const { offsets } = toLattice(encoding.getValues(category));
  return (
    factors.length >= Math.max(MIN_SERIES_LENGTH, 2 * new Set(factors).size) &&
    (Math.max(...magnitudes) / magnitudes.reduce(computeGcd)) * sum(offsets) <= MAX_SERIES_RANGE
  );
}

/**
 * Returns a term for each value, selected by the factor of whoever has it. The search then need not
 * tell apart the individuals who share a factor.
 */
function sumByValue(encoding: Encoding, { category, factorsByItem }: Series): SelectedValue[] {
  const values = encoding.getValues(category);
  const origin = Math.min(...values);
  const itemsByFactor = groupBy(factorsByItem, ([, factor]) => factor);
  const factors = [...itemsByFactor.keys()];
  const rows = [...itemsByFactor.values()].map((entries) => {
    const row = encoding.encodeSet(createUnion(entries.map(([id]) => createItemSet(id))), category);
    encoding.gates.constrainCount(row, entries.length, entries.length);
    return row;
  });
  const terms = values.map((value, index) => ({
    literals: rows.map((row) => row[index]),
    values: factors.map((factor) => factor * (value - origin)),
  }));
  for (const { literals } of terms) encoding.solver.addExactlyOne(literals);
  return [...terms, { literals: [TRUE], values: [origin * sum([...factorsByItem.values()])] }];
}

const sumByIndividual = (encoding: Encoding, { factor, category, set }: Term): SelectedValue => ({
  literals: encoding.encodeItemsOf(set, category),
  values: encoding.getValues(category).map((value) => value * factor),
});

/** Returns a literal for `(sum of terms) relation target`. Each term is of one individual. */
export function encodeTermSum(
  encoding: Encoding,
  terms: readonly Term[],
  relation: Relation,
  target: number,
): Literal {
  const groups = groupBy(terms, (term) => `${term.category} ${findItemCategory(encoding, term)}`);
  const encodedTerms = [...groups.values()].flatMap((group) => {
    const series = toSeries(encoding, group);
    return series && isSummedByValue(encoding, series)
      ? sumByValue(encoding, series)
      : group.map((term) => sumByIndividual(encoding, term));
  });
  return encoding.gates.compareSum(encodedTerms, relation, target);
}

export function encodeSum(encoding: Encoding, comparison: Comparison): Literal {
  const { terms, target } = listTerms(encoding, comparison);
  return encodeTermSum(encoding, terms, comparison.relation, target);
}
