// Turns a sentence of a puzzle's introduction or question into a card.
import { addCard, BLANK_CARD } from '../edit';
import type { StoryFact } from '../language/prose/draft';
import { removeFact } from '../language/prose/story-facts/find-facts';
import type { DeductionPuzzle } from '../model';
import { typeCardText } from './type-text';

/** Returns `puzzle` with `fact` as its last card, and removed from its texts and its `story` template. */
export function moveStoryFact(puzzle: DeductionPuzzle, fact: StoryFact): DeductionPuzzle {
  const { intro, question, story } = puzzle;
  return {
    ...addCard(puzzle, typeCardText(puzzle, fact.clueText, BLANK_CARD)),
    intro: removeFact(intro, fact),
    question: removeFact(question, fact),
    story: story && removeFact(story, fact),
  };
}
