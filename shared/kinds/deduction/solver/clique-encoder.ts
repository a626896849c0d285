import { groupBy } from '../../../core/lists';
import { negateLiteral, type Literal } from '../../../sat/literal';
import { createItemPredicate, type ItemRelation } from '../comparisons';
import { getPairKey } from '../marks';
import { createItemSet, createUnion, type IndividualSet } from '../model';
import type { Encoding } from './encoding';

/** Restates a distance that holds between every two items of a list as one about the list's holders. */
export class CliqueEncoder {
  /** The number of assertions that have been examined. */
  private assertionCount = 0;

  constructor(private readonly encoding: Encoding) {}

  /** Returns the lists that it has encoded. Does nothing unless there are new assertions. */
  encodeCliques(): IndividualSet[] {
    const { assertions, gates } = this.encoding;
    if (assertions.length === this.assertionCount) return [];
    this.assertionCount = assertions.length;
    const distances = assertions.flatMap(({ statement, condition }) =>
      statement.type === 'distance' ? { statement, condition } : [],
    );
    const groups = groupBy(distances, ({ statement: { category, relation, amount } }) =>
      [category, relation, amount].join(),
    );
    return [...groups.values()].flatMap((group) => {
      const set = this.findClique(group.map(({ statement }) => statement));
      if (set)
        this.encodeClique(
          set,
          group[0].statement,
          gates.createAnd(group.map(({ condition }) => condition)),
        );
      return set ?? [];
    });
  }

  /** Returns the items of `statements`, if they are three or more and each two have a statement. */
  private findClique(statements: readonly ItemRelation[]): IndividualSet | undefined {
    const ids = [...new Set(statements.flatMap(({ items }) => items))];
    const pairKeys = new Set(
      statements.flatMap(({ items: [a, b] }) => (a === b ? [] : getPairKey(a, b))),
    );
    const isClique =
      ids.length > 2 &&
      2 * pairKeys.size === ids.length * (ids.length - 1) &&
      !ids.some((id) => this.encoding.sharedIds.has(id));
    return isClique ? createUnion(ids.map(createItemSet)) : undefined;
  }

  private encodeClique(set: IndividualSet, statement: ItemRelation, condition: Literal): void {
    const { encoding } = this;
    const { categories } = encoding.puzzle;
    const category = categories.findIndex(({ id }) => id === statement.category);
    const row = encoding.encodeItemsOf(set, category);
    const values = encoding.getValues(category);
    const isAllowed = createItemPredicate(statement, categories);
    for (let i = 0; i < row.length; i++)
      for (let j = 0; j < i; j++)
        if (!isAllowed([values[i], values[j]]))
          encoding.solver.addClause([condition, row[i], row[j]].map(negateLiteral));
  }
}
