import { getOperands } from './comparisons';
import type { Id, IndividualSet, Statement } from './model';

function getSetReferences(set: IndividualSet): Id[] {
  if (set.type === 'union') return set.parts.flatMap(getSetReferences);
  if (set.type === 'except')
    return [...getSetReferences(set.base), ...getSetReferences(set.without)];
  return set.type === 'everyone' ? [] : [set.id];
}

/** Returns the id of every item, group, trait, scale and category that `statement` refers to. */
export function getReferences(statement: Statement): Id[] {
  switch (statement.type) {
    case 'is': {
      const { subject, target } = statement;
      return [
        ...getSetReferences(subject),
        ...(target.type === 'trait' ? [target.id] : getSetReferences(target)),
      ];
    }
    case 'different':
      return getSetReferences(statement.items);
    case 'are':
      return [statement.left, statement.right].flatMap(getSetReferences);
    case 'rank':
      return [statement.scale, ...[statement.left, statement.right].flatMap(getSetReferences)];
    case 'compare':
      return getOperands(statement).flatMap(({ category, of }) => [
        category,
        ...getSetReferences(of),
      ]);
    case 'distance':
    case 'between':
    case 'same':
      return [statement.category, ...statement.items];
    case 'count':
      return getReferences(statement.of);
    case 'not':
      return getReferences(statement.part);
    default:
      return statement.parts.flatMap(getReferences);
  }
}

/** Returns the ids that the statements of `claims` refer to, with any repeats. */
export const collectReferences = (claims: readonly { readonly statement: Statement }[]): Id[] =>
  claims.flatMap(({ statement }) => getReferences(statement));

/** Returns the parts of `statement` with nested `and`s flattened. */
export const getConjuncts = (statement: Statement): Statement[] =>
  statement.type === 'and' ? statement.parts.flatMap(getConjuncts) : [statement];
