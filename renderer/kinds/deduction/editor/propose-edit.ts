import { groupBy } from '#shared/core/lists';
import { START_LOCATION, type ParseResult } from '#shared/core/parse-error';
import { err } from '#shared/core/result';
import { deductionFormat } from '#shared/kinds/deduction/format';
import type { DeductionPuzzle } from '#shared/kinds/deduction/model';
import { parsePuzzleText } from '#shared/kinds/parse-text';
import { normalizeIdentifier } from '#shared/text/names';

/** Applies an edit if `edited` still parses. Returns the result of that parse. */
export type ProposeEdit = (edited: DeductionPuzzle, field?: string) => ParseResult<DeductionPuzzle>;

/** Returns a name that two items of one category have. The parser would read them as one repeated item. */
const findDuplicateName = ({ categories }: DeductionPuzzle): string | undefined =>
  categories
    .flatMap(({ items }) => [...groupBy(items, ({ name }) => normalizeIdentifier(name)).values()])
    .find((homonyms) => homonyms.length > 1)?.[0].name;

/**
 * Wraps `edit` with validation by a print–parse round trip, since the parser checks every
 * invariant.
 */
export function createProposeEdit(
  edit: (puzzle: DeductionPuzzle, field?: string) => void,
): ProposeEdit {
  return (edited, field) => {
    const duplicateName = findDuplicateName(edited);
    if (duplicateName)
      return err({ code: 'repeatedName', details: [duplicateName], ...START_LOCATION });
    const parseResult = parsePuzzleText('deduction', deductionFormat.print(edited));
    if (parseResult.ok) edit(edited, field);
    return parseResult;
  };
}
