// The forms of statement that pickers can build.
import { createInitialAssignment } from './assignments';
import { findOffsetComparison, fromOffsetComparison } from './comparisons';
import {
  createItemSet,
  createUnion,
  type Assignment,
  type Category,
  type Declarations,
  type Id,
  type IndividualSet,
  type Membership,
  type Statement,
} from './model';
import { isOneToOne } from './multiplicity';
import { createRoleMembership, createTestimony, findRoles, findTestimony } from './testimony';
import { getSmallestGap } from './values/axis';

/** The statement forms in three groups: basic, other atomic, and compound. */
export const FORM_GROUPS = [
  ['identity', 'fact', 'order'],
  ['same', 'different', 'are', 'distance', 'between', 'count', 'countFact', 'sum', 'testimony'],
  ['either', 'or', 'and', 'if', 'iff', 'some', 'not'],
] as const;

export type StatementForm = (typeof FORM_GROUPS)[number][number];

export type FormPrerequisite = 'trait' | 'order' | 'roles';

/** Returns what a puzzle lacks if it has no default statement of `form`. */
export function getFormPrerequisite(form: StatementForm): FormPrerequisite {
  if (form === 'testimony') return 'roles';
  return form === 'fact' || form === 'countFact' ? 'trait' : 'order';
}

/** `left` is more or less than `right` on a scale or in a category, optionally by `difference`. */
export interface Ordering {
  readonly measure: Id;
  readonly left: IndividualSet;
  readonly direction: 'more' | 'less';
  readonly right: IndividualSet;
  readonly difference?: number;
}

export function toOrdering(statement: Statement): Ordering | undefined {
  if (statement.type === 'rank') {
    const { scale, left, relation, right } = statement;
    return { measure: scale, left, direction: relation === '>' ? 'more' : 'less', right };
  }
  const offsetComparison = findOffsetComparison(statement);
  if (
    !offsetComparison ||
    !(offsetComparison.gap === 0 ? ['<', '>'] : ['=']).includes(offsetComparison.relation)
  )
    return undefined;
  const { category, left, relation, right, gap } = offsetComparison;
  return {
    measure: category,
    left,
    direction: gap > 0 || relation === '>' ? 'more' : 'less',
    right,
    difference: Math.abs(gap) || undefined,
  };
}

export function fromOrdering(
  { measure, left, direction, right, difference }: Ordering,
  { scales }: Declarations,
): Statement {
  const relation = direction === 'more' ? '>' : '<';
  if (scales.some(({ id }) => id === measure))
    return { type: 'rank', scale: measure, left, relation, right };
  const gap = (difference ?? 0) * (direction === 'more' ? 1 : -1) || 0;
  return fromOffsetComparison({
    category: measure,
    left,
    relation: difference ? '=' : relation,
    right,
    gap,
  });
}

/**
 * Returns the form that shows `statement`.
 *
 * @param previousForm The form before an edit. It stays even if a more specific one now fits.
 */
export function getStatementForm(
  statement: Statement,
  declarations: Declarations,
  previousForm?: StatementForm,
): StatementForm {
  switch (statement.type) {
    case 'is':
      return statement.target.type === 'trait' ? 'fact' : 'identity';
    case 'count':
      return statement.of.target.type === 'trait' ? 'countFact' : 'count';
    case 'iff':
    case 'or':
      return previousForm !== statement.type && findTestimony(statement, declarations)
        ? 'testimony'
        : statement.type;
    case 'rank':
      return 'order';
    case 'compare':
      return previousForm !== 'sum' && toOrdering(statement) ? 'order' : 'sum';
    default:
      return statement.type;
  }
}

/** The fewest parts of each compound statement that can have any number. */
export const MIN_PART_COUNTS: Partial<Record<Statement['type'], number>> = {
  and: 2,
  or: 2,
  some: 1,
};

/** Returns the direct substatements of `statement`, or `undefined` if it is atomic. */
export const getParts = (statement: Statement): readonly Statement[] | undefined =>
  statement.type === 'not' ? [statement.part] : 'parts' in statement ? statement.parts : undefined;

export const replaceParts = (statement: Statement, parts: readonly Statement[]): Statement =>
  statement.type === 'not'
    ? { ...statement, part: parts[0] }
    : ({ ...statement, parts } as Statement);

/**
 * Returns a statement of `form`, or `undefined` if its prerequisite is missing.
 */
