// Finds the facts that readers get from a puzzle's introduction or question, and that its verdict
// does not count.
import type { Task } from '../../../core/task';
import { listCandidates } from '../language/parser/reading';
import type { StoryFact } from '../language/prose/draft';
import type { DeductionPuzzle } from '../model';
import { ClaimSolver } from '../solver/claim-solver';
import { getCardReader } from './card-reader';
import { impliesStatedClaims } from './mismatch';
import { findStatedFacts } from './stated-facts';
import { getAuthorText } from './status';

/** Whether the enabled cards of `puzzle` imply each reading of `text`. */
function* isImpliedByCards(puzzle: DeductionPuzzle, text: string): Task<boolean> {
  const solver = new ClaimSolver(puzzle);
  const premises = solver.getClaims(solver.cards);
  for (const { claims } of listCandidates(getCardReader(puzzle).read(text)))
    if (!(yield* impliesStatedClaims(solver, premises, claims))) return false;
  return true;
}

/**
 * Returns the sentences that read as clues which the cards do not imply, or that contradict the grid.
 * Unfinished puzzles have several solutions, so here that is no evidence against other sentences.
 */
export function* findStoryFacts(puzzle: DeductionPuzzle): Task<StoryFact[]> {
  const facts: StoryFact[] = [];
  for (const fact of yield* findStatedFacts(puzzle)) {
    const { clueText, evidence } = fact;
    if (puzzle.cards.some((card) => card.enabled && getAuthorText(card) === clueText)) continue;
    if (evidence === 'rule' || !(yield* isImpliedByCards(puzzle, clueText))) facts.push(fact);
  }
  return facts;
}
