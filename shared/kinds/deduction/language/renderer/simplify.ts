// Rewrites statements as equivalent ones that have simpler sentences.
import { createComparisonPredicate, getCategory, getOperands } from '../../comparisons';
import {
  createItemSet,
  createUnion,
  getListedItems,
  getScaledValues,
  type Comparison,
  type Id,
  type IndividualSet,
  type Membership,
  type Statement,
} from '../../model';
import { expandSharedMatching } from '../../multiplicity';
import { getAxis } from '../../values/axis';
import type { Lexicon } from '../lexicon';

/** “Nobody is taller than Ana” would not be read as vacuous, so the empty set is spelled out. */
const EMPTY_SET: IndividualSet = {
  type: 'except',
  base: { type: 'everyone' },
  without: { type: 'everyone' },
};

/** Returns the parts of `set`, with unions flattened and groups that have no phrase expanded. */
export function listParts(set: IndividualSet, lexicon: Lexicon): IndividualSet[] {
  const parts = (function flatten(part: IndividualSet): IndividualSet[] {
    if (part.type === 'union') return part.parts.flatMap(flatten);
    const isUnnamedGroup = part.type === 'group' && lexicon.getPhrases(part.id, 'is').length === 0;
    if (!isUnnamedGroup) return [part];
    return (getListedItems(part, lexicon.declarations.groups) ?? []).map(createItemSet);
  })(set);
  if (parts.length === 0) return [EMPTY_SET];
  return [...new Map(parts.map((part) => [JSON.stringify(part), part])).values()];
}

/** Whether `set` is an item that exactly one individual has. */
export const isIndividual = (set: Membership['target'], lexicon: Lexicon): boolean =>
  set.type === 'item' && !lexicon.isShared(set.id);

/** Returns the ids of `parts` if there are any, and each is one individual. */
export function toItems(parts: readonly IndividualSet[], lexicon: Lexicon): Id[] | undefined {
  const items = parts.flatMap((part) =>
    part.type === 'item' && isIndividual(part, lexicon) ? part.id : [],
  );
  return items.length > 0 && items.length === parts.length ? items : undefined;
}

/** Whether no individual can have two of `items`. */
export const areExclusive = (items: readonly Id[], lexicon: Lexicon): boolean =>
  new Set(items).size === items.length && lexicon.areInOneCategory(items);

/** Returns the two items that `statement` gives to one individual, if that is all that it says. */
export const toPairing = (statement: Statement): [subject: Id, target: Id] | undefined =>
  statement.type === 'is' &&
  !statement.negated &&
  statement.subject.type === 'item' &&
  statement.target.type === 'item'
    ? [statement.subject.id, statement.target.id]
    : undefined;

function simplifyMembership(membership: Membership, lexicon: Lexicon): Statement {
  const parts = listParts(membership.subject, lexicon);
  const { target, negated } = membership;
  const [first] = parts;
  if (
    parts.length === 1 &&
    negated &&
    target.type === 'item' &&
    first.type === 'item' &&
    lexicon.isShared(first.id) &&
    !lexicon.isShared(target.id)
  )
    return { ...membership, subject: target, target: first };
  if (parts.length < 2 || toItems(parts, lexicon))
    return { ...membership, subject: createUnion(parts) };
  const items = parts.filter((part) => isIndividual(part, lexicon));
  const subjects = [
    ...(items.length > 0 ? [createUnion(items)] : []),
    ...parts.filter((part) => !items.includes(part)),
  ];
  return { type: 'and', parts: subjects.map((subject) => ({ ...membership, subject })) };
}

/** Lists the matching items in place of a bound on values that the items do not show as numbers. */
function simplifyComparison(comparison: Comparison, lexicon: Lexicon): Statement {
  const { categories } = lexicon.declarations;
  const operands = getOperands(comparison);
  const category = operands.length === 1 && getCategory(categories, operands[0].category);
  if (!category || getAxis(category).notation === 'number') return comparison;
  const predicate = createComparisonPredicate(comparison, categories);
  const items = category.items.filter((_, index) => predicate([getScaledValues(category)[index]]));
  const negated = items.length === 0;
  const target = createUnion((negated ? category.items : items).map(({ id }) => createItemSet(id)));
  return simplifyMembership({ type: 'is', subject: operands[0].of, negated, target }, lexicon);
}

/** Returns a disjunction of `parts` about one individual as one membership, if that is equivalent. */
function mergeDisjunction(
  parts: readonly Statement[],
  isExclusive: boolean,
  lexicon: Lexicon,
): Membership | undefined {
  const pairings = parts.map(toPairing);
  const subject = pairings[0]?.[0];
  const targets = pairings.flatMap((pairing) =>
    pairing && pairing[0] === subject ? pairing[1] : [],
  );
  if (subject === undefined || lexicon.isShared(subject) || targets.length < parts.length)
    return undefined;
  if (isExclusive && !areExclusive(targets, lexicon)) return undefined;
  const target = createUnion(targets.map(createItemSet));
  return { type: 'is', subject: createItemSet(subject), negated: false, target };
}

