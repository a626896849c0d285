// Naked subsets, hidden subsets and fish are all Hall sets: k distinct variables whose domains have
// a union of size k use all of that union.
import { mapPacked } from '../../../../core/lists';
import { VALUE_COUNT, listValues, type Mask } from '../../masks';
import type { Cell } from '../../model';
import type { CandidateGrid } from '../candidate-grid';
import type { Inference, InferenceFilter, Line } from '../step';

/** Variables and domain elements are both numbered from 1, so that either can represent values. */
interface HallSet {
  readonly variables: Mask;
  readonly domainUnion: Mask;
}

/**
 * Offers `createInference` of each Hall set of `setSize` variables whose union intersects another
 * variable's domain.
 */
function findHallSet(
  domains: readonly Mask[],
  setSize: number,
  createInference: (hallSet: HallSet) => Inference,
  accept: InferenceFilter,
): Inference | undefined {
  const extendSet = (
    startIndex: number,
    variables: Mask,
    domainUnion: Mask,
  ): Inference | undefined => {
    if (VALUE_COUNT[variables] === setSize) {
      const canEliminate = domains.some(
        (domain, i) => domain & domainUnion && !(variables & (2 << i)),
      );
      if (!canEliminate || VALUE_COUNT[domainUnion] !== setSize) return undefined;
      const inference = createInference({ variables, domainUnion });
      return accept(inference) ? inference : undefined;
    }
    for (let i = startIndex; i < domains.length; i++) {
      if (VALUE_COUNT[domains[i]] < 2 || VALUE_COUNT[domainUnion | domains[i]] > setSize) continue;
      const inference = extendSet(i + 1, variables | (2 << i), domainUnion | domains[i]);
      if (inference) return inference;
    }
    return undefined;
  };
  return extendSet(0, 0, 0);
}

/** Returns the mask of the 1-based positions in `line` at which `value` is a candidate. */
function getValuePositions({ lines, candidates }: CandidateGrid, line: Line, value: number): Mask {
  const cells = lines[line];
  let positions = 0;
  for (let i = 0; i < cells.length; i++)
    positions |= ((candidates[cells[i]] >> value) & 1) << (i + 1);
  return positions;
}

const selectCells = (cells: readonly Cell[], positions: Mask): Cell[] =>
  cells.filter((_, i) => positions & (2 << i));

function findNakedSubset(
  grid: CandidateGrid,
  line: Line,
  setSize: number,
  accept: InferenceFilter,
): Inference | undefined {
  const lineCells = grid.lines[line];
  const createInference = ({ variables, domainUnion: values }: HallSet): Inference => {
    const cells = selectCells(lineCells, variables);
    const eliminations = grid.createEliminations(selectCells(lineCells, ~variables), values);
    return { reason: { type: 'naked', line, cells, values }, premises: cells, eliminations };
  };
  const domains = mapPacked(lineCells, (cell) => grid.candidates[cell]);
  return findHallSet(domains, setSize, createInference, accept);
}

function findHiddenSubset(
  grid: CandidateGrid,
  line: Line,
  setSize: number,
  accept: InferenceFilter,
): Inference | undefined {
  const lineCells = grid.lines[line];
  const createInference = ({ variables: values, domainUnion }: HallSet): Inference => {
    const cells = selectCells(lineCells, domainUnion);
    return {
      reason: { type: 'hidden', line, cells, values },
      premises: selectCells(lineCells, ~domainUnion),
      premiseValues: values,
      eliminations: grid.createEliminations(cells, ~values),
    };
  };
  const domains = mapPacked(lineCells, (_, i) => getValuePositions(grid, line, i + 1));
  return findHallSet(domains, setSize, createInference, accept);
}

/** Finds a naked or hidden subset of `setSize` cells in `line`. */
export function findSubset(
  grid: CandidateGrid,
  line: Line,
  setSize: number,
  accept: InferenceFilter,
): Inference | undefined {
  // A larger subset has a smaller complement of the other type, with the same eliminations.
  let emptyCount = 0;
  for (const cell of grid.lines[line]) if (grid.values[cell] === 0) emptyCount++;
  if (2 * setSize > emptyCount) return undefined;
  return (
    findNakedSubset(grid, line, setSize, accept) ?? findHiddenSubset(grid, line, setSize, accept)
  );
}

/** @param firstLine The first row or the first column, whichever the base lines are parallel to. */
function createFishInference(
  grid: CandidateGrid,
  value: number,
  firstLine: Line,
  { variables, domainUnion }: HallSet,
): Inference {
  const { size, lines } = grid;
  const baseLines = listValues(variables).map((position) => firstLine + position - 1);
  const coverLines = listValues(domainUnion).map((position) => size - firstLine + position - 1);
  const otherCells = coverLines.flatMap((line) => selectCells(lines[line], ~variables));
  return {
    reason: { type: 'fish', baseLines, coverLines },
    premises: baseLines.flatMap((line) => selectCells(lines[line], ~domainUnion)),
    premiseValues: 1 << value,
    eliminations: grid.createEliminations(otherCells, 1 << value),
  };
}

/** Finds `setSize` base lines in which a value is confined to `setSize` cover lines. */
export function findFish(
  grid: CandidateGrid,
  setSize: number,
  accept: InferenceFilter,
): Inference | undefined {
  const { size, lines, valueCounts } = grid;
  for (let value = 1; value <= size; value++) {
    if (2 * setSize > size - valueCounts[value]) continue;
    for (const firstLine of [0, size]) {
      const inference = findHallSet(
        mapPacked(lines[0], (i) => getValuePositions(grid, firstLine + i, value)),
        setSize,
        (hallSet) => createFishInference(grid, value, firstLine, hallSet),
        accept,
      );
      if (inference) return inference;
    }
  }
  return undefined;
}
