// The check before a book is exported.
import type { UnplayableReason } from '../core/explanation';
import type { SourceText } from '../project/puzzle-source';
import type { Outline, OutlineEntry } from './outline';

type ProblemDetails =
  | { readonly type: 'broken'; readonly verdict: 'mistake' | 'trivial' | UnplayableReason }
  | { readonly type: 'unchecked' }
  | { readonly type: 'repeat'; readonly originalIndex: number }
  | { readonly type: 'unconfirmed'; readonly cards: readonly number[] }
  | { readonly type: 'diagonal'; readonly repairedText: string };

export type BookProblem<Source extends SourceText = SourceText> = ProblemDetails & {
  /** Unique among the problems of a book. */
  readonly id: string;
  readonly entry: OutlineEntry<Source>;
};

function listEntryProblems({ validation, originalIndex }: OutlineEntry): ProblemDetails[] {
  const { verdict, unconfirmedCards: cards = [], textOffDiagonal } = validation;
  if (verdict === 'queued') return [];
  if (verdict === 'slow') return [{ type: 'unchecked' }];
  if (originalIndex !== undefined) return [{ type: 'repeat', originalIndex }];
  const problems: ProblemDetails[] = [];
  if (verdict !== 'playable') problems.push({ type: 'broken', verdict });
  if (cards.length > 0) problems.push({ type: 'unconfirmed', cards });
  if (textOffDiagonal) problems.push({ type: 'diagonal', repairedText: textOffDiagonal });
  return problems;
}

/** Returns the problems of every puzzle whose validation has started, in the project's order. */
export const listProblems = <Source extends SourceText>({
  entries,
}: Outline<Source>): BookProblem<Source>[] =>
  entries.flatMap((entry) =>
    listEntryProblems(entry).map((details) => ({
      ...details,
      id: `${entry.index} ${details.type}`,
      entry,
    })),
  );
