// Words in English a choice among several items, and its denial.
import { joinWithOr, joinWords } from '../../../../text/english-lists';
import type { Frames, PredicateOption, Style } from '../renderer/sentence-messages';
import { phraseRules } from './phrase-rules';
import { factorPhrases } from './predicates';

export const joinWithNor = (items: readonly string[]): string =>
  `neither ${items.slice(0, -1).join(', ')} nor ${items[items.length - 1]}`;

export const joinWithEither = (items: readonly string[]): string => `either ${items.join(' or ')}`;

/** Returns the `key` predicates of `options` as one, with `join` applied to the parts that differ. */
export function joinOptions(
  options: readonly PredicateOption[],
  key: 'is' | 'not',
  join: (items: readonly string[]) => string,
): string {
  const { prefix, remainders, suffix } = factorPhrases(
    options.map((option) => option[key]),
    // “In row 1, 2 or 3” has its label once, and “in neither row 1 nor row 2” on each side.
    join !== joinWithOr && options.every(({ name }) => /^-?[\d.,]+$/.test(name)),
  );
  const items = remainders.map((phrase, index) =>
    phraseRules.fillPhrase(phrase, options[index].name),
  );
  // “The duck or the fish towel” and “either a duck or a fish towel” would offer a duck.
  const hasDefiniteArticle = join === joinWithOr && items[0].startsWith('the ');
  const isPair = items.length === 2 && (hasDefiniteArticle || /^an? \p{L}/u.test(items[0]));
  if (isPair && /^[a-z]+$/.test(suffix))
    return joinWords(prefix, join(items.map((item) => joinWords(item, suffix))));
  // “The red, green or blue door” has its article once, as it has its noun.
  const sharesArticle = join === joinWithOr && suffix !== '' && items.length > 2;
  const parts = items.map((item, index) =>
    sharesArticle && index > 0 ? item.replace(/^the /, '') : item,
  );
  return joinWords(prefix, join(parts), suffix);
}

export const createOptionFrames = ({ level }: Style): Pick<Frames, 'listAny' | 'listNone'> => ({
  listAny(options, isExclusive) {
    if (options.length > 2) return joinOptions(options, 'is', joinWithOr);
    if (!isExclusive) return `${joinOptions(options, 'is', joinWithOr)}, or both`;
    return joinOptions(options, 'is', level === 'child' ? joinWithOr : joinWithEither);
  },
  listNone(options) {
    const { prefix } = factorPhrases(
      options.map(({ not }) => not),
      true,
    );
    const avoidsNeither =
      options.length > 2 ||
      level === 'child' ||
      / (in|on|at|of|for|to|from|with|by|about)$/.test(prefix);
    return avoidsNeither && /not\b/.test(prefix)
      ? joinOptions(options, 'not', joinWithOr)
      : joinOptions(options, 'is', joinWithNor);
  },
});
