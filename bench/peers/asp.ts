// Encodes a deduction puzzle as an answer set program. `in(S, W)` puts individual W in set S.
import { range } from '#shared/core/lists';
import {
  createComparisonPredicate,
  createItemPredicate,
  getOperands,
  type ValuePredicate,
  type Operand,
} from '#shared/kinds/deduction/comparisons';
import {
  getActiveStatements,
  createItemSet,
  getListedItems,
  getScaledValues,
  type Bound,
  type Category,
  type DeductionPuzzle,
  type Id,
  type IndividualSet,
  type Membership,
  type Statement,
} from '#shared/kinds/deduction/model';
import { createEncoding } from '#shared/kinds/deduction/solver/encode';

const BASE_RULES = [
  '1 { in(I, W) : individual(W) } 1 :- item(C, I), not anchor(C).',
  ':- individual(W), item(C, _), not 1 { in(I, W) : item(C, I) } 1.',
  '{ in(T, W) } :- trait(T), individual(W).',
  '1 { below(S, V, W); below(S, W, V) } 1 :- scale(S), individual(V), individual(W), V < W.',
  ':- below(S, U, V), below(S, V, W), below(S, W, U).',
  '#project in(I, W) : item(_, I), individual(W).',
];

/** Returns every tuple of `length` indices below `size`. */
const enumerateTuples = (length: number, size: number): number[][] =>
  length === 0
    ? [[]]
    : enumerateTuples(length - 1, size).flatMap((prefix) =>
        range(size).map((lastIndex) => [...prefix, lastIndex]),
      );

class AspTranslator {
  readonly rules: string[] = [];
  private nextAtomId = 0;

  constructor(private readonly puzzle: DeductionPuzzle) {}

  /** Returns rule bodies whose disjunction holds if and only if `statement` is false. */
  getViolationBodies(statement: Statement): string[] {
    const violationAtoms =
      'parts' in statement ? statement.parts.map((part) => this.defineViolationAtom(part)) : [];
    const encodeCount = (bound: Bound): string[] => [
      this.encodeBoundViolation(
        violationAtoms.map((atom, i) => `${i} : not ${atom}`),
        bound,
      ),
    ];
    switch (statement.type) {
      case 'is':
        return [this.encodeMembership(statement, false)];
      case 'different': {
        const items = getListedItems(statement.items, this.puzzle.groups) ?? [];
        return items.flatMap((item, i) =>
          items.slice(0, i).map((earlierItem) => `in(${item}, W), in(${earlierItem}, W)`),
        );
      }
      case 'are':
        return [
          ...this.getViolationBodies({ type: 'different', items: statement.left }),
          `in(${this.defineSet(statement.left)}, W), not in(${this.defineSet(statement.right)}, W)`,
        ];
      case 'rank': {
        const { scale, left, relation, right } = statement;
        const order = relation === '<' ? 'V, W' : 'W, V';
        return [
          `in(${this.defineSet(left)}, V), in(${this.defineSet(right)}, W), not below(${scale}, ${order})`,
        ];
      }
      case 'compare':
        return this.encodeFailingTuples(
          getOperands(statement),
          createComparisonPredicate(statement, this.puzzle.categories),
        );
      case 'distance':
      case 'between':
      case 'same':
        return this.encodeFailingTuples(
          statement.items.map((id) => ({ category: statement.category, of: createItemSet(id) })),
          createItemPredicate(statement, this.puzzle.categories),
        );
      case 'count':
        return [
          this.encodeBoundViolation(
            [`W : ${this.encodeMembership(statement.of, true)}`],
            statement,
          ),
        ];
      case 'some':
        return encodeCount(statement);
      case 'either':
        return encodeCount({ relation: '=', amount: 1 });
      case 'iff':
        return encodeCount({ relation: '!=', amount: 1 });
      case 'not':
        return [`not ${this.defineViolationAtom(statement.part)}`];
      case 'and':
        return violationAtoms;
      case 'or':
        return [violationAtoms.join()];
      case 'if':
        return [`not ${violationAtoms[0]}, ${violationAtoms[1]}`];
    }
  }

