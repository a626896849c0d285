import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isBlockSatisfied, solveByBacktracking } from '#tests/support/backtrack';
import { createPuzzleArbitrary, generatePuzzles, listLatinSquares } from '#tests/support/blocks';
import { formatParseError } from '#tests/support/parse-errors';
import { parseBlockPuzzle } from '#tests/support/puzzles';
import { SEED } from '#tests/support/seed';
import { GRADES } from '../../core/explanation';
import { unwrap } from '../../core/result';
import { finish } from '../../core/task';
import { CATALOGS } from '../../messages/catalogs';
import { importFile } from '../../project/import';
import { checkBlocks, explainBlocks, solveBlocks } from './check';
import { formatClue } from './clue';
import { toggleWall, withSquare } from './edit';
import { blocksEngine } from './engine';
import { blocksFormat } from './format';
import { hideOperators, hideOperatorsReversibly, revealOperators } from './hidden-operators';
import { printKeen } from './keen';
import { OPERATORS } from './model';
import { findOperatorPreset } from './generator/operator-presets';
import { blocksRules } from './play';
import { ratePuzzle } from './reasoning/explain';
import { narrateSteps } from './reasoning/narrate';
import { getCitedBlocks } from './reasoning/step';
import { enumerateSolutions } from './solver/search';
import { getCanonicalKey } from './symmetry';

const GRID = 'a a b\nc d b\nc d e\n';
const BARE_TEXT = `${GRID}\na=2 b=3 c=6 d=3 e=2\n`;
const HIDDEN_TEXT = `operators: hidden\n\n${BARE_TEXT}`;
const SOLUTION = [1, 2, 3, 2, 3, 1, 3, 1, 2];
const HIDDEN_OPTIONS = { seed: SEED, operators: OPERATORS, hideOperators: true };

const formatClues = (puzzle) => puzzle.blocks.map((block) => formatClue(puzzle, block)).join(' ');

describe('the format', () => {
  test.each([
    [HIDDEN_TEXT, '2? 3? 6? 3? 2'],
    [`${BARE_TEXT}Operators： HIDDEN,,`, '2? 3? 6? 3? 2'],
    [`operators: hidden\n${GRID}a=3+ b=3x c=6? d=? e=2?`, '3+ 3× 6? ? 2'],
    [`operators: shown\n${GRID}a=3 b=3？ c=6 ? d=4 e=2`, '3+ 3? 6? 4+ 2'],
    [`Operators: week 3\n${BARE_TEXT}`, '2 3 6 3 2'],
  ])('reads %j as %s, and prints it without loss', (text, expected) => {
    const puzzle = parseBlockPuzzle(text);
    expect(formatClues(puzzle)).toBe(expected);
    expect(parseBlockPuzzle(blocksFormat.print(puzzle))).toEqual(puzzle);
  });

  test('names the values of the operators field', () => {
    expect(formatParseError(blocksFormat.parse(`${BARE_TEXT}operators: none`))).toMatch(
      /^6:12: Expected “hidden” or “shown”/,
    );
  });

  test.each([HIDDEN_TEXT, 'aab\ncdb\ncde\na 2\nb 3\nc 6\nd 3\ne 2'])(
    '%j is imported as a board that hides its operators',
    (text) => {
      const { sources } = unwrap(importFile({ name: 'a.txt', bytes: Buffer.from(text) }));
      expect(sources).toMatchObject([{ kind: 'blocks', text: HIDDEN_TEXT }]);
    },
  );
});

test('the canonical key depends on the clues, and not on the operators field', () => {
  const getKey = (text) => getCanonicalKey(parseBlockPuzzle(text));
  expect(getKey(HIDDEN_TEXT)).toBe(getKey(`${GRID}a=2? b=3? c=6? d=3? e=2`));
  expect(getKey(HIDDEN_TEXT)).not.toBe(getKey(BARE_TEXT));
});

test('a Keen ID is refused with the reason', () => {
  expect(printKeen(parseBlockPuzzle(HIDDEN_TEXT)).error.code).toBe('keenExportHiddenOperator');
});

