import { DEFINITIONS, type Kind } from '../kinds/registry';
import { parsePuzzleText } from '../kinds/parse-text';
import { setSourceTitle, type PuzzleSource } from './puzzle-source';

/**
 * Returns `editedSource` with a generated title updated for the edit from `previousSource`. A title
 * that the edit itself changed is the author's, and is left as typed.
 */
export function updateGeneratedTitle<K extends Kind>(
  editedSource: PuzzleSource & { readonly kind: K },
  previousSource: PuzzleSource,
): PuzzleSource {
  // Every generated title has a digit, so most titles need no parsing.
  if (
    editedSource.title !== previousSource.title ||
    editedSource.draft !== null ||
    !/\d/.test(editedSource.title)
  )
    return editedSource;
  const { kind } = editedSource;
  const { updateGeneratedTitle: updateTitle } = DEFINITIONS[kind];
  if (!updateTitle) return editedSource;
  const editedParseResult = parsePuzzleText(kind, editedSource.text);
  const previousParseResult = parsePuzzleText(kind, previousSource.text);
  if (!editedParseResult.ok || !previousParseResult.ok) return editedSource;
  const title = updateTitle(editedParseResult.value, previousParseResult.value);
  return title === editedSource.title ? editedSource : setSourceTitle(editedSource, title);
}
