import { IRREGULAR_PLURALS, toSingular } from '../../../../values/quantity';

/** Returns the singular of one lower-case `word`. Most words need no regular expression. */
export const getSingular = (word: string): string =>
  word.endsWith('s') ? toSingular(word) : (IRREGULAR_PLURALS.get(word) ?? word);
