// For speed, the reasoner applies some rules in one form only: to a band's shortest equation, or
// with bounds from one grouping of the cells. A player may use any form.
import type { CandidateGrid } from '../reasoning/candidate-grid';
import { getBlockEquation, listBandEquations } from '../reasoning/equations';
import {
  collectInferences,
  eliminateByEnumeration,
  listInferences,
  MAX_BAND_CELLS,
  MAX_ENUMERATED_CELLS,
  MAX_SHORT_CELLS,
  type EquationMatcher,
} from '../reasoning/matchers';
import { eliminateByExactBounds, eliminateByParity } from '../reasoning/rules/arithmetic';
import { findClash } from '../reasoning/rules/clashes';
import { findBandRemainder } from '../reasoning/rules/combinations';
import { findLockedCandidates, findRequiredValue } from '../reasoning/rules/overlaps';
import type { Equation, Inference, Rule } from '../reasoning/step';

/** A block also locks a value in a line where it has only one cell. */
const findAnyLockedCandidates: EquationMatcher = (grid, equation, accept) =>
  findLockedCandidates(grid, equation, accept, 1);

function listOtherInferences(grid: CandidateGrid, rule: Rule): Inference[] {
  const fromBlocks = (maxLength: number): Equation[] =>
    grid.blocks
      .flatMap((_, block) => getBlockEquation(grid, block) ?? [])
      .filter(({ cells }) => cells.length <= maxLength);
  const fromBands = (maxLength: number): Equation[] =>
    grid.bands.flatMap((band) => listBandEquations(grid, band, maxLength));
  const matchEach = (equations: readonly Equation[], match: EquationMatcher): Inference[] =>
    equations.flatMap((equation) => collectInferences((accept) => match(grid, equation, accept)));
  const matchAll = (maxLength: number, match: typeof findClash): Inference[] =>
    collectInferences((accept) =>
      match(grid, [...fromBlocks(maxLength), ...fromBands(maxLength)], accept),
    );

  const listers: Partial<Record<Rule, () => Inference[]>> = {
    locked: () => matchEach(fromBlocks(MAX_SHORT_CELLS), findAnyLockedCandidates),
    minMax: () => matchEach(fromBlocks(Infinity), eliminateByExactBounds),
    band: () => [
      ...matchEach(fromBands(1), findBandRemainder),
      ...matchEach(fromBands(2), eliminateByEnumeration),
    ],
    manyCombinations: () => matchEach(fromBlocks(MAX_ENUMERATED_CELLS), findAnyLockedCandidates),
    parity: () => matchEach(fromBands(MAX_BAND_CELLS), eliminateByParity),
    bandMinMax: () => matchEach(fromBands(MAX_BAND_CELLS), eliminateByExactBounds),
    bandCombinations: () => matchEach(fromBands(3), eliminateByEnumeration),
    longBand: () => matchEach(fromBands(MAX_ENUMERATED_CELLS), eliminateByEnumeration),
    bandLocked: () => matchEach(fromBands(MAX_ENUMERATED_CELLS), findAnyLockedCandidates),
    required: () => matchAll(MAX_ENUMERATED_CELLS, findRequiredValue),
    clash: () => matchAll(MAX_SHORT_CELLS, findClash),
    longClash: () => matchAll(MAX_ENUMERATED_CELLS, findClash),
  };
  return listers[rule]?.() ?? [];
}

/** Returns the inferences by any form of `rule` in `grid`, the reasoner's first. */
export const listAcceptedInferences = (grid: CandidateGrid, rule: Rule): Inference[] => [
  ...listInferences(grid, rule),
  ...listOtherInferences(grid, rule),
];
