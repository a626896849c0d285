import type { Kind, Puzzles } from '#shared/kinds/registry';
import { deserializePuzzle, type SerializedPuzzle } from '#shared/play/game-rules';

/** A whole class opens one puzzle at once, and parsing it for each board would block the page. */
const puzzlesByText = new Map<string, unknown>();

export function getParsedPuzzle<K extends Kind>(puzzle: SerializedPuzzle<K>): Puzzles[K] {
  const key = `${puzzle.kind} ${puzzle.text}`;
  if (!puzzlesByText.has(key)) puzzlesByText.set(key, deserializePuzzle(puzzle));
  return puzzlesByText.get(key) as Puzzles[K];
}
