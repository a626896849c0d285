// Rebuilds statements from a default one, with only the edits that the pickers offer.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyDeductionPuzzles } from '#tests/support/deduction';
import { unwrap } from '../../../core/result';
import { deductionFormat } from '../format';
import { createUnion } from '../model';
import {
  convertStatement,
  createConsistentStatement,
  FORM_GROUPS,
  fromOrdering,
  getParts,
  getStatementForm,
  MIN_PART_COUNTS,
  replaceParts,
  toOrdering,
} from '../statement-forms';
import { createTestimony, findRoles, findTestimony } from '../testimony';
import { appendMember, isCompoundSet, replaceMember, SET_SIDES, splitSet } from './sets';
import { DEFAULT_TERM, getSign, setMagnitude, setSign, setTermCategory } from './terms';

/** Removes what is not shown: braces around one member, a constant of 0, and how testimony is written. */
function normalizeStatement(statement, puzzle) {
  return JSON.parse(JSON.stringify(statement), (_, node) => {
    if (node?.type === 'union') return createUnion(node.parts);
    const testimony = node?.type && findTestimony(node, puzzle);
    if (testimony) return createTestimony(testimony, findRoles(puzzle));
    const ordering = node?.type === 'compare' && toOrdering(node);
    return ordering ? fromOrdering(ordering, puzzle) : node;
  });
}

function rebuildSet(initialSet, expectedSet, puzzle) {
  let set = initialSet;
  const expectedSides = splitSet(expectedSet);
  // A compound member is edited last, because it loses its brackets while it is the only one.
  for (const side of SET_SIDES) {
    while (splitSet(set)[side].length < expectedSides[side].length)
      set = appendMember(set, side, puzzle);
    while (splitSet(set)[side].length > expectedSides[side].length)
      set = replaceMember(set, side, 0);
  }
  for (const side of SET_SIDES) {
    for (const [index, expectedMember] of expectedSides[side].entries()) {
      const member = isCompoundSet(expectedMember)
        ? rebuildSet(
            appendMember(splitSet(set)[side][index], 'excluded', puzzle),
            expectedMember,
            puzzle,
          )
        : expectedMember;
      set = replaceMember(set, side, index, member);
    }
  }
  return set;
}

function rebuildTerm(initialTerm, expectedTerm, puzzle) {
  let term = setTermCategory(initialTerm, expectedTerm.value?.category ?? null, puzzle);
  term = setMagnitude(setSign(term, getSign(expectedTerm)), Math.abs(expectedTerm.factor));
  if (!term.value) return term;
  const of = rebuildSet(term.value.of, expectedTerm.value.of, puzzle);
  return { ...term, value: { ...term.value, of } };
}

function rebuildMembership(membership, { subject, negated, target }, puzzle) {
  return {
    ...membership,
    subject: rebuildSet(membership.subject, subject, puzzle),
    negated,
    target:
      membership.target.type === 'trait' ? target : rebuildSet(membership.target, target, puzzle),
  };
}