  /** Defines and returns an atom that holds if and only if `statement` is false. */
  private defineViolationAtom(statement: Statement): string {
    const atom = `broken(${this.nextAtomId})`;
    this.nextAtomId++;
    for (const body of this.getViolationBodies(statement)) this.rules.push(`${atom} :- ${body}.`);
    return atom;
  }

  private encodeBoundViolation(elements: readonly string[], { relation, amount }: Bound): string {
    return `not #count { ${elements.join('; ')} } ${relation} ${amount}`;
  }

  /**
   * Returns a body stating that W is in `subject` and that the membership's truth for W is
   * `isSatisfied`.
   */
  private encodeMembership({ subject, negated, target }: Membership, isSatisfied: boolean): string {
    const name = target.type === 'trait' ? target.id : this.defineSet(target);
    return `in(${this.defineSet(subject)}, W), ${negated === isSatisfied ? 'not ' : ''}in(${name}, W)`;
  }

  private defineSet(set: IndividualSet): string {
    if (set.type === 'item') return `${set.id}`;
    const name = `set(${this.nextAtomId})`;
    this.nextAtomId++;
    for (const body of this.getMembershipBodies(set)) this.rules.push(`in(${name}, W) :- ${body}.`);
    return name;
  }

  private getMembershipBodies(set: IndividualSet): string[] {
    if (set.type === 'union') return set.parts.map((part) => `in(${this.defineSet(part)}, W)`);
    if (set.type === 'except')
      return [`in(${this.defineSet(set.base)}, W), not in(${this.defineSet(set.without)}, W)`];
    return (
      getListedItems(set, this.puzzle.groups)?.map((id) => `in(${id}, W)`) ?? ['individual(W)']
    );
  }

  private getCategory(id: Id): Category {
    return this.puzzle.categories.filter((category) => category.id === id)[0];
  }

  /** Returns one rule body for each tuple of values of `operands` that fails `predicate`. */
  private encodeFailingTuples(operands: readonly Operand[], predicate: ValuePredicate): string[] {
    const values = operands.map(({ category }) => getScaledValues(this.getCategory(category)));
    const atoms = operands.map(({ category, of }) => {
      const set = this.defineSet(of);
      this.rules.push(`meet(${set}, I) :- item(${category}, I), in(I, W), in(${set}, W).`);
      return this.getCategory(category).items.map(({ id }) => `meet(${set}, ${id})`);
    });
    return enumerateTuples(operands.length, this.puzzle.categories[0].items.length)
      .filter((indices) => !predicate(indices.map((index, i) => values[i][index])))
      .map((indices) => indices.map((index, i) => atoms[i][index]).join() || '#true');
  }
}

/**
 * Returns the program for `puzzle`. Individuals are indexed by the same anchor category as in the
 * SAT encoding.
 */
export function encodeProgram(puzzle: DeductionPuzzle): string {
  const { categories, traits, scales } = puzzle;
  const anchor = categories[createEncoding(puzzle).anchor];
  const translator = new AspTranslator(puzzle);
  const violationBodies = getActiveStatements(puzzle).flatMap((statement) =>
    translator.getViolationBodies(statement),
  );
  return [
    `anchor(${anchor.id}).`,
    ...anchor.items.map(({ id }, i) => `individual(${i}). in(${id}, ${i}).`),
    ...categories.flatMap(({ id, items }) => items.map((item) => `item(${id}, ${item.id}).`)),
    ...traits.map(({ id }) => `trait(${id}).`),
    ...scales.map(({ id }) => `scale(${id}).`),
    ...BASE_RULES,
    ...new Set(translator.rules),
    ...violationBodies.map((body) => `:- ${body}.`),
  ].join('\n');
}
