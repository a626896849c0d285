import type { Language } from '../../../core/language';
import { unwrap } from '../../../core/result';
import { deductionFormat } from '../format';
import { READING_LEVELS, type DeductionPuzzle, type ReadingLevel } from '../model';
import { en } from './en';
import { ja } from './ja';
import type { ThemeName } from './names';

/** Each theme has eight categories of ten items, a trait, a scale and several mysteries. */
export const THEME_TEXTS: Readonly<Record<Language, Readonly<Record<ThemeName, string>>>> = {
  en,
  ja,
};

const themeCache = new Map<string, DeductionPuzzle>();

/** Returns the built-in theme that `theme` names, or `theme` itself if it is an author's. */
export function loadTheme(theme: ThemeName | DeductionPuzzle, language: Language): DeductionPuzzle {
  if (typeof theme !== 'string') return theme;
  const text = THEME_TEXTS[language][theme];
  const parsedTheme = themeCache.get(text) ?? unwrap(deductionFormat.parse(text));
  themeCache.set(text, parsedTheme);
  return parsedTheme;
}

/** Returns the level that `theme` is written for, and those above it. */
export const listReadingLevels = ({ readingLevel = 'adult' }: DeductionPuzzle): ReadingLevel[] =>
  READING_LEVELS.slice(READING_LEVELS.indexOf(readingLevel));
