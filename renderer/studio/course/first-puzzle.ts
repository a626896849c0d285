import type { Language } from '#shared/core/language';
import { DEFINITIONS, type Kind } from '#shared/kinds/registry';
import {
  deserializePuzzle,
  serializeForPlay,
  type SerializedPuzzle,
} from '#shared/play/game-rules';
import { VIEWS } from '../../kinds/views';
import { getLocalizedName } from '../../ui/example-files';
import { readExample } from '../library/examples';

/** Returns the puzzle of the first lesson of `kind`, which is its easiest graded example. */
export function getFirstPuzzle(kind: Kind, language: Language): SerializedPuzzle {
  const fileName = `${VIEWS[kind].gradedExamples[0]}.${DEFINITIONS[kind].format.extension}`;
  const { text } = readExample(kind, getLocalizedName(fileName, language), language);
  return serializeForPlay(kind, deserializePuzzle({ kind, text }));
}
