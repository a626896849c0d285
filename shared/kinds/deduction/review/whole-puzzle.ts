import { splitProse } from '../language/prose/split-prose';
import { readLines } from '../language/prose/splitter/lines';
import { markLines } from '../language/prose/splitter/markers';

/** With no categories, this many clues must stand in a list, unlike the paragraphs of a story. */
const MIN_LIST_LENGTH = 3;

/** Whether `text`, which is prose, has clues together with their categories or their story. */
export function isWholePuzzle(text: string): boolean {
  const result = splitProse(text);
  if (!result.ok) return false;
  const { categories, clues, intro } = result.value;
  if (categories.length >= 2) return clues.length > 0;
  const clueLines = new Set(clues.map(({ line = 0 }) => line));
  const adjacentLines = [...clueLines].filter(
    (line) => clueLines.has(line - 1) || clueLines.has(line + 1),
  );
  const markedLines = markLines(readLines(text)).filter(({ marker }) => marker);
  return intro !== '' && Math.max(adjacentLines.length, markedLines.length) >= MIN_LIST_LENGTH;
}
