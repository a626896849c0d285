import { err, ok } from '../../core/result';
import type { EntryClassifier, KindEngine, KindPosition } from '../contract';
import type { RuleCredit } from '../drill-contract';
import { truncateHint } from './truncate-hint';
import { solveBlocks } from './check';
import { classifyEntry } from './classify-entry';
import { creditEntry } from './credit-entry';
import type { BlockTypes } from './definition';
import { drillJudge } from './drills/judge';
import { findMistakes } from './mistakes';
import { getMoveCells, type BlockMove } from './play';
import { createPositionGrid } from './position-grid';
import { progressMeter } from './progress-meter';
import { explainPuzzle, explainNextEntry, ratePuzzle } from './reasoning/explain';
import { describeSteps } from './reasoning/describe-steps';
import type { CellAssignment } from './reasoning/step';
import { CandidateGrid } from './reasoning/candidate-grid';

/** Returns the values that `move` writes. Erasures and notes write none. */
const listEntries = (move: BlockMove): CellAssignment[] =>
  (move.type === 'value' || move.type === 'values') && move.value > 0
    ? getMoveCells(move).map((cell) => ({ cell, value: move.value }))
    : [];

/** No rule depends on an incorrect value, so a cell that has one counts as empty. */
const getCorrectValues = ({ position, solution }: KindPosition<BlockTypes>): number[] =>
  position.values.map((value, cell) => (value === solution[cell] ? value : 0));

const entryClassifier: EntryClassifier<BlockTypes> = {
  getCellInputs(move, solution) {
    if (move.type === 'pencil' || move.type === 'pencils')
      return getMoveCells(move).map((cell) => ({ type: 'pencil', cell }));
    return listEntries(move).map(({ cell, value }) => ({
      type: 'value',
      cell,
      value,
      isCorrect: value === solution[cell],
    }));
  },

  classifyEntry: (state, cell) =>
    classifyEntry(state.puzzle, getCorrectValues(state), cell, state.solution[cell]),

  getRevealedCells: (steps) =>
    steps.flatMap(({ entry, supposed }) => (entry && !supposed ? entry.cell : [])),
};

/** A hint uses no pencil mark as a premise. An explanation continues from the noted candidates. */
export const blocksEngine: KindEngine<BlockTypes> = {
  *solve(puzzle) {
    const { verdict, solutions } = yield* solveBlocks(puzzle);
    return verdict === 'unique' ? ok(solutions[0]) : err(verdict);
  },
  ratePuzzle,
  isSolved: ({ position, solution }) =>
    solution.every((value, cell) => value === position.values[cell]),
  *findMistakes({ puzzle, position, solution }) {
    yield;
    return findMistakes(puzzle, position, solution);
  },
  explain: ({ puzzle, position, solution }) =>
    explainPuzzle(puzzle, solution, createPositionGrid(puzzle, position)),
  findHint: ({ puzzle, position, solution }) => explainNextEntry(puzzle, solution, position.values),
  truncateHint,

  describeSteps: ({ puzzle, position }, steps, messages, { usesNotes } = {}) =>
    describeSteps(
      usesNotes ? createPositionGrid(puzzle, position) : new CandidateGrid(puzzle, position.values),
      steps,
      messages,
    ),

  /** On a shared board, pencil marks that omit the correct value are a mistake. */
  *reviewChange(previousPosition, { position: { values, pencilMarks }, solution }) {
    yield;
    const pencilledCells = [...values.keys()].filter(
      (cell) => values[cell] === 0 && pencilMarks[cell] !== 0,
    );
    const mistakes = pencilledCells.filter((cell) => !(pencilMarks[cell] & (1 << solution[cell])));
    if (mistakes.length > 0) return { mistakes };
    if (values.some((value, cell) => value !== 0 && value !== previousPosition.values[cell]))
      return { effect: 'right' };
    const hasNewPencilMarks = pencilledCells.some(
      (cell) => pencilMarks[cell] !== previousPosition.pencilMarks[cell],
    );
    return { effect: hasNewPencilMarks ? 'pencilled' : 'neutral' };
  },

  /** Only a value is scored. One move is one mistake, however many of its cells are incorrect. */
  attributeMistake(move, before, { errors }) {
    const cells = listEntries(move)
      .filter(({ cell, value }) => before.position.values[cell] !== value && errors.includes(cell))
      .map(({ cell }) => cell);
    if (cells.length === 0) return undefined;
    const otherErrors = errors.filter((element) => !cells.includes(element));
    // Erasing the value uncovers any candidate that was already struck out by mistake.
    const struckCells = before.errors.filter((element) => before.position.values[element] === 0);
    return { element: cells[0], otherErrors: [...otherErrors, ...struckCells] };
  },

  *creditMove(before, move) {
    const values = getCorrectValues(before);
    const credits: RuleCredit[] = [];
    for (const { cell, value } of listEntries(move)) {
      const grid = new CandidateGrid(before.puzzle, values.with(cell, 0));
      const credit = yield* creditEntry(grid, cell);
      credits.push({ ...credit, element: cell, isCorrect: value === before.solution[cell] });
    }
    return credits;
  },

  drillJudge,
  progressMeter,
  entryClassifier,
};
