import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  enumerateTrees,
  createHandArbitrary,
  getClassKey,
  createTestPuzzle,
  formatRatio,
  parseTree,
  HUTTON_PUZZLE,
  formatTree,
} from '#tests/support/numbers';
import { range, sum } from '../../../core/lists';
import { finish } from '../../../core/task';
import { validateExpression, getCompleteSubexpressions } from '../partial-expression/validate';
import { parseTrustedExpression } from '../partial-expression/parse';
import { EffortModel } from '../effort';
import { checkNumbers } from '../check';
import { listOperations, serializeExpression } from '../expression';
import { NumbersSolver } from '../solver/solver';
import { fromInteger } from '../value';
import { findContinuation } from './continuation';
import { isRequired } from './requirements';
import { findRearrangements } from './rearrangements';
import { rankHands, computeCensus } from './census';
import { mapTargets } from './target-map';

const isInteger = ({ value }) => value[1] === 1n;
const parseSubexpressions = (text, puzzle) =>
  getCompleteSubexpressions(validateExpression(parseTrustedExpression(text), puzzle).root);

/** Runs `assertProperty` on random solvable puzzles, passing every legal tree of each. */
function forEachSolvablePuzzle(assertProperty, numRuns = 150) {
  fc.assert(
    fc.property(createHandArbitrary(fc.bigInt(0n, 7n), 2, 4), fc.nat(), (hand, choiceIndex) => {
      const trees = enumerateTrees(hand);
      const integerTrees = trees.filter(isInteger);
      fc.pre(integerTrees.length > 0);
      const puzzle = { ...hand, target: integerTrees[choiceIndex % integerTrees.length].value[0] };
      const solutions = integerTrees.filter(({ value }) => value[0] === puzzle.target);
      assertProperty({
        puzzle,
        trees,
        solutions,
        choiceIndex,
        ratedSolutions: finish(new NumbersSolver(puzzle).listSolutions(puzzle.target, Infinity))
          .solutions,
      });
    }),
    { numRuns },
  );
}

test('rearrangements are exactly the legal trees with the same canonical form', () => {
  forEachSolvablePuzzle(({ puzzle, solutions, ratedSolutions, choiceIndex }) => {
    const solution = ratedSolutions[choiceIndex % ratedSolutions.length].expression;
    const expectedClassKey = getClassKey(parseTree(serializeExpression(solution), puzzle.rules));
    const { texts, complete } = finish(findRearrangements({ puzzle, solution }));
    expect(complete).toBe(true);
    expect(texts.map((text) => formatTree(parseTree(text, puzzle.rules))).sort()).toEqual(
      [
        ...new Set(
          solutions.filter((tree) => getClassKey(tree) === expectedClassKey).map(formatTree),
        ),
      ].sort(),
    );
  });
});

test('a long sum has too many rearrangements to list', () => {
  const puzzle = createTestPuzzle(range(11).slice(1), 55);
  const [solution] = parseSubexpressions(puzzle.numbers.join('+'), puzzle);
  expect(finish(findRearrangements({ puzzle, solution }))).toMatchObject({
    complete: false,
    texts: { length: 500 },
  });
});

test('under useAll, each canonical form is listed by its easiest tree', () => {
  forEachSolvablePuzzle(({ puzzle, ratedSolutions, choiceIndex }) => {
    fc.pre(puzzle.rules.useAll);
    const { expression: solution, effort } = ratedSolutions[choiceIndex % ratedSolutions.length];
    const effortModel = new EffortModel(
      puzzle.numbers.map(fromInteger),
      fromInteger(puzzle.target),
    );
    const efforts = finish(findRearrangements({ puzzle, solution })).texts.map((text) =>
      sum(
        listOperations(parseSubexpressions(text, puzzle)[0]).map((operation) =>
          effortModel.scoreOperation(operation),
        ),
      ),
    );
    expect(effort).toBe(Math.min(...efforts));
  }, 60);
});

test('a subexpression has a continuation if and only if some solution contains it', () => {
  const listSubtrees = (tree) =>
    tree.operator ? [tree, ...listSubtrees(tree.left), ...listSubtrees(tree.right)] : [];
  forEachSolvablePuzzle(({ puzzle, trees, solutions, choiceIndex }) => {
    const candidates = trees.flatMap(listSubtrees);
    fc.pre(candidates.length > 0);
    const subexpression = formatTree(candidates[(choiceIndex >> 3) % candidates.length]);
    const continuation = finish(
      findContinuation({ puzzle, subexpressions: parseSubexpressions(subexpression, puzzle) }),
    );
    expect(continuation !== null).toBe(
      solutions.some((tree) => formatTree(tree).includes(subexpression)),
    );
  }, 300);
});

