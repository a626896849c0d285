// The linear form of a statement, over the positions of items on the lattice of a category's values.
import { getOperands, toLinearForm } from '../comparisons';
import {
  createItemSet,
  type Comparison,
  type Id,
  type IndividualSet,
  type Statement,
} from '../model';
import { computeGcd } from '../../../core/gcd';
import { getAxis } from '../values/axis';
import type { Encoding } from './encoding';

/** The sum of each of `coefficients` times its variable, which is its key; and a constant `target`. */
export interface LinearForm {
  readonly coefficients: ReadonlyMap<string, bigint>;
  readonly target: bigint;
}

/** `variables` take `values` in some order. `values` are ascending. */
export interface Permutation {
  readonly variables: readonly string[];
  readonly values: readonly bigint[];
}

export interface LinearSystem {
  readonly equations: readonly LinearForm[];
  /** In each, the sum is at least the target. */
  readonly inequalities: readonly LinearForm[];
  readonly permutations: readonly Permutation[];
}

/** `factor` times the value of `set` in the category of index `category`. */
export interface Term {
  readonly factor: number;
  readonly category: number;
  readonly set: IndividualSet;
}

/** The values of a category, as `origin` plus `step` times each of `offsets`. */
interface Lattice {
  readonly origin: number;
  readonly step: number;
  readonly offsets: readonly number[];
}

export function toLattice(values: readonly number[]): Lattice {
  const origin = Math.min(...values);
  const step = values.reduce((gcd, value) => computeGcd(gcd, value - origin), 0) || 1;
  return { origin, step, offsets: values.map((value) => (value - origin) / step) };
}

const findCategoryIndex = ({ puzzle }: Encoding, id: Id): number =>
  puzzle.categories.findIndex((category) => category.id === id);

/** Returns the terms of `comparison`, all moved to its left side, and the constant on its right. */
export function listTerms(
  encoding: Encoding,
  comparison: Comparison,
): { terms: Term[]; target: number } {
  const { factors, target } = toLinearForm(comparison, encoding.puzzle.categories);
  const terms = getOperands(comparison).map(({ category, of: set }, index) => ({
    factor: factors[index],
    category: findCategoryIndex(encoding, category),
    set,
  }));
  return { terms, target };
}

/** Returns the index of the category of the item of `term`, if it and the term's are one-to-one. */
export function findItemCategory(encoding: Encoding, { category, set }: Term): number | undefined {
  if (set.type !== 'item' || !encoding.isOneToOne(category)) return undefined;
  const itemCategory = encoding.locateItem(set.id).category;
  return encoding.isOneToOne(itemCategory) ? itemCategory : undefined;
}

/** Returns the form of `terms` with `target`, and the permutations that its variables are in. */
export function toForm(
  encoding: Encoding,
  terms: readonly Term[],
  target: number,
): [form: LinearForm, permutations: Permutation[]] | undefined {
  const { categories } = encoding.puzzle;
  const coefficients = new Map<string, bigint>();
  const permutations: Permutation[] = [];
  let remainder = BigInt(target);
  for (const term of terms) {
    const { factor, category, set } = term;
    const itemCategory = findItemCategory(encoding, term);
    const isLinear = categories[category].arrangement === 'ordered';
    if (itemCategory === undefined || set.type !== 'item' || !isLinear) return undefined;
    const { origin, step, offsets } = toLattice(encoding.getValues(category));
    const variable = `${category} ${set.id}`;
    coefficients.set(variable, (coefficients.get(variable) ?? 0n) + BigInt(factor) * BigInt(step));
    remainder -= BigInt(factor) * BigInt(origin);
    permutations.push({
      variables: categories[itemCategory].items.map(({ id }) => `${category} ${id}`),
      values: offsets.toSorted((a, b) => a - b).map(BigInt),
    });
  }
  return [{ coefficients, target: remainder }, permutations];
}

const negateForm = ({ coefficients, target }: LinearForm): LinearForm => ({
  coefficients: new Map([...coefficients].map(([variable, factor]) => [variable, -factor])),
  target: -target,
});

const makeStrict = (form: LinearForm): LinearForm => ({ ...form, target: form.target + 1n });

function toComparisonSystem(encoding: Encoding, comparison: Comparison): LinearSystem | undefined {
  const { terms, target } = listTerms(encoding, comparison);
  const [form, permutations = []] = toForm(encoding, terms, target) ?? [];
  if (!form) return undefined;
  const inequalities = {
    '<': [makeStrict(negateForm(form))],
    '<=': [negateForm(form)],
    '=': [form, negateForm(form)],
    '!=': [],
    '>=': [form],
    '>': [makeStrict(form)],
  }[comparison.relation];
  return { equations: comparison.relation === '=' ? [form] : [], inequalities, permutations };
}

/** A distance of d makes the difference d minus a multiple of 2d, whose factor is a new variable. */
function toDistanceSystem(
  encoding: Encoding,
  { category: id, items, amount }: Statement & { type: 'distance' },
): LinearSystem | undefined {
  const category = findCategoryIndex(encoding, id);
  const gap = Math.round(amount * getAxis(encoding.puzzle.categories[category]).denominator);
  const terms = items.map((item, index) => ({
    factor: index === 0 ? 1 : -1,
    category,
    set: createItemSet(item),
  }));
  const [form, permutations = []] = toForm(encoding, terms, gap) ?? [];
  if (!form) return undefined;
  const coefficients = new Map(form.coefficients).set(
    `${category} ${items.join()}`,
    BigInt(2 * gap),
  );
  return { equations: [{ ...form, coefficients }], inequalities: [], permutations };
}

/** Returns linear constraints that `statement` implies, if it has any. */
export function toLinearSystem(encoding: Encoding, statement: Statement): LinearSystem | undefined {
  if (statement.type === 'compare') return toComparisonSystem(encoding, statement);
  return statement.type === 'distance' && statement.relation === '='
    ? toDistanceSystem(encoding, statement)
    : undefined;
}
