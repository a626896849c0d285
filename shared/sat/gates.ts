import { range } from '../core/lists';
import { NEGATED_RELATIONS, type Relation } from '../core/relation';
import { FALSE, negateLiteral, TRUE, type Clause, type Literal } from './literal';
import type { Solver } from './solver';
import { SumDiagram, type OrderedValue } from './sum-diagram';

/**
 * A one-hot encoded number: exactly one of `literals` is true, and selects its entry of `values`.
 */
export interface SelectedValue {
  readonly literals: readonly Literal[];
  readonly values: readonly number[];
}

/**
 * Tseitin encoding: each method returns a literal that is equivalent to a function of its inputs.
 */
export class Gates {
  private readonly thresholdsByKey = new Map<string, readonly Literal[]>();

  constructor(private readonly solver: Solver) {}

  createOr(literals: readonly Literal[]): Literal {
    const { solver } = this;
    const clause: Clause = [];
    for (const literal of literals) {
      if (solver.isFixed(literal)) return TRUE;
      if (!solver.isFixed(negateLiteral(literal))) clause.push(literal);
    }
    if (clause.length <= 1) return clause.length === 0 ? FALSE : clause[0];
    const gate = solver.addVariable();
    for (const literal of clause) solver.addBinaryClause(gate, negateLiteral(literal));
    clause.push(negateLiteral(gate));
    solver.addClause(clause);
    return gate;
  }

  createAnd(literals: readonly Literal[]): Literal {
    return negateLiteral(this.createOr(literals.map(negateLiteral)));
  }

  createCnf(clauses: readonly Clause[]): Literal {
    return this.createAnd(clauses.map((clause) => this.createOr(clause)));
  }

  /** Returns a literal for `clauses`, given `negatedClauses`, which hold exactly if those do not. */
  createDefinition(clauses: readonly Clause[], negatedClauses: readonly Clause[]): Literal {
    const { solver } = this;
    const gate = solver.addVariable();
    for (const clause of clauses) solver.addClause([negateLiteral(gate), ...clause]);
    for (const clause of negatedClauses) solver.addClause([gate, ...clause]);
    return gate;
  }

  /**
   * Returns the one of `inputs` whose selector is true. Exactly one of `selectors` must be true.
   */
  createMultiplexer(selectors: readonly Literal[], inputs: readonly Literal[]): Literal {
    const { solver } = this;
    const selectedIndex = solver.findFirstFixed(selectors);
    if (selectedIndex >= 0) return inputs[selectedIndex];
    if (inputs.every((input) => input === inputs[0])) return inputs[0];
    const gate = solver.addVariable();
    selectors.forEach((selector, i) => {
      solver.addTernaryClause(negateLiteral(selector), negateLiteral(inputs[i]), gate);
      solver.addTernaryClause(negateLiteral(selector), inputs[i], negateLiteral(gate));
    });
    return gate;
  }

  /** Returns a literal for whether the true one of the one-hot `row` is at an index that `isMember`. */
  createSubset(row: readonly Literal[], isMember: readonly boolean[]): Literal {
    const gate = this.createOr(row.filter((_, i) => isMember[i]));
    // These clauses are implied, but unit propagation would not derive them.
    const otherLiterals = row.filter((_, i) => !isMember[i]);
    for (const literal of otherLiterals)
      this.solver.addBinaryClause(negateLiteral(gate), negateLiteral(literal));
    this.solver.addClause([gate, ...otherLiterals]);
    return gate;
  }

  /** Returns a literal for whether two one-hot rows have their true literals at the same index. */
  createEquality(rowA: readonly Literal[], rowB: readonly Literal[]): Literal {
    const { solver } = this;
    const indexA = solver.findFirstFixed(rowA);
    if (indexA >= 0) return rowB[indexA];
    const indexB = solver.findFirstFixed(rowB);
    if (indexB >= 0) return rowA[indexB];
    const gate = solver.addVariable();
    for (let i = 0; i < rowA.length; i++) {
      solver.addTernaryClause(negateLiteral(rowA[i]), negateLiteral(rowB[i]), gate);
      solver.addTernaryClause(negateLiteral(gate), negateLiteral(rowA[i]), rowB[i]);
      solver.addTernaryClause(negateLiteral(gate), negateLiteral(rowB[i]), rowA[i]);
    }
    return gate;
  }

