// The default language of a book or a worksheet.
import { LANGUAGES, type Language } from '../core/language';
import { findMinBy } from '../core/lists';
import { DEFINITIONS, type Kind } from '../kinds/registry';
import type { SerializedPuzzle } from '../play/game-rules';
import { isFileNameTitle } from '../project/default-title';
import { hasJapaneseScript } from '../text/kana';

/** Returns the language of the clues of a puzzle, or else of its title, if that has words. */
function detectOwnLanguage<K extends Kind>(
  { kind, text }: SerializedPuzzle<K>,
  defaultLanguage: Language,
): Language | undefined {
  const parseResult = DEFINITIONS[kind].format.parse(text);
  if (!parseResult.ok) return undefined;
  const puzzle = parseResult.value;
  const clueLanguage = DEFINITIONS[kind].detectLanguage?.(puzzle, defaultLanguage);
  if (clueLanguage) return clueLanguage;
  if (hasJapaneseScript(puzzle.title)) return 'ja';
  // Japanese authors use titles such as `No. 1` too, so Latin letters are no evidence of English.
  return /\p{L}/u.test(puzzle.title) && !isFileNameTitle(puzzle.title)
    ? defaultLanguage
    : undefined;
}

/** Returns the most frequent language of `puzzles`, or `defaultLanguage` on a tie. */
export function selectDocumentLanguage(
  puzzles: readonly SerializedPuzzle[],
  defaultLanguage: Language,
): Language {
  const languages = puzzles.flatMap((puzzle) => detectOwnLanguage(puzzle, defaultLanguage) ?? []);
  const countPuzzles = (language: Language): number =>
    languages.filter((otherLanguage) => otherLanguage === language).length;
  return (
    findMinBy([defaultLanguage, ...LANGUAGES], (language) => -countPuzzles(language)) ??
    defaultLanguage
  );
}
