// The English phrases of items that several individuals may have.
import { escapePattern } from '../../../../text/escape-pattern';
import type { SharedItemRules } from '../renderer/shared-wording';
import { areColours, toCategoryNoun } from './categories';
import {
  negatePredicate,
  pluralizeNoun,
  pluralizePredicate,
  singularizeNoun,
  toPastTense,
} from './inflection';

const ADJECTIVE =
  /^((dis)?honest|(un)?truthful|lying|telling the truth|guilty|innocent|normal|(un)?married|single|(fe)?male|tall|short|present|absent)$/i;
const PERSON_NOUN = /^(culprit|thief|murderer|spy|boy|girl|man|woman|child|adult)$/i;
const GENERIC_PREDICATE = / as (their|its) /;
const COLLECTIVE = /^(team|group|class|club|crew|squad|patrol|house)$/;

const TRUTH_PREDICATES: readonly (readonly [RegExp, string])[] = [
  [/^(tells the )?truth$/i, 'tells the truth'],
  [/^lies?$/i, 'lies'],
];

/** Returns `predicate` with `determine(noun)` for the noun phrase of its item, if that has a noun. */
function replaceItemPhrase(
  predicate: string,
  determine: (noun: string) => string,
): string | undefined {
  const match =
    /\b(?:the|an?) \{\} (?!best$|most$)([a-z]+)$/.exec(predicate) ??
    /(?<=\b(?:in|on|at|to|for) )(?:(?!the )([a-z]+) \{\}|\{\} (club|class))$/.exec(predicate);
  return match ? predicate.slice(0, match.index) + determine(match[1] || match[2]) : undefined;
}

const toIndefinite = (phrase: string): string =>
  phrase.replace(
    /\b(is|was|ha[sd]|have|own(?:s|ed)?|wears?|wore|wearing|holding|keeps?|br?ought|baked|built|made|making|gr[eo]ws?|show(?:ed)?|ordered|chose|eating|reading|with) the (?=\{\}(?! (jam|juice|soup|tea)\b))/g,
    '$1 a ',
  );

export const sharedItemRules: SharedItemRules = {
  toIndefinite,

  getItemPredicate({ name, isShared, isRole }, categoryPredicate, context) {
    const noun = toCategoryNoun(context.name);
    const getPresentForm = (): string | undefined => {
      if (ADJECTIVE.test(name)) return 'is {}';
      if (isRole || PERSON_NOUN.test(name))
        return (
          TRUTH_PREDICATES.find(([pattern]) => pattern.test(name))?.[1] ??
          (singularizeNoun(name) === name ? `is ${isShared ? 'a' : 'the'} {}` : 'is one of the {}')
        );
      if (!COLLECTIVE.test(noun) || !GENERIC_PREDICATE.test(categoryPredicate)) return undefined;
      const isLabel = context.itemNames.every((itemName) => /^(\w|\d+)$/.test(itemName));
      return `is ${noun === 'team' ? 'on' : 'in'} ${isLabel ? `${noun} {}` : `the {} ${noun}`}`;
    };
    const predicate = getPresentForm();
    if (predicate) return context.isPast ? toPastTense(predicate) : predicate;
    return isShared ? toIndefinite(categoryPredicate) : categoryPredicate;
  },

  describeSameness(categoryNoun, predicate, { isPast, itemNames }) {
    // Those who each wear a red hat have the same colour, and not the same hat.
    const isCollective = /\b(in|on|at|to|for) (the )?(\w+ )?\{\}/.test(predicate);
    const verb = /^(type|kind|sort)$/.test(categoryNoun) ? 'is of' : 'has';
    // Those who each have a poodle have the same kind of dog, and not the same dog.
    const isKind =
      verb === 'has' &&
      new RegExp(
        `\\ban? \\{\\}( ${escapePattern(categoryNoun)})?$|(?<!the) \\{\\} (jam|juice|soup|tea)$`,
      ).test(predicate);
    const ownVerb = new RegExp(
      `^(?!(?:is|was) )(\\w+) (?:the |an? )?\\{\\}(?: ${escapePattern(categoryNoun)})?$`,
    ).exec(predicate)?.[1];
    const ownNoun =
      /\{\} (best|most)$/.test(predicate) && !categoryNoun.startsWith('favo')
        ? `favourite ${categoryNoun}`
        : categoryNoun;
    const describe = (determine: (noun: string) => string): string =>
      (isCollective && replaceItemPhrase(predicate, determine)) ||
      `${ownVerb ?? (isPast ? toPastTense(verb) : verb)} ${isKind ? `${determine(areColours(itemNames) ? 'colour' : 'kind')} of ${categoryNoun}` : determine(ownNoun)}`;
    const same = describe((noun) => `the same ${noun}`);
    const different = describe((noun) => `different ${pluralizeNoun(noun)}`);
    return {
      pair: {
        is: pluralizePredicate(same) ?? same,
        not: pluralizePredicate(different) ?? different,
      },
      relative: { is: `${same} as {}`, not: `${negatePredicate(same)} as {}` },
    };
  },
};
