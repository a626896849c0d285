// Renders the statements about scales and ordered categories.
import type { Relation } from '../../../../core/relation';
import { toOffsetComparison } from '../../comparisons';
import type { Category, Comparison, Id, IndividualSet, Statement } from '../../model';
import { isOneToOne } from '../../multiplicity';
import { describeAmount } from '../amounts';
import { PLACEHOLDER } from '../phrase-rules';
import { findStep } from '../value-order';
import type { PhrasePicker } from './phrase-picker';
import type { Clause } from './sentence-messages';
import { renderNounPhrases } from './sets';
import { isIndividual } from './simplify';
import { renderEquation } from './sums';

type Direction = 'more' | 'less';

/** `left` is more or less than `right` in `measure`, by an amount within `gap` if that is set. */
interface Inequality {
  readonly measure: Id;
  readonly left: IndividualSet;
  readonly direction: Direction;
  readonly right: IndividualSet;
  readonly gap?: { readonly relation: Relation; readonly amount: number };
  readonly isNegative?: boolean;
}

/** The factors that a comparison such as `twice as old as` expresses. */
export const MULTIPLE_FACTORS: readonly number[] = [2, 3, 4];

const OPPOSITES = { more: 'less', less: 'more' } as const;
const SUPERLATIVE_KEYS = { more: 'most', less: 'least' } as const;
const ADJACENCY_KEYS = { more: 'after', less: 'before' } as const;

const findCategory = (id: Id, { lexicon }: PhrasePicker): Category | undefined =>
  lexicon.declarations.categories.find((category) => category.id === id);

