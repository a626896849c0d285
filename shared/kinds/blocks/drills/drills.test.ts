import { describe, expect, test } from 'vitest';
import { RULE_ORACLES } from '#tests/support/rule-oracles';
import { SEED } from '#tests/support/seed';
import { range } from '../../../core/lists';
import { createRandom, toShuffled } from '../../../core/random';
import { unwrap } from '../../../core/result';
import { finish } from '../../../core/task';
import { PLAYER_MESSAGES } from '../../../messages/player';
import { solveBlocks } from '../check';
import { satisfiesClue } from '../clue';
import { blocksDefinition } from '../definition';
import { blocksRuleGenerator } from '../generator/rule-generator';
import { listValues } from '../masks';
import {
  blocksRules,
  createOperatorMove,
  createPencilMove,
  createValueMove,
  getPossibleOperators,
} from '../play';
import { CandidateGrid } from '../reasoning/candidate-grid';
import { Reasoner } from '../reasoning/reasoner';
import { RULE_NAMES } from '../reasoning/step';
import { reorientPuzzle } from '../symmetry';
import { listAcceptedInferences } from './accepted-inferences';
import { drillJudge } from './judge';
import { createPositionGrid } from '../position-grid';

const DRILLS_PER_RULE = Number(process.env.HITOTSU_DRILL_COUNT ?? 3);
const SAMPLED_MOVE_COUNT = 8;

const applyMoves = (puzzle, position, moves) =>
  moves.reduce((current, move) => blocksRules.applyMove(puzzle, current, move), position);

function createStart(puzzle, moves) {
  const { verdict, solutions } = finish(solveBlocks(puzzle));
  expect(verdict).toBe('unique');
  const position = applyMoves(puzzle, blocksRules.createPosition(puzzle), moves);
  return { puzzle, position, solution: solutions[0] };
}

function judgeMoves(start, rule, moves, language = 'en') {
  const answer = applyMoves(start.puzzle, start.position, moves);
  return finish(drillJudge.judgeAnswer(start, rule, answer, PLAYER_MESSAGES[language]));
}

/** Returns every answer of one move. */
function listAnswers({ puzzle, position }) {
  const emptyCells = range(puzzle.size ** 2).filter((cell) => position.values[cell] === 0);
  return [
    ...emptyCells.flatMap((cell) => [
      ...range(puzzle.size).map((index) => createValueMove(cell, index + 1)),
      ...listValues(position.pencilMarks[cell]).map((value) => createPencilMove(cell, value)),
    ]),
    ...puzzle.blocks.flatMap((block, index) =>
      position.notedOperators[index]
        ? []
        : getPossibleOperators(block).map((operator) => createOperatorMove(index, operator)),
    ),
  ];
}

function isTrueMove({ puzzle, solution }, { type, cell, value, block, operator }) {
  if (type !== 'operator') return (solution[cell] === value) === (type === 'value');
  const { clue, cells } = puzzle.blocks[block];
  return satisfiesClue({ ...clue, operator }, cells, solution);
}

/** Returns the conclusions of `rule` in `grid` as sorted strings, with each cell renamed by `mapCell`. */
function listConclusions(grid, rule, mapCell = (cell) => cell) {
  const conclusions = listAcceptedInferences(grid, rule).flatMap(({ entry, eliminations = [] }) => [
    ...(entry ? [`${mapCell(entry.cell)} = ${entry.value}`] : []),
    ...eliminations.flatMap(({ cell, values }) =>
      listValues(values).map((value) => `${mapCell(cell)} ≠ ${value}`),
    ),
  ]);
  return [...new Set(conclusions)].sort();
}

