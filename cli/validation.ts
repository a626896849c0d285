import type { UnplayableReason } from '#shared/core/explanation';
import type { Task } from '#shared/core/task';
import { CATALOGS } from '#shared/messages/catalogs';
import type { ValidationChunk } from '#shared/print/validate-puzzles';
import type { PuzzleValidation } from '#shared/print/validation';
import { FALSE_WORDING_MESSAGE } from './errors';

/**
 * Collects the validations of `puzzleCount` puzzles from `chunks`. Once all have started, the slow
 * ones get `timeoutSeconds` each, and then keep the verdict `slow`.
 */
export function* collectValidations(
  chunks: Task<undefined, ValidationChunk>,
  puzzleCount: number,
  timeoutSeconds: number,
): Task<PuzzleValidation[]> {
  const validations: PuzzleValidation[] = [];
  let deadline = Infinity;
  for (const chunk of chunks) {
    for (const [index, validation] of chunk?.validations ?? []) validations[index] = validation;
    if (deadline === Infinity && validations.length === puzzleCount) {
      const slowCount = validations.filter(({ verdict }) => verdict === 'slow').length;
      deadline = performance.now() + slowCount * timeoutSeconds * 1000;
    }
    if (performance.now() > deadline) break;
    yield;
  }
  return validations;
}

/** Returns the message that says why a puzzle with `validation` cannot be played. */
export function describeUnplayable(
  verdict: 'mistake' | 'trivial' | UnplayableReason,
  { hasFalseWording }: PuzzleValidation,
): string {
  if (verdict === 'mistake' || verdict === 'trivial')
    return `${CATALOGS.en.book.verdicts[verdict]}.`;
  return hasFalseWording ? FALSE_WORDING_MESSAGE : CATALOGS.en.reasoning.unexplained[verdict];
}
