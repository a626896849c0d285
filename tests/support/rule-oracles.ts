// Brute-force definitions of the block rules that strike candidates. They share no search with them.
import { range, sum } from '#shared/core/lists';
import { satisfiesClue } from '#shared/kinds/blocks/clue';
import { listValues } from '#shared/kinds/blocks/masks';
import type { Cell } from '#shared/kinds/blocks/model';
import type { CandidateGrid } from '#shared/kinds/blocks/reasoning/candidate-grid';
import { getBandEquation, getBlockEquation } from '#shared/kinds/blocks/reasoning/equations';
import type { CellAssignment, Equation, Rule } from '#shared/kinds/blocks/reasoning/step';

type Oracle = (grid: CandidateGrid) => CellAssignment[];
type Assignment = CellAssignment[];

const listCandidates = (grid: CandidateGrid, cells: readonly Cell[]): CellAssignment[] =>
  cells.flatMap((cell) => listValues(grid.candidates[cell]).map((value) => ({ cell, value })));

const areCompatible = (
  { geometry }: CandidateGrid,
  a: CellAssignment,
  b: CellAssignment,
): boolean =>
  a.cell === b.cell
    ? a.value === b.value
    : a.value !== b.value || !geometry.hasCommonLine(a.cell, b.cell);

const listSubsets = <T>(items: readonly T[], size: number): T[][] =>
  size === 0
    ? [[]]
    : items.flatMap((item, i) =>
        listSubsets(items.slice(i + 1), size - 1).map((rest) => [item, ...rest]),
      );

/** Strikes the other `candidates` at the values of `size` variables that have only `size` values. */
function strikeByHallSets(
  candidates: readonly CellAssignment[],
  size: number,
  getVariable: (candidate: CellAssignment) => number,
  getValue: (candidate: CellAssignment) => number,
): CellAssignment[] {
  return listSubsets([...new Set(candidates.map(getVariable))], size).flatMap((variables) => {
    const isMember = (candidate: CellAssignment): boolean =>
      variables.includes(getVariable(candidate));
    const values = new Set(candidates.filter(isMember).map(getValue));
    if (values.size !== size) return [];
    return candidates.filter(
      (candidate) => !isMember(candidate) && values.has(getValue(candidate)),
    );
  });
}

const createSubsetOracle =
  (...sizes: number[]): Oracle =>
  (grid) =>
    grid.lines.flatMap((line) =>
      sizes.flatMap((size) => [
        ...strikeByHallSets(
          listCandidates(grid, line),
          size,
          ({ cell }) => cell,
          ({ value }) => value,
        ),
        ...strikeByHallSets(
          listCandidates(grid, line),
          size,
          ({ value }) => value,
          ({ cell }) => cell,
        ),
      ]),
    );

const createFishOracle =
  (...sizes: number[]): Oracle =>
  (grid) => {
    const getRow = ({ cell }: CellAssignment): number => grid.getCellLines(cell)[0];
    const getColumn = ({ cell }: CellAssignment): number => grid.getCellLines(cell)[1];
    return range(grid.size).flatMap((index) => {
      const candidates = listCandidates(grid, range(grid.size ** 2)).filter(
        ({ value }) => value === index + 1,
      );
      return sizes.flatMap((size) => [
        ...strikeByHallSets(candidates, size, getRow, getColumn),
        ...strikeByHallSets(candidates, size, getColumn, getRow),
      ]);
    });
  };

/** Follows every simple path through the cells that have two candidates. */
const strikeByChains: Oracle = (grid) => {
  const allCells = range(grid.size ** 2);
  const cells = allCells.filter((cell) => listValues(grid.candidates[cell]).length === 2);
  const getOther = ({ cell, value }: CellAssignment): CellAssignment => ({
    cell,
    value: sum(listValues(grid.candidates[cell])) - value,
  });
  const listForced = (link: CellAssignment, unusedCells: readonly Cell[]): CellAssignment[] => {
    const otherCells = unusedCells.filter((cell) => cell !== link.cell);
    const excluded = listCandidates(grid, otherCells).filter(
      (next) => !areCompatible(grid, link, next),
    );
    return [link, ...excluded.flatMap((next) => listForced(getOther(next), otherCells))];
  };
  return listCandidates(grid, cells).flatMap((start) => {
    const ends = listForced(getOther(start), cells).filter(({ value }) => value === start.value);
    return listCandidates(grid, allCells).filter(
      (target) =>
        target.value === start.value &&
        !areCompatible(grid, target, start) &&
        ends.some((end) => !areCompatible(grid, target, end)),
    );
  });
};

