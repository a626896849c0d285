// Marks a conclusion that gives its subject the options that another individual has just been given.
import { getAuxiliary } from '../inflection';
import type { Clause } from './clause';
import type { ClauseGroup } from './clause-joiner';

/**
 * Returns `results` with “does too” if they repeat the options of `cause`, which is in the same
 * sentence, or with “as well” if they repeat those of `previous`, which ends the sentence before.
 */
export function markRepeatedOptions(
  results: readonly ClauseGroup[],
  cause: Clause | undefined,
  previous: Clause | undefined,
): readonly ClauseGroup[] {
  const [result, ...otherResults] = results.flat();
  const { row, subject, predicate } = result;
  if (otherResults.length > 0 || !subject || row?.negated !== false || row.options.length < 2)
    return results;
  const isRepeated = (clause: Clause | undefined): boolean =>
    clause?.predicate === predicate && clause.subject !== subject;
  if (isRepeated(cause)) return [[{ ...result, predicate: `${getAuxiliary(predicate)} too` }]];
  return isRepeated(previous) ? [[{ ...result, predicate: `${predicate} as well` }]] : results;
}
