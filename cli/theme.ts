import type { Language } from '#shared/core/language';
import { loadTheme, THEME_TEXTS } from '#shared/kinds/deduction/themes/built-in';
import { THEME_NAMES, type ThemeName } from '#shared/kinds/deduction/themes/names';
import { printDocument, printLine } from './terminal/output';

/** Prints the built-in theme `name` or, without one, a line for each theme. */
export function runTheme(name: ThemeName | undefined, { language }: { language: Language }): void {
  if (name) return printDocument(THEME_TEXTS[language][name]);
  for (const themeName of THEME_NAMES) {
    const { title, readingLevel = 'adult' } = loadTheme(themeName, language);
    printLine(`${themeName.padEnd(10)}${readingLevel.padEnd(8)}${title}`);
  }
}
