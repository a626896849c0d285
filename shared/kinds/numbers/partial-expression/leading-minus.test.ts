import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTestPuzzle } from '#tests/support/numbers';
import { getLeafValues } from '../expression';
import { createTypeMove, numbersRules } from '../play';
import { DEFAULT_RULES } from '../rules';
import { toDouble } from '../value';
import { removeLeadingMinus } from './leading-minus';
import { parseTypedExpression } from './parse';
import { formatPartialExpression } from './partial-expression';
import { toExpression, validateExpression } from './validate';

function rewriteText(text, rules) {
  const result = removeLeadingMinus(parseTypedExpression(text).value, rules);
  return result.ok ? formatPartialExpression(result.value, 'needed') : result.error;
}

const { ticket, countdown } = DEFAULT_RULES;

test.each([
  ['-8/(8/3-3)', ticket, '8 ÷ (3 − 8 ÷ 3)'],
  ['−3+8+2', ticket, '8 − 3 + 2'],
  ['5 - -2', ticket, '5 + 2'],
  ['-2 * -3', { ...ticket, inOrder: true }, '2 × 3'],
  ['? - 8', countdown, '□ − 8'],
  ['-3+8', countdown, 'negatives'],
  ['5*(-2)', countdown, 'negatives'],
  ['-3+8', { ...ticket, inOrder: true }, 'order'],
  ['-(2+3)', ticket, 'subtraction'],
  ['-', ticket, 'subtraction'],
])('%s is rewritten or refused', (text, rules, expected) => {
  expect(rewriteText(text, rules)).toBe(expected);
});

test('a typed answer may begin with a minus', () => {
  const puzzle = createTestPuzzle([3, 3, 8, 8], 24, 'ticket');
  const position = numbersRules.createPosition(puzzle);
  const tiles = numbersRules.applyMove(puzzle, position, createTypeMove('-8/(8/3-3)'));
  expect(tiles.map(({ expression }) => expression.value)).toEqual([24]);
});

test('a rewritten expression keeps its value and its numbers, and a positive one is accepted', () => {
  const { text: textArbitrary } = fc.letrec((tie) => ({
    text: fc.oneof(
      { maxDepth: 4 },
      fc.integer({ min: 1, max: 9 }).map(String),
      tie('text').map((operand) => `(-${operand})`),
      fc
        .tuple(tie('text'), fc.constantFrom(...'+-*'), tie('text'))
        .map((parts) => `(${parts.join('')})`),
    ),
  }));
  const evaluateTyped = (node) => {
    if (typeof node === 'bigint') return Number(node);
    if ('negated' in node) return -evaluateTyped(node.negated);
    const [left, right] = [node.left, node.right].map(evaluateTyped);
    return { '+': left + right, '-': left - right, '*': left * right }[node.operator];
  };
  fc.assert(
    fc.property(textArbitrary, (text) => {
      const typed = parseTypedExpression(text).value;
      const result = removeLeadingMinus(typed, ticket);
      if (!result.ok) {
        expect(evaluateTyped(typed)).toBeLessThan(0);
        return;
      }
      const { root } = validateExpression(result.value, createTestPuzzle([1, 2], 3, 'ticket'));
      expect(toDouble(root.value)).toBeCloseTo(evaluateTyped(typed));
      expect(getLeafValues(toExpression(root)).sort()).toEqual(
        text.match(/\d/g).map(Number).sort(),
      );
    }),
    { numRuns: 300 },
  );
});
