import {
  createComparisonPredicate,
  createItemPredicate,
  getOperands,
  type ValuePredicate,
} from '../comparisons';
import {
  createItemSet,
  getScaledValues,
  type Comparison,
  type Id,
  type IndividualSet,
  type Statement,
} from '../model';
import { expandSharedMatching } from '../multiplicity';
import { FALSE, TRUE } from '../../../sat/literal';
import type { ItemIndex } from './item-table';
import type { LiteralIndex } from './literal-index';
import {
  createAnd,
  createOr,
  createCardinality,
  fromLiteral,
  negateFormula,
  type Formula,
} from './formula';
import { SetCompiler } from './set-compiler';
import { createTupleFilter } from './tuple-filter';

/** A formula, and the items whose marks can affect its value. */
export interface CompiledFormula {
  readonly formula: Formula;
  readonly items: readonly ItemIndex[];
}

class Compiler extends SetCompiler {
  compileStatement(statement: Statement): Formula {
    const { literalIndex } = this;
    const parts =
      'parts' in statement ? statement.parts.map((part) => this.compileStatement(part)) : [];
    switch (statement.type) {
      case 'is':
        return this.compileMembership(statement);
      case 'different':
        return this.compileAllDifferent(statement.items);
      case 'are': {
        const expansion = expandSharedMatching(statement, literalIndex.declarations);
        if (expansion) return this.compileStatement(expansion);
        const { left, right } = statement;
        const compileInclusion = (subject: IndividualSet, target: IndividualSet): Formula[] => [
          this.compileAllDifferent(subject),
          this.compileStatement({ type: 'is', subject, negated: false, target }),
        ];
        return createAnd([...compileInclusion(left, right), ...compileInclusion(right, left)]);
      }
      case 'rank': {
        const scale = literalIndex.declarations.scales.findIndex(
          ({ id }) => id === statement.scale,
        );
        const sides = [statement.left, statement.right];
        return this.compileForAll(
          statement.relation === '<' ? sides : sides.reverse(),
          ([low, high]) =>
            low === high ? fromLiteral(FALSE) : { type: 'below', scale, low, high },
        );
      }
      case 'compare':
        return this.compileComparison(statement);
      case 'distance':
      case 'between':
      case 'same': {
        const predicate = createItemPredicate(statement, literalIndex.declarations.categories);
        const categories = statement.items.map(() => statement.category);
        return this.compileForAll(statement.items.map(createItemSet), (items) =>
          this.compileConstraint(items, categories, predicate),
        );
      }
      case 'count': {
        const { of, relation, amount } = statement;
        // The items of a one-to-one category represent each individual exactly once.
        const category = this.findCommonCategory(this.resolveList(of.subject) ?? []) ?? 0;
        const individuals = literalIndex.listItems(
          literalIndex.oneToOneCategories.includes(category) ? category : 0,
        );
        for (const item of individuals) this.referencedItems.add(item);
        const matches = individuals.map((item) =>
          createAnd([this.compileIsMember(item, of.subject), this.compileTarget(item, of)]),
        );
        return createCardinality(matches, relation, amount, literalIndex);
      }
      case 'some':
        return createCardinality(parts, statement.relation, statement.amount, literalIndex);
      case 'not':
        return negateFormula(this.compileStatement(statement.part), literalIndex);
      case 'and':
        return createAnd(parts);
      case 'or':
        return createOr(parts);
      case 'if':
        return createOr([negateFormula(parts[0], literalIndex), parts[1]]);
      case 'either':
        return createCardinality(parts, '=', 1, literalIndex);
      case 'iff':
        return createCardinality(
          [parts[0], negateFormula(parts[1], literalIndex)],
          '=',
          1,
          literalIndex,
        );
    }
  }

  private getCategoryIndex(id: Id): number {
    return this.literalIndex.declarations.categories.findIndex((category) => category.id === id);
  }

  private compileComparison(comparison: Comparison): Formula {
    const operands = getOperands(comparison);
    const predicate = createComparisonPredicate(
      comparison,
      this.literalIndex.declarations.categories,
    );
    if (operands.length === 0) return fromLiteral(predicate([]) ? TRUE : FALSE);
    const categories = operands.map(({ category }) => category);
    return this.compileForAll(
      operands.map(({ of }) => of),
      (items) => this.compileConstraint(items, categories, predicate),
    );
  }

  private compileConstraint(
    items: readonly ItemIndex[],
    categories: readonly Id[],
    predicate: ValuePredicate,
  ): Formula {
    const slots = items.map((item, i) => ({
      item,
      category: this.getCategoryIndex(categories[i]),
    }));
    const values = slots.map(({ category }) =>
      getScaledValues(this.literalIndex.declarations.categories[category]),
    );
    return { type: 'slots', slots, filter: createTupleFilter(values, predicate) };
  }
}

export function compileStatements(
  statements: readonly Statement[],
  literalIndex: LiteralIndex,
): CompiledFormula {
  const compiler = new Compiler(literalIndex);
  const formula = createAnd(statements.map((statement) => compiler.compileStatement(statement)));
  return { formula, items: [...compiler.referencedItems] };
}
