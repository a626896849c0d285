// The check of a puzzle's statements against its words. It is a job apart from `checkDeduction`, so
// that typing words that change no statement leaves the verdict standing.
import type { Task } from '../../../core/task';
import type { DeductionReport } from '../check';
import type { StoryFact } from '../language/prose/draft';
import type { DeductionPuzzle } from '../model';
import { findMismatches } from './mismatch';
import { findStoryFacts } from './story-facts';

interface WordingFindings {
  /** The indices of the cards whose text is read as other statements than their own. */
  readonly mismatches: readonly number[];
  /** They are advice only, and never keep a puzzle from its readers. */
  readonly storyFacts: readonly StoryFact[];
}

export type WordingReport = DeductionReport & Partial<WordingFindings>;

export function* checkWording(puzzle: DeductionPuzzle): Task<WordingFindings> {
  const mismatches = (yield* findMismatches(puzzle)).map(({ card }) => card);
  return { mismatches, storyFacts: yield* findStoryFacts(puzzle) };
}

/** Whether a card that readers would get says something other than its statements. */
export function* hasMismatchedCard(puzzle: DeductionPuzzle): Task<boolean> {
  const cards = puzzle.cards.filter(({ enabled }) => enabled);
  return (yield* findMismatches({ ...puzzle, cards })).length > 0;
}