/** Returns `parts` as one membership, if they say the same of different individuals about a shared item. */
function mergeSubjects(parts: readonly Statement[], lexicon: Lexicon): Membership | undefined {
  const [first] = parts;
  if (first.type !== 'is' || first.target.type !== 'item' || !lexicon.isShared(first.target.id))
    return undefined;
  const { id } = first.target;
  const subjects = parts.flatMap((part) =>
    part.type === 'is' &&
    part.negated === first.negated &&
    part.target.type === 'item' &&
    part.target.id === id
      ? part.subject
      : [],
  );
  const items = subjects.length === parts.length ? toItems(subjects, lexicon) : undefined;
  return items && areExclusive(items, lexicon)
    ? { ...first, subject: createUnion(subjects) }
    : undefined;
}

/** Returns `statement` without `different` or `are` if it has shared items that those frames cannot name. */
function expandSharedItems(
  statement: Extract<Statement, { type: 'different' | 'are' }>,
  lexicon: Lexicon,
): Statement | undefined {
  const { declarations } = lexicon;
  const listItems = (set: IndividualSet): Id[] => getListedItems(set, declarations.groups) ?? [];
  if (statement.type === 'are')
    return listItems(statement.left).length > 2
      ? expandSharedMatching(statement, declarations)
      : undefined;
  const ids = listItems(statement.items);
  if (!ids.some((id) => lexicon.isShared(id))) return undefined;
  const parts = ids.slice(1).map((_, index): Statement => ({
    type: 'is',
    subject: createItemSet(ids[index]),
    negated: true,
    target: createUnion(ids.slice(index + 1).map(createItemSet)),
  }));
  return parts.length === 1 ? simplifyStatement(parts[0], lexicon) : { type: 'and', parts };
}

/** Lists the holders of a shared item in `distance`, since “everyone is not next to Ana” is unclear. */
function expandSharedDistance(
  distance: Extract<Statement, { type: 'distance' }>,
  lexicon: Lexicon,
): Statement {
  const index = distance.items.findIndex((item) => lexicon.isShared(item));
  if (index < 0) return distance;
  const target = createItemSet(distance.items[index]);
  const parts = lexicon.declarations.categories[0].items.map(({ id }): Statement => ({
    type: 'if',
    parts: [
      { type: 'is', subject: createItemSet(id), negated: false, target },
      { ...distance, items: distance.items.with(index, id) },
    ],
  }));
  return { type: 'and', parts };
}

/** Returns an equivalent of `statement`. Its parts are simplified only as they are rendered. */
export function simplifyStatement(statement: Statement, lexicon: Lexicon): Statement {
  const { groups } = lexicon.declarations;
  switch (statement.type) {
    case 'is':
      return simplifyMembership(statement, lexicon);
    case 'compare':
      return simplifyComparison(statement, lexicon);
    case 'different':
    case 'are': {
      const [left, right] =
        statement.type === 'are'
          ? [statement.left, statement.right]
          : [statement.items, statement.items];
      const isReversed = right.type === 'item' && !isIndividual(left, lexicon);
      return (getListedItems(left, groups) ?? []).length > 1
        ? (expandSharedItems(statement, lexicon) ?? statement)
        : simplifyMembership(
            {
              type: 'is',
              subject: isReversed ? right : left,
              negated: false,
              target: isReversed ? left : right,
            },
            lexicon,
          );
    }
    case 'distance':
      return statement.relation === '!=' ? expandSharedDistance(statement, lexicon) : statement;
    case 'count':
      if (statement.relation === '!=')
        return { type: 'not', part: { ...statement, relation: '=' } };
      return statement.relation === '=' && statement.amount === 0
        ? simplifyMembership({ ...statement.of, negated: !statement.of.negated }, lexicon)
        : statement;
    case 'not': {
      const { part } = statement;
      if (
        part.type === 'distance' &&
        part.relation === '=' &&
        !part.items.some((item) => lexicon.isShared(item))
      )
        return { ...part, relation: '!=' };
      return part.type === 'is' && isIndividual(part.subject, lexicon)
        ? { ...part, negated: !part.negated }
        : statement;
    }
    case 'and':
      return mergeSubjects(statement.parts, lexicon) ?? statement;
    case 'or':
    case 'either': {
      const { type, parts } = statement;
      const membership = mergeSubjects(parts, lexicon);
      if (membership)
        return { type: 'count', of: membership, relation: type === 'or' ? '>=' : '=', amount: 1 };
      return (
        mergeDisjunction(parts, type === 'either', lexicon) ??
        (parts.length === 2 ? statement : { type: 'some', relation: '>=', amount: 1, parts })
      );
    }
    default:
      return statement;
  }
}
