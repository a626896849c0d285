import { mapResult, type Result } from '../../../../core/result';
import type { Task } from '../../../../core/task';
import { StatementPrinter } from '../../format/statement-printer';
import type { Declarations } from '../../model';
import { ClueParser } from '../parser/clue-parser';
import type { UnreadClue } from '../parser/reading';
import type { KeyedReading } from './draft';

export type ParsedClue = Result<readonly KeyedReading[], UnreadClue>;

export const getReadings = (clue: ParsedClue): readonly KeyedReading[] =>
  clue.ok ? clue.value : [];

/** Parses each of `texts`, and pauses after each. */
export function* parseClues(
  declarations: Declarations,
  texts: readonly string[],
): Task<ParsedClue[]> {
  const parser = new ClueParser(declarations);
  const printer = new StatementPrinter(declarations);
  const clues: ParsedClue[] = [];
  for (const text of texts) {
    clues.push(
      mapResult(parser.parse(text), (readings) =>
        readings.map((reading) => ({
          ...reading,
          key: reading.claims.map((claim) => printer.printClaim(claim)).join('\n'),
        })),
      ),
    );
    yield;
  }
  return clues;
}
