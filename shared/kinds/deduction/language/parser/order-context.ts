// What the interpreters of comparisons and of equations share.
import { createItemSet, type Category, type Id, type Statement, type Term } from '../../model';
import { getAxis } from '../../values/axis';
import type { NounPhrase } from './logical-form';
import type { Measure, MeasureQuery, Resolution } from './measure';
import type { Usage } from './reading';
import { Refusal } from './refusal';

/** The services of the clause interpreter that depend on no order. */
export interface OrderContext {
  resolveMeasure(query: MeasureQuery): Resolution;
  /** Returns the statement that `build` gives for the individuals of `object`, another party to `subject`. */
  relateIndividuals(subject: Id, object: NounPhrase, build: (item: Id) => Statement): Statement;
  /** Returns the item that identifies the individual of `phrase`. */
  identifyIndividual(phrase: NounPhrase): Id;
  /** Returns the category of the item, if `phrase` is described by nothing but one item. */
  findCategory(phrase: NounPhrase): Category | undefined;
  /** Whether “the highest” is read as a value that others may share. Each answer gives a reading. */
  chooseTies(): boolean;
  addUsage(usage: Usage): void;
}

export const hasValues = ({ category }: Measure): boolean => category !== undefined;

export const isNumeric = ({ category }: Measure): boolean =>
  category !== undefined && ['number', 'ordinal'].includes(getAxis(category).notation);

export function getCategory({ measure }: Resolution): Category {
  if (!measure.category) throw new Refusal('measure');
  return measure.category;
}

export const createTerm = (factor: number, { id }: Category, item: Id): Term => ({
  factor,
  value: { category: id, of: createItemSet(item) },
});
