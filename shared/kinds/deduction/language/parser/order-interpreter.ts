// Interprets the predicates that depend on the order of a category or a scale.
import { evaluateRelation } from '../../../../core/relation';
import { normalizeCharacters } from '../../../../text/lines';
import { createItemSet, type Id, type IndividualSet, type Statement } from '../../model';
import { isOneToOne } from '../../multiplicity';
import { parsePoint } from '../../values/amount';
import { getAxis } from '../../values/axis';
import type { Constant, Gap, OrderPredicate } from './logical-form';
import type { Measure, MeasureQuery, Resolution } from './measure';
import { createTerm, getCategory, hasValues, isNumeric, type OrderContext } from './order-context';
import {
  createAdjacentBetween,
  createComparison,
  createDistance,
  selectPositions,
  type DifferenceBound,
} from './order-statements';
import { Refusal } from './refusal';
import { conjoinStatements, createMembership, negateStatement, TRUE } from './statement-builders';

type PredicateOf<Type> = Extract<OrderPredicate, { type: Type }>;
const isLinear = ({ category }: Measure): boolean => category?.arrangement !== 'circular';
const hasNoTies = ({ category }: Measure): boolean =>
  category !== undefined && isOneToOne(category);

/** Whether the values are numbers that the items show, as they are for seats ranked 1番, 2番, 3番. */
const isNumbered = (measure: Measure): boolean =>
  isNumeric(measure) ||
  (measure.category?.items.every(
    ({ name }, index) => parseInt(normalizeCharacters(name)) === index + 1,
  ) ??
    false);

const DAYS_PER_WEEK = 7;

const hasWeekdays = ({ category }: Measure): boolean =>
  category !== undefined && getAxis(category).notation === 'weekday';

const getAmount = (gap: Gap | undefined): MeasureQuery['amount'] =>
  gap && 'amount' in gap ? gap.amount : undefined;

function toBound(gap: Gap, resolution: Resolution): DifferenceBound {
  const difference = 'stepCount' in gap ? { stepCount: gap.stepCount } : resolution.difference;
  if (!difference || ('stepCount' in difference && !Number.isInteger(difference.stepCount)))
    throw new Refusal('amount', getAmount(gap)?.span);
  return { relation: gap.relation, difference };
}

const createRank = (
  { measure, sign }: Resolution,
  subject: Id,
  right: IndividualSet,
): Statement => ({
  type: 'rank',
  scale: measure.declaration.id,
  left: createItemSet(subject),
  relation: sign > 0 ? '>' : '<',
  right,
});

function compareWithConstant(
  context: OrderContext,
  subject: Id,
  { cues, direction, gap, includesEqual }: PredicateOf<'compare'>,
  constant: Constant,
): Statement {
  const getPoint = ({ category }: Measure): number | undefined =>
    constant.type === 'point' && category ? parsePoint(constant.text, category) : undefined;
  const resolution = context.resolveMeasure(
    constant.type === 'amount'
      ? { cues, direction, amount: constant.amount, accepts: isNumeric }
      : {
          cues,
          direction,
          isAbsolute: true,
          accepts: (measure) => getPoint(measure) !== undefined,
        },
  );
  const { measure, sign, difference } = resolution;
  const threshold =
    constant.type === 'amount' && difference ? Object.values(difference)[0] : getPoint(measure);
  if (gap || threshold === undefined) throw new Refusal('amount', cues.span);
  return selectPositions(subject, getCategory(resolution), (value) =>
    evaluateRelation(value * sign, includesEqual ? '>=' : '>', threshold * sign),
  );
}

function interpretComparison(
  context: OrderContext,
  subject: Id,
  predicate: PredicateOf<'compare'>,
): Statement {
  const { cues, direction, than, gap, includesEqual, span } = predicate;
  if (than.type === 'amount' || than.type === 'point')
    return compareWithConstant(context, subject, predicate, than);
  const amount = getAmount(gap);
  const accepts = (measure: Measure): boolean =>
    gap
      ? hasValues(measure) && (gap.relation === '=' || isLinear(measure))
      : isLinear(measure) || cues.measure !== undefined;
  const resolution = context.resolveMeasure({ cues, direction, amount, accepts });
  const { measure, sign } = resolution;
  if (span && !includesEqual && (amount ? gap?.relation === '=' : !gap))
    context.addUsage({
      ...span,
      key: sign > 0 ? 'more' : 'less',
      id: measure.declaration.id,
      placeholder: amount?.span,
    });
  return context.relateIndividuals(subject, than, (other) => {
    if (!measure.category) return createRank(resolution, subject, createItemSet(other));
    const bound: DifferenceBound = gap
      ? toBound(gap, resolution)
      : { relation: includesEqual ? '>=' : '>', difference: { value: 0 } };
    return createComparison(measure.category, [subject, other], sign, bound);
  });
}

function interpretDistance(
  context: OrderContext,
  subject: Id,
  { cues, from, gap }: PredicateOf<'distance'>,
): Statement {
  const isEvenCircle = (measure: Measure): boolean =>
    !isLinear(measure) && hasNoTies(measure) && (measure.category?.items.length ?? 1) % 2 === 0;
  const resolution = context.resolveMeasure(
    gap === 'opposite'
      ? { cues, accepts: isEvenCircle }
      : { cues, amount: getAmount(gap), accepts: hasValues },
  );
  const category = getCategory(resolution);
  const bound = toBound(
    gap === 'opposite' ? { relation: '=', stepCount: category.items.length / 2 } : gap,
    resolution,
  );
  return context.relateIndividuals(subject, from, (other) =>
    createDistance(category, [subject, other], bound),
  );
}