function listAssignments(grid: CandidateGrid, equation: Equation): Assignment[] {
  const { cells, operator, target, addedCount } = equation;
  const assignments = cells.reduce<Assignment[]>(
    (prefixes, cell) =>
      prefixes.flatMap((prefix) =>
        listCandidates(grid, [cell])
          .filter((next) => prefix.every((earlier) => areCompatible(grid, earlier, next)))
          .map((next) => [...prefix, next]),
      ),
    [[]],
  );
  return assignments.filter((assignment) => {
    const values = assignment.map(({ value }) => value);
    return operator === '+'
      ? sum(values.slice(0, addedCount)) - sum(values.slice(addedCount)) === target
      : satisfiesClue({ operator, value: BigInt(target) }, range(cells.length), values);
  });
}

type EquationSource = (grid: CandidateGrid) => Equation[];

const fromBlocks =
  (maxLength: number): EquationSource =>
  (grid) =>
    grid.blocks
      .flatMap((_, block) => getBlockEquation(grid, block) ?? [])
      .filter(({ cells }) => cells.length <= maxLength);

const fromBands =
  (maxLength: number): EquationSource =>
  (grid) =>
    grid.bands.flatMap((band) => getBandEquation(grid, band, maxLength) ?? []);

const fromBoth =
  (maxLength: number): EquationSource =>
  (grid) => [...fromBlocks(maxLength)(grid), ...fromBands(maxLength)(grid)];

const strikeUnused = (
  grid: CandidateGrid,
  { cells }: Equation,
  assignments: readonly Assignment[],
): CellAssignment[] =>
  listCandidates(grid, cells).filter(
    ({ cell, value }) =>
      !assignments.some((assignment) => assignment[cells.indexOf(cell)].value === value),
  );

const createCombinationOracle =
  (listEquations: EquationSource): Oracle =>
  (grid) =>
    listEquations(grid).flatMap((equation) =>
      strikeUnused(grid, equation, listAssignments(grid, equation)),
    );

const hasValueInLine = (assignment: Assignment, line: readonly Cell[], value: number): boolean =>
  assignment.some((entry) => entry.value === value && line.includes(entry.cell));

const listOtherCandidates = (
  grid: CandidateGrid,
  line: readonly Cell[],
  { cells }: Equation,
): CellAssignment[] =>
  listCandidates(
    grid,
    line.filter((cell) => !cells.includes(cell)),
  );

const createLockedOracle =
  (listEquations: EquationSource): Oracle =>
  (grid) =>
    listEquations(grid).flatMap((equation) => {
      const assignments = listAssignments(grid, equation);
      return grid.lines.flatMap((line) =>
        listOtherCandidates(grid, line, equation).filter(({ value }) =>
          assignments.every((assignment) => hasValueInLine(assignment, line, value)),
        ),
      );
    });

const strikeByRequiredValues: Oracle = (grid) =>
  fromBoth(6)(grid).flatMap((equation) => {
    const assignments = listAssignments(grid, equation);
    return grid.lines.flatMap((line) => {
      const otherValues = listOtherCandidates(grid, line, equation).map(({ value }) => value);
      const requiredValues = range(grid.size + 1).filter(
        (value) => value > 0 && !otherValues.includes(value),
      );
      return requiredValues.flatMap((value) =>
        strikeUnused(
          grid,
          equation,
          assignments.filter((assignment) => hasValueInLine(assignment, line, value)),
        ),
      );
    });
  });

const createClashOracle =
  (maxLength: number): Oracle =>
  (grid) => {
    const equations = fromBoth(maxLength)(grid);
    const assignmentLists = equations.map((equation) => listAssignments(grid, equation));
    const canCoexist = (first: Assignment, second: Assignment): boolean =>
      first.every((a) => second.every((b) => areCompatible(grid, a, b)));
    return equations.flatMap((equation, index) =>
      assignmentLists.flatMap((others) =>
        strikeUnused(
          grid,
          equation,
          assignmentLists[index].filter((assignment) =>
            others.some((other) => canCoexist(assignment, other)),
          ),
        ),
      ),
    );
  };

/** Each gives the candidates that its rule strikes, in a grid where no simpler rule applies. */
export const RULE_ORACLES: Partial<Record<Rule, Oracle>> = {
  combinations: createCombinationOracle(fromBlocks(2)),
  pair: createSubsetOracle(2),
  locked: createLockedOracle(fromBlocks(4)),
  band: createCombinationOracle(fromBands(2)),
  subset: createSubsetOracle(3, 4),
  manyCombinations: (grid) => [
    ...createCombinationOracle(fromBlocks(6))(grid),
    ...createLockedOracle(fromBlocks(6))(grid),
  ],
  bandCombinations: createCombinationOracle(fromBands(3)),
  xWing: createFishOracle(2),
  fish: createFishOracle(3, 4),
  chain: strikeByChains,
  longBand: createCombinationOracle(fromBands(6)),
  bandLocked: createLockedOracle(fromBands(6)),
  required: strikeByRequiredValues,
  clash: createClashOracle(4),
  longClash: createClashOracle(6),
};
