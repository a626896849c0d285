import { NEGATED_RELATIONS } from '../../../core/relation';
import type { Task } from '../../../core/task';
import { flatMap } from '../flat-map';
import { getOperands } from '../comparisons';
import {
  createItemSet,
  getActiveStatements,
  getListedItems,
  type DeductionPuzzle,
  type Id,
  type IndividualSet,
  type Membership,
  type Statement,
} from '../model';
import { expandSharedMatching } from '../multiplicity';
import { FALSE, negateLiteral, TRUE, type Clause, type Literal } from '../../../sat/literal';
import type { Row } from './row';
import type { TraitEncoding } from './trait-encoding';
import { chooseAnchor, sortForEncoding } from './encoding-plan';
import { encodeBetween, encodeComparison, encodeBinaryRelation } from './encode-comparisons';
import { encodeCount } from './encode-count';
import { Encoding } from './encoding';
import { ImpliedClauses } from './implied-clauses';

/** Uses item literals where possible, because the trait's count constraints are over items. */
function encodeTraitMembership(
  encoding: Encoding,
  subject: IndividualSet,
  trait: TraitEncoding,
  negated: boolean,
): Clause[] {
  const getTargetLiteral = (itemRow: Row): Literal =>
    negated ? negateLiteral(trait.getItemLiteral(itemRow)) : trait.getItemLiteral(itemRow);
  const listedIds = getListedItems(subject, encoding.puzzle.groups);
  if (listedIds?.every((id) => !encoding.sharedIds.has(id)))
    return listedIds.map((id) => [getTargetLiteral(encoding.getRow(id))]);
  const category = encoding.chooseCategory(subject);
  return flatMap(encoding.encodeSet(subject, category), (member, i) =>
    member === FALSE
      ? []
      : [[negateLiteral(member), getTargetLiteral(encoding.grids[category][i])]],
  );
}

function encodeMembership(encoding: Encoding, { subject, negated, target }: Membership): Clause[] {
  if (target.type === 'trait')
    return encodeTraitMembership(encoding, subject, encoding.getTrait(target.id), negated);
  if (subject.type === 'item' && target.type === 'item' && !encoding.sharedIds.has(subject.id)) {
    const pairLiteral = encoding.getPairLiteral(subject.id, target.id);
    return [[negated ? negateLiteral(pairLiteral) : pairLiteral]];
  }
  // In the target's own category, a violation of Hall's condition appears within one grid.
  const category = encoding.chooseCategory(target);
  const targets = encoding.encodeSetParts(target, category);
  const clauses: Clause[] = [];
  for (const row of encoding.encodeSetParts(subject, category)) {
    row.forEach((member, i) => {
      if (member === FALSE) return;
      if (negated)
        for (const target of targets)
          clauses.push([negateLiteral(member), negateLiteral(target[i])]);
      else clauses.push([negateLiteral(member), ...targets.map((target) => target[i])]);
    });
  }
  return clauses;
}

function encodeAllDifferent(encoding: Encoding, list: IndividualSet): Clause[] {
  const items = getListedItems(list, encoding.puzzle.groups) ?? [];
  return flatMap(items, (itemA, i) =>
    items.slice(0, i).map((itemB) => [negateLiteral(encoding.getPairLiteral(itemA, itemB))]),
  );
}

function encodeRank(
  encoding: Encoding,
  scale: Id,
  lower: IndividualSet,
  higher: IndividualSet,
): Clause[] {
  const rankingMatrix = encoding.getRanking(scale);
  const lowerLiterals = encoding.encodeSet(lower);
  const higherLiterals = encoding.encodeSet(higher);
  const clauses: Clause[] = [];
  lowerLiterals.forEach((low, i) => {
    higherLiterals.forEach((high, j) => {
      if (low !== FALSE && high !== FALSE)
        clauses.push([negateLiteral(low), negateLiteral(high), rankingMatrix[i][j]]);
    });
  });
  if (lower.type === 'item' || higher.type === 'item') return clauses;
  // Redundant clauses: two sets that are too large to be disjoint then violate Hall's condition.
  const disjointClauses = encodeMembership(encoding, {
    type: 'is',
    subject: lower,
    negated: true,
    target: higher,
  });
  return clauses.concat(disjointClauses);
}

