// What a drill's answer asserts, and which inferences prove it.
import type { Task } from '../../../core/task';
import { satisfiesClue } from '../clue';
import { listValues } from '../masks';
import type { BlockPuzzle, Square } from '../model';
import type { BlockPosition } from '../play';
import type { CandidateGrid } from '../reasoning/candidate-grid';
import { listInferences } from '../reasoning/matchers';
import {
  RULE_NAMES,
  type CellAssignment,
  type DeducedOperator,
  type Inference,
  type Reason,
  type Rule,
} from '../reasoning/step';

/** A `value` says that a cell has a value, and a `strike` that it has not. */
export type Claim =
  | ({ readonly type: 'value' | 'strike' } & CellAssignment)
  | ({ readonly type: 'operator' } & DeducedOperator);

/** Returns what `answer` asserts beyond `start`. Erasing a value or adding a mark asserts nothing. */
export function listClaims(
  puzzle: BlockPuzzle,
  start: BlockPosition,
  answer: BlockPosition,
): Claim[] {
  const cellClaims = answer.values.flatMap((value, cell): Claim[] => {
    if (value > 0) return value === start.values[cell] ? [] : [{ type: 'value', cell, value }];
    const struckValues = listValues(start.pencilMarks[cell] & ~answer.pencilMarks[cell]);
    return struckValues.map((struckValue) => ({ type: 'strike', cell, value: struckValue }));
  });
  const operatorClaims = puzzle.blocks.flatMap((_, block): Claim[] => {
    const operator = answer.notedOperators[block];
    const isNew = operator !== undefined && operator !== start.notedOperators[block];
    return isNew ? [{ type: 'operator', block, operator }] : [];
  });
  return [...cellClaims, ...operatorClaims];
}

/** Returns `undefined` for an operator, whose negation is no claim. */
export const negateClaim = (claim: Claim): Claim | undefined =>
  claim.type === 'operator'
    ? undefined
    : { ...claim, type: claim.type === 'value' ? 'strike' : 'value' };

export function isTrueClaim(claim: Claim, { blocks }: BlockPuzzle, solution: Square): boolean {
  if (claim.type !== 'operator')
    return (solution[claim.cell] === claim.value) === (claim.type === 'value');
  const { cells, clue } = blocks[claim.block];
  return satisfiesClue(clue && { ...clue, operator: claim.operator }, cells, solution);
}

const eliminatesCandidate = (
  { eliminations }: Inference,
  { cell, value }: CellAssignment,
): boolean =>
  (eliminations ?? []).some(
    (elimination) => elimination.cell === cell && elimination.values & (1 << value),
  );

/** Whether `inference` concludes `claim`. An entry also strikes what it excludes. */
function concludesClaim(grid: CandidateGrid, inference: Inference, claim: Claim): boolean {
  const { entry, deducedOperator } = inference;
  if (claim.type === 'operator')
    return deducedOperator?.block === claim.block && deducedOperator.operator === claim.operator;
  if (claim.type === 'value') return entry?.cell === claim.cell && entry.value === claim.value;
  if (!entry) return eliminatesCandidate(inference, claim);
  return entry.cell === claim.cell
    ? entry.value !== claim.value
    : entry.value === claim.value && grid.geometry.hasCommonLine(entry.cell, claim.cell);
}

/** Returns the strikes among `inferences` that leave `entry` a single, followed by that single. */
function findSingleProof(
  grid: CandidateGrid,
  inferences: readonly Inference[],
  entry: CellAssignment,
): Inference[] | undefined {
  const { cell, value } = entry;
  const otherValues = listValues(grid.candidates[cell] & ~(1 << value));
  const singles: [Reason, alternatives: CellAssignment[]][] = [
    [{ type: 'lastCandidate' }, otherValues.map((otherValue) => ({ cell, value: otherValue }))],
    ...grid
      .getCellLines(cell)
      .map((line): [Reason, CellAssignment[]] => [
        { type: 'onlyPlace', line },
        grid.lines[line]
          .filter((otherCell) => otherCell !== cell && grid.candidates[otherCell] & (1 << value))
          .map((otherCell) => ({ cell: otherCell, value })),
      ]),
  ];
  for (const [reason, alternatives] of singles) {
    const strikes = alternatives.map((alternative) =>
      inferences.find((inference) => eliminatesCandidate(inference, alternative)),
    );
    if (strikes.length > 0 && strikes.every((strike) => strike !== undefined))
      return [...new Set(strikes), { reason, premises: [cell], entry }];
  }
  return undefined;
}

/**
 * Returns the argument for `claim` from `inferences`, which are those of one rule in `grid`. A value
 * also follows if the rule strikes all of its alternatives.
 */
export function findProof(
  grid: CandidateGrid,
  inferences: readonly Inference[],
  claim: Claim,
): Inference[] | undefined {
  const inference = inferences.find((candidate) => concludesClaim(grid, candidate, claim));
  if (inference) return [inference];
  return claim.type === 'value' ? findSingleProof(grid, inferences, claim) : undefined;
}

/** Returns the simplest rule that proves `claim` in `grid` by itself, with its argument. */
export function* findSimplestProof(
  grid: CandidateGrid,
  claim: Claim,
): Task<{ rule: Rule; proof: Inference[] } | undefined> {
  for (const rule of RULE_NAMES) {
    yield;
    const proof = findProof(grid, listInferences(grid, rule), claim);
    if (proof) return { rule, proof };
  }
  return undefined;
}
