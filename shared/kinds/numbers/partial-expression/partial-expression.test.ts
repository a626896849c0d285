import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  enumerateTrees,
  createHandArbitrary,
  createTestPuzzle,
  formatRatio,
  HUTTON_PUZZLE,
  formatTree,
} from '#tests/support/numbers';
import { formatParseError } from '#tests/support/parse-errors';
import { serializeExpression, removeRedundantOperations } from '../expression';
import { toCanonicalForm } from '../canonical-form';
import { serializeValue } from '../value';
import { validateExpression, toExpression, isSolution } from './validate';
import { formatPartialExpression } from './partial-expression';
import { wrapInOperation, removeNode, swapNodes } from './edit';
import { parseTrustedExpression, parseTypedExpression, findWrongStatedResult } from './parse';

const { tree: partialExpressionArbitrary } = fc.letrec((tie) => ({
  tree: fc.oneof({ maxDepth: 4 }, fc.oneof(fc.bigInt(0n, 20n), fc.bigInt(0n, 10n ** 30n)), {
    weight: 3,
    arbitrary: fc.record(
      { operator: fc.constantFrom(...'+-*/'), left: tie('tree'), right: tie('tree') },
      { noNullPrototype: true },
    ),
  }),
}));

const evaluateTree = (partialExpression) =>
  toExpression(validateExpression(partialExpression, HUTTON_PUZZLE).root);

test('serializing and parsing an expression preserves its value and canonical form', () => {
  fc.assert(
    fc.property(partialExpressionArbitrary, (partialExpression) => {
      const expression = evaluateTree(partialExpression);
      fc.pre(expression !== undefined);
      for (const text of [
        formatPartialExpression(partialExpression, 'needed'),
        serializeExpression(expression),
      ]) {
        expect(evaluateTree(parseTrustedExpression(text)).value).toEqual(expression.value);
        expect(toCanonicalForm(evaluateTree(parseTrustedExpression(text))).key).toBe(
          toCanonicalForm(expression).key,
        );
      }
      expect(parseTrustedExpression(formatPartialExpression(partialExpression, 'exact'))).toEqual(
        partialExpression,
      );
    }),
    { numRuns: 300 },
  );
});

test('expressions in 1 to 5 variables fall into 1, 6, 68, 1,260 and 32,632 classes', () => {
  const enumerateTicketTrees = (numbers) => enumerateTrees(createTestPuzzle(numbers, 0, 'ticket'));
  const getCanonicalKey = (tree) =>
    toCanonicalForm(
      (function convertTree({ operator, left, right, value }) {
        return operator
          ? { operator, left: convertTree(left), right: convertTree(right) }
          : { value: Number(value[0]) };
      })(tree),
    ).key;
  const primes = [2, 101, 10_007, 1_000_003, 100_000_007];
  expect(
    primes.map(
      (_, i) => new Set(enumerateTicketTrees(primes.slice(0, i + 1)).map(getCanonicalKey)).size,
    ),
  ).toEqual([1, 6, 68, 1260, 32_632]);
});

test.each([
  ['（２５－１０）×（５０＋１）＝７６５', '(25 − 10) × (50 + 1)'],
  ['8÷[1ー1／5]', '8 ÷ (1 − 1 ÷ 5)'],
  ['3 x 7X2*1', '3 × 7 × 2 × 1'],
  ['2(3+4)(1+1)', '2 × (3 + 4) × (1 + 1)'],
  ['1,000 - (3 +', '1000 − (3 + □)'],
  ['? * 7', '□ × 7'],
])('parses %s', (input, expected) => {
  expect(formatPartialExpression(parseTrustedExpression(input), 'exact')).toBe(expected);
});

test.each([
  ['3 + 4 = 999', '999'],
  ['3 + 4 = -7', '-7'],
  ['3 + 4 = 7/2', '7/2'],
  ['3 + 4 ＝ ７', undefined],
  ['3 + 4 = 14/2', undefined],
  ['3 + 4 = 14/', undefined],
  ['3 + 4 =', undefined],
  ['3 + 4', undefined],
  ['7 = 3 + 4', undefined],
  ['８＝３＋４', '8'],
  ['14/2 = 7', undefined],
])('in %s, the wrong stated result is %s', (input, expected) => {
  expect(findWrongStatedResult(input, 7)).toBe(expected);
});

