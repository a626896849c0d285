const KATAKANA_OFFSET = 'ア'.charCodeAt(0) - 'あ'.charCodeAt(0);

/** Returns `text` with each full-width katakana replaced by its hiragana. */
export const convertToHiragana = (text: string): string =>
  text.replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET));

/** Whether `text` has any kana or kanji. */
export const hasJapaneseScript = (text: string): boolean =>
  /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}]/u.test(text);
