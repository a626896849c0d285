import { err, ok } from '../../core/result';
import type { KindEngine } from '../contract';
import { isPairCell } from './cells';
import { solveDeduction } from './check';
import type { DeductionTypes } from './definition';
import { createElementFinder, encodeElement, listMarks, type ElementMark } from './elements';
import { findHiddenMistakes, selectConsistentMarks } from './hidden-marks';
import { creditMove } from './drills/credit';
import { drillJudge } from './drills/judge';
import { toCrossTable, type Mark } from './marks';
import { findMisreadCard } from './misread-card';
import { findMistakes, isPairInSolution } from './mistakes';
import { createMarkMove, deductionRules } from './game-rules';
import { progressMeter } from './progress-meter';
import { explainSolution, findHintSteps, ratePuzzle } from './reasoning/explain';
import { getAddedMarks, getCitedCards, type Step } from './reasoning/step';
import { getReveal } from './story/reveal';
import { isUnfinished } from './wording/status';
import { describeLocation } from './language/explanation/location';
import { createNarrator } from './language/explanation/narrate';
import { writeShortSolution } from './language/explanation/short-solution';
import { SentenceRenderer } from './language/renderer/sentence-renderer';

/** Returns the marks that applying `step` writes. Copies of an order would crowd its strip. */
const getWrittenMarks = (step: Step): Mark[] =>
  getAddedMarks({
    ...step,
    propagatedMarks: step.propagatedMarks.filter(({ type }) => type !== 'order'),
  });

export const deductionEngine: KindEngine<DeductionTypes> = {
  *solve(puzzle) {
    if (isUnfinished(puzzle)) return err('unfinished');
    const { verdict, solutions } = yield* solveDeduction(puzzle);
    return verdict === 'unique' ? ok(solutions[0]) : err(verdict);
  },
  ratePuzzle: ratePuzzle,
  getReveal,
  isForChildren: ({ readingLevel }) => readingLevel === 'child',

  /** Only the top row of grids, or a row of houses, must be full. Others need only have no wrong ○. */
  isSolved({ puzzle, position, solution }) {
    return (
      deductionRules.isComplete(puzzle, position) &&
      [...position.marks].every(
        ([cell, holds]) =>
          !holds || !isPairCell(cell) || isPairInSolution(cell, puzzle.categories, solution),
      )
    );
  },

  findMistakes: ({ puzzle, position, solution }) => findMistakes(puzzle, solution, position.marks),

  *explain({ puzzle, position, solution }) {
    const marks = yield* selectConsistentMarks(puzzle, solution, position.marks);
    return yield* explainSolution(puzzle, toCrossTable(puzzle.categories, solution), marks);
  },

  *findHint({ puzzle, position, solution }) {
    const marks = yield* selectConsistentMarks(puzzle, solution, position.marks);
    const solutionTable = toCrossTable(puzzle.categories, solution);
    return yield* findHintSteps(puzzle, solutionTable, marks, position.houseCategory);
  },

  *describeSteps({ puzzle, position }, steps, messages, { isUnnumbered } = {}) {
    const findElement = createElementFinder(puzzle);
    const renderer = new SentenceRenderer(puzzle, messages.sentences);
    const findElements = (marks: readonly Mark[]): ElementMark[] =>
      marks.map(findElement).filter((elementMark) => elementMark !== undefined);

    const initialMarks = listMarks(puzzle, position.marks);
    const layout = isUnnumbered ? 'separate' : 'numbered';
    const narrateStep = createNarrator(puzzle, messages, initialMarks, layout);
    const markedElements = new Set(position.marks.keys());
    for (const step of steps) {
      const { narration, statedMarks } = narrateStep(step);
      const unmarkedResults = findElements(statedMarks).filter(
        ([element]) => !markedElements.has(element),
      );
      const writtenMarks = new Map(
        step.supposed ? [] : [...findElements(getWrittenMarks(step)), ...unmarkedResults],
      );
      for (const element of writtenMarks.keys()) markedElements.add(element);
      yield {
        ...narration,
        locationText: describeLocation(puzzle, step, renderer, messages),
        location: { clueIndices: getCitedCards(step) },
        elements: findElements(step.premises).map(([element]) => element),
        moves: [...writtenMarks].map((mark) => createMarkMove(...mark)),
      };
    }
  },

  summarizeSteps: ({ puzzle, solution }, steps, messages) =>
    writeShortSolution(puzzle, solution, steps, messages),

  *reviewChange(previousPosition, { puzzle, position, solution }) {
    const newMarks = [...position.marks].filter(
      ([element]) => !previousPosition.marks.has(element),
    );
    if (newMarks.some(([element]) => isPairCell(element))) return { effect: 'right' };
    // A trait or an order is right, and not just possible, if its opposite is a mistake.
    const opposites = new Map(newMarks.map(([element, holds]) => [element, !holds]));
    const forcedElements = yield* findHiddenMistakes(puzzle, solution, opposites);
    return { effect: forcedElements.length > 0 ? 'right' : 'neutral' };
  },

  creditMove,
  /** Tapping a cell cycles through × to ○. */
  isSupersededBy: (move, nextMove) =>
    move.type !== 'tick' &&
    nextMove.type !== 'tick' &&
    move.holds === false &&
    nextMove.holds === true &&
    encodeElement(move, true)[0] === encodeElement(nextMove, true)[0],
  drillJudge,
  progressMeter,

  attributeMistake: (_, before, after) =>
    after.errors.length > before.errors.length ? { otherErrors: before.errors } : undefined,
  findMisreadClue: findMisreadCard,
};