/** Returns the opposite of a relation between the values of two individuals, if `statement` is one. */
function negateRelation({ sharedIds }: Encoding, statement: Statement): Statement | undefined {
  if (statement.type !== 'compare' && statement.type !== 'distance') return undefined;
  const sets =
    statement.type === 'compare'
      ? getOperands(statement).map(({ of }) => of)
      : statement.items.map(createItemSet);
  return sets.length === 2 && sets.every((set) => set.type === 'item' && !sharedIds.has(set.id))
    ? { ...statement, relation: NEGATED_RELATIONS[statement.relation] }
    : undefined;
}

/** Returns a literal that is equivalent to `statement`. With its negation, no clause needs a gate. */
function reifyStatement(encoding: Encoding, statement: Statement): Literal {
  const clauses = encodeStatement(encoding, statement);
  const negation = negateRelation(encoding, statement);
  return negation
    ? encoding.gates.createDefinition(clauses, encodeStatement(encoding, negation))
    : encoding.gates.createCnf(clauses);
}

/** Returns clauses whose conjunction is equivalent to `statement`. */
function encodeStatement(encoding: Encoding, statement: Statement): Clause[] {
  const { gates } = encoding;
  const reifyPart = (part: Statement): Literal => reifyStatement(encoding, part);
  switch (statement.type) {
    case 'is':
      return encodeMembership(encoding, statement);
    case 'different':
      return encodeAllDifferent(encoding, statement.items);
    case 'are': {
      const expansion = expandSharedMatching(statement, encoding.puzzle);
      if (expansion) return encodeStatement(encoding, expansion);
      // The lists have equal lengths, so an injection from left to right is a bijection.
      const { left: subject, right: target } = statement;
      const inclusionClauses = encodeMembership(encoding, {
        type: 'is',
        subject,
        negated: false,
        target,
      });
      return [...encodeAllDifferent(encoding, subject), ...inclusionClauses];
    }
    case 'rank': {
      const { scale, left, relation, right } = statement;
      return relation === '<'
        ? encodeRank(encoding, scale, left, right)
        : encodeRank(encoding, scale, right, left);
    }
    case 'compare':
      return encodeComparison(encoding, statement);
    case 'distance':
    case 'same':
      return encodeBinaryRelation(encoding, statement);
    case 'between':
      return encodeBetween(encoding, statement.category, statement.items);
    case 'count':
      return encodeCount(encoding, statement);
    case 'some':
      return [
        [gates.compareCount(statement.parts.map(reifyPart), statement.relation, statement.amount)],
      ];
    case 'not':
      return [[negateLiteral(reifyPart(statement.part))]];
    case 'and':
      return flatMap(statement.parts, (part) => encodeStatement(encoding, part));
    case 'or':
      return [statement.parts.map(reifyPart)];
    case 'if':
      return [[negateLiteral(reifyPart(statement.parts[0])), reifyPart(statement.parts[1])]];
    case 'iff':
    case 'either': {
      const [left, right] = statement.parts.map(reifyPart);
      const equivalentLiteral = statement.type === 'iff' ? right : negateLiteral(right);
      return [
        [negateLiteral(left), equivalentLiteral],
        [left, negateLiteral(equivalentLiteral)],
      ];
    }
  }
}

/** Returns the variables of `puzzle`, with none of its `statements` encoded. */
export function createEncoding(
  puzzle: DeductionPuzzle,
  statements = getActiveStatements(puzzle),
): Encoding {
  let impliedClauses: ImpliedClauses | undefined;
  const anchor = chooseAnchor(puzzle, statements);
  const encoding = new Encoding(puzzle, anchor, (conflictCount) => {
    impliedClauses ??= new ImpliedClauses(encoding);
    impliedClauses.add(conflictCount);
  });
  return encoding;
}

/** Adds clauses that make `statement` hold if `condition` does. */
export function assertStatement(encoding: Encoding, statement: Statement, condition = TRUE): void {
  encoding.assertions.push({ statement, condition });
  for (const clause of encodeStatement(encoding, statement))
    encoding.solver.addClause(condition === TRUE ? clause : [negateLiteral(condition), ...clause]);
}

export function* encodePuzzle(puzzle: DeductionPuzzle): Task<Encoding> {
  const statements = getActiveStatements(puzzle);
  const encoding = createEncoding(puzzle, statements);
  for (const statement of sortForEncoding(statements)) {
    assertStatement(encoding, statement);
    yield;
  }
  return encoding;
}
