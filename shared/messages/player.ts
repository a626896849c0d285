import type { Language } from '../core/language';
import { playerMessages as en, type PlayerMessages } from './en/player';
import { playerMessages as ja } from './ja/player';

export type { PlayerMessages };

export const PLAYER_MESSAGES: Readonly<Record<Language, PlayerMessages>> = { en, ja };

export function getLocaleLanguage(locale: string): Language {
  return /^ja\b/i.test(locale) ? 'ja' : 'en';
}