/** Returns the comparison phrase, with a placeholder if `hasAmount`. */
function pickComparison(
  measure: Id,
  direction: Direction,
  hasAmount: boolean,
  picker: PhrasePicker,
): string {
  const fallbackPhrase = picker.lexicon.getFallbackPhrase(measure, direction);
  if (hasAmount) return picker.pickPhrase(measure, direction, PLACEHOLDER) || fallbackPhrase;
  // Without an amount, a circle's own phrase, such as “sits left of”, would be true of any pair.
  if (findCategory(measure, picker)?.arrangement === 'circular') return fallbackPhrase;
  return picker.pickPhrase(measure, direction, /^[^{]*$/) || picker.pickPhrase(measure, direction);
}

/** Returns `amount` for the placeholder of `phrase`, with its unit unless `phrase` has that. */
export function renderAmount(
  { relation, amount }: NonNullable<Inequality['gap']>,
  category: Category,
  phrase: string,
  { frames, lexicon }: PhrasePicker,
): string {
  const unit = lexicon.getPhrases(category.id, 'unit').at(0);
  const followingText = phrase
    .split('}')
    .at(1)
    ?.replace(/^ ?(more |fewer )?/, '');
  const hasUnit = unit?.split('|').some((form) => followingText?.startsWith(form));
  const text = describeAmount(amount, category, lexicon.messages, hasUnit ? '' : unit);
  const [, currency = ''] = /(\p{Sc})\{\}/u.exec(lexicon.getPhrases(category.id, 'is')[0]) ?? [];
  return frames.boundAmount(relation, /^[\d.]+$/.test(text) ? currency + text : text, phrase);
}

const isAllButOne = (set: IndividualSet, item: IndividualSet, { lexicon }: PhrasePicker): boolean =>
  item.type === 'item' &&
  !lexicon.isShared(item.id) &&
  set.type === 'except' &&
  set.base.type === 'everyone' &&
  set.without.type === 'item' &&
  set.without.id === item.id;

const reverseInequality = (inequality: Inequality): Inequality => ({
  ...inequality,
  left: inequality.right,
  direction: OPPOSITES[inequality.direction],
  right: inequality.left,
});

function renderInequalityPredicate(inequality: Inequality, picker: PhrasePicker): string {
  const { measure, left, direction, right, gap } = inequality;
  const { frames } = picker;
  const category = findCategory(measure, picker);
  const isAboveAll = isAllButOne(right, left, picker);
  // Several may be on the top floor, and nobody need be.
  const hasTies = category && !isOneToOne(category);
  const superlative =
    isAboveAll && !gap && !hasTies && picker.pickPhrase(measure, SUPERLATIVE_KEYS[direction]);
  if (superlative) return superlative;

  const others = isAboveAll ? [frames.everyoneElse] : renderNounPhrases(right, picker);
  const isAdjacent = category && gap?.relation === '=' && gap.amount === findStep(category);
  const adjacency = isAdjacent && picker.pickPhrase(measure, ADJACENCY_KEYS[direction]);
  const phrase = pickComparison(measure, direction, !!gap, picker);
  const amount = category && gap && renderAmount(gap, category, phrase, picker);
  const comparison = picker.fill(phrase, amount);
  return frames.compareWith(picker.choose(adjacency || comparison, comparison, adjacency), others);
}

function renderInequality(original: Inequality, picker: PhrasePicker): Clause {
  const { frames, lexicon } = picker;
  const isPair = [original.left, original.right].every((set) => isIndividual(set, lexicon));
  const inequality = isAllButOne(original.left, original.right, picker)
    ? reverseInequality(original)
    : picker.choose(original, undefined, undefined, isPair && reverseInequality(original));
  const { measure, left, direction, gap, isNegative } = inequality;
  const predicate = renderInequalityPredicate(inequality, picker);
  const subjects = renderNounPhrases(left, picker);
  const clause =
    subjects.length > 1
      ? frames.affirmEach(subjects, predicate)
      : {
          subject: subjects[0],
          body: isNegative ? frames.negate(predicate) : predicate,
          isNegative,
        };
  const wraps =
    gap &&
    findCategory(measure, picker)?.arrangement === 'circular' &&
    !lexicon.getCustomPhrases(measure, direction).some((phrase) => PLACEHOLDER.test(phrase));
  return wraps ? frames.countRound(clause, false) : clause;
}

export const renderRank = (
  { scale, left, relation, right }: Extract<Statement, { type: 'rank' }>,
  picker: PhrasePicker,
): Clause =>
  renderInequality(
    { measure: scale, left, direction: relation === '>' ? 'more' : 'less', right },
    picker,
  );

/** Returns `comparison` in the form that a comparative such as `older` expresses, if it has one. */
function toInequality(comparison: Comparison, picker: PhrasePicker): Inequality | undefined {
  const offsetComparison = toOffsetComparison(comparison);
  if (!offsetComparison) return undefined;
  const { category: measure, left, relation, right, gap } = offsetComparison;
  const sides = { measure, left, right };
  const isPair = [left, right].every((set) => isIndividual(set, picker.lexicon));
  const direction = gap > 0 ? 'more' : 'less';
  const amount = Math.abs(gap);
  if (relation === '=' || relation === '!=') {
    const isNegative = relation === '!=';
    if (gap === 0 || (isNegative && !isPair)) return undefined;
    return { ...sides, direction, gap: { relation: '=', amount }, isNegative };
  }
  const hasConstant = comparison.left.length + comparison.right.length > 2;
  if (hasConstant && picker.getCategory(measure).arrangement === 'circular') return undefined;
  const relationDirection = relation.startsWith('>') ? 'more' : 'less';
  const isStrict = !relation.endsWith('=');
  if (gap === 0) {
    if (isStrict) return { ...sides, direction: relationDirection };
    return isPair
      ? { ...sides, direction: OPPOSITES[relationDirection], isNegative: true }
      : undefined;
  }
  return direction === relationDirection
    ? { ...sides, direction, gap: { relation: isStrict ? '>' : '>=', amount } }
    : undefined;
}

/** Returns a clause such as `Ana is twice as old as Bo`, if `comparison` has that form. */
function renderMultiple(
  { left, relation, right }: Comparison,
  picker: PhrasePicker,
): Clause | undefined {
  if (relation !== '=' || left.length !== 1 || right.length !== 1) return undefined;
  const [{ value: larger, factor: unitFactor }, { value: smaller, factor }] = [
    ...left,
    ...right,
  ].toSorted((a, b) => a.factor - b.factor);
  if (!larger || larger.category !== smaller?.category) return undefined;
  const sides = [larger.of, smaller.of];
  const isPair = sides.every((set) => isIndividual(set, picker.lexicon));
  if (!isPair || unitFactor !== 1 || !MULTIPLE_FACTORS.includes(factor)) return undefined;
  const { frames } = picker;
  const phrase = frames.multiply?.(picker.pickPhrase(larger.category, 'more'), factor);
  const [[subject], others] = sides.map((set) => renderNounPhrases(set, picker));
  return phrase ? { subject, body: frames.compareWith(phrase, others) } : undefined;
}

export function renderComparison(comparison: Comparison, picker: PhrasePicker): Clause {
  const inequality = toInequality(comparison, picker);
  if (inequality) return renderInequality(inequality, picker);
  return renderMultiple(comparison, picker) ?? renderEquation(comparison, picker);
}

/** Whether `amount` is half of `category`, and that is the only circle that “opposite” could refer to. */
function isHalfCircle(category: Category, amount: number, { lexicon }: PhrasePicker): boolean {
  const circles = lexicon.declarations.categories.filter(
    ({ arrangement }) => arrangement === 'circular',
  );
  return (
    circles.length === 1 &&
    circles[0] === category &&
    2 * amount === (findStep(category) ?? 0) * category.items.length
  );
}

/** Describes `items` in the order in which a name cannot be read as part of a description. */
function describePair(items: readonly Id[], picker: PhrasePicker): string[] {
  const { lexicon } = picker;
  const getRank = (item: Id): number =>
    Number(lexicon.isName(item) === lexicon.messages.isHeadFinal);
  return items
    .toSorted((a, b) => getRank(a) - getRank(b))
    .map((item) => picker.describeIndividual(item));
}

export function renderDistance(
  statement: Extract<Statement, { type: 'distance' }>,
  picker: PhrasePicker,
): Clause {
  const { category: measure, items, relation, amount } = statement;
  const { frames, lexicon } = picker;
  const category = picker.getCategory(measure);
  const isCircular = category.arrangement === 'circular';
  const [first, second] = items.map((item) => picker.describeIndividual(item));
  const relateToSecond = (phrase: string): Clause => ({
    subject: first,
    body: frames.compareWith(phrase, [second]),
  });
  const nextPhrase = picker.pickPhrase(measure, 'next');
  const fixedPhrase =
    amount === findStep(category)
      ? nextPhrase
      : isHalfCircle(category, amount, picker) && frames.opposite?.(nextPhrase);
  if (fixedPhrase && relation === '=') return relateToSecond(fixedPhrase);
  if (fixedPhrase && relation === '!=')
    return { ...relateToSecond(frames.negate(fixedPhrase)), isNegative: true };
  if (relation === '!=') return frames.not(renderDistance({ ...statement, relation: '=' }, picker));

  const apartPhrase = picker.pickPhrase(measure, 'apart');
  const apartClause = frames.relate(
    describePair(items, picker),
    picker.fill(apartPhrase, renderAmount(statement, category, apartPhrase, picker)),
  );
  if (isCircular) return frames.countRound(apartClause, true);
  if (lexicon.getCustomPhrases(measure, 'apart').length > 0) return apartClause;
  const [more, less] = (['more', 'less'] as const).map((direction) =>
    pickComparison(measure, direction, true, picker),
  );
  const eitherWay =
    relation === '=' &&
    amount > 0 &&
    frames.eitherWay(more, less, renderAmount(statement, category, more, picker));
  return eitherWay ? relateToSecond(eitherWay) : apartClause;
}

export function renderBetween(
  { category, items }: Extract<Statement, { type: 'between' }>,
  picker: PhrasePicker,
): Clause {
  const { frames, lexicon } = picker;
  const middle = picker.describeIndividual(items[1]);
  const ends = lexicon.messages.listAll(describePair([items[0], items[2]], picker));
  // A circle's own phrase would suggest an arc, and the statement compares values.
  const phrase =
    picker.getCategory(category).arrangement === 'circular'
      ? lexicon.getFallbackPhrase(category, 'between')
      : picker.pickPhrase(category, 'between');
  return phrase
    ? { subject: middle, body: picker.fill(phrase, ends) }
    : frames.between(middle, ends, lexicon.getCategoryNoun(category));
}