test.each([
  [BARE_TEXT, /add up to its small number\.$/],
  [HIDDEN_TEXT, /column\. A small number with \? hides its sign/],
  [`${GRID}a=2? b=3x c=6x d=3? e=2`, /its numbers multiply to it \(×\)\. A small number with \?/],
  [`${GRID}a=2x b=3x c=6x d=3x e=2`, /clue: its numbers multiply to it \(×\)\.$/],
])('the printed rules of %j describe its clues', (text, expected) => {
  expect(blocksRules.getPuzzleText(parseBlockPuzzle(text), CATALOGS.en).rules).toMatch(expected);
});

test.each([
  ['a=3+ b=4+ c=5+ d=4+ e=2', 'sums'],
  ['a=1- b=4+ c=5+ d=4+ e=2', 'additive'],
  ['a=2x b=3x c=6x d=3x e=2', 'multiplicative'],
  ['a=1- b=3x c=6x d=3x e=2', 'all'],
  ['a=2? b=3x c=6x d=3x e=2', 'hidden'],
])('the clues %s belong to the operator preset %s', (clues, expected) => {
  expect(findOperatorPreset(parseBlockPuzzle(GRID + clues))).toBe(expected);
});

describe('editing', () => {
  const puzzle = { ...parseBlockPuzzle(HIDDEN_TEXT), square: SOLUTION };

  test('a new block and a new square keep the operators hidden', () => {
    expect(formatClues(toggleWall(puzzle, [5, 8]))).toBe('2? 6? 6? 3?');
    expect(formatClues(withSquare(puzzle, [2, 3, 1, 3, 1, 2, 1, 2, 3]))).toBe('6? 2? 3? 2? 3');
  });

  test('showing the operators gives clues that the square satisfies', () => {
    expect(formatClues(revealOperators(puzzle, SOLUTION))).toBe('2× 3× 6× 3× 2');
    expect(formatClues(revealOperators(puzzle, null))).toBe('2 3 6 3 2');
  });
});

describe('stored operators', () => {
  // The solution satisfies `a` as both 2× and 2÷, and `b` as both 3× and 3÷.
  const shownPuzzle = parseBlockPuzzle(`${GRID}a=2/ b=3/ c=6* d=3* e=2`);
  const hiddenText = blocksFormat.print(hideOperatorsReversibly(shownPuzzle));
  const hiddenPuzzle = parseBlockPuzzle(hiddenText);

  test('restore the clues after a save, whatever solution the hidden clues have', () => {
    expect(hiddenText).toBe(`${HIDDEN_TEXT}\nhidden: a=/ b=/ c=* d=*\n`);
    for (const solution of [SOLUTION, [2, 3, 1, 3, 1, 2, 1, 2, 3], null])
      expect(revealOperators(hiddenPuzzle, solution).blocks).toEqual(shownPuzzle.blocks);
  });

  test('follow a new square, where they apply', () => {
    const puzzle = withSquare({ ...hiddenPuzzle, square: SOLUTION }, [3, 1, 2, 2, 3, 1, 1, 2, 3]);
    expect(formatClues(revealOperators(puzzle, null))).toBe('3÷ 2÷ 2× 6× 3');
  });

  test('are replaced if only another operator satisfies the author’s square', () => {
    const puzzle = parseBlockPuzzle(`${HIDDEN_TEXT}square: 123 / 231 / 312\nhidden: a=- b=/`);
    expect(formatClues(revealOperators(puzzle, SOLUTION))).toBe('2× 3÷ 6× 3× 2');
  });

  test('are not handed out', () => {
    expect(blocksFormat.print(blocksRules.stripAuthorData(hiddenPuzzle))).toBe(HIDDEN_TEXT);
  });

  test.each([
    ['a', /Expected a block and its hidden operator/],
    ['z=+', /no block “z”/],
    ['e=-', /needs a block of two cells/],
  ])('are rejected in `hidden: %s`', (entry, expected) => {
    expect(formatParseError(blocksFormat.parse(`${HIDDEN_TEXT}hidden: ${entry}`))).toMatch(
      expected,
    );
  });
});

test('the verdict agrees with backtracking when every operator is hidden', () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(createPuzzleArbitrary(2, 5).map(hideOperators), (puzzle) => {
      const { count, verdict } = finish(solveBlocks(puzzle));
      expect(count).toBe(solveByBacktracking(puzzle).length);
      verdicts.add(verdict);
    }),
  );
  expect(verdicts.size).toBe(3);
});

