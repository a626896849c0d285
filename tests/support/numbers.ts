import fc from 'fast-check';
import { createPuzzle } from '#shared/kinds/numbers/model';
import { DEFAULT_RULES } from '#shared/kinds/numbers/rules';

export const createTestPuzzle = (numbers, target, base = 'countdown', ruleOverrides = {}) =>
  createPuzzle({ ...DEFAULT_RULES[base], ...ruleOverrides }, numbers, target);

export const HUTTON_PUZZLE = createTestPuzzle([1, 3, 7, 10, 25, 50], 765);

export const rulesArbitrary = fc.oneof(
  fc.constantFrom(...Object.values(DEFAULT_RULES)),
  fc.record(
    {
      base: fc.constantFrom('countdown', 'ticket'),
      operators: fc.oneof(
        fc.constant(['+', '-', '*', '/']),
        fc.subarray(['+', '-', '*', '/'], { minLength: 1 }),
      ),
      useAll: fc.boolean(),
      fractions: fc.boolean(),
      negatives: fc.boolean(),
      inOrder: fc.boolean(),
    },
    { noNullPrototype: true },
  ),
);

/** Returns an arbitrary of numbers with rules that allow them. */
export const createHandArbitrary = (numberArbitrary, minLength, maxLength) =>
  fc
    .record({
      rules: rulesArbitrary,
      numbers: fc.array(numberArbitrary, { minLength, maxLength, size: 'max' }),
    })
    .filter(
      ({ rules, numbers }) => rules.base === 'ticket' || rules.negatives || !numbers.includes(0n),
    );

const computeGcd = (a, b) => (b === 0n ? (a < 0n ? -a : a) : computeGcd(b, a % b));

function reduceRatio([numerator, denominator]) {
  const divisor =
    denominator < 0n ? -computeGcd(numerator, denominator) : computeGcd(numerator, denominator);
  return [numerator / divisor, denominator / divisor];
}

/** Rational arithmetic on [numerator, denominator], independent of the code under test. */
const OPERATIONS = {
  '+': ([a, b], [c, d]) => reduceRatio([a * d + c * b, b * d]),
  '-': ([a, b], [c, d]) => reduceRatio([a * d - c * b, b * d]),
  '*': ([a, b], [c, d]) => reduceRatio([a * c, b * d]),
  '/': ([a, b], [c, d]) => (c === 0n ? undefined : reduceRatio([a * d, b * c])),
};

export const formatRatio = ([numerator, denominator]) =>
  denominator === 1n ? `${numerator}` : `${numerator}/${denominator}`;
export const isLessThan = ([a, b], [c, d]) => a * d < c * b;

export function getRatioDistance(value, target) {
  const [numerator, denominator] = OPERATIONS['-'](value, [target, 1n]);
  return [numerator < 0n ? -numerator : numerator, denominator];
}

function combineTrees(operator, left, right, rules) {
  const value = OPERATIONS[operator](left.value, right.value);
  if (!value || !rules.operators.includes(operator)) return undefined;
  if (!rules.fractions && value[1] !== 1n) return undefined;
  if (!rules.negatives && value[0] < (rules.base === 'ticket' ? 0n : 1n)) return undefined;
  return { value, operator, left, right, numbers: [...left.numbers, ...right.numbers] };
}

const createLeaf = (number) => ({ value: [number, 1n], numbers: [number] });

function enumerateFullTrees(numbers, rules) {
  if (numbers.length === 1) return [createLeaf(numbers[0])];
  const orderedSplits = numbers
    .map((_, splitIndex) => [numbers.slice(0, splitIndex), numbers.slice(splitIndex)])
    .slice(1);
  return (rules.inOrder ? orderedSplits : listPartitions(numbers).slice(1, -1)).flatMap(
    ([selectedNumbers, remainingNumbers]) => {
      const rightTrees = enumerateFullTrees(remainingNumbers, rules);
      return enumerateFullTrees(selectedNumbers, rules).flatMap((left) =>
        rightTrees.flatMap((right) =>
          Object.keys(OPERATIONS).flatMap(
            (operator) => combineTrees(operator, left, right, rules) ?? [],
          ),
        ),
      );
    },
  );
}

const listPartitions = (numbers) =>
  Array.from({ length: 1 << numbers.length }, (_, mask) =>
    [1, 0].map((side) => numbers.filter((_, i) => ((mask >> i) & 1) === side)),
  );

/** Returns every legal expression tree, by brute force. */
export function enumerateTrees({ numbers, rules }) {
  return listPartitions(numbers)
    .slice(rules.useAll ? -1 : 1)
    .flatMap(([selectedNumbers]) => enumerateFullTrees(selectedNumbers, rules));
}

/** Parses `text` with left associativity. Throws if an operation violates `rules`. */
export function parseTree(text, rules) {
  const tokens = text.match(/\d+|\S/g);
  const createChainParser = (operators, parseOperand) => () => {
    let tree = parseOperand();
    while (operators.includes(tokens[0])) {
      tree = combineTrees(tokens.shift(), tree, parseOperand(), rules);
      if (!tree) throw new Error(`${text} has an illegal operation`);
    }
    return tree;
  };
  const parseFactor = () => {
    const token = tokens.shift();
    return token === '(' ? [parseSum(), tokens.shift()][0] : createLeaf(BigInt(token));
  };
  const parseSum = createChainParser(['+', '-'], createChainParser(['*', '/'], parseFactor));
  return parseSum();
}

/** Returns a key shared by trees that are equal once their chains are flattened and sorted. */
export function getClassKey(tree) {
  if (!tree.operator) return formatRatio(tree.value);
  const [directOperator, inverseOperator] = ['+', '-'].includes(tree.operator) ? '+-' : '*/';
  const flattenChain = (node, isInverted) =>
    [directOperator, inverseOperator].includes(node.operator)
      ? [
          ...flattenChain(node.left, isInverted),
          ...flattenChain(node.right, isInverted !== (node.operator === inverseOperator)),
        ]
      : [(isInverted ? inverseOperator : directOperator) + getClassKey(node)];
  return `(${flattenChain(tree, false).sort().join('')})`;
}

const listDescendants = (tree) =>
  tree.operator
    ? [tree.left, tree.right].flatMap((operand) => [operand, ...listDescendants(operand)])
    : [];

export const hasRedundantOperation = (tree) =>
  [tree, ...listDescendants(tree)].some((node) =>
    listDescendants(node).some(({ value }) => formatRatio(value) === formatRatio(node.value)),
  );

/** Returns fully bracketed text, which identifies `tree` uniquely. */
export const formatTree = (tree) =>
  tree.operator
    ? `(${formatTree(tree.left)}${tree.operator}${formatTree(tree.right)})`
    : formatRatio(tree.value);
