// Classifies the words of a Japanese story, and finds them in its text.
import { hasOccurrence } from './list-edges';

export const HONORIFIC = /.(?:さん|くん|ちゃん|君|先生|さま|様)$/;
export const HIRAGANA = /\p{sc=Hiragana}/u;
export const VALUE = /^(?:午[前後]|[第¥￥−－-])?\p{Nd}/u;

/** Words that say when or how, and need no particle before an item. */
export const ADVERB = String.raw`それぞれ|おのおの|みんな|全員|ぜんいん|各自|順番?に|じゅんに|ある日|あるひ|[今昨先][日週月年]|去年|きのう|今[朝回]|毎[日朝晩週月年]|まいにち|放課後|ずつ|いつも|そのあと|[\p{Nd}一二三四五六七八九](?:[人名]|にん)組?`;

export function getScript(character: string): string {
  if (HIRAGANA.test(character)) return 'hiragana';
  if (/[\p{sc=Katakana}ー・＝]/u.test(character)) return 'katakana';
  if (/[\p{sc=Han}々]/u.test(character)) return 'kanji';
  return /[\p{L}\p{Nd}]/u.test(character) ? 'alphanumeric' : 'none';
}

/** Hiragana beside a word in hiragana must be a particle or an ending. */
export const hasJapanesePhrase = (text: string, phrase: string): boolean =>
  hasOccurrence(text, phrase, (precedingCharacter, followingText) => {
    const startsWord =
      getScript(precedingCharacter) !== getScript(phrase.charAt(0)) ||
      /[はがをにでのもかな]/.test(precedingCharacter);
    const endsWord =
      getScript(followingText.charAt(0)) !== getScript(phrase.slice(-1)) ||
      /^(?:[はがをにでのともかだへ君]|より|じゃ|さん|くん|ちゃん)/.test(followingText);
    return startsWord && endsWord;
  });
