// Builds statements in their simplest form, so that a reading looks as an author would write it.
import { NEGATED_RELATIONS } from '../../../../core/relation';
import {
  createItemSet,
  createItemUnion,
  createUnion,
  listUnionParts,
  type Bound,
  type Id,
  type IndividualSet,
  type Membership,
  type Statement,
  type Term,
} from '../../model';
import type { Connective } from './logical-form';
import { getOperands } from '../../comparisons';

/** The empty conjunction. */
export const TRUE: Statement = { type: 'and', parts: [] };

export const isItemSet = (set: IndividualSet | undefined): set is { type: 'item'; id: Id } =>
  set?.type === 'item';

/** Returns the statement that the individual of `item` has one of `targets`. */
export const createMembership = (
  item: Id,
  targets: readonly Id[],
  negated = false,
): Membership => ({
  type: 'is',
  subject: createItemSet(item),
  negated,
  target: createItemUnion(targets),
});

export const listConjuncts = (statement: Statement): readonly Statement[] =>
  statement.type === 'and' ? statement.parts : [statement];

export function conjoinStatements(statements: readonly Statement[]): Statement {
  const parts = statements.flatMap(listConjuncts);
  return parts.length === 1 ? parts[0] : { type: 'and', parts };
}

/** Returns the set that `statement` says `item` is in, or is not in if `negated` is set. */
export function findTargetSet(
  statement: Statement,
  item: Id,
  negated: boolean,
): IndividualSet | undefined {
  if (statement.type !== 'is' || statement.negated !== negated) return undefined;
  const { subject, target } = statement;
  if (subject.type !== 'item' || target.type === 'trait') return undefined;
  if (subject.id === item) return target;
  return target.type === 'item' && target.id === item ? subject : undefined;
}

/** Returns `statements` as one membership, if they are all about one item. */
export function mergeMemberships(
  statements: readonly Statement[],
  negated: boolean,
): Membership | undefined {
  const first = statements.at(0);
  if (first?.type !== 'is') return undefined;
  for (const subject of [first.subject, first.target]) {
    if (subject.type !== 'item') continue;
    const sets = statements.map((statement) => findTargetSet(statement, subject.id, negated));
    if (sets.every((set) => set !== undefined))
      return { type: 'is', subject, negated, target: createUnion(sets.flatMap(listUnionParts)) };
  }
  return undefined;
}

export function disjoinStatements(statements: readonly Statement[]): Statement {
  const parts = statements.flatMap((part) => (part.type === 'or' ? part.parts : part));
  return parts.length === 1 ? parts[0] : (mergeMemberships(parts, false) ?? { type: 'or', parts });
}

/** Returns the statement that the number of true `parts` is within `bound`, by `=`, `<=` or `>=` only. */
export function countTrue({ relation, amount }: Bound, parts: readonly Statement[]): Statement {
  if (relation === '>') return { type: 'some', relation: '>=', amount: amount + 1, parts };
  if (relation === '!=' || relation === '<') {
    const opposite = NEGATED_RELATIONS[relation];
    return relation === '<' && amount > 0
      ? { type: 'some', relation: '<=', amount: amount - 1, parts }
      : { type: 'not', part: { type: 'some', relation: opposite, amount, parts } };
  }
  return { type: 'some', relation, amount, parts };
}

export function negateStatement(statement: Statement): Statement {
  switch (statement.type) {
    case 'not':
      return statement.part;
    case 'or':
      return conjoinStatements(statement.parts.map(negateStatement));
    case 'and':
      return mergeMemberships(statement.parts, true)
        ? disjoinStatements(statement.parts.map(negateStatement))
        : { type: 'not', part: statement };
    case 'is':
      if (statement.subject.type !== 'item') break;
      return { ...statement, negated: !statement.negated };
    case 'compare':
      if (getOperands(statement).some(({ of }) => of.type !== 'item')) break;
      return { ...statement, relation: NEGATED_RELATIONS[statement.relation] };
    case 'distance':
    case 'count':
      return { ...statement, relation: NEGATED_RELATIONS[statement.relation] };
    case 'some':
      return countTrue(
        { ...statement, relation: NEGATED_RELATIONS[statement.relation] },
        statement.parts,
      );
    default:
  }
  return { type: 'not', part: statement };
}

/** Returns the statement that `statement`, which is about `variable`, holds of all of `set`, if one exists. */
export function distributeStatement(
  statement: Statement,
  variable: Id,
  set: IndividualSet,
): Statement | undefined {
  const substitute = (operand: IndividualSet): IndividualSet =>
    operand.type === 'item' && operand.id === variable ? set : operand;
  const substituteTerm = ({ factor, value }: Term): Term =>
    value ? { factor, value: { ...value, of: substitute(value.of) } } : { factor };
  switch (statement.type) {
    case 'is': {
      const { subject, negated } = statement;
      if (substitute(subject) === set) return { ...statement, subject: set };
      const target = findTargetSet(statement, variable, negated);
      return target && { type: 'is', subject: set, negated, target };
    }
    case 'rank':
      return { ...statement, left: substitute(statement.left), right: substitute(statement.right) };
    case 'compare':
      return {
        ...statement,
        left: statement.left.map(substituteTerm),
        right: statement.right.map(substituteTerm),
      };
    case 'and': {
      const parts = statement.parts.map((part) => distributeStatement(part, variable, set));
      return parts.every((part) => part !== undefined) ? conjoinStatements(parts) : undefined;
    }
    default:
      return undefined;
  }
}

export function connectStatements(connective: Connective, parts: readonly Statement[]): Statement {
  if (connective === 'and') return conjoinStatements(parts);
  if (connective === 'nor') return conjoinStatements(parts.map(negateStatement));
  if (connective !== 'xor') return disjoinStatements(parts);
  return parts.length === 2
    ? { type: 'either', parts: [parts[0], parts[1]] }
    : { type: 'some', relation: '=', amount: 1, parts };
}