test.each(['10=1+2+3+4', ' 10 = 1 + 2 + 3 + 4', '=1+2+3+4'])('%j is the sum after “=”', (input) => {
  expect(parseTypedExpression(input)).toEqual(parseTypedExpression('1+2+3+4'));
});

test.each([
  ['7 = 3 4', '1:7: There is no operator before “4”.'],
  ['3 4', '1:3: There is no operator before “4”.'],
  ['3 + 4)', '1:6: A bracket closes that was never opened.'],
  ['2^3', '“^” is not one of'],
  ['2.5', '“.” is not one of'],
  ['('.repeat(100_000), 'longer than any solution'],
  ['1+'.repeat(50), 'longer than any solution'],
])('rejects invalid input (%#)', (input, message) => {
  expect(formatParseError(parseTypedExpression(input))).toContain(message);
});

test.each([
  ['(3 - 7) * 10', {}, ['negative']],
  ['10 - 7 - 3', {}, ['zero']],
  ['7 / 3 + 1', {}, ['fraction']],
  ['1 / (10 - 7 - 3)', { negatives: true }, ['divisionByZero']],
  ['3 * 3 + 4', {}, ['usedTwice', 'notInGame']],
  ['3 * ?', { operators: ['+'] }, ['operator']],
  ['7 + 3', { inOrder: true }, ['outOfOrder']],
])('reports the rule that %s violates', (text, ruleOverrides, expectedViolations) => {
  const { nodes } = validateExpression(parseTrustedExpression(text), {
    ...HUTTON_PUZZLE,
    rules: { ...HUTTON_PUZZLE.rules, ...ruleOverrides },
  });
  expect(nodes.flatMap(({ violation }) => violation ?? [])).toEqual(expectedViolations);
});

test('an expression is accepted if and only if it is legal and equals the target', () => {
  fc.assert(
    fc.property(createHandArbitrary(fc.bigInt(0n, 6n), 1, 3), (hand) => {
      const legalTexts = new Set(enumerateTrees(hand).map(formatTree));
      for (const tree of enumerateTrees(
        createTestPuzzle(hand.numbers, 0, 'ticket', { useAll: false }),
      )) {
        const puzzle = { ...hand, target: tree.value[0] };
        const validation = validateExpression(parseTrustedExpression(formatTree(tree)), puzzle);
        expect(serializeValue(validation.root.value)).toBe(formatRatio(tree.value));
        expect(isSolution(validation, puzzle)).toBe(
          legalTexts.has(formatTree(tree)) && tree.value[1] === 1n,
        );
      }
    }),
    { numRuns: 60 },
  );
});

test('redundant operations are removed', () => {
  const simplifyText = (text) =>
    serializeExpression(removeRedundantOperations(evaluateTree(parseTrustedExpression(text))));
  expect(simplifyText('(25 * 1 - 10) * (7 + 50 - 7)')).toBe('(25 - 10) * 50');
});

test('edits wrap, swap and remove nodes', () => {
  const partialExpression = parseTrustedExpression('(1 + 3) * 7');
  const formatExact = (editedTree) => formatPartialExpression(editedTree, 'exact');
  expect(formatExact(wrapInOperation(partialExpression, 'r', '-'))).toBe('(1 + 3) × (7 − □)');
  expect(formatExact(swapNodes(partialExpression, 'll', 'r'))).toBe('(7 + 3) × 1');
  expect(formatExact(swapNodes(partialExpression, 'l', 'lr'))).toBe('(1 + 3) × 7');
  expect(formatExact(removeNode(partialExpression, 'll'))).toBe('(□ + 3) × 7');
  expect(formatExact(removeNode(removeNode(partialExpression, 'll'), 'll'))).toBe('3 × 7');
});
