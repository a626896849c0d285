import { convertToHiragana } from './kana';
import { normalizeIdentifier } from './names';

/** Removes the combining marks of Latin letters only, so that kana keep their voicing marks. */
const stripLatinDiacritics = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/(\p{sc=Latin})\p{M}+/gu, '$1')
    .normalize('NFC');

/**
 * Returns a key that ignores case, width, Latin diacritics, and the differences between the two kana
 * and between `×` and `x`.
 */
export const getSearchKey = (text: string): string =>
  convertToHiragana(stripLatinDiacritics(normalizeIdentifier(text)).replaceAll('×', 'x'));
