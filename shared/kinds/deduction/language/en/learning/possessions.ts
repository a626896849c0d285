// Learns the phrases of a measure of something that people have, such as a visit or a catch.
import type { Category, Id } from '../../../model';
import { findMostFrequent, type Phrase } from '../../learning/phrases';
import type { PhraseContext, Phrases } from '../../phrase-rules';
import { areYears, getTimePreposition, isEventNoun, isMoney, toCategoryNoun } from '../categories';
import { getDefaultPhrases, isGenericPredicate } from '../default-phrases';
import { getArticle, singularizeNoun, toPastTense } from '../inflection';
import { compareEvents } from '../measure-phrases';
import { BODY_MEASURE, GROUP_NOUN, listReferents } from './individuals';
import { isHaveVerb, type LearningContext } from './learning-context';

/** Returns the noun that the clues most often give the values of `category`, if it is for a thing. */
function findPossessedNoun(category: Category, context: LearningContext): string | undefined {
  const { lexicon } = context;
  // “Ana’s fish is 15 inches long” is better than a generic default, even if fish are a category.
  const isGeneric =
    BODY_MEASURE.test(toCategoryNoun(category.name)) ||
    (isGenericPredicate(context.getDefaultPredicate(category)) &&
      !getTimePreposition(lexicon.getContext(category.id)));
  const headings = lexicon.declarations.categories
    .filter(({ arrangement }) => arrangement !== 'category' || !isGeneric)
    .map(({ name }) => toCategoryNoun(name));
  const isQuantity = lexicon.getContext(category.id).shape === 'quantity';
  // In “the lamp sold for $5”, the item stands for its heading.
  const getHeading = (id?: Id): string | false =>
    isQuantity && id !== undefined && id !== category.id && lexicon.getCategoryNoun(id);
  return findMostFrequent(
    listReferents(category, context.evidence).flatMap(({ noun, categoryId, isPerson }) => {
      const possession = !isPerson && (noun ?? getHeading(categoryId));
      const isOwned =
        possession &&
        !GROUP_NOUN.test(possession) &&
        !headings.includes(singularizeNoun(possession));
      return isOwned ? possession : [];
    }),
  );
}

/** Returns the default phrases that a measure would have if the individuals were things called `noun`. */
const getThingPhrases = (noun: string, context: PhraseContext): Phrases =>
  getDefaultPhrases({
    ...context,
    noun: { singular: noun, plural: noun, isPerson: false },
    isPast: false,
  });

/** Returns the object of “has” that gives `noun` a value of `category`, such as `a visit on {}`. */
function describePossession(
  noun: string,
  category: Category,
  context: LearningContext,
): string | undefined {
  const phraseContext = context.lexicon.getContext(category.id);
  const indefinite = `${getArticle(noun)} ${noun}`;
  const preposition = getTimePreposition(phraseContext);
  if (preposition && isEventNoun(noun)) return `${indefinite} ${preposition} {}`;
  if (areYears(phraseContext)) return `${indefinite} that ${context.is} from {}`;
  if (preposition || category.items.every(({ name }) => /\d ?[a-z]{1,2}$/.test(name)))
    return `the {} ${noun}`;
  const predicate = getThingPhrases(noun, phraseContext).is ?? '';
  const complement = /^is (\{\} \w+)$/.exec(predicate)?.[1];
  if (complement) return `${indefinite} that ${context.is} ${complement}`;
  // A bare “7” cannot modify a noun, as “April” and “8 miles” can.
  return phraseContext.shape === 'quantity' ? `the {} ${noun}` : undefined;
}

/** Returns the comparison of two individuals by the values of `category` that their `noun` has. */
function comparePossessions(
  noun: string,
  category: Category,
  context: LearningContext,
): Phrase | undefined {
  const { id } = category;
  const phraseContext = context.lexicon.getContext(id);
  const createPhrase = (key: 'more' | 'less', phrase: string): Phrase => ({
    id,
    key,
    text: `${context.has} ${getArticle(noun)} ${noun} that ${context.is} {} ${phrase} that of`,
  });
  if (areYears(phraseContext)) return createPhrase('more', 'newer than');
  if (getTimePreposition(phraseContext)) {
    const { more = '' } = compareEvents(noun);
    return { id, key: 'more', text: context.evidence.isPast ? toPastTense(more) : more };
  }
  if (/^(price|cost)$/.test(toCategoryNoun(category.name)))
    return createPhrase('less', 'cheaper than');
  const use = context.evidence.comparisons
    .get(id)
    ?.find(({ phrase, direction }) => direction && /^(?!fewer)\w+er than$/.test(phrase));
  if (use?.direction) return createPhrase(use.direction, use.phrase);
  const phrase = /^is \{\} (\w+er than)$/.exec(
    getThingPhrases(noun, phraseContext).more ?? '',
  )?.[1];
  return phrase ? createPhrase('more', phrase) : undefined;
}

/** Returns no phrases if the values of `category` are those of the individuals themselves. */
export function listPossessionPhrases(category: Category, context: LearningContext): Phrase[] {
  const noun = context.lexicon.noun.isPerson && findPossessedNoun(category, context);
  if (!noun) return [];
  const possession = describePossession(noun, category, context);
  const comparison = comparePossessions(noun, category, context);
  return [
    ...(possession
      ? [{ id: category.id, key: 'is', text: `${context.has} ${possession}` } as const]
      : []),
    ...(comparison ? [comparison] : []),
  ];
}

/** Returns `has {}` if the author says “Ana has $6” and only `category` has sums of money. */
export function listHoldingPhrases({ id }: Category, context: LearningContext): Phrase[] {
  const { lexicon, evidence, has } = context;
  const moneyCategories = lexicon.declarations.categories.filter((category) =>
    isMoney(lexicon.getContext(category.id)),
  );
  if (moneyCategories.length !== 1 || moneyCategories[0].id !== id) return [];
  const isHeld = (evidence.mentions.get(id) ?? []).some(
    ({ group, article }) =>
      article === '' &&
      group?.preposition === '' &&
      isHaveVerb(group.verb) &&
      context.describesIndividual(group),
  );
  if (!isHeld) return [];
  return [
    { id, key: 'is', text: `${has} {}` },
    { id, key: 'more', text: `${has} {} more than` },
  ];
}
