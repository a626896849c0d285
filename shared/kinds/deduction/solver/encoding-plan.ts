// Choices that make the encoding of a puzzle smaller, and do not change its solutions.
import { getOperands } from '../comparisons';
import { flatMap } from '../flat-map';
import type { DeductionPuzzle, Id, Statement } from '../model';
import { isOneToOne } from '../multiplicity';

/** Appends the categories whose values `statement` uses to `ids`, once for each use. */
function collectMeasuredCategories(statement: Statement, ids: Id[]): void {
  switch (statement.type) {
    case 'is':
    case 'different':
    case 'are':
    case 'rank':
    case 'count':
      return;
    case 'compare':
      for (const { category } of getOperands(statement)) ids.push(category);
      return;
    case 'distance':
    case 'between':
    case 'same':
      statement.items.forEach(() => ids.push(statement.category));
      return;
    case 'not':
      return collectMeasuredCategories(statement.part, ids);
    default:
      for (const part of statement.parts) collectMeasuredCategories(part, ids);
  }
}

/** Values in the anchor need no auxiliary variables, so this picks the most used one-to-one category. */
export function chooseAnchor(
  { categories }: DeductionPuzzle,
  statements: readonly Statement[],
): number {
  const measuredIds: Id[] = [];
  for (const statement of statements) collectMeasuredCategories(statement, measuredIds);
  const useCounts = categories.map((category) =>
    isOneToOne(category) ? measuredIds.filter((id) => id === category.id).length : -1,
  );
  return useCounts.indexOf(Math.max(...useCounts));
}

/** Is lower for a statement that fixes more literals with fewer gates. */
function getEncodingRank(statement: Statement): number {
  switch (statement.type) {
    case 'is':
      return statement.target.type === 'trait' ? 3 : Number(statement.negated);
    case 'different':
    case 'compare':
    case 'distance':
      return 2;
    default:
      return 3;
  }
}

/** Puts direct facts first, because the literals that they fix drop out of all later clauses. */
export function sortForEncoding(statements: readonly Statement[]): Statement[] {
  const buckets: Statement[][] = [[], [], [], []];
  for (const statement of statements) buckets[getEncodingRank(statement)].push(statement);
  return flatMap(buckets, (bucket) => bucket);
}
