// Two relaxations of a linear system. If either has no solution, the system has none.
import type { LinearForm, LinearSystem, Permutation } from './linear-constraints';

/** The most times that the multipliers of the inequalities are adjusted. */
const MAX_MULTIPLIER_ROUNDS = 100;

interface EquationRow {
  readonly coefficients: bigint[];
  target: bigint;
}

const getMagnitude = (value: bigint): bigint => (value < 0n ? -value : value);

/**
 * Euclid's algorithm on the columns of `rows`, until `row` has at most one variable. Each operation
 * is a change of variables that keeps them integers.
 *
 * @returns The column of that variable, if there is one.
 */
function isolateVariable({ coefficients }: EquationRow, rows: EquationRow[]): number | undefined {
  for (;;) {
    const [pivot, ...otherColumns] = [...coefficients.keys()]
      .filter((column) => coefficients[column] !== 0n)
      .sort((a, b) => Number(getMagnitude(coefficients[a]) - getMagnitude(coefficients[b])));
    if (otherColumns.length === 0) return pivot;
    for (const column of otherColumns) {
      const quotient = coefficients[column] / coefficients[pivot];
      for (const row of rows) row.coefficients[column] -= quotient * row.coefficients[pivot];
    }
  }
}

/** Solves `row` for one variable and substitutes it in `rows`. Returns whether it is an integer. */
function eliminateVariable(row: EquationRow, rows: EquationRow[]): boolean {
  const column = isolateVariable(row, rows);
  if (column === undefined) return row.target === 0n;
  if (row.target % row.coefficients[column] !== 0n) return false;
  const value = row.target / row.coefficients[column];
  for (const otherRow of rows) {
    otherRow.target -= otherRow.coefficients[column] * value;
    otherRow.coefficients[column] = 0n;
  }
  return true;
}

const toTotalEquation = ({ variables, values }: Permutation): LinearForm => ({
  coefficients: new Map(variables.map((variable) => [variable, 1n])),
  target: values.reduce((total, value) => total + value),
});

/**
 * Solves the equations and each permutation's total in integers, by Hermite reduction.
 *
 * @returns `undefined` if they have no solution. Otherwise, for each of `queries`, its sum less its
 *   target if all solutions agree on that.
 */
export function solveEquations(
  system: LinearSystem,
  queries: readonly LinearForm[],
): (bigint | undefined)[] | undefined {
  const equations = [...system.equations, ...system.permutations.map(toTotalEquation)];
  const forms = [...equations, ...queries];
  const variables = [...new Set(forms.flatMap(({ coefficients }) => [...coefficients.keys()]))];
  const rows = forms.map(({ coefficients, target }) => ({
    coefficients: variables.map((variable) => coefficients.get(variable) ?? 0n),
    target,
  }));
  if (!rows.slice(0, equations.length).every((row) => eliminateVariable(row, rows)))
    return undefined;
  return rows
    .slice(equations.length)
    .map(({ coefficients, target }) =>
      coefficients.every((coefficient) => coefficient === 0n) ? -target : undefined,
    );
}

/** Returns the values that maximize the sum with `weights`. By the rearrangement inequality, they sort alike. */
function maximizeSum(
  weights: ReadonlyMap<string, bigint>,
  permutations: readonly Permutation[],
): Map<string, bigint> {
  const getWeight = (variable: string): bigint => weights.get(variable) ?? 0n;
  return new Map(
    permutations.flatMap(({ variables, values }) =>
      variables
        .toSorted((a, b) => Number(getWeight(a) - getWeight(b)))
        .map((variable, index) => [variable, values[index]]),
    ),
  );
}

function getSlack(
  { coefficients, target }: LinearForm,
  values: ReadonlyMap<string, bigint>,
): bigint {
  let slack = -target;
  for (const [variable, factor] of coefficients) slack += factor * (values.get(variable) ?? 0n);
  return slack;
}

/**
 * Whether no permutations satisfy some sum of multiples of the inequalities. This is Lagrangian
 * relaxation: each round adds once more the inequalities that the best permutations violate.
 */
export function hasUnreachableSum({ inequalities, permutations }: LinearSystem): boolean {
  const coefficients = new Map<string, bigint>();
  let target = 0n;
  let addends = inequalities;
  for (let round = 0; round < MAX_MULTIPLIER_ROUNDS && addends.length > 0; round++) {
    for (const addend of addends) {
      target += addend.target;
      for (const [variable, factor] of addend.coefficients)
        coefficients.set(variable, (coefficients.get(variable) ?? 0n) + factor);
    }
    const values = maximizeSum(coefficients, permutations);
    if (getSlack({ coefficients, target }, values) < 0n) return true;
    addends = inequalities.filter((inequality) => getSlack(inequality, values) < 0n);
  }
  return false;
}
