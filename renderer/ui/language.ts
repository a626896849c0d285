import * as v from 'valibot';
import { LANGUAGES } from '#shared/core/language';
import { getLocaleLanguage, PLAYER_MESSAGES, type PlayerMessages } from '#shared/messages/player';
import { Preference } from '../storage/preference.svelte';

const browserLanguage = getLocaleLanguage(navigator.language);

export const language = new Preference('language', v.picklist(LANGUAGES), browserLanguage);

/** Sets the language that the page has until its user chooses one. */
export function setDefaultLanguage(defaultLanguage = browserLanguage): void {
  language.defaultValue = defaultLanguage;
}

/** Returns the player's messages. Player code uses these, so that it bundles no full catalog. */
export const getPlayerMessages = (): PlayerMessages => PLAYER_MESSAGES[language.value];
