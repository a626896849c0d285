import { describe, expect, test } from 'vitest';
import { findPatternsForCell } from '#tests/support/block-oracles';
import { generatePuzzles } from '#tests/support/blocks';
import { readCaseLines, readCaseText } from '#tests/support/cases';
import { SEED } from '#tests/support/seed';
import { GRADES } from '../../../core/explanation';
import { unwrap } from '../../../core/result';
import { finish } from '../../../core/task';
import { CATALOGS } from '../../../messages/catalogs';
import { explainBlocks, solveBlocks } from '../check';
import { withClue } from '../edit';
import { blocksFormat } from '../format';
import { parseKeen } from '../keen';
import { getFullMask } from '../masks';
import { enumerateSolutions } from '../solver/search';
import { ratePuzzle } from './explain';
import { getHighlights } from './highlights';
import { narrateSteps } from './narrate';
import { replaySteps } from './replay';
import { CandidateGrid } from './candidate-grid';
import { RULE_NAMES, RULES } from './step';

const ALL_OPERATORS = ['+', '-', '*', '/'];
const HIDDEN_OPTIONS = { seed: SEED, operators: ALL_OPERATORS, hideOperators: true };
const keenPuzzles = unwrap(parseKeen(readCaseText('blocks/keen.keen')));

const explanations = [
  ...keenPuzzles,
  ...generatePuzzles(6, { type: 'maximal' }, 20, { seed: SEED }),
  ...generatePuzzles(5, { type: 'maximal' }, 20, { seed: SEED, operators: ALL_OPERATORS }),
  ...generatePuzzles(6, { type: 'unique' }, 30, { seed: SEED, operators: ['+', '-'], largest: 2 }),
  ...generatePuzzles(7, { type: 'unique' }, 30, { seed: SEED, operators: ['-', '/'] }),
  ...generatePuzzles(6, { type: 'unique' }, 20, HIDDEN_OPTIONS),
  ...generatePuzzles(5, { type: 'maximal' }, 20, HIDDEN_OPTIONS),
  ...generatePuzzles(8, { type: 'maximal' }, 1),
].map((puzzle) => {
  const explanation = unwrap(finish(explainBlocks(puzzle)));
  const [solution] = finish(solveBlocks(puzzle)).solutions;
  return {
    ...explanation,
    puzzle,
    solution,
    grids: replaySteps(new CandidateGrid(puzzle), explanation.steps),
  };
});

const stepCases = explanations.flatMap((explanation) =>
  explanation.steps.map((step, index) => ({
    ...explanation,
    step,
    index,
    grid: explanation.grids[index],
  })),
);
const narrateTexts = ({ puzzle, steps }, language = 'en') =>
  narrateSteps(puzzle, steps, CATALOGS[language].blockSteps).map(({ text }) => text);

test('these puzzles use every rule', () => {
  const usedRules = new Set(stepCases.map(({ step }) => step.rule));
  expect([...usedRules].sort()).toEqual([...RULE_NAMES, 'guess', 'case', 'deadEnd'].sort());
});

test('no non-hypothetical step eliminates a solution value, and the last grid is solved', () => {
  for (const { steps, grids, solution } of explanations) {
    const provenGrids = grids.filter((_, index) => !steps[index - 1]?.supposed);
    const eliminatesSolution = ({ candidates }) =>
      solution.some((value, cell) => !(candidates[cell] & (1 << value)));
    expect(provenGrids.filter(eliminatesSolution)).toEqual([]);
    expect([...grids.at(-1).values]).toEqual(solution);
  }
});

describe('a step follows from its premises', () => {
  function getPremiseBlocks({ equation, otherEquation, differenceBlocks = [], conflict }) {
    return [
      ...(equation?.blocks ?? []),
      ...(otherEquation?.blocks ?? []),
      ...differenceBlocks,
      conflict?.block,
    ];
  }

  function hasSolution(puzzle, initialCandidates) {
    for (const square of enumerateSolutions(puzzle, { initialCandidates })) if (square) return true;
    return false;
  }

  /** Whether some Latin square satisfies the premises of `step` and violates its conclusion. */
  function hasCounterexample({ puzzle, grid, step }, premises = step.premises) {
    const fullMask = getFullMask(puzzle.size);
    const premiseMasks = Array.from(grid.candidates, (mask, cell) => {
      if (!premises.includes(cell)) return fullMask;
      return grid.values[cell] > 0 ? mask : fullMask & (mask | ~(step.premiseValues ?? fullMask));
    });
    const clueBlocks = getPremiseBlocks(step.reason);
    const blocks = grid.blocks.map((block, i) =>
      clueBlocks.includes(i) ? block : { ...block, clue: null },
    );
    if (step.deducedOperator) {
      const { block, operator } = step.deducedOperator;
      const { cells, clue } = blocks[block];
      return (cells.length === 2 ? ALL_OPERATORS : ['+', '*'])
        .filter((otherOperator) => otherOperator !== operator)
        .map((otherOperator) => ({ ...clue, operator: otherOperator }))
        .some((otherClue) =>
          hasSolution(withClue({ ...puzzle, blocks }, block, otherClue), premiseMasks),
        );
    }
    const negations =
      step.rule === 'deadEnd'
        ? [{ cell: 0, values: fullMask }]
        : (step.eliminations ?? [{ cell: step.entry.cell, values: ~(1 << step.entry.value) }]);
    return negations.some(({ cell, values }) => {
      const initialCandidates = premiseMasks.with(cell, premiseMasks[cell] & values);
      return hasSolution({ ...puzzle, blocks }, initialCandidates);
    });
  }

  // With few clues, the solver takes too long to refute a step on a large board.
  const deductionCases = stepCases.filter(
    ({ puzzle, step }) => puzzle.size <= 6 && step.rule !== 'guess' && step.rule !== 'case',
  );

  test('no step has a counterexample', () => {
    const unsoundCases = deductionCases.filter((stepCase) => hasCounterexample(stepCase));
    expect(unsoundCases.map((stepCase) => narrateTexts(stepCase)[stepCase.index])).toEqual([]);
  });

  test('steps have counterexamples once their premises are removed', () => {
    const chainCases = deductionCases.filter(
      ({ step }) => step.rule === 'chain' || step.rule === 'P3',
    );
    expect(
      chainCases.slice(0, 50).filter((stepCase) => hasCounterexample(stepCase, [])),
    ).toHaveLength(50);
  });
});

