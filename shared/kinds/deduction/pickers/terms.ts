// The picker's edits of one term of a sum.
import { createItemSet, type Declarations, type Id, type Term } from '../model';
import { isOneToOne } from '../multiplicity';

export type Sign = 1 | -1;

/** The term that is appended to a sum. */
export const DEFAULT_TERM: Term = { factor: 1 };

export const getSign = ({ factor }: Term): Sign => (factor < 0 ? -1 : 1);

export const setSign = (term: Term, sign: Sign): Term => ({
  ...term,
  factor: sign * Math.abs(term.factor) || 0,
});

/** Sets the number that is shown after the sign of `term`. */
export const setMagnitude = (term: Term, magnitude: number): Term => ({
  ...term,
  factor: getSign(term) * magnitude || 0,
});

/** Makes `term` a value in `category`, or a constant if `category` is `null`. */
export function setTermCategory(
  term: Term,
  category: Id | null,
  { categories }: Declarations,
): Term {
  if (category === null) return { factor: getSign(term) };
  if (term.value) return { ...term, value: { ...term.value, category } };
  const [firstItem] = (
    categories.find((other) => other.id !== category && isOneToOne(other)) ?? categories[0]
  ).items;
  return { factor: getSign(term), value: { category, of: createItemSet(firstItem.id) } };
}
