// Interprets a clause that relates sums of values.
import type { Statement, Term } from '../../model';
import type { Clause, SumTerm } from './logical-form';
import { createTerm, getCategory, hasValues, isNumeric, type OrderContext } from './order-context';
import { Refusal } from './refusal';

export function interpretEquation(
  context: OrderContext,
  { cues, left, relation, right }: Extract<Clause, { type: 'equation' }>,
): Statement {
  const query = {
    cues,
    direction: 'more',
    accepts: cues.measure === undefined ? isNumeric : hasValues,
  } as const;
  const amount = [...left, ...right].find((term) => 'value' in term);
  const category = getCategory(context.resolveMeasure({ ...query, amount }));
  function interpretTerm(term: SumTerm): Term {
    if ('of' in term) return createTerm(term.factor, category, context.identifyIndividual(term.of));
    const { difference } = context.resolveMeasure({
      ...query,
      cues: { ...cues, measure: category.id },
      amount: term,
    });
    if (!difference || !('value' in difference)) throw new Refusal('amount', term.span);
    return { factor: difference.value };
  }
  return {
    type: 'compare',
    left: left.map(interpretTerm),
    relation,
    right: right.map(interpretTerm),
  };
}