test('a requirement holds if and only if every solution satisfies it', () => {
  const listOperations = (tree) =>
    tree.operator ? [tree, ...listOperations(tree.left), ...listOperations(tree.right)] : [];
  forEachSolvablePuzzle(({ puzzle, solutions, ratedSolutions }) => {
    const predicates = {
      everyNumber: (tree) => tree.numbers.length === puzzle.numbers.length,
      fractions: (tree) => !listOperations(tree).every(isInteger),
      negatives: (tree) =>
        listOperations(tree).some(({ value }) => formatRatio(value).startsWith('-')),
      division: (tree) => listOperations(tree).some(({ operator }) => operator === '/'),
    };
    const knownSolutions = ratedSolutions.map(({ expression }) => expression);
    for (const [requirement, usesRequirement] of Object.entries(predicates))
      expect(finish(isRequired(puzzle, requirement, knownSolutions)), requirement).toBe(
        solutions.every(usesRequirement),
      );
  });
});

test('a target map agrees with the check of each target', () => {
  const computeMap = (metric) =>
    finish(mapTargets({ ...HUTTON_PUZZLE, firstTarget: 820, lastTarget: 835, metric }));
  const reports = range(16).map((i) =>
    finish(checkNumbers({ ...HUTTON_PUZZLE, target: BigInt(820 + i) })),
  );
  expect(computeMap('count').map((targetInfo) => targetInfo?.solutionCount ?? 0)).toEqual(
    reports.map(({ count }) => count),
  );
  expect(computeMap('difficulty').map((targetInfo) => targetInfo?.effort)).toEqual(
    reports.map(({ rating }) => rating?.effort),
  );
  expect(computeMap('fewest')[831 - 820]).toBeNull();
});

function expectMapAgreesWithSolver(hand, firstTarget, lastTarget) {
  const solver = new NumbersSolver(hand);
  const targets = range(lastTarget - firstTarget + 1).map((offset) => BigInt(firstTarget + offset));
  const computeMap = (metric) => finish(mapTargets({ ...hand, firstTarget, lastTarget, metric }));
  expect(computeMap('count').map((targetInfo) => targetInfo?.solutionCount ?? 0)).toEqual(
    targets.map((target) => finish(solver.listSolutions(target, 1000)).solutions.length),
  );
  expect(computeMap('difficulty').map((targetInfo) => targetInfo?.effort)).toEqual(
    targets.map((target) => finish(solver.ratePuzzle(target)).rating?.effort),
  );
}

test('a map has the counts and efforts of a search from each target, under any rules', () => {
  fc.assert(
    fc.property(createHandArbitrary(fc.bigInt(1n, 12n), 1, 5), (hand) =>
      expectMapAgreesWithSolver(hand, -1, hand.rules.fractions ? 5 : 60),
    ),
    { numRuns: 40 },
  );
});

test.each([
  [[2, 3, 4, 6, 8, 10], {}],
  [[1, 1, 2, 2, 50, 100], {}],
  [[2, 2, 3, 5, 7, 25], { useAll: true }],
])('a map of %j with %j agrees with the search above the rating limit', (numbers, overrides) => {
  expectMapAgreesWithSolver(createTestPuzzle(numbers, 0, 'countdown', overrides), 90, 130);
});

describe('known answers', () => {
  test.each([
    ['countdown', 13_243, 10_871_986],
    ['ticket', 715, 552],
    ['24', 1820, 1362],
  ])('%s: of %i hands, %i are solvable', (name, selections, solvable) => {
    expect(finish(computeCensus(name))).toMatchObject({ selections, solvable });
  });

  test('the hardest tickets are the four that need fractions, and 8,147 in all make 10', () => {
    const hands = finish(rankHands('ticket')).filter(({ rating }) => rating);
    const sortedDigitStrings = hands.map(({ numbers }) => numbers.join(''));
    expect(sortedDigitStrings.slice(-4).sort()).toEqual(['1158', '1199', '1337', '3478']);
    const sortDigits = (ticket) => [...String(ticket).padStart(4, '0')].sort().join('');
    expect(
      range(10_000).filter((ticket) => sortedDigitStrings.includes(sortDigits(ticket))),
    ).toHaveLength(8147);
  });
});
