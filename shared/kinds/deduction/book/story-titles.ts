import { LANGUAGES, type Language } from '../../../core/language';
import type { DeductionPuzzle, Mystery } from '../model';
import { STORY_MESSAGES } from '../story/messages';
import { loadTheme, THEME_TEXTS } from '../themes/built-in';
import { en } from '../themes/liars/en';
import { ja } from '../themes/liars/ja';
import { THEME_NAMES } from '../themes/names';

const LIAR_THEMES = { en, ja };

type Story = Pick<Mystery, 'titles' | 'question'>;

/** Returns the built-in stories of `language` that may have `title`. No other theme is parsed. */
function listCandidates(
  title: string,
  language: Language,
  adjustSpacing: (text: string) => string,
): Story[] {
  const { liars, knights } = LIAR_THEMES[language];
  return [
    ...THEME_NAMES.filter((name) =>
      adjustSpacing(THEME_TEXTS[language][name]).includes(title),
    ).flatMap((name) => loadTheme(name, language).mysteries ?? []),
    ...[...liars, ...knights].map((theme) => ({ titles: [theme.title], question: theme.question })),
  ];
}

/** Returns every title of the built-in story that has `title` and the question of `puzzle`. */
export function listStoryTitles(title: string, puzzle: DeductionPuzzle): string[] | undefined {
  for (const language of LANGUAGES) {
    const adjustSpacing = (text: string): string =>
      STORY_MESSAGES[language].adjustSpacing(text, puzzle.readingLevel ?? 'adult');
    const storyTitles = listCandidates(title, language, adjustSpacing)
      .filter(({ question }) => puzzle.question.endsWith(adjustSpacing(question)))
      .map(({ titles }) => titles.map(adjustSpacing))
      .find((titles) => titles.includes(title));
    if (storyTitles) return storyTitles;
  }
  return undefined;
}
