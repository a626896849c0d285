// A generated title states facts about its puzzle, such as its grade, that an edit can invalidate.
import { getFieldValue, setField } from './fields';
import type { Format } from '../core/kind';

/** A regular expression source for the grade names in stored titles, in every language. */
export const GRADE_PATTERN =
  '(?:Easy|Medium|Hard|Expert|Needs a guess|やさしい|ふつう|むずかしい|達人|場合分けが必要)';

/** A regular expression source for the ` (3)` that numbers a generated puzzle in its project. */
export const ORDINAL_PATTERN = ' \\(\\d+\\)';

/** Returns whether `pattern` matches all of `title`, apart from an ordinal and a duplicate's suffix. */
export const matchesWholeTitle = (title: string, pattern: RegExp): boolean =>
  pattern.test(title) && /^(?: \(\d+\))?(?: \(copy\)|のコピー)*$/.test(title.replace(pattern, ''));

/**
 * Returns the title of `editedPuzzle` with its generated parts updated, or unchanged if the author wrote
 * it. `previousPuzzle` is from before the edit. The grade is removed if the edit can change it,
 * because only the solver can compute the new one.
 */
export type TitleUpdater<Puzzle> = (editedPuzzle: Puzzle, previousPuzzle: Puzzle) => string;

/** Returns `text` with its `title:` corrected, if that is generated and contradicts the puzzle. */
export function repairGeneratedTitle<Puzzle extends { readonly title: string }>(
  text: string,
  format: Format<Puzzle>,
  updateTitle: TitleUpdater<Puzzle>,
): string {
  const parsed = format.parse(text);
  if (!parsed.ok || getFieldValue(text, 'title') === undefined) return text;
  const title = updateTitle(parsed.value, parsed.value);
  return title === parsed.value.title ? text : setField(text, 'title', title);
}