function interpretBetween(
  context: OrderContext,
  subject: Id,
  { cues, ends, isAdjacent, isOrdered }: PredicateOf<'between'>,
): Statement {
  // Two items of one category may be its values, or the individuals who have them.
  const [firstCategory, lastCategory] = ends.map((end) => context.findCategory(end));
  const alternative = firstCategory === lastCategory ? firstCategory?.id : undefined;
  const category = getCategory(context.resolveMeasure({ cues, alternative, accepts: hasValues }));
  const isNextToBoth =
    isAdjacent ?? (category.arrangement === 'circular' && cues.measure === undefined);
  return context.relateIndividuals(subject, ends[0], (first) =>
    context.relateIndividuals(subject, ends[1], (last) =>
      conjoinStatements([
        isNextToBoth
          ? createAdjacentBetween(category, subject, [first, last])
          : { type: 'between', category: category.id, items: [first, subject, last] },
        // Two items of one category are different anyway.
        isNextToBoth && (alternative === undefined || first === last)
          ? negateStatement(createMembership(first, [last]))
          : TRUE,
        isOrdered
          ? createComparison(category, [last, first], 1, {
              relation: '>',
              difference: { value: 0 },
            })
          : TRUE,
      ]),
    ),
  );
}

function interpretExtreme(
  context: OrderContext,
  subject: Id,
  { cues, direction, rank, allowsTies }: PredicateOf<'extreme'>,
): Statement {
  const accepts = (measure: Measure): boolean =>
    hasValues(measure) ? isLinear(measure) : rank === 1 && direction !== undefined;
  const resolution = context.resolveMeasure({ cues, direction, accepts });
  const { category } = resolution.measure;
  const others: IndividualSet = {
    type: 'except',
    base: { type: 'everyone' },
    without: createItemSet(subject),
  };
  if (!category) return createRank(resolution, subject, others);
  if (category.isAttribute && direction && rank === 1) {
    const [strictRelation, weakRelation] =
      resolution.sign > 0 ? (['>', '>='] as const) : (['<', '<='] as const);
    return {
      type: 'compare',
      left: [createTerm(1, category, subject)],
      relation: allowsTies || context.chooseTies() ? weakRelation : strictRelation,
      right: [{ factor: 1, value: { category: category.id, of: others } }],
    };
  }
  // With ties, a second place is unclear.
  if (category.isAttribute || (rank > 1 && !isOneToOne(category)))
    throw new Refusal('words', cues.span);
  const lowIndex = rank - 1;
  const highIndex = category.items.length - rank;
  const indices = direction ? [resolution.sign > 0 ? highIndex : lowIndex] : [lowIndex, highIndex];
  return selectPositions(subject, category, (_, index) => indices.includes(index));
}

export function interpretOrderPredicate(
  context: OrderContext,
  subject: Id,
  predicate: OrderPredicate,
): Statement {
  const { cues } = predicate;
  switch (predicate.type) {
    case 'compare':
      return interpretComparison(context, subject, predicate);
    case 'distance':
      return interpretDistance(context, subject, predicate);
    case 'between':
      return interpretBetween(context, subject, predicate);
    case 'extreme':
      return interpretExtreme(context, subject, predicate);
    case 'middle': {
      const accepts = (measure: Measure): boolean =>
        isLinear(measure) && hasNoTies(measure) && (measure.category?.items.length ?? 0) % 2 === 1;
      const category = getCategory(context.resolveMeasure({ cues, accepts }));
      return selectPositions(
        subject,
        category,
        (_, index) => 2 * index + 1 === category.items.length,
      );
    }
    case 'end': {
      const { kind } = context.resolveMeasure({ cues, accepts: isLinear }).measure;
      const direction = ['time', 'year', 'order'].includes(kind) ? 'more' : undefined;
      return interpretExtreme(context, subject, { type: 'extreme', cues, direction, rank: 1 });
    }
    case 'half': {
      const accepts = (measure: Measure): boolean =>
        isLinear(measure) && (measure.category?.items.length ?? 1) % 2 === 0;
      const resolution = context.resolveMeasure({ cues, direction: predicate.direction, accepts });
      const category = getCategory(resolution);
      return selectPositions(
        subject,
        category,
        (_, index) => 2 * index >= category.items.length === resolution.sign > 0,
      );
    }
    case 'odd':
    case 'even': {
      const category = getCategory(context.resolveMeasure({ cues, accepts: isNumbered }));
      return selectPositions(
        subject,
        category,
        (value) => Math.abs(value % 2) === (predicate.type === 'odd' ? 1 : 0),
      );
    }
    case 'weekend':
    case 'weekday': {
      const category = getCategory(context.resolveMeasure({ cues, accepts: hasWeekdays }));
      const weekend = ['saturday', 'sunday'].flatMap((day) => parsePoint(day, category) ?? []);
      const isWeekend = (value: number): boolean =>
        weekend.some((day) => (value - day) % DAYS_PER_WEEK === 0);
      return selectPositions(
        subject,
        category,
        (value) => isWeekend(value) === (predicate.type === 'weekend'),
      );
    }
    case 'ratio': {
      const category = getCategory(
        context.resolveMeasure({
          cues,
          direction: predicate.direction ?? 'more',
          accepts: isNumeric,
        }),
      );
      return context.relateIndividuals(subject, predicate.of, (other) => ({
        type: 'compare',
        left: [createTerm(predicate.denominator, category, subject)],
        relation: '=',
        right: [createTerm(predicate.numerator, category, other)],
      }));
    }
  }
}
