import { findMinBy } from '../../core/lists';
import { listPictureSuggestions } from '../../text/picture-search';
import type { Category, DeductionPuzzle, Id } from './model';
import { mapPictures } from './pictures';

/** In a category with a lower share of matches, they are coincidences: Rose among first names. */
const MIN_MATCH_SHARE = 0.5;

const isSwatch = (picture: string): boolean => picture.endsWith('-circle');

/** Returns a distinct picture for each item that has none and is named like one. */
function suggestForCategory({ items }: Category): Map<Id, string> {
  const candidateLists = items.map(({ name, picture }) =>
    picture ? [picture] : listPictureSuggestions(name),
  );
  const matchedLists = candidateLists.filter((candidates) => candidates.length > 0);
  const suggestions = new Map<Id, string>();
  if (matchedLists.length < MIN_MATCH_SHARE * items.length) return suggestions;

  // `orange` is a color among colors, and otherwise a fruit.
  const prefersSwatches = matchedLists.every((candidates) => candidates.some(isSwatch));
  const usedPictures = new Set(items.map(({ picture }) => picture));
  for (const [index, { id }] of items.entries()) {
    const picture = findMinBy(
      candidateLists[index].filter((candidate) => !usedPictures.has(candidate)),
      (candidate) => Number(isSwatch(candidate) !== prefersSwatches),
    );
    if (!picture) continue;
    usedPictures.add(picture);
    suggestions.set(id, picture);
  }
  return suggestions;
}

/** Returns `puzzle` with pictures that suit its names, or `undefined` if there is none to add. */
export function suggestPictures(puzzle: DeductionPuzzle): DeductionPuzzle | undefined {
  const suggestions = new Map(
    puzzle.categories.flatMap((category) => [...suggestForCategory(category)]),
  );
  return suggestions.size > 0
    ? mapPictures(puzzle, ({ id, picture }) => picture ?? suggestions.get(id))
    : undefined;
}
