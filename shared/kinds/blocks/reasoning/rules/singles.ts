import { isSingleton, getMinValue, listValues } from '../../masks';
import type { CandidateGrid } from '../candidate-grid';
import type { Inference, InferenceFilter, Line } from '../step';

/** Finds an empty cell of `line` with one candidate. */
export function findNakedSingle(
  { lines, values, candidates }: CandidateGrid,
  line: Line,
  accept: InferenceFilter,
): Inference | undefined {
  for (const cell of lines[line]) {
    if (values[cell] > 0 || !isSingleton(candidates[cell])) continue;
    const entry = { cell, value: getMinValue(candidates[cell]) };
    const inference = { reason: { type: 'lastCandidate' } as const, premises: [cell], entry };
    if (accept(inference)) return inference;
  }
  return undefined;
}

/** Finds a value that is a candidate in only one cell of `line`. */
export function findHiddenSingle(
  { lines, values, candidates }: CandidateGrid,
  line: Line,
  accept: InferenceFilter,
): Inference | undefined {
  let seenOnce = 0;
  let seenTwice = 0;
  for (const cell of lines[line]) {
    if (values[cell] > 0) continue;
    seenTwice |= seenOnce & candidates[cell];
    seenOnce |= candidates[cell];
  }
  if (seenOnce === seenTwice) return undefined;
  for (const value of listValues(seenOnce & ~seenTwice)) {
    const premiseValues = 1 << value;
    const [cell] = lines[line].filter((lineCell) => candidates[lineCell] & premiseValues);
    const premises = lines[line].filter((lineCell) => lineCell !== cell);
    const reason = { type: 'onlyPlace', line } as const;
    const inference = { reason, premises, premiseValues, entry: { cell, value } };
    if (accept(inference)) return inference;
  }
  return undefined;
}
