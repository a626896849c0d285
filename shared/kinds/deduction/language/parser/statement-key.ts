// Keys that are equal for statements that differ only in order or orientation.
import { toOffsetComparison } from '../../comparisons';
import type { Claim, Membership, Statement, Term } from '../../model';

const joinSorted = (keys: readonly (string | number)[]): string =>
  `(${keys.map(String).sort().join()})`;

function getSetKey(set: Membership['target']): string {
  switch (set.type) {
    case 'union':
      return set.parts.length === 1
        ? getSetKey(set.parts[0])
        : joinSorted(set.parts.map(getSetKey));
    case 'except':
      return `(${getSetKey(set.base)} except ${getSetKey(set.without)})`;
    case 'everyone':
      return set.type;
    default:
      return String(set.id);
  }
}

const getSumKey = (terms: readonly Term[]): string =>
  joinSorted(
    terms.map(({ factor, value }) =>
      value ? `${factor} ${value.category} ${getSetKey(value.of)}` : factor,
    ),
  );

export function getStatementKey(statement: Statement): string {
  switch (statement.type) {
    case 'is': {
      const { subject, negated, target } = statement;
      const keys = [subject, target].map(getSetKey);
      const isSymmetric = negated || (subject.type === 'item' && target.type === 'item');
      return `${negated ? 'not' : 'is'} ${isSymmetric ? joinSorted(keys) : keys.join()}`;
    }
    case 'different':
      return `different ${getSetKey(statement.items)}`;
    case 'are':
      return `are ${joinSorted([statement.left, statement.right].map(getSetKey))}`;
    case 'distance':
      return `distance ${statement.category} ${joinSorted(statement.items)} ${statement.relation} ${statement.amount}`;
    case 'same':
      return `same ${statement.category} ${joinSorted(statement.items)}`;
    case 'between': {
      const [first, middle, last] = statement.items;
      return `between ${statement.category} ${middle} ${joinSorted([first, last])}`;
    }
    case 'rank': {
      const keys = [statement.left, statement.right].map(getSetKey);
      return `rank ${statement.scale} ${(statement.relation === '<' ? keys : keys.toReversed()).join('<')}`;
    }
    case 'compare': {
      const offset = toOffsetComparison(statement);
      if (!offset)
        return getSumKey(statement.left) + statement.relation + getSumKey(statement.right);
      const { category, relation, gap } = offset;
      const [left, right] = [offset.left, offset.right].map(getSetKey);
      const mirrored = relation.replace(/[<>]/, (sign) => (sign === '<' ? '>' : '<'));
      return joinSorted([
        `${category} ${left}${relation}${right} ${gap}`,
        `${category} ${right}${mirrored}${left} ${-gap}`,
      ]);
    }
    case 'and':
    case 'or':
    case 'either':
    case 'iff':
      return statement.type + joinSorted(statement.parts.map(getStatementKey));
    case 'if':
      return `if(${statement.parts.map(getStatementKey).join()})`;
    case 'not':
      return `negation(${getStatementKey(statement.part)})`;
    case 'some':
      return `some ${statement.relation} ${statement.amount} ${joinSorted(statement.parts.map(getStatementKey))}`;
    case 'count': {
      const { of: membership, relation, amount } = statement;
      const keys = [membership.subject, membership.target].map(getSetKey);
      return `count(${keys.join(membership.negated ? ' not ' : ' is ')}) ${relation} ${amount}`;
    }
  }
}

/** Splits `Ana is not {cat, dog}` into one denial for each item, since denials merge in several ways. */
function splitDenial(statement: Statement): Statement[] {
  if (statement.type !== 'is' || !statement.negated || statement.target.type !== 'union')
    return [statement];
  return statement.target.parts.map((target) => ({ ...statement, target }));
}

/** Returns a key for `claims`. Equal keys imply equivalence, and unequal keys imply nothing. */
export const getClaimsKey = (claims: readonly Claim[]): string =>
  joinSorted(
    claims.flatMap(({ statement, assumed }) =>
      splitDenial(statement).map((part) => `${assumed}${getStatementKey(part)}`),
    ),
  );