test('the lowest pattern that applies anywhere is always taken first', () => {
  for (const { puzzle, grid, step } of stepCases) {
    // These steps are moved to their first use.
    if (step.rule === 'operator') continue;
    const deducedPuzzle = { ...puzzle, blocks: grid.blocks };
    if (puzzle.size > 6 || step.rule === 'deadEnd' || (step.supposed && step.rule !== 'guess'))
      continue;
    const values = [...grid.values];
    const [lowestPattern] = values
      .flatMap((value, cell) => (value ? [] : findPatternsForCell(deducedPuzzle, values, cell)))
      .sort();
    expect(/^P\d/.test(step.rule) ? step.rule : undefined).toBe(lowestPattern);
    if (lowestPattern)
      expect(findPatternsForCell(deducedPuzzle, values, step.entry.cell)).toContain(lowestPattern);
  }
});

test('every step highlights some cells, and is one or two whole sentences in each language', () => {
  for (const { step, grid } of stepCases) {
    const { region, focus } = getHighlights(step, grid);
    expect(region.length + focus.length).toBeGreaterThan(0);
  }
  const isMalformed = (text) =>
    !/^([^.。]+[.。] ?){1,2}$/.test(text) || /undefined|NaN|Infinity/.test(text);
  for (const language of ['en', 'ja']) {
    expect(
      explanations
        .flatMap((explanation) => narrateTexts(explanation, language))
        .filter(isMalformed),
    ).toEqual([]);
  }
});

test('the arithmetic in the sentences is right', () => {
  const evaluateExpression = (side) =>
    new Function(`return ${side.replaceAll('−', '-').replaceAll('×', '*').replaceAll('÷', '/')}`)();
  const equations = explanations
    .flatMap((explanation) => narrateTexts(explanation))
    .flatMap((text) => [...text.matchAll(/(?:[=:]|least|most) ([\d(−][\d +−×÷()]*) = (−?\d+)/g)]);
  expect(equations.length).toBeGreaterThan(1000);
  expect(
    equations.filter(([, left, right]) => evaluateExpression(left) !== evaluateExpression(right)),
  ).toEqual([]);
});

test('the grade is that of the hardest rule, and the quick rating agrees', () => {
  for (const { puzzle, steps, grade, hardest, guesses } of explanations) {
    const ranks = steps.map(({ rule }) => (rule in RULES ? GRADES.indexOf(RULES[rule].grade) : 4));
    expect(grade).toBe(GRADES[Math.max(...ranks)] ?? 'search');
    expect(guesses).toBe(steps.filter(({ rule }) => rule === 'guess').length);
    expect(finish(ratePuzzle(puzzle))).toMatchObject({ grade, hardest });
  }
});

test('no puzzle that Keen grades from easy to extreme needs a guess', () => {
  const gradedExplanations = readCaseLines('blocks/keen.keen').flatMap((id, i) =>
    /^\dd[enhx]/.test(id) ? explanations[i] : [],
  );
  expect(gradedExplanations.length).toBeGreaterThan(40);
  expect(gradedExplanations.filter(({ guesses }) => guesses > 0)).toEqual([]);
});

test('more than half of maximal 6×6 puzzles need no guess', () => {
  const ratings = generatePuzzles(6, { type: 'maximal' }, 100).map((puzzle) =>
    finish(ratePuzzle(puzzle)),
  );
  expect(ratings.filter(({ grade }) => grade !== 'search').length).toBeGreaterThan(50);
});

test('a small puzzle, word for word', () => {
  const puzzle = unwrap(blocksFormat.parse('aab\ncdb\ncdd\na=3 b=4 c=5 d=6'));
  expect(narrateTexts({ puzzle, ...unwrap(finish(explainBlocks(puzzle))) }).slice(0, 2)).toEqual([
    'The total of row 1 is 6, and allowing for blocks and filled cells leaves R1C3 = 6 − 3 = 3.',
    'R2C3 is the last empty cell of the 4 block, and only 1 fits: 4 − 3 = 1.',
  ]);
});

test('a puzzle without exactly one solution has no explanation', () => {
  const getExplainError = (clues) =>
    finish(explainBlocks(unwrap(blocksFormat.parse(`aa\nbb\n${clues}`)))).error;
  expect([getExplainError('a=3 b=3'), getExplainError('a=3 b=4')]).toEqual(['multiple', 'none']);
});
