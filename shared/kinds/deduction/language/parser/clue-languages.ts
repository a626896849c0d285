import type { Language } from '../../../../core/language';
import { ENGLISH_CLUES } from '../en/grammar/english-clues';
import { JAPANESE_CLUES } from '../ja/grammar/japanese-clues';
import type { ClueLanguage } from './clue-language';

export const CLUE_LANGUAGES: Readonly<Record<Language, ClueLanguage>> = {
  en: ENGLISH_CLUES,
  ja: JAPANESE_CLUES,
};