  /** Encodes `(sum of terms) relation target`. All values are integers. */
  compareSum(terms: readonly SelectedValue[], relation: Relation, target: number): Literal {
    const orderedTerms = terms.map((term) => this.toOrderedValue(term));
    return this.compareDiagram(new SumDiagram(this.solver, orderedTerms), relation, target);
  }

  /** Encodes `(number of true literals) relation target`. */
  compareCount(literals: readonly Literal[], relation: Relation, target: number): Literal {
    return this.compareDiagram(this.createCounter(literals), relation, target);
  }

  /** Returns the diagram of the number of true `literals`, which is a sequential counter. */
  createCounter(literals: readonly Literal[]): SumDiagram {
    const { solver } = this;
    const terms = literals.map((literal): OrderedValue => {
      if (solver.isFixed(literal)) return { values: [1], thresholds: [TRUE] };
      if (solver.isFixed(negateLiteral(literal))) return { values: [0], thresholds: [TRUE] };
      return { values: [0, 1], thresholds: [TRUE, literal] };
    });
    return new SumDiagram(solver, terms);
  }

  /** Requires from `min` to `max` of `literals` to be true, so that unit propagation enforces it. */
  constrainCount(literals: readonly Literal[], min: number, max: number): void {
    const counter = this.createCounter(literals);
    this.solver.addClause([negateLiteral(counter.encodeAtMost(min - 1))]);
    this.solver.addClause([counter.encodeAtMost(max)]);
  }

  private compareDiagram(diagram: SumDiagram, relation: Relation, target: number): Literal {
    switch (relation) {
      case '<':
        return diagram.encodeAtMost(target - 1);
      case '<=':
        return diagram.encodeAtMost(target);
      case '=': {
        const [isBelow, isAtMost] = [target - 1, target].map((bound) =>
          diagram.encodeAtMost(bound),
        );
        return isBelow === isAtMost ? FALSE : this.createAnd([negateLiteral(isBelow), isAtMost]);
      }
      default:
        return negateLiteral(this.compareDiagram(diagram, NEGATED_RELATIONS[relation], target));
    }
  }

  private toOrderedValue({ literals, values }: SelectedValue): OrderedValue {
    const fixedIndex = this.solver.findFirstFixed(literals);
    if (fixedIndex >= 0) return { values: [values[fixedIndex]], thresholds: [TRUE] };
    const indices = range(values.length).sort((a, b) => values[a] - values[b]);
    return {
      values: indices.map((index) => values[index]),
      thresholds: this.getThresholds(indices.map((index) => literals[index])),
    };
  }

  /** Returns, for each index of the one-hot `selectors`, whether the true one is there or later. */
  private getThresholds(selectors: readonly Literal[]): readonly Literal[] {
    const key = selectors.join();
    const cachedThresholds = this.thresholdsByKey.get(key);
    if (cachedThresholds) return cachedThresholds;
    const { solver } = this;
    const thresholds = selectors.map((selector, i) => {
      if (i === 0) return TRUE;
      return i === selectors.length - 1 ? selector : solver.addVariable();
    });
    for (let i = 1; i < selectors.length; i++) {
      solver.addBinaryClause(negateLiteral(thresholds[i]), thresholds[i - 1]);
      solver.addBinaryClause(negateLiteral(selectors[i - 1]), thresholds[i - 1]);
      solver.addBinaryClause(negateLiteral(selectors[i - 1]), negateLiteral(thresholds[i]));
      solver.addTernaryClause(negateLiteral(thresholds[i - 1]), selectors[i - 1], thresholds[i]);
    }
    const reversedThresholds = [TRUE, ...thresholds.slice(1).reverse().map(negateLiteral)];
    this.thresholdsByKey.set(selectors.toReversed().join(), reversedThresholds);
    this.thresholdsByKey.set(key, thresholds);
    return thresholds;
  }
}
