// Describes what the clue parser makes of a text, for tests that are tables of sentences.
import { unwrap } from '../../shared/core/result';
import { deductionFormat } from '../../shared/kinds/deduction/format';
import { StatementPrinter } from '../../shared/kinds/deduction/format/statement-printer';
import { ClueParser } from '../../shared/kinds/deduction/language/parser/clue-parser';

/**
 * Returns a function that describes a clue for the `.logic` text `declarations`: by its claims,
 * with ` | ` between readings, or by its unread words in brackets. Quotation marks are removed.
 */
export function createClueDescriber(declarations: string): (text: string) => string {
  const puzzle = unwrap(deductionFormat.parse(declarations));
  const parser = new ClueParser(puzzle);
  const printer = new StatementPrinter(puzzle);
  return (text) => {
    const result = parser.parse(text);
    if (!result.ok)
      return result.error.spans.map(({ start, end }) => `[${text.slice(start, end)}]`).join(' ');
    return result.value
      .map(({ claims }) => claims.map((claim) => printer.printClaim(claim)).join('; '))
      .join(' | ')
      .replaceAll('"', '');
  };
}

/** Returns the rows of `table`, in which each line is a clue, ` => ` and its description. */
export const parseClueTable = (table: string): string[][] =>
  table
    .trim()
    .split('\n')
    .map((line) => line.trim().split(' => '));
