// Renders the comparisons that no comparative such as `older` expresses.
import { getOperands, toOffsetComparison } from '../../comparisons';
import type { Category, Comparison, Term } from '../../model';
import { getAxis } from '../../values/axis';
import { formatNumber } from '../../values/exact';
import { describeAmount } from '../amounts';
import type { PhrasePicker } from './phrase-picker';
import type { Clause, SumTerm } from './sentence-messages';
import { renderNestedSet } from './sets';
import { isIndividual } from './simplify';

const isRanked = (category: Category): boolean =>
  ['rank', 'ordinal'].includes(getAxis(category).notation);

/** @param unitCategory The category whose unit a constant has, if there is one. */
export function renderTerm(
  { factor, value }: Term,
  unitCategory: Category | undefined,
  picker: PhrasePicker,
): SumTerm {
  const { lexicon } = picker;
  const isNegative = factor < 0;
  const magnitude = Math.abs(factor);
  if (!value) {
    const text =
      unitCategory && !isRanked(unitCategory)
        ? describeAmount(magnitude, unitCategory, lexicon.messages)
        : formatNumber(magnitude);
    return { isNegative, text };
  }
  return {
    isNegative,
    text: lexicon.getCategoryNoun(value.category),
    owner: renderNestedSet(value.of, picker),
    factor: magnitude === 1 ? undefined : formatNumber(magnitude),
    isRank: isRanked(picker.getCategory(value.category)),
    isEach: !isIndividual(value.of, lexicon),
  };
}

export function renderEquation(comparison: Comparison, picker: PhrasePicker): Clause {
  const { frames } = picker;
  const { left, relation, right } = comparison;
  const categoryIds = [...new Set(getOperands(comparison).map(({ category }) => category))];
  const unitCategory = categoryIds.length === 1 ? picker.getCategory(categoryIds[0]) : undefined;
  const [leftTerms, rightTerms] = [left, right].map((side) =>
    side.map((term) => renderTerm(term, unitCategory, picker)),
  );
  const owners = leftTerms.flatMap(({ owner, factor, isNegative, isRank, isEach }) =>
    owner && !factor && !isNegative && !isRank && !isEach ? owner : [],
  );
  const isTotal =
    unitCategory &&
    relation === '=' &&
    owners.length === Math.max(left.length, 2) &&
    right.length === 1 &&
    !right[0].value &&
    right[0].factor >= 0;
  if (isTotal) return frames.total(leftTerms[0].text, owners, rightTerms[0].text);

  const [leftTexts, rightTexts] = [leftTerms, rightTerms].map((terms) =>
    terms.map((term, index) => frames.term(term, index === 0)),
  );
  const clause = frames.equation(leftTexts, relation, rightTexts);
  const wraps =
    unitCategory?.arrangement === 'circular' &&
    toOffsetComparison(comparison) &&
    left.length + right.length > 2;
  return wraps ? frames.countRound(clause, false) : clause;
}
