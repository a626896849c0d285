import { mapPacked } from '../../../../core/lists';
import { getRangeMask, VALUE_COUNT, type Mask } from '../../masks';
import type { CandidateGrid } from '../candidate-grid';
import type { Elimination, Inference, InferenceFilter, Equation } from '../step';
import { getPremises } from '../equations';
import { AssignmentEnumerator } from '../../assignment-enumerator';

/** The maximum number of combinations in one step. An equation of two cells has no limit. */
const MAX_LISTED_COMBINATIONS = 6;

/** Up to this many cells, one enumeration gives both the combinations and the eliminations. */
const MAX_PERMUTED_CELLS = 4;

/** A prime for each value, so that a product identifies a multiset of values. */
const ADDED_PRIMES = [1, 2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
const SUBTRACTED_PRIMES = [1, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89];

function listEliminations({ cells }: Equation, unsupportedMasks: readonly Mask[]): Elimination[] {
  const eliminations: Elimination[] = [];
  for (let i = 0; i < cells.length; i++)
    if (unsupportedMasks[i] !== 0)
      eliminations.push({ cell: cells[i], values: unsupportedMasks[i] });
  return eliminations;
}

/** Sorts in place, by insertion, the first `addedCount` of `values`, and separately the rest. */
function sortTerms(values: number[], addedCount: number): number[] {
  for (let end = 1; end < values.length; end++) {
    const start = end < addedCount ? 0 : addedCount;
    const value = values[end];
    let index = end;
    for (; index > start && values[index - 1] > value; index--) values[index] = values[index - 1];
    values[index] = value;
  }
  return values;
}

/**
 * Eliminates the candidates that no combination uses, if the combinations are few enough to list.
 * The added values and the subtracted values of a combination are each unordered.
 */
export function eliminateByCombinations(
  grid: CandidateGrid,
  equation: Equation,
): Inference | undefined {
  const { addedCount, cells } = equation;
  const enumerator = new AssignmentEnumerator(grid, equation);
  // A combination of many cells has too many permutations to enumerate for no elimination.
  if (cells.length > MAX_PERMUTED_CELLS && !enumerator.findUnsupported().some(Boolean))
    return undefined;

  const unsupportedMasks = enumerator.candidates.slice();
  const keys: number[] = [];
  const assignments: number[][] = [];
  const hasNoInference = enumerator.findAssignment((values) => {
    let key = 1;
    let unsupportedValues = 0;
    for (let i = 0; i < values.length; i++) {
      key *= (i < addedCount ? ADDED_PRIMES : SUBTRACTED_PRIMES)[values[i]];
      unsupportedMasks[i] &= ~(1 << values[i]);
      unsupportedValues |= unsupportedMasks[i];
    }
    if (unsupportedValues === 0) return true;
    if (keys.includes(key)) return false;
    keys.push(key);
    assignments.push(values.slice());
    return assignments.length > MAX_LISTED_COMBINATIONS && cells.length > 2;
  });
  if (hasNoInference) return undefined;
  const eliminations = listEliminations(equation, unsupportedMasks);
  if (eliminations.length === 0) return undefined;
  const combinations = mapPacked(assignments, (values) => sortTerms(values, addedCount));
  return {
    reason: { type: 'listed', equation, combinations },
    premises: getPremises(equation),
    eliminations,
  };
}

/** Fills the only empty cell of a band equation. */
export function findBandRemainder(
  { candidates }: CandidateGrid,
  equation: Equation,
): Inference | undefined {
  const {
    cells: [cell],
    target: value,
  } = equation;
  if (!(candidates[cell] & getRangeMask(value, value))) return undefined;
  return {
    reason: { type: 'leftOver', equation },
    premises: getPremises(equation).slice(1),
    entry: { cell, value },
  };
}

/** Offers an inference for each cell in `unsupportedMasks`, the largest elimination first. */
export function findCellElimination(
  equation: Equation,
  unsupportedMasks: readonly Mask[],
  getArgument: () => Pick<Inference, 'reason' | 'premises'>,
  accept: InferenceFilter,
): Inference | undefined {
  if (!unsupportedMasks.some(Boolean)) return undefined;
  const argument = getArgument();
  return listEliminations(equation, unsupportedMasks)
    .sort((a, b) => VALUE_COUNT[b.values] - VALUE_COUNT[a.values])
    .map((elimination) => ({ ...argument, eliminations: [elimination] }))
    .find(accept);
}

/** Eliminates the candidates of one cell that no assignment of `equation` supports. */
export const eliminateUnsupported = (
  grid: CandidateGrid,
  equation: Equation,
  accept: InferenceFilter,
): Inference | undefined =>
  findCellElimination(
    equation,
    new AssignmentEnumerator(grid, equation).findUnsupported(),
    () => ({ reason: { type: 'tried', equation }, premises: getPremises(equation) }),
    accept,
  );
