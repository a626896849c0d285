// Builds the declarations and the story of a puzzle with testimony.
import type { Language } from '../../../core/language';
import { range } from '../../../core/lists';
import { toShuffled, type Random } from '../../../core/random';
import { unwrap } from '../../../core/result';
import { deductionFormat } from '../format';
import { READING_LEVELS, type DeductionPuzzle, type ReadingLevel } from '../model';
import { en } from '../themes/liars/en';
import { ja } from '../themes/liars/ja';
import type { LiarTheme } from '../themes/liars/liar-theme';
import type { LiarSetting } from './options';

const LIAR_THEMES = { en, ja };

/** Returns the lines of `theme`, with `speakerCount` of its names in their listed order. */
function printTheme(theme: LiarTheme, speakerCount: number, random: Random): string {
  const indices = toShuffled(range(theme.names.length), random).slice(0, speakerCount);
  const names = theme.names.filter((_, index) => indices.includes(index));
  return [
    `title: ${theme.title}`,
    `story: ${theme.story}`,
    `question: ${theme.question}`,
    `category ${theme.heading}: ${names.join(', ')} (${theme.phrases})`,
  ].join('\n');
}

/** Returns a puzzle with no cards for each built-in theme of `setting` that suits `readingLevel`. */
export function listLiarTemplates(
  { type, speakers, liars }: LiarSetting,
  language: Language,
  readingLevel: ReadingLevel,
  random: Random,
): DeductionPuzzle[] {
  const themes = LIAR_THEMES[language];
  const isSuitable = (theme: LiarTheme): boolean =>
    READING_LEVELS.indexOf(theme.readingLevel) <= READING_LEVELS.indexOf(readingLevel) &&
    (theme.readingLevel === 'child') === (readingLevel === 'child');
  const texts =
    type === 'knights'
      ? themes.knights
          .filter(isSuitable)
          .map((theme) => `${printTheme(theme, speakers, random)}\nattribute ${theme.roles}`)
      : themes.liars
          .filter(isSuitable)
          .map((theme) =>
            [
              printTheme(theme, speakers, random),
              `reveal: ${theme.reveal}`,
              themes.declareCase(theme, speakers, liars),
            ].join('\n'),
          );
  return texts.map((text) => ({
    ...unwrap(deductionFormat.parse(text)),
    readingLevel: readingLevel === 'adult' ? undefined : readingLevel,
  }));
}
