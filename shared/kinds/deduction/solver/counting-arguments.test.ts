import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range, sum } from '../../../core/lists';
import { evaluateRelation } from '../../../core/relation';
import { unwrap } from '../../../core/result';
import { finish } from '../../../core/task';
import { checkDeduction, solveDeduction } from '../check';
import { deductionFormat } from '../format';
import { CountingArguments } from './counting-arguments';
import { encodePuzzle } from './encode';
import { enumerateModels } from './enumerate';
import { SumArguments } from './sum-arguments';

/** Without a counting argument, each of the puzzles below yields over 100,000 times. */
const MAX_YIELD_COUNT = 1000;

const listNames = (start, end) => range(end - start).map((index) => `p${start + index}`);

const writeSum = (start, end) =>
  listNames(start, end)
    .map((name) => `V(${name})`)
    .join(' + ');

function parsePuzzle(
  size,
  statements,
  { arrangement = 'ordered', declarations = '', values } = {},
) {
  const items = values ?? range(size).map((index) => index + 1);
  return unwrap(
    deductionFormat.parse(`category P: ${listNames(0, size).join(', ')}
${arrangement} V: ${items.join(', ')}
group boys: ${listNames(0, Math.floor(size / 2) + 1).join(', ')}
${declarations}
${statements.map((statement) => `clue\n  ${statement}`).join('\n')}`),
  );
}

function finishWithinBudget(task, maxYieldCount = MAX_YIELD_COUNT) {
  for (let yieldCount = 0; yieldCount < maxYieldCount; yieldCount++) {
    const { done, value } = task.next();
    if (done) return value;
  }
  throw new Error(`The task yielded more than ${maxYieldCount} times.`);
}

const listPairDistances = (count) =>
  range(count).flatMap((i) => range(i).map((j) => `distance(V, p${i}, p${j}) > 1`));

test.each([
  ['11 boys apart in 20 seats', 20, ['V(boys) != V(boys) + 1']],
  ['10 boys apart at a table of 19', 19, ['V(boys) != V(boys) + 1'], { arrangement: 'circular' }],
  ['the same, stated for each pair', 20, listPairDistances(11)],
  [
    'the same, through an attribute',
    20,
    ['boys is glad', 'V(glad) != V(glad) + 1'],
    { declarations: 'attribute Mood: glad, sad' },
  ],
  ['equal halves of an odd total', 18, [`${writeSum(0, 9)} = ${writeSum(9, 18)}`]],
  ['a sum below that of the least values', 20, [`${writeSum(0, 10)} < 55`]],
  [
    'four equal parts of 210',
    20,
    range(3).map((i) => `${writeSum(5 * i, 5 * i + 5)} = ${writeSum(5 * i + 5, 5 * i + 10)}`),
  ],
  ['six triples all above the mean', 18, range(6).map((i) => `${writeSum(3 * i, 3 * i + 3)} > 28`)],
  [
    'a Skolem sequence of order 10',
    20,
    range(10).map((i) => `distance(V, p${2 * i}, p${2 * i + 1}) = ${i + 1}`),
  ],
])('%s is refuted quickly', (_, size, statements, options) => {
  const puzzle = parsePuzzle(size, statements, options);
  expect(finishWithinBudget(solveDeduction(puzzle)).verdict).toBe('none');
});

test('three equal parts of 210 are found quickly', () => {
  const puzzle = parsePuzzle(20, [
    `${writeSum(0, 6)} = ${writeSum(6, 12)}`,
    `${writeSum(0, 6)} = ${writeSum(12, 20)}`,
  ]);
  expect(finishWithinBudget(solveDeduction(puzzle), 50).verdict).toBe('multiple');
});

test('the conflict leaves out a card that the counting argument does not need', () => {
  const puzzle = parsePuzzle(20, [
    'V(p0) + V(p1) + V(p2) > 7',
    `${writeSum(0, 10)} > 105`,
    `${writeSum(10, 20)} > 105`,
  ]);
  expect(finishWithinBudget(checkDeduction(puzzle)).conflict).toEqual([1, 2]);
});

const SIZE = 6;

const listPermutations = (values) =>
  values.length === 0
    ? [[]]
    : values.flatMap((value, index) =>
        listPermutations(values.toSpliced(index, 1)).map((rest) => [value, ...rest]),
      );

