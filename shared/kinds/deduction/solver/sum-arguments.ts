// What the sums and distances in force imply together with each category's total.
import { uniqueBy } from '../../../core/lists';
import { negateLiteral, type Clause } from '../../../sat/literal';
import type { Statement } from '../model';
import { encodeTermSum } from './encode-sum';
import type { Encoding } from './encoding';
import {
  listTerms,
  toForm,
  toLinearSystem,
  type LinearForm,
  type LinearSystem,
  type Term,
} from './linear-constraints';
import { hasUnreachableSum, solveEquations } from './linear-relaxations';

/** The relaxations wait until the search has cost about as much as they will. */
const CONFLICTS_PER_STATEMENT = 50;

/** The terms on one side of an equation, and their linear form with a target of 0. */
interface Side {
  readonly terms: readonly Term[];
  readonly form: LinearForm;
}

const mergeSystems = (systems: readonly LinearSystem[]): LinearSystem => ({
  equations: systems.flatMap(({ equations }) => equations),
  inequalities: systems.flatMap(({ inequalities }) => inequalities),
  permutations: uniqueBy(
    systems.flatMap(({ permutations }) => permutations),
    ({ variables }) => variables[0],
  ),
});

/** Returns the two sides of `statement`, if it equates sums of several values each. */
function listSides(encoding: Encoding, statement: Statement): Side[] {
  if (statement.type !== 'compare' || statement.relation !== '=') return [];
  const { terms } = listTerms(encoding, statement);
  const sides = [1, -1].map((sign) => terms.filter(({ factor }) => sign * factor > 0));
  if (sides.some((side) => side.length < 2)) return [];
  return sides.flatMap((side) => {
    const [form] = toForm(encoding, side, 0) ?? [];
    return form ? { terms: side, form } : [];
  });
}

export class SumArguments {
  /** The conditions of the last assertions that the relaxations did not refute. */
  private consistentConditions = '';

  constructor(private readonly encoding: Encoding) {}

  /**
   * Returns a clause that denies the assertions now in force, if parity or a total refutes them.
   * Otherwise returns one for each side of an equation whose value they determine: three teams of
   * equal strength have a third of the total each.
   */
  deriveClauses(conflictCount: number): Clause[] {
    const { encoding } = this;
    const assertions = encoding.assertions.filter(
      ({ statement, condition }) =>
        (statement.type === 'compare' || statement.type === 'distance') &&
        encoding.solver.isTrue(condition),
    );
    if (conflictCount < CONFLICTS_PER_STATEMENT * assertions.length) return [];
    const conditions = assertions.map(({ condition }) => condition).join();
    if (conditions === this.consistentConditions) return [];

    const linearAssertions = assertions.flatMap((assertion) => {
      const system = toLinearSystem(encoding, assertion.statement);
      return system ? { ...assertion, system } : [];
    });
    const system = mergeSystems(linearAssertions.map(({ system }) => system));
    const sides = linearAssertions.flatMap(({ statement }) => listSides(encoding, statement));
    const denial = linearAssertions.map(({ condition }) => negateLiteral(condition));
    const sideValues = solveEquations(
      system,
      sides.map(({ form }) => form),
    );
    if (!sideValues || hasUnreachableSum(system)) return [denial];
    this.consistentConditions = conditions;
    return sideValues.flatMap((value, index) =>
      value === undefined
        ? []
        : [[...denial, encodeTermSum(encoding, sides[index].terms, '=', Number(value))]],
    );
  }
}
