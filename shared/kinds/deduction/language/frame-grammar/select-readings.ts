// Combines the exact readings of the frame grammar with those of a general grammar.
import { findOffsetComparison, fromOffsetComparison } from '../../comparisons';
import {
  getListedItems,
  listUnionParts,
  mapItemCategories,
  type Declarations,
  type Id,
  type IndividualSet,
  type Statement,
} from '../../model';
import { getReferences } from '../../references';
import { ClaimCollector } from '../parser/claim-collector';
import type { Mention, Reading } from '../parser/reading';
import { getStatementKey } from '../parser/statement-key';

const listPairs = (
  left: IndividualSet,
  right: IndividualSet,
): { left: IndividualSet; right: IndividualSet }[] =>
  listUnionParts(left).flatMap((first) =>
    listUnionParts(right).map((second) => ({ left: first, right: second })),
  );

/** Returns the conjuncts of `statement`, with one for each member of a list that it distributes over. */
function expandLists(statement: Statement): Statement[] {
  if (statement.type === 'rank')
    return listPairs(statement.left, statement.right).map((pair) => ({ ...statement, ...pair }));
  if (statement.type === 'is') {
    const { subject, negated, target } = statement;
    const targets = negated && target.type === 'union' ? target.parts : [target];
    return listUnionParts(subject).flatMap((member) =>
      targets.map((part) => ({ ...statement, subject: member, target: part })),
    );
  }
  const comparison = findOffsetComparison(statement);
  return comparison
    ? listPairs(comparison.left, comparison.right).map((pair) =>
        fromOffsetComparison({ ...comparison, ...pair }),
      )
    : [statement];
}

/** Returns a key that is equal for statements that differ only in how they group lists. */
const getExpandedKey = (statements: readonly Statement[]): string =>
  getStatementKey({ type: 'and', parts: statements.flatMap(expandLists) });

/** Returns the lists of items that `statement` names side by side, without saying that they differ. */
function listCoordinatedItems(statement: Statement): (Id[] | undefined)[] {
  if (statement.type === 'is') {
    const { subject, negated, target } = statement;
    const sets = negated && target.type !== 'trait' ? [subject, target] : [subject];
    return sets.map((set) => getListedItems(set, []));
  }
  const comparison = findOffsetComparison(statement);
  if (comparison?.gap !== 0 || !['<=', '>='].includes(comparison.relation)) return [];
  return [getListedItems({ type: 'union', parts: [comparison.left, comparison.right] }, [])];
}

/** Whether `statement` strictly compares an individual with a set that contains it, and so is always false. */
export function comparesWithSelf(statement: Statement, { categories }: Declarations): boolean {
  const comparison = findOffsetComparison(statement);
  const { left, right, relation } = statement.type === 'rank' ? statement : (comparison ?? {});
  if (left?.type !== 'item' || (relation !== '<' && relation !== '>') || comparison?.gap)
    return false;
  if (right?.type !== 'except') return right?.type === 'everyone';
  const otherIds = categories
    .find(({ items }) => items.some(({ id }) => id === left.id))
    ?.items.flatMap(({ id }) => (id === left.id ? [] : id));
  const excludedIds = getListedItems(right.without, []);
  return right.base.type === 'everyone' && !!excludedIds?.every((id) => otherIds?.includes(id));
}

function createReading(
  statements: readonly Statement[],
  mentions: readonly Mention[],
  { categories }: Declarations,
): Reading {
  const collector = new ClaimCollector(mapItemCategories(categories));
  for (const items of statements.flatMap(listCoordinatedItems))
    collector.assumeDifferent(items ?? []);
  const ids = statements.flatMap(getReferences);
  return {
    claims: [
      ...statements.map((statement) => ({ statement, assumed: false })),
      ...collector.getAssumptions().map((statement) => ({ statement, assumed: true })),
    ],
    mentions: mentions.filter(({ id }) => ids.includes(id)),
    senses: [],
    usages: [],
    unknownLinks: [],
  };
}

/**
 * Returns a reading for each of `exactParses`. A general reading with the same stated claims takes its
 * place, since it also has senses and usages. Other general readings follow only if they reverse
 * a comparison for which the author has given no phrase.
 */
export function selectReadings(
  exactParses: readonly (readonly Statement[])[],
  generalReadings: readonly Reading[],
  findMentions: () => readonly Mention[],
  declarations: Declarations,
): Reading[] {
  // “Older than everyone” means everyone else.
  const isLiteralFalse = exactParses.every((statements) =>
    statements.some((statement) => comparesWithSelf(statement, declarations)),
  );
  if (isLiteralFalse && generalReadings.length > 0) return [...generalReadings];
  const readings = exactParses.map((statements) => {
    const key = getExpandedKey(statements);
    return (
      generalReadings.find(
        ({ claims }) =>
          getExpandedKey(claims.flatMap(({ statement, assumed }) => (assumed ? [] : statement))) ===
          key,
      ) ?? createReading(statements, findMentions(), declarations)
    );
  });
  const measures = [...declarations.categories, ...declarations.scales];
  const doubtfulSenses = readings
    .flatMap(({ senses }) => senses)
    .filter(({ measure }) =>
      measures.some(({ id, wording }) => id === measure && !wording?.more && !wording?.less),
    );
  const reversedReadings = generalReadings.filter(({ senses }) =>
    senses.some(({ word, measure, direction }) =>
      doubtfulSenses.some(
        (sense) =>
          sense.word === word && sense.measure === measure && sense.direction !== direction,
      ),
    ),
  );
  // The lexicon's own wording needs no confirmation.
  return [...new Set([...readings, ...reversedReadings])].map((reading) => ({
    ...reading,
    unknownLinks: [],
  }));
}
