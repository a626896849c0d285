// The sentences that state a claim, and that say what a false one breaks.
import type { Task } from '../../../core/task';
import { OPERATOR_SIGNS } from '../clue';
import type { BlockMessages } from '../messages';
import type { Cell } from '../model';
import type { CandidateGrid } from '../reasoning/candidate-grid';
import { findRefutation } from '../reasoning/case-split';
import { formatConflict, narrateSteps } from '../reasoning/narrate';
import { PhraseFormatter } from '../reasoning/phrase-formatter';
import { replaySteps } from '../reasoning/replay';
import { RULES, toStep, type CellAssignment } from '../reasoning/step';
import { findSimplestProof, negateClaim, type Claim } from './claims';

/** A longer refutation is replaced by one rule, or else given as its step count and conflict. */
const MAX_NARRATED_STEPS = 2;

export const getClaimCells = (claim: Claim, { blocks }: CandidateGrid): readonly Cell[] =>
  claim.type === 'operator' ? blocks[claim.block].cells : [claim.cell];

/** Returns `claim` as a clause. */
export function formatClaim(claim: Claim, grid: CandidateGrid, messages: BlockMessages): string {
  const { blockSteps, blockDrills } = messages;
  const formatter = new PhraseFormatter(grid, blockSteps);
  const cellName = formatter.formatCell(getClaimCells(claim, grid)[0]);
  return claim.type === 'operator'
    ? blockDrills.claims.operator(cellName, OPERATOR_SIGNS[claim.operator])
    : blockDrills.claims[claim.type](cellName, claim.value);
}

/** Returns why the board as it stands excludes `value` from `cell`, if it does. */
function describeExclusion(
  { cell, value }: CellAssignment,
  grid: CandidateGrid,
  { blockSteps, blockDrills }: BlockMessages,
): string | undefined {
  const { lines, values, candidates } = grid;
  const formatter = new PhraseFormatter(grid, blockSteps);
  if (values[cell] > 0) return blockDrills.alreadyHas(formatter.formatCell(cell), values[cell]);
  if (candidates[cell] & (1 << value)) return undefined;
  const line = grid
    .getCellLines(cell)
    .find((cellLine) => lines[cellLine].some((otherCell) => values[otherCell] === value));
  return line === undefined
    ? blockDrills.noCandidate(formatter.formatCell(cell), value)
    : blockDrills.alreadyHas(formatter.formatLines(line), value);
}

function assumeClaim(claim: Claim, grid: CandidateGrid): CandidateGrid {
  const hypothesisGrid = grid.copy();
  if (claim.type === 'operator') hypothesisGrid.apply({ deducedOperator: claim });
  else if (claim.type === 'value') hypothesisGrid.apply({ entry: claim });
  else hypothesisGrid.apply({ eliminations: [{ cell: claim.cell, values: 1 << claim.value }] });
  return hypothesisGrid;
}

/** Returns how one rule, which is not an expert's, proves the opposite of `claim`, if one does. */
function* describeDisproof(
  claim: Claim,
  grid: CandidateGrid,
  { blockSteps }: BlockMessages,
): Task<string[] | undefined> {
  const oppositeClaim = negateClaim(claim);
  const result = oppositeClaim && (yield* findSimplestProof(grid, oppositeClaim));
  if (!result || RULES[result.rule].grade === 'expert') return undefined;
  return result.proof.map(
    (inference) =>
      narrateSteps(grid.puzzle, [toStep(inference, result.rule)], blockSteps, grid)[0].text,
  );
}

/** Returns the sentences that say what `claim`, which is false, breaks in `grid`. */
export function* describeRefutation(
  claim: Claim,
  grid: CandidateGrid,
  messages: BlockMessages,
): Task<string[]> {
  const { blockSteps, blockDrills } = messages;
  const exclusionText = claim.type === 'value' && describeExclusion(claim, grid, messages);
  if (exclusionText) return [exclusionText];

  const hypothesisGrid = assumeClaim(claim, grid);
  const refutation = findRefutation(hypothesisGrid);
  const isShort = refutation !== undefined && refutation.steps.length <= MAX_NARRATED_STEPS;
  const disproof = isShort ? undefined : yield* describeDisproof(claim, grid, messages);
  if (disproof) return disproof;

  const supposition = blockDrills.suppose(formatClaim(claim, grid, messages));
  if (!refutation) return [supposition, blockDrills.noCompletion];
  const { steps, conflict } = refutation;
  const finalGrid = replaySteps(hypothesisGrid, steps)[steps.length];
  const conflictText = formatConflict(conflict, finalGrid, blockSteps);
  if (!isShort) return [supposition, blockDrills.laterConflict(steps.length, conflictText)];
  const narrations = narrateSteps(grid.puzzle, steps, blockSteps, hypothesisGrid);
  return [supposition, ...narrations.map(({ text }) => text), blockDrills.conflict(conflictText)];
}