describe.each(blocksDefinition.teachableRules.map(({ id }) => id))('a drill of %s', (rule) => {
  const random = createRandom(SEED);
  const starts = range(DRILLS_PER_RULE).map(() => {
    const { puzzle, moves } = finish(
      blocksRuleGenerator.generateDrill(rule, random, { language: 'en' }),
    );
    return createStart(puzzle, moves);
  });

  test('has a true position, in which no simpler rule applies', () => {
    for (const { puzzle, position, solution } of starts) {
      const grid = createPositionGrid(puzzle, position);
      expect(solution.every((value, cell) => grid.candidates[cell] & (1 << value))).toBe(true);
      expect(new Reasoner(grid, RULE_NAMES).applyNextStep()?.rule ?? 'guess').toBe(rule);
    }
  });

  test('has a worked answer that is accepted, with no pattern number in its words', () => {
    for (const [start, language] of starts.map((start, i) => [start, i % 2 ? 'ja' : 'en'])) {
      const prompt = drillJudge.getPrompt(start.puzzle, rule, PLAYER_MESSAGES[language]);
      const steps = finish(drillJudge.describeAnswer(start, rule, PLAYER_MESSAGES[language]));
      const { verdict, text } = judgeMoves(
        start,
        rule,
        steps.flatMap(({ moves }) => moves),
        language,
      );
      expect(verdict).toBe('correct');
      const words = [prompt, text, ...steps.flatMap((step) => [step.heading, step.text])];
      expect(words.join()).not.toMatch(/P\d|undefined|NaN/);
      expect(judgeMoves(start, rule, []).verdict).toBe('incomplete');
    }
  });

  test('judges an answer false exactly if the solver does', () => {
    for (const start of starts) {
      for (const move of toShuffled(listAnswers(start), random).slice(0, SAMPLED_MOVE_COUNT)) {
        const { verdict, text } = judgeMoves(start, rule, [move]);
        expect(verdict === 'false').toBe(!isTrueMove(start, move));
        expect(text).not.toMatch(/undefined|NaN/);
      }
    }
  });

  if (rule === 'guess') return;

  test('accepts every conclusion of its rule, and each is true', () => {
    for (const start of starts) {
      const inferences = listAcceptedInferences(
        createPositionGrid(start.puzzle, start.position),
        rule,
      );
      const moves = inferences.flatMap(({ entry, eliminations = [], deducedOperator }) => [
        ...(entry ? [createValueMove(entry.cell, entry.value)] : []),
        ...(deducedOperator
          ? [createOperatorMove(deducedOperator.block, deducedOperator.operator)]
          : []),
        ...eliminations.flatMap(({ cell, values }) =>
          listValues(values).map((value) => createPencilMove(cell, value)),
        ),
      ]);
      for (const move of new Map(moves.map((move) => [JSON.stringify(move), move])).values()) {
        expect(isTrueMove(start, move)).toBe(true);
        expect(judgeMoves(start, rule, [move]).verdict).toBe('correct');
      }
    }
  });

  // A scan that stops at its first inference would find another one on the rotated board.
  if (rule !== 'operator')
    test('has the same conclusions after a half turn', () => {
      for (const { puzzle, position, solution } of starts) {
        const grid = createPositionGrid(puzzle, position);
        const rotatedPuzzle = reorientPuzzle({ ...puzzle, square: solution }, 2);
        const rotatedGrid = new CandidateGrid(rotatedPuzzle, grid.values.toReversed());
        rotatedGrid.apply({
          eliminations: grid.candidates.toReversed().map((mask, cell) => ({ cell, values: ~mask })),
        });
        const rotateCell = (cell) => solution.length - 1 - cell;
        expect(listConclusions(rotatedGrid, rule, rotateCell)).toEqual(listConclusions(grid, rule));
      }
    });

  if (rule in RULE_ORACLES)
    test('accepts every strike that brute force finds', () => {
      for (const start of starts) {
        const strikes = RULE_ORACLES[rule](createPositionGrid(start.puzzle, start.position));
        for (const { cell, value } of new Map(
          strikes.map((strike) => [JSON.stringify(strike), strike]),
        ).values())
          expect(judgeMoves(start, rule, [createPencilMove(cell, value)]).verdict).toBe('correct');
      }
    });
});

describe('the verdicts', () => {
  // The solution is 1234 / 2341 / 4123 / 3412.
  const puzzle = unwrap(
    blocksDefinition.format.parse(
      'a b b c\nd d e c\nf g e h\nf g i h\na=1 b=5 c=5 d=5 e=6 f=7 g=5 h=5 i=1',
    ),
  );
  const start = {
    puzzle,
    position: blocksRules.createPosition(puzzle),
    solution: [...'1234234141233412'].map(Number),
  };
  const judgeValues = (...entries) =>
    judgeMoves(
      start,
      'P1',
      entries.map(([cell, value]) => createValueMove(cell, value)),
    );

  test('either block of one cell is accepted, and so are both', () => {
    for (const entries of [
      [[0, 1]],
      [[14, 1]],
      [
        [0, 1],
        [14, 1],
      ],
    ])
      expect(judgeValues(...entries).verdict).toBe('correct');
  });

  test('a false value is told what it breaks, even beside a correct one', () => {
    expect(judgeValues([14, 1], [0, 2])).toEqual({
      verdict: 'false',
      text: 'Suppose that R1C1 is 2. But then the 1 block holds 2.',
      elements: [0],
    });
  });

  test('a false value that another rule would repeat is told in which line', () => {
    expect(judgeValues([12, 1]).text).toMatch(/But then (row|column) \d has 1 twice\.$/);
  });

  test('a true value is told apart by whether another rule gives it now', () => {
    expect(judgeValues([3, 4])).toMatchObject({
      verdict: 'otherRule',
      text: expect.stringContaining('“What the line leaves”'),
    });
    const { puzzle, moves } = finish(
      blocksRuleGenerator.generateDrill('xWing', createRandom(1), { language: 'en' }),
    );
    const hardStart = createStart(puzzle, moves);
    const trueMoves = listAnswers(hardStart).filter((move) => isTrueMove(hardStart, move));
    expect(trueMoves.map((move) => judgeMoves(hardStart, 'xWing', [move]).verdict)).toContain(
      'unproven',
    );
  });
});
