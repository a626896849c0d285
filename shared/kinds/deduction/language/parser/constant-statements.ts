// Detects a statement whose truth is the same in every solution, which no author means as a clue.
import { listUnionParts, type Category, type Id, type Statement } from '../../model';
import { isOneToOne } from '../../multiplicity';
import { getReferences } from '../../references';
import { isItemSet } from './statement-builders';

/** The most items whose partitions are enumerated. Seven have at most 877. */
const MAX_ITEM_COUNT = 7;

/** The items of each individual. */
type Partition = readonly (readonly Id[])[];

/** `undefined` if the partition does not decide the statement. */
type Truth = boolean | undefined;

const negateTruth = (truth: Truth): Truth => (truth === undefined ? undefined : !truth);

const disjoinTruths = (truths: readonly Truth[]): Truth =>
  truths.includes(true) || (truths.includes(undefined) ? undefined : false);

const conjoinTruths = (truths: readonly Truth[]): Truth =>
  negateTruth(disjoinTruths(truths.map(negateTruth)));

function evaluateStatement(statement: Statement, partition: Partition): Truth {
  const evaluatePart = (part: Statement): Truth => evaluateStatement(part, partition);
  const findIndividual = (id: Id): readonly Id[] | undefined =>
    partition.find((items) => items.includes(id));
  switch (statement.type) {
    case 'is': {
      const { subject, target, negated } = statement;
      const individual = isItemSet(subject) && findIndividual(subject.id);
      if (!individual || target.type === 'trait') return undefined;
      const truth = disjoinTruths(
        listUnionParts(target).map((part) =>
          isItemSet(part) && findIndividual(part.id) ? individual.includes(part.id) : undefined,
        ),
      );
      return negated ? negateTruth(truth) : truth;
    }
    case 'not':
      return negateTruth(evaluatePart(statement.part));
    case 'and':
      return conjoinTruths(statement.parts.map(evaluatePart));
    case 'or':
      return disjoinTruths(statement.parts.map(evaluatePart));
    case 'if':
    case 'iff':
    case 'either': {
      const [first, second] = statement.parts.map(evaluatePart);
      if (statement.type === 'if') return disjoinTruths([negateTruth(first), second]);
      if (first === undefined || second === undefined) return undefined;
      return (first === second) === (statement.type === 'iff');
    }
    default:
      return undefined;
  }
}

/** Yields each partition of `items` in which no individual has two items of one category. */
function* generatePartitions(
  items: readonly Id[],
  categoriesByItem: ReadonlyMap<Id, Category>,
): Generator<Partition> {
  if (items.length === 0) {
    yield [];
    return;
  }
  const [item, ...otherItems] = items;
  const category = categoriesByItem.get(item);
  for (const partition of generatePartitions(otherItems, categoriesByItem)) {
    yield [...partition, [item]];
    for (const [index, individual] of partition.entries())
      if (individual.every((other) => categoriesByItem.get(other) !== category))
        yield partition.with(index, [...individual, item]);
  }
}

/** Whether the memberships in `statement` make it a tautology or a contradiction. Comparisons are not evaluated. */
export function isConstantStatement(
  statement: Statement,
  categoriesByItem: ReadonlyMap<Id, Category>,
): boolean {
  const items = [...new Set(getReferences(statement))].filter((id) => {
    const category = categoriesByItem.get(id);
    return category !== undefined && isOneToOne(category);
  });
  if (items.length > MAX_ITEM_COUNT) return false;
  const truths = new Set<Truth>();
  for (const partition of generatePartitions(items, categoriesByItem)) {
    truths.add(evaluateStatement(statement, partition));
    if (truths.size > 1 || truths.has(undefined)) return false;
  }
  return true;
}