function rebuildStatement(initialStatement, expected, puzzle, usedForms) {
  const form = getStatementForm(expected, puzzle);
  usedForms.add(form);
  const statement = convertStatement(initialStatement, form, puzzle);
  expect(getStatementForm(statement, puzzle, form)).toBe(form);
  const bound = 'amount' in statement && { relation: expected.relation, amount: expected.amount };
  const rebuildSides = (current, { left, right }) => ({
    left: rebuildSet(current.left, left, puzzle),
    right: rebuildSet(current.right, right, puzzle),
  });
  const rebuildTerms = (side) =>
    expected[side].map((term, index) =>
      rebuildTerm(statement[side][index] ?? DEFAULT_TERM, term, puzzle),
    );

  switch (form) {
    case 'identity':
    case 'fact':
      return rebuildMembership(statement, expected, puzzle);
    case 'count':
    case 'countFact':
      return { ...statement, ...bound, of: rebuildMembership(statement.of, expected.of, puzzle) };
    case 'order': {
      const ordering = toOrdering(expected);
      return fromOrdering(
        { ...ordering, ...rebuildSides(toOrdering(statement), ordering) },
        puzzle,
      );
    }
    case 'different':
      return { ...statement, items: rebuildSet(statement.items, expected.items, puzzle) };
    case 'are':
      return { ...statement, ...rebuildSides(statement, expected) };
    case 'testimony': {
      const { speaker, content } = findTestimony(expected, puzzle);
      const initialContent = findTestimony(statement, puzzle).content;
      return createTestimony(
        { speaker, content: rebuildStatement(initialContent, content, puzzle, usedForms) },
        findRoles(puzzle),
      );
    }
    case 'same':
    case 'distance':
    case 'between': {
      const items = statement.items.map((_, index) => expected.items[index]);
      return { ...statement, ...bound, category: expected.category, items };
    }
    case 'sum': {
      const { relation } = expected;
      return { ...statement, left: rebuildTerms('left'), relation, right: rebuildTerms('right') };
    }
    default: {
      const currentParts = getParts(statement);
      const expectedParts = getParts(expected);
      if (currentParts.length !== expectedParts.length)
        expect(expectedParts.length).toBeGreaterThanOrEqual(MIN_PART_COUNTS[form]);
      const parts = expectedParts.map((part, index) =>
        rebuildStatement(currentParts[index] ?? currentParts.at(-1), part, puzzle, usedForms),
      );
      return { ...replaceParts(statement, parts), ...bound };
    }
  }
}

function expectRebuilt(text, usedForms = new Set()) {
  const puzzle = unwrap(deductionFormat.parse(text));
  for (const { statement } of puzzle.cards.flatMap(({ claims }) => claims)) {
    const expected = normalizeStatement(statement, puzzle);
    const initialStatement = createConsistentStatement(puzzle);
    expect(rebuildStatement(initialStatement, expected, puzzle, usedForms)).toEqual(expected);
  }
}

const DECLARATIONS = `category Name: a, b, c
ordered Age: 7, 8, 9
ordered Start: 9:00, 9:30, 10:00
attribute Role: honest, liar
clue
`;

test('any statement is shown in a form from which it can be rebuilt', () => {
  const usedForms = new Set();
  fc.assert(
    fc.property(anyDeductionPuzzles, ({ text }) => expectRebuilt(text, usedForms)),
    { numRuns: 200 },
  );
  expectRebuilt(`${DECLARATIONS}a is honest iff b is 7 or c is liar`, usedForms);
  expect(usedForms).toEqual(new Set(FORM_GROUPS.flat()));
});

test.each([
  'Age(a) + Age(b) = 2 * Age(c) - 1',
  '-0.5 - Age(a) != Start(b) + 3',
  'Start(a) <= 9:45',
  '{} is everyone except {{a, b} except {7, {8, 9}}, c}',
  'everyone except a except b is 7',
  'different {a, {7, 9:30}}',
  'at most 0 of (not not a is 7)',
])('%s can be rebuilt', (statement) => expectRebuilt(DECLARATIONS + statement));

test('a change of form keeps a comparison, and all the parts that fit', () => {
  const puzzle = unwrap(
    deductionFormat.parse(`${DECLARATIONS}Age(a) < Age(c)\na is 7 or b is 7 or c is 8`),
  );
  const [comparison, disjunction] = puzzle.cards[0].claims.map(({ statement }) => statement);
  expect(convertStatement(comparison, 'sum', puzzle)).toBe(comparison);
  expect(convertStatement(disjunction, 'and', puzzle).parts).toEqual(disjunction.parts);
  expect(convertStatement(disjunction, 'if', puzzle).parts).toEqual(disjunction.parts.slice(0, 2));
});

test('a statement becomes what is said, and is restored from it', () => {
  const puzzle = unwrap(deductionFormat.parse(`${DECLARATIONS}b is 7\na is honest iff b is 7`));
  const [content, testimony] = puzzle.cards[0].claims.map(({ statement }) => statement);
  expect(convertStatement(content, 'testimony', puzzle)).toEqual(testimony);
  expect(convertStatement(testimony, 'identity', puzzle)).toEqual(content);
  expect(getStatementForm(convertStatement(testimony, 'iff', puzzle), puzzle, 'iff')).toBe('iff');
});
