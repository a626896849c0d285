import type { KindPrinter } from '../print-contract';
import type { DeductionTypes } from './definition';
import { getSolutionNames } from './model';
import { isOneToOne } from './multiplicity';
import { drawCrossTable } from './print/cross-table';

export const deductionPrinter: KindPrinter<DeductionTypes> = {
  workingLineCount: 0,
  drawBoard: drawCrossTable,
  drawAnswer: ({ categories }, solution) => ({
    type: 'table',
    rows: [categories.map(({ name }) => name), ...getSolutionNames(categories, solution)],
  }),
  describeRules: (puzzles, { play }) =>
    puzzles.map(({ categories }) =>
      categories.every(isOneToOne) ? play.deduction.rules : play.deduction.sharedRules,
    ),
};
