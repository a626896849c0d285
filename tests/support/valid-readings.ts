import { expect } from 'vitest';
import { deductionFormat } from '#shared/kinds/deduction/format';
import { ClueParser } from '#shared/kinds/deduction/language/parser/clue-parser';

/** Checks that each of `texts` has readings that print validly, or spans within it. Counts the former. */
export function countValidReadings(puzzle, texts) {
  const parser = new ClueParser(puzzle);
  let readCount = 0;
  for (const text of texts) {
    const result = parser.parse(text);
    if (result.ok) {
      readCount++;
      const cards = result.value.map(({ claims }) => ({ text: '', enabled: true, claims }));
      expect(deductionFormat.parse(deductionFormat.print({ ...puzzle, cards })).ok, text).toBe(
        true,
      );
    } else {
      for (const { start, end } of result.error.spans)
        expect(start >= 0 && start <= end && end <= text.length, text).toBe(true);
    }
  }
  return readCount;
}
