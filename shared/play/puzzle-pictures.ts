import { DEFINITIONS, type Kind } from '../kinds/registry';
import { loadPictures, type PictureSet } from '../text/picture-set';
import type { SerializedPuzzle } from './game-rules';

function listPictureIds<K extends Kind>({ kind, text }: SerializedPuzzle<K>): string[] {
  const { format, listPictures } = DEFINITIONS[kind];
  if (!listPictures) return [];
  const parseResult = format.parse(text);
  return parseResult.ok ? listPictures(parseResult.value) : [];
}

/** Returns the pictures that `puzzles` use. Calls `loadPictureSet` only if they use any. */
export const loadPuzzlePictures = (
  puzzles: readonly SerializedPuzzle[],
  loadPictureSet: () => Promise<PictureSet>,
): Promise<PictureSet> => loadPictures(puzzles.flatMap(listPictureIds), loadPictureSet);
