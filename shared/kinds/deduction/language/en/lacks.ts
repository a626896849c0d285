// The English categories whose items are what an individual lacks or avoids, such as `Lost item`.
import type { PhraseContext, Phrases } from '../phrase-rules';

const LACK_NAME =
  /^(?:forgot(?:ten)?|lost|mislaid|missed|missing|disliked?s?|hate[ds]|allerg\w+)\b|(?<=^(?:item|thing|day) )(?:forgotten|lost|off)$/;

/** Matches a verb that makes its category a lack, if it is in a phrase or a link. */
const LACK_VERB =
  /\b(?:forg[eo]ts?|los(?:t|es?)|mislaid|miss(?:e[sd]|ing)|dislike[sd]?|hate[sd]?)\b/;

/** Returns the word of `categoryName` or of `phraseText` that states a lack, in lower case. */
export const findLack = (categoryName: string, phraseText: string): string | undefined =>
  (LACK_NAME.exec(categoryName.toLowerCase()) ?? LACK_VERB.exec(phraseText))?.[0];

const LACK_PREDICATES: readonly (readonly [RegExp, string])[] = [
  [/^forg/, 'forgot the {}'],
  [/^(los|mislaid)/, 'lost the {}'],
  [/^missing/, 'is missing the {}'],
  [/^misse/, 'missed {}'],
  [/^dislike/, 'dislikes {}'],
  [/^hate/, 'hates {}'],
  [/^allerg/, 'is allergic to {}'],
];

/** Returns the default phrases of a person's lack, for which “has the {}” would say the opposite. */
export function getLackPhrases({ name, linkWords }: PhraseContext): Phrases {
  const lack = findLack(name, linkWords.join(' ')) ?? '';
  const predicate = LACK_PREDICATES.find(([pattern]) => pattern.test(lack))?.[1];
  return predicate ? { is: predicate } : {};
}
