// The words that make a bare number an hour of the day.
import { createWordSet } from './patterns';

export const HOUR_PREPOSITIONS = createWordSet('at before after until till');

/** The words after which a bare number can be an hour, in a puzzle that has times. */
export const WORDS_BEFORE_HOUR: ReadonlySet<string> = new Set([
  ...HOUR_PREPOSITIONS,
  ...createWordSet('by than or nor and'),
]);

/** Each directly precedes the preposition, as in “opens at 9” and “is up at 6”. */
export const HOUR_VERBS = createWordSet(`open opens opened close closes closed start starts started
  rise rises wake wakes waked up`);

/** Each follows the number, as in “at 9 sharp” and “at 6 every day”. */
export const HOUR_POSTMODIFIERS = createWordSet('every each sharp');
