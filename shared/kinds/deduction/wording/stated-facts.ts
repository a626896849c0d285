// The sentences of a puzzle's introduction or question that constrain its solution. It imports no
// solver, so forms can use it.
import { finish, type Task } from '../../../core/task';
import type { StoryFact } from '../language/prose/draft';
import { findPossibleFacts, removeFact } from '../language/prose/story-facts/find-facts';
import type { DeductionPuzzle } from '../model';
import { getCardReader } from './card-reader';

/** Returns the sentences that contradict the grid, or that relate a named individual to an item. */
export function* findStatedFacts(puzzle: DeductionPuzzle): Task<StoryFact[]> {
  const reader = getCardReader(puzzle);
  const possibleFacts = yield* findPossibleFacts(puzzle, {
    parse: (text) => reader.read(text),
    findMentions: (text) => reader.findMentions(text),
  });
  const nameIds = new Set(puzzle.categories[0].items.map(({ id }) => id));
  // A story's evidence, such as “The winner is 6 years old”, names nobody.
  const hasName = (text: string): boolean =>
    reader.findMentions(text).some(({ id }) => nameIds.has(id));
  return possibleFacts.filter(
    ({ clueText, evidence }) =>
      evidence === 'rule' || (evidence === 'relation' && hasName(clueText)),
  );
}

/** Returns `puzzle` without the sentences of its story that another solution could contradict. */
export function removeStatedFacts(puzzle: DeductionPuzzle): DeductionPuzzle {
  const facts = finish(findStatedFacts(puzzle)).filter(({ evidence }) => evidence === 'relation');
  return {
    ...puzzle,
    intro: facts.reduce(removeFact, puzzle.intro),
    story: puzzle.story && facts.reduce(removeFact, puzzle.story),
  };
}
