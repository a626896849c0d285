// Finds the items that a story singles out, and so may ask about.
import type { DeductionPuzzle, Item } from '../model';
import { hasPlaceholder } from '../story/placeholders';
import { findSoughtItem } from '../story/reveal';
import { findOccurrences } from './name-occurrences';

const SENTENCE_BOUNDARY = /(?<=[.!?]\s|[。！？])/;

/** Returns each of `items` that a sentence of `text` names alone, and so not in a list or a range. */
export function findNamedItems(text: string, items: readonly Item[]): Item[] {
  const names = items.map(({ name }) => name);
  const namedItems = text.split(SENTENCE_BOUNDARY).flatMap((sentence) => {
    const matches = items.filter(({ name }) =>
      findOccurrences(sentence, name, names).some(({ isExact }) => isExact),
    );
    return matches.length === 1 ? matches : [];
  });
  return [...new Set(namedItems)];
}

/** Returns the items that the question names, and the introduction too if it has evidence. */
const findEvidenceItems = (
  { story = '', intro, question }: DeductionPuzzle,
  items: readonly Item[],
): Item[] => findNamedItems(hasPlaceholder(story, '') ? `${intro}. ${question}` : question, items);

/**
 * Returns `after` with another `sought` if the edit from `before` has retyped the evidence or the
 * question to name one other item of the same category in place of the sought one.
 */
export function updateSoughtItem(before: DeductionPuzzle, after: DeductionPuzzle): DeductionPuzzle {
  if (after.intro === before.intro && after.question === before.question) return after;
  const soughtItem = findSoughtItem(after);
  if (!soughtItem || soughtItem.name !== findSoughtItem(before)?.name) return after;
  const { items } = after.categories[soughtItem.categoryIndex];
  const [previousItems, namedItems] = [before, after].map((puzzle) =>
    findEvidenceItems(puzzle, items),
  );
  const isUnchanged = previousItems.length === 1 && previousItems[0] === namedItems[0];
  const isStillNamed = findNamedItems(after.intro, items).some(({ id }) => id === soughtItem.id);
  return namedItems.length !== 1 || isUnchanged || isStillNamed
    ? after
    : { ...after, sought: namedItems[0].id };
}
