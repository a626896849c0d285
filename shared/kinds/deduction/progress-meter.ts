import { range } from '../../core/lists';
import type { ProgressMeter } from '../contract';
import { getCellItems, getItemOffsets, isPairCell } from './cells';
import type { DeductionTypes } from './definition';
import { createElementFinder, listMarks } from './elements';
import { toCrossTable } from './marks';
import { getCitedCards } from './reasoning/step';
import { listUnwrittenMarks } from './reasoning/unwritten-marks';

export const progressMeter: ProgressMeter<DeductionTypes> = {
  listEntries: ({ marks }) =>
    [...marks].map(([element, holds]) => ({ element, key: `${element} ${holds}` })),

  /**
   * Counts the correct ○s that do not follow from each other, in any grid: the size of a spanning
   * forest of each individual's items. A solution has one fewer than there are categories.
   */
  measureProgress({ puzzle: { categories }, position, solution }) {
    const offsets = getItemOffsets(categories);
    const pairs = [...position.marks].flatMap(([cell, holds]) =>
      holds && isPairCell(cell) ? [getCellItems(cell)] : [],
    );
    let edgeCount = 0;
    for (const individual of solution[0].keys()) {
      const items = offsets.map((offset, category) => offset + solution[category][individual]);
      let components = range(items.length);
      for (const pair of pairs) {
        if (!pair.every((item) => items.includes(item))) continue;
        const [first, second] = pair.map((item) => components[items.indexOf(item)]);
        components = components.map((component) => (component === first ? second : component));
      }
      edgeCount += items.length - new Set(components).size;
    }
    return edgeCount / (solution[0].length * (categories.length - 1));
  },

  *addUnwrittenEntries({ puzzle, position, solution }) {
    const solutionTable = toCrossTable(puzzle.categories, solution);
    const pairings = listMarks(puzzle, position.marks).filter(({ type }) => type === 'pair');
    const unwrittenMarks = yield* listUnwrittenMarks(puzzle, solutionTable, pairings);
    const entries = unwrittenMarks
      .map(createElementFinder(puzzle))
      .filter((entry) => entry !== undefined);
    return { ...position, marks: new Map([...position.marks, ...entries]) };
  },

  getClueIndex: (step) => step.cards.at(0) ?? getCitedCards(step).at(0),
};
