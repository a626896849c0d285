// Finds pictures by their English and Japanese names.
import type { Language } from '../core/language';
import { applyReadings, stripReadings } from './furigana';
import { PICTURE_CATALOG } from './picture-catalog';
import { getSearchKey } from './search-key';

/** Returns a search key that also ignores hyphens. */
const normalizeWord = (word: string): string => getSearchKey(word).replaceAll('-', ' ');

/** Returns the names of a picture, plainest first. An id of several words, such as `cat-face`, is last. */
function listNames(id: string): string[] {
  const names = PICTURE_CATALOG[id].split(', ');
  return id.includes('-') ? [...names, id.replaceAll('-', ' ')] : [id, ...names];
}

const ENTRIES = Object.keys(PICTURE_CATALOG).map((id) => ({
  id,
  names: listNames(id),
  keys: listNames(id).map(normalizeWord),
}));

export const getPictureName = (id: string, language: Language): string =>
  listNames(id).find((name) => /^[a-z ]+$/.test(name) === (language === 'en')) ?? id;

/** Returns the keys of `name`: as written, as read, and with no article, honorific or plural ending. */
function listKeys(name: string): string[] {
  const spellings = [stripReadings(name), applyReadings(name)].map(normalizeWord);
  const stem = spellings[0].replace(/^(the|an?) |(さん|くん|ちゃん)$/g, '');
  const singulars = [stem.replace(/s$/, ''), stem.replace(/es$/, ''), stem.replace(/ies$/, 'y')];
  return [...spellings, stem, ...singulars].filter(Boolean);
}

/** Returns the ids of the pictures that are named `name`, with the same spelling first. */
export function listPictureSuggestions(name: string): string[] {
  const sameSpelling = ENTRIES.filter(({ names }) => names.includes(stripReadings(name)));
  const sameKey = listKeys(name).flatMap((key) => ENTRIES.filter(({ keys }) => keys.includes(key)));
  return [...new Set([...sameSpelling, ...sameKey].map(({ id }) => id))];
}

/** Returns the ids of the pictures with a name that is or contains `query`, the former first. */
export function searchPictures(query: string): string[] {
  const queryKey = normalizeWord(query);
  const partialMatches = ENTRIES.filter(({ keys }) => keys.some((key) => key.includes(queryKey)));
  return [...new Set([...listPictureSuggestions(query), ...partialMatches.map(({ id }) => id)])];
}