const relations = fc.constantFrom('=', '=', '<', '<=', '>', '>=', '!=');

const sums = fc
  .tuple(
    fc.array(fc.constantFrom(1, 1, 1, -1, 0, 2), { minLength: SIZE - 1, maxLength: SIZE - 1 }),
    relations,
    fc.integer({ min: 0, max: 40 }),
  )
  .map(([otherFactors, relation, target]) => {
    const factors = [1, ...otherFactors];
    const terms = otherFactors.flatMap((factor, index) =>
      factor === 0 ? [] : `${factor < 0 ? '-' : '+'} ${Math.abs(factor)} * V(p${index + 1})`,
    );
    return {
      texts: [`V(p0) ${terms.join(' ')} ${relation} ${target}`],
      isTrue: (values) =>
        evaluateRelation(sum(values.map((value, i) => value * factors[i])), relation, target),
    };
  });

const equalHalves = fc
  .tuple(fc.integer({ min: 2, max: SIZE - 2 }), fc.integer({ min: 0, max: 9 }))
  .map(([count, gap]) => ({
    texts: [`${writeSum(0, count)} = ${writeSum(count, SIZE)} + ${gap}`],
    isTrue: (values) => sum(values.slice(0, count)) === sum(values.slice(count)) + gap,
  }));

const distances = fc
  .tuple(
    fc.subarray(range(SIZE), { minLength: 2, maxLength: 4 }),
    relations,
    fc.integer({ min: 1, max: 4 }),
  )
  .map(([indices, relation, amount]) => {
    const pairs = indices.flatMap((i) => indices.filter((j) => j < i).map((j) => [i, j]));
    return {
      texts: pairs.map(([i, j]) => `distance(V, p${i}, p${j}) ${relation} ${amount}`),
      isTrue: (values) =>
        pairs.every(([i, j]) =>
          evaluateRelation(Math.abs(values[i] - values[j]), relation, amount),
        ),
    };
  });

test('the arguments, and sums by value, keep exactly the solutions that brute force finds', () => {
  let refutedCount = 0;
  let determinedCount = 0;
  fc.assert(
    fc.property(
      fc.constantFrom([1, 2, 3, 4, 5, 6], [3, 5, 7, 9, 11, 13], [-2, 0, 1, 4, 9, 10]),
      fc.array(fc.oneof(sums, distances, equalHalves), { minLength: 1, maxLength: 3 }),
      (values, constraints) => {
        const texts = constraints.flatMap((constraint) => constraint.texts);
        const encoding = finish(encodePuzzle(parsePuzzle(SIZE, texts, { values })));
        const clauses = new SumArguments(encoding).deriveClauses(Infinity);
        for (const clause of clauses) encoding.solver.addClause(clause);
        refutedCount += Number(clauses.length === 1);
        determinedCount += Number(clauses.length > 1);
        new CountingArguments(encoding).constrainCounts(Infinity);
        const solutions = listPermutations(values).filter((permutation) =>
          constraints.every(({ isTrue }) => isTrue(permutation)),
        );
        expect([...enumerateModels(encoding)].filter(Boolean)).toHaveLength(solutions.length);
      },
    ),
    { numRuns: 300 },
  );
  expect(refutedCount).toBeGreaterThan(20);
  expect(determinedCount).toBeGreaterThan(10);
});

test.each(['attribute Score: 1..3', 'ordered Score: 1, 1, 2, 2, 3'])(
  'a cardinality constraint removes no solution when a list shares values of "%s"',
  (declarations) => {
    const names = listNames(0, 4);
    const puzzle = parsePuzzle(
      5,
      [
        `${names.map((name) => `Score(${name})`).join(' + ')} = 7`,
        `count({${names.join(', ')}} is boys) = 3`,
        ...names.map((name, index) => `V(${name}) = V(p4) - ${index + 1}`),
      ],
      { declarations },
    );
    const [expectedCount, actualCount] = [false, true].map((isConstrained) => {
      const encoding = finish(encodePuzzle(puzzle));
      if (isConstrained) new CountingArguments(encoding).constrainCounts(Infinity);
      return [...enumerateModels(encoding)].filter(Boolean).length;
    });
    expect(expectedCount).toBeGreaterThan(1);
    expect(actualCount).toBe(expectedCount);
  },
);
