// Registers a table of clues as a test suite.
import { describe, expect, test } from 'vitest';
import { createClueDescriber, parseClueTable } from './clues';

/** Registers one test for each row of `table`, whose clues are read against the `.logic` text `declarations`. */
export function describeClueTable(title: string, declarations: string, table: string): void {
  describe(title, () => {
    const describeClue = createClueDescriber(declarations);
    test.each(parseClueTable(table))('%s', (text, expected) => {
      expect(describeClue(text)).toBe(expected);
    });
  });
}
