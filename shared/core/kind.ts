import type { ParseResult } from './parse-error';
import type { Verdict } from './verdict';

/** The text format of a kind. Parsing the output of `print` returns an equal puzzle. */
export interface Format<Puzzle extends { readonly title: string }> {
  readonly extension: string;
  parse(text: string): ParseResult<Puzzle>;
  print(puzzle: Puzzle): string;
}

/** The result of counting solutions up to a limit. */
export interface SolutionCount<Solution> {
  readonly verdict: Verdict;
  readonly count: number;
  /** The first solutions found, which may be fewer than `count`. */
  readonly solutions: readonly Solution[];
}

/** Returns the result of a search that found `count` solutions, and reports at most `limit`. */
export function toSolutionCount<Solution>(
  count: number,
  limit: number,
  solutions: readonly Solution[],
): SolutionCount<Solution> {
  const verdict = count === 0 ? 'none' : count === 1 ? 'unique' : 'multiple';
  return { verdict, count: Math.min(count, limit), solutions };
}

/**
 * Counts the solutions of `enumeration` up to `limit`, and returns the first `maxRetained`. It
 * searches for a second solution even if `limit` is 1, so the verdict is exact.
 */
export function* countSolutions<Solution>(
  enumeration: Iterable<Solution | undefined>,
  limit: number,
  maxRetained = 2,
): Generator<undefined, SolutionCount<Solution>, undefined> {
  const solutions: Solution[] = [];
  let count = 0;
  for (const solution of enumeration) {
    if (solution !== undefined) {
      count++;
      if (count <= maxRetained) solutions.push(solution);
      if (count >= Math.max(limit, 2)) break;
    }
    yield;
  }
  return toSolutionCount(count, limit, solutions);
}

/** A range of one line of a puzzle's text, for syntax highlighting. */
export interface HighlightSpan {
  readonly from: number;
  readonly to: number;
  readonly role: 'keyword' | 'number' | 'text' | 'comment';
}

/** Replaces the characters of a text from offset `from` up to `to`. */
export interface TextChange {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

/** Returns the changes that `text` needs, given the puzzle `previous` of the last valid text. */
export type TextAmender<Puzzle> = (previous: Puzzle, text: string) => TextChange[];
