// A claim that compares two or three individuals in one category, and the options that it leaves.
import { MIRRORED_RELATIONS } from '../../../../core/relation';
import {
  createComparisonPredicate,
  createItemPredicate,
  fromOffsetComparison,
  getCategory,
  getOperands,
  toOffsetComparison,
  type ValuePredicate,
} from '../../comparisons';
import {
  createItemSet,
  getScaledValues,
  type Category,
  type Id,
  type Statement,
  type Term,
} from '../../model';
import { isOneToOne } from '../../multiplicity';
import type { Lexicon } from '../lexicon';

const MAX_TERMS = 3;

/** A statement about the values that the individuals of `terms` have in `category`. */
export interface Comparison {
  readonly statement: Statement;
  readonly category: Category;
  readonly terms: readonly Id[];
  readonly predicate: ValuePredicate;
}

/** By term: the options that the text allows it. A term that is absent may have any. */
export type Domains = ReadonlyMap<Id, readonly Id[]>;

/** @param holds Whether the predicate is that of `statement`, or else its negation. */
export function toComparison(
  statement: Statement,
  lexicon: Lexicon,
  holds = true,
): Comparison | undefined {
  const { categories } = lexicon.declarations;
  const create = (
    id: Id,
    terms: readonly Id[],
    predicate: ValuePredicate,
  ): Comparison | undefined => {
    const category = getCategory(categories, id);
    const isPlain =
      isOneToOne(category) &&
      terms.length <= MAX_TERMS &&
      new Set(terms).size === terms.length &&
      terms.every((term) => !lexicon.isShared(term) && lexicon.getCategory(term) !== category);
    // Two items of one category belong to different individuals.
    const areDistinct = (values: readonly number[]): boolean =>
      terms.every((term, i) =>
        terms.every(
          (other, j) =>
            j <= i ||
            values[i] !== values[j] ||
            lexicon.getCategory(term) !== lexicon.getCategory(other),
        ),
      );
    return isPlain
      ? {
          statement,
          category,
          terms,
          predicate: (values) => predicate(values) === holds && areDistinct(values),
        }
      : undefined;
  };
  if (statement.type === 'distance' || statement.type === 'between')
    return create(statement.category, statement.items, createItemPredicate(statement, categories));
  if (statement.type !== 'compare') return undefined;
  const operands = getOperands(statement);
  const terms = operands.flatMap(({ category, of }) =>
    of.type === 'item' && category === operands[0].category ? of.id : [],
  );
  return terms.length > 1 && terms.length === operands.length
    ? create(operands[0].category, terms, createComparisonPredicate(statement, categories))
    : undefined;
}

/** Returns the options that `comparison` leaves for `term`, if the other terms are within `domains`. */
export function listOptions(
  { category, terms, predicate }: Comparison,
  term: Id,
  domains: Domains,
): Id[] {
  const ids = category.items.map(({ id }) => id);
  const values = getScaledValues(category);
  const valuesById = new Map(ids.map((id, index) => [id, values[index]]));
  const toValues = (options: readonly Id[]): number[] =>
    options.map((id) => valuesById.get(id) ?? 0);
  const valueLists = terms.map((other) => toValues(domains.get(other) ?? ids));
  const canComplete = (lists: readonly number[][], prefix: number[]): boolean =>
    prefix.length === terms.length
      ? predicate(prefix)
      : lists[prefix.length].some((value) => canComplete(lists, [...prefix, value]));
  return ids.filter((id) => canComplete(valueLists.with(terms.indexOf(term), toValues([id])), []));
}

/** Returns `statement` with `rename` applied to its terms, and with `subject` first if it can be. */
export function restate(
  { statement, category }: Comparison,
  rename: (term: Id) => Id,
  subject: Id,
): Statement {
  if (statement.type === 'between') return { ...statement, items: statement.items.map(rename) };
  if (statement.type === 'distance') {
    const items = statement.items[0] === subject ? statement.items : statement.items.toReversed();
    return { ...statement, items: items.map(rename) };
  }
  if (statement.type !== 'compare') return statement;
  const offset = toOffsetComparison(statement);
  // In a circular category each side wraps, so moving the offset across an inequality changes its meaning.
  const isReversible =
    category.arrangement !== 'circular' ||
    offset?.gap === 0 ||
    ['=', '!='].includes(statement.relation);
  const isReversed = isReversible && offset?.right.type === 'item' && offset.right.id === subject;
  const { left, relation, right } = isReversed
    ? fromOffsetComparison({
        category: offset.category,
        left: offset.right,
        relation: MIRRORED_RELATIONS[offset.relation],
        right: offset.left,
        gap: -offset.gap,
      })
    : statement;
  const renameTerm = ({ factor, value }: Term): Term =>
    value?.of.type === 'item'
      ? { factor, value: { ...value, of: createItemSet(rename(value.of.id)) } }
      : { factor };
  return { type: 'compare', left: left.map(renameTerm), relation, right: right.map(renameTerm) };
}
