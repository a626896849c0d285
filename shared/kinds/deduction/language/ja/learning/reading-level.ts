/** Matches a space between phrases, which only texts for young children have. */
const PHRASE_SPACE = /[ぁ-ん]\s[ぁ-ヶ\p{sc=Han}]/u;

/** Whether most of the clues `texts` are spaced for a child. */
export const areSpacedForChild = (texts: readonly string[]): boolean =>
  texts.filter((text) => PHRASE_SPACE.test(text)).length * 2 > texts.length;