test('each solution is found once, even if it satisfies a clue with two operators', () => {
  const squares = listLatinSquares(4);
  fc.assert(
    fc.property(createPuzzleArbitrary(4, 4).map(hideOperators), (puzzle) => {
      const solutions = [...enumerateSolutions(puzzle)].filter(Boolean);
      const expected = squares.filter((square) =>
        puzzle.blocks.every((block) => isBlockSatisfied(square, block)),
      );
      expect(solutions.map(String).sort()).toEqual(expected.map(String).sort());
    }),
  );
});

test.each([
  [BARE_TEXT, 'unique'],
  ['aa\nbb\na=1 b=2', 'multiple'],
  ['aa\nbb\na=3 b=4', undefined],
  ['aa\nbb\na=1 b=2x', undefined],
])('the unsolvable %j has the verdict %s with hidden operators', (text, expected) => {
  const { verdict, withHiddenOperators } = finish(checkBlocks(parseBlockPuzzle(text)));
  expect([verdict, withHiddenOperators]).toEqual(['none', expected]);
});

test.each(GRADES)('a generated %s puzzle is unique, and shows no operator', (grade) => {
  const puzzles = generatePuzzles(5, { type: 'grade', grade }, 3, HIDDEN_OPTIONS);
  expect(puzzles).toHaveLength(3);
  for (const puzzle of puzzles) {
    expect(formatClues(puzzle)).toMatch(/^[\d? ]+$/);
    expect(solveByBacktracking(puzzle)).toEqual([puzzle.square]);
    expect(finish(ratePuzzle(puzzle)).grade).toBe(grade);
  }
});

test('an operator is deduced just before its first use', () => {
  const puzzle = parseBlockPuzzle(
    'operators: hidden\naabb\ncdee\ncdfg\nhhfg\na=1 b=1 c=6 d=2 e=7 f=4 g=1 h=4',
  );
  const { steps } = unwrap(finish(explainBlocks(puzzle)));
  const narrations = narrateSteps(puzzle, steps, CATALOGS.en.blockSteps);
  expect(narrations.slice(0, 3).map(({ text }) => text)).toEqual([
    'The “6?” block needs R2C1 and R3C1 to make 6 by adding, subtracting, multiplying or dividing. Only 2 + 4 and 2 × 3 fit the candidates, so R2C1 and R3C1 cannot be 1.',
    'No numbers that fit the “7?” block at R2C3 make 7 by subtracting, multiplying or dividing. So its clue is 7+.',
    'The 7+ block needs R2C3 + R2C4 = 7. Only 3 + 4 fits the candidates, so R2C3 and R2C4 must be 3 or 4.',
  ]);
});

test('hints solve a puzzle, and deduce each operator once, before they rely on it', () => {
  let truncatedCount = 0;
  for (const puzzle of generatePuzzles(6, { type: 'grade', grade: 'hard' }, 4, HIDDEN_OPTIONS)) {
    let position = blocksRules.createPosition(puzzle);
    const deducedBlocks = [];
    while (position.values.includes(0)) {
      const state = { puzzle, position, solution: puzzle.square };
      const steps = finish(blocksEngine.findHint(state));
      const describedSteps = blocksEngine
        .describeSteps(state, steps, CATALOGS.en)
        .map((hintStep, index) => ({ ...hintStep, index }));
      const hintSteps = blocksEngine.truncateHint(state, steps, describedSteps);
      const shownIndices = hintSteps.map(({ index }) => index);
      if (hintSteps.length < steps.length) truncatedCount++;
      for (const [order, index] of shownIndices.entries()) {
        const citedBlocks = getCitedBlocks(steps[index].reason);
        const requiredIndices = [...steps.keys()].filter(
          (earlier) =>
            earlier < index &&
            citedBlocks.includes(steps[earlier].deducedOperator?.block) &&
            !deducedBlocks.includes(steps[earlier].deducedOperator.block),
        );
        expect(shownIndices.slice(0, order)).toEqual(expect.arrayContaining(requiredIndices));
      }
      deducedBlocks.push(
        ...shownIndices.flatMap((index) => steps[index].deducedOperator?.block ?? []),
      );
      const moves = hintSteps.flatMap((hintStep) => hintStep.moves);
      expect(moves).not.toEqual([]);
      for (const move of moves) position = blocksRules.applyMove(puzzle, position, move);
    }
    expect(position.values).toEqual(puzzle.square);
    expect(deducedBlocks).toEqual([...new Set(deducedBlocks)]);
  }
  expect(truncatedCount).toBeGreaterThan(0);
});
