// How each rule scans a grid.
import { mapPacked, range } from '../../../core/lists';
import type { Cell } from '../model';
import type { Watcher } from './worklist';
import { eliminateByBounds, eliminateByParity } from './rules/arithmetic';
import { findXyChain } from './rules/chains';
import { findClash } from './rules/clashes';
import {
  findBandRemainder,
  eliminateByCombinations,
  eliminateUnsupported,
} from './rules/combinations';
import { findHiddenOperator } from './rules/operators';
import { findLockedCandidates, findRequiredValue } from './rules/overlaps';
import {
  findGivenCell,
  findLastInBlock,
  findLastInLine,
  findAnyLastOccurrence,
  findLineRemainder,
} from './rules/patterns';
import { findNakedSingle, findHiddenSingle } from './rules/singles';
import { findFish, findSubset } from './rules/subsets';
import type { CandidateGrid } from './candidate-grid';
import type { Equation, Inference, InferenceFilter, Rule } from './step';
import { getBandEquation, getBlockEquation, listShortEquations } from './equations';

/** The maximum number of empty cells for a rule that enumerates combinations. */
export const MAX_ENUMERATED_CELLS = 6;

/** The same, for the easier form of such a rule. */
export const MAX_SHORT_CELLS = 4;

/** The maximum length of a band equation, for the rules that enumerate no combinations. */
export const MAX_BAND_CELLS = 12;

/** The units that a matcher scans. A unit is rescanned only after one of its cells changes. */
export type Scope = 'blocks' | 'lines' | 'linesWithBlocks' | 'bands' | 'board';

export interface Matcher {
  readonly scope: Scope;
  readonly match: (
    grid: CandidateGrid,
    scopeIndex: number,
    accept: InferenceFilter,
  ) => Inference | undefined;
}

export type EquationMatcher = (
  grid: CandidateGrid,
  equation: Equation,
  accept: InferenceFilter,
) => Inference | undefined;

const createBlockMatcher = (
  matchEquation: EquationMatcher,
  maxLength = MAX_ENUMERATED_CELLS,
): Matcher => ({
  scope: 'blocks',
  match(grid, blockIndex, accept) {
    const equation = getBlockEquation(grid, blockIndex);
    return equation && equation.cells.length <= maxLength
      ? matchEquation(grid, equation, accept)
      : undefined;
  },
});

const createBandMatcher = (
  matchEquation: EquationMatcher,
  maxLength = MAX_ENUMERATED_CELLS,
): Matcher => ({
  scope: 'bands',
  match(grid, bandIndex, accept) {
    const equation = getBandEquation(grid, grid.bands[bandIndex], maxLength);
    return equation && matchEquation(grid, equation, accept);
  },
});

const createLineMatcher = (match: Matcher['match']): Matcher => ({ scope: 'lines', match });
const createBoardMatcher = (
  matchBoard: (grid: CandidateGrid, accept: InferenceFilter) => Inference | undefined,
): Matcher => ({ scope: 'board', match: (grid, _, accept) => matchBoard(grid, accept) });

export const eliminateByEnumeration: EquationMatcher = (grid, equation, accept) =>
  eliminateByCombinations(grid, equation) ?? eliminateUnsupported(grid, equation, accept);

/** For rules that read cells outside an equation, so that any change on the board may matter. */
const createEquationSetMatcher = (
  matchEquations: (
    grid: CandidateGrid,
    equations: readonly Equation[],
    accept: InferenceFilter,
  ) => Inference | undefined,
  maxLength = MAX_ENUMERATED_CELLS,
): Matcher =>
  createBoardMatcher((grid, accept) =>
    matchEquations(grid, listShortEquations(grid, maxLength), accept),
  );

export const MATCHERS: Readonly<Record<Rule, readonly Matcher[]>> = {
  P1: [{ scope: 'blocks', match: findGivenCell }],
  P2: [{ scope: 'blocks', match: findLastInBlock }],
  P3: [createLineMatcher(findLastInLine)],
  P4: [{ scope: 'linesWithBlocks', match: findLineRemainder }],
  P5: [createBoardMatcher(findAnyLastOccurrence)],
  candidates: [createLineMatcher(findNakedSingle)],
  hiddenSingle: [createLineMatcher(findHiddenSingle)],
  operator: [{ scope: 'blocks', match: findHiddenOperator }],
  combinations: [createBlockMatcher(eliminateByCombinations, MAX_SHORT_CELLS)],
  pair: [createLineMatcher((grid, line, accept) => findSubset(grid, line, 2, accept))],
  locked: [createBlockMatcher(findLockedCandidates, MAX_SHORT_CELLS)],
  minMax: [createBlockMatcher(eliminateByBounds, Infinity)],
  band: [createBandMatcher(findBandRemainder, 1), createBandMatcher(eliminateByCombinations, 2)],
  subset: [3, 4].map((setSize) =>
    createLineMatcher((grid, line, accept) => findSubset(grid, line, setSize, accept)),
  ),
  manyCombinations: [
    createBlockMatcher(eliminateByEnumeration),
    createBlockMatcher(findLockedCandidates),
  ],
  parity: [
    createBlockMatcher(eliminateByParity, Infinity),
    createBandMatcher(eliminateByParity, MAX_BAND_CELLS),
  ],
  bandMinMax: [createBandMatcher(eliminateByBounds, MAX_BAND_CELLS)],
  bandCombinations: [createBandMatcher(eliminateByEnumeration, 3)],
  xWing: [createBoardMatcher((grid, accept) => findFish(grid, 2, accept))],
  fish: [3, 4, 5, 6].map((setSize) =>
    createBoardMatcher((grid, accept) => findFish(grid, setSize, accept)),
  ),
  chain: [createBoardMatcher(findXyChain)],
  longBand: [createBandMatcher(eliminateByEnumeration)],
  bandLocked: [createBandMatcher(findLockedCandidates)],
  required: [createEquationSetMatcher(findRequiredValue)],
  clash: [createEquationSetMatcher(findClash, MAX_SHORT_CELLS)],
  longClash: [createEquationSetMatcher(findClash)],
};

/** Returns the units of `scope`, each with the cells that its matchers read. */
export function listUnits(grid: CandidateGrid, scope: Scope): readonly Watcher[] {
  const { puzzle, lines, blockIndices, values } = grid;
  switch (scope) {
    case 'blocks':
      return puzzle.blocks;
    case 'lines':
      return mapPacked(lines, (cells) => ({ cells }));
    case 'linesWithBlocks':
      return mapPacked(lines, (line) => {
        const cells: Cell[] = [];
        for (const cell of line) cells.push(...puzzle.blocks[blockIndices[cell]].cells);
        return { cells };
      });
    case 'bands':
      return grid.bands;
    case 'board':
      return [{ cells: range(values.length) }];
  }
}

/** Returns every inference that `scan` offers to its filter, or returns. */
export function collectInferences(
  scan: (accept: InferenceFilter) => Inference | undefined,
): Inference[] {
  const inferences: Inference[] = [];
  // A rule with at most one inference in a scan returns it without calling the filter.
  const onlyInference = scan((inference) => {
    inferences.push(inference);
    return false;
  });
  return onlyInference ? [onlyInference] : inferences;
}

/** Returns every inference that `rule` makes from `grid` in one step. It does not change `grid`. */
export const listInferences = (grid: CandidateGrid, rule: Rule): Inference[] =>
  MATCHERS[rule].flatMap(({ scope, match }) =>
    listUnits(grid, scope).flatMap((_, scopeIndex) =>
      collectInferences((accept) => match(grid, scopeIndex, accept)),
    ),
  );
