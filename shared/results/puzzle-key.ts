import { DEFINITIONS, type Kind, type Puzzles } from '../kinds/registry';
import { computeFingerprint } from '../core/fingerprint';
import { deserializePuzzle, type SerializedPuzzle } from '../play/game-rules';

/**
 * Identifies `puzzle` by printing it, so the key does not depend on the version or the spelling of
 * the text that it was parsed from, nor on its title and wording.
 */
export function getPuzzleKey<K extends Kind>(kind: K, puzzle: Puzzles[K]): string {
  const { format, rules, stripWording } = DEFINITIONS[kind];
  const playablePuzzle = rules.stripAuthorData(puzzle);
  const strippedPuzzle = stripWording?.(playablePuzzle) ?? playablePuzzle;
  return computeFingerprint(`${kind} ${format.print({ ...strippedPuzzle, title: '' })}`);
}

export const getSerializedPuzzleKey = (puzzle: SerializedPuzzle): string =>
  getPuzzleKey(puzzle.kind, deserializePuzzle(puzzle));