export function createDefaultStatement(
  form: StatementForm,
  declarations: Declarations,
): Statement | undefined {
  const { categories, traits, scales } = declarations;
  const getFirstItemIds = ({ items }: Category): Id[] =>
    [0, 1, 2].map((i) => items[i % items.length].id);
  const orderedCategory = categories.find(({ arrangement }) => arrangement !== 'category');
  const subjectCategory =
    categories.find((category) => category !== orderedCategory && isOneToOne(category)) ??
    categories[0];
  const otherCategories = categories.filter((category) => category !== subjectCategory);
  const subjectIds = getFirstItemIds(subjectCategory);
  const targetIds = getFirstItemIds(otherCategories[0]);
  const roles = findRoles(declarations);
  const [first, second] = subjectIds.map(createItemSet);
  const createMembership = (i: number): Membership => ({
    type: 'is',
    subject: createItemSet(subjectIds[i]),
    negated: false,
    target: createItemSet(targetIds[i]),
  });
  const createPairSet = (ids: readonly Id[]): IndividualSet =>
    createUnion(ids.slice(0, 2).map(createItemSet));
  const trait = traits.at(0);
  const measure = scales.at(0) ?? orderedCategory;
  switch (form) {
    case 'identity':
      return createMembership(0);
    case 'fact':
      return trait && { ...createMembership(0), target: { type: 'trait', id: trait.id } };
    case 'order':
      return (
        measure &&
        fromOrdering(
          { measure: measure.id, left: first, direction: 'more', right: second },
          declarations,
        )
      );
    case 'same': {
      const { id } =
        otherCategories.find((category) => !isOneToOne(category)) ?? otherCategories[0];
      return { type: form, category: id, items: subjectIds.slice(0, 2) };
    }
    case 'testimony':
      return (
        roles &&
        createTestimony(
          { speaker: subjectIds[0], content: createRoleMembership(subjectIds[1], roles.lying) },
          roles,
        )
      );
    case 'different':
      return { type: form, items: createPairSet([subjectIds[0], targetIds[0]]) };
    case 'are':
      return { type: form, left: createPairSet(subjectIds), right: createPairSet(targetIds) };
    case 'distance':
      return (
        orderedCategory && {
          type: form,
          category: orderedCategory.id,
          items: subjectIds.slice(0, 2),
          relation: '=',
          amount: getSmallestGap(orderedCategory),
        }
      );
    case 'between':
      return orderedCategory && { type: form, category: orderedCategory.id, items: subjectIds };
    case 'count':
      return {
        type: form,
        of: {
          ...createMembership(0),
          subject: createPairSet(subjectIds),
          target: createPairSet(targetIds),
        },
        relation: '=',
        amount: 1,
      };
    case 'countFact':
      return (
        trait && {
          type: 'count',
          of: {
            ...createMembership(0),
            subject: { type: 'everyone' },
            target: { type: 'trait', id: trait.id },
          },
          relation: '=',
          amount: 1,
        }
      );
    case 'sum':
      return (
        orderedCategory &&
        fromOffsetComparison({
          category: orderedCategory.id,
          left: first,
          relation: '>=',
          right: second,
          gap: 0,
        })
      );
    case 'some':
      return {
        type: form,
        parts: [createMembership(0), createMembership(1), createMembership(2)],
        relation: '=',
        amount: 1,
      };
    case 'not':
      return { type: form, part: createMembership(0) };
    default:
      return { type: form, parts: [createMembership(0), createMembership(1)] };
  }
}

/** Returns a statement that is true of `solutions[0]` and, if possible, false of `solutions[1]`. */
export function createConsistentStatement(
  { categories }: Declarations,
  solutions: readonly Assignment[] = [],
): Statement {
  const [solution = createInitialAssignment(categories), otherSolution = solution] = solutions;
  const findDifference = (category: number): number =>
    solution[category].findIndex(
      (item, individual) => item !== otherSolution[category][individual],
    );
  const category = Math.max(
    solution.findIndex((_, categoryIndex) => findDifference(categoryIndex) >= 0),
    1,
  );
  const individual = Math.max(findDifference(category), 0);
  const [subject, target] = [0, category].map((categoryIndex) =>
    createItemSet(categories[categoryIndex].items[solution[categoryIndex][individual]].id),
  );
  return { type: 'is', subject, negated: false, target };
}

/** Converts `statement` to `form`, reusing it or its parts as the parts of the result. */
export function convertStatement(
  statement: Statement,
  form: StatementForm,
  declarations: Declarations,
): Statement | undefined {
  const testimony = findTestimony(statement, declarations);
  if (testimony) {
    const isSameStatement = form === 'testimony' || form === statement.type;
    return isSameStatement ? statement : convertStatement(testimony.content, form, declarations);
  }
  if (form === 'testimony') {
    const roles = findRoles(declarations);
    const speaker = declarations.categories[0].items[0].id;
    return roles && createTestimony({ speaker, content: statement }, roles);
  }
  const defaultStatement = createDefaultStatement(form, declarations);
  const currentParts = getParts(statement) ?? [statement];
  const defaultParts = defaultStatement && getParts(defaultStatement);
  if (!defaultParts)
    return getStatementForm(currentParts[0], declarations, form) === form
      ? currentParts[0]
      : defaultStatement;
  const parts = [...currentParts, ...defaultParts.slice(currentParts.length)];
  const isVariadic = defaultStatement.type in MIN_PART_COUNTS;
  return replaceParts(defaultStatement, isVariadic ? parts : parts.slice(0, defaultParts.length));
}
