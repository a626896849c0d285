// Builds the meaning of the words of a noun phrase up to its head: “Bo's oldest dog”.
import type { Id } from '../../../../model';
import { conjoinPredicates, coordinate, negatePredicate } from '../../../parser/form-builders';
import { addLinkWords, toItemBearerLinks } from '../../../parser/link-words';
import type { LinkWord, NounPhrase, Predicate } from '../../../parser/logical-form';
import type { Dimension } from '../../../parser/order-words';
import type { Span } from '../../../parser/reading';
import type { MentionToken, Sort, Word } from '../lattice/tokens';
import { isUnit } from '../lattice/values';
import { GENDERED_NOUNS, POSITION_NOUNS, RESULT_NOUNS, TITLES } from '../vocabulary/nouns';
import { getSingular } from '../vocabulary/singular';
import { isCommonVerb, isFiniteForm, isPastForm } from '../vocabulary/verbs';
import { addCues } from './cues';
import { toLinkWords } from './link-words';
import { createIndividual, createPlaceholder, type Nominal } from './phrases';

export type Part =
  | Word
  | MentionToken
  | { readonly type: 'position'; readonly predicate: Predicate };

/** A noun phrase that may say nothing yet, as “the person” does. */
export interface Head extends Nominal {
  readonly description: readonly Predicate[];
  readonly isDefinite: boolean;
  readonly isPlural: boolean;
  readonly isGendered?: boolean;
  /** Set if it ends in a possessive, as “Ana's” does. */
  readonly isGenitive?: boolean;
  /** The words “the only one”, if the head is the only one that fits its modifiers. */
  readonly soleSpan?: Span;
  /** Set for a singular noun with no determiner, which may be a verb instead. */
  readonly isBare?: boolean;
}

const isPossessive = (part?: Part): boolean => part?.type === 'word' && part.text === "'s";

const isNoun = (part?: Part): part is Word => part?.type === 'word' && !isPossessive(part);

/** Returns the cost of the words of `parts` that may be verbs, or `undefined` if one must be. */
export function getVerbCost(parts: readonly Part[], hasDeterminer: boolean): number | undefined {
  let cost = 0;
  for (const [index, current] of parts.entries()) {
    const previous = parts[index - 1] as Part | undefined;
    if (!isNoun(current) || isPossessive(previous) || (index === 0 && hasDeterminer)) continue;
    const { text } = current;
    const isLast = index === parts.length - 1;
    if (isPastForm(text) && !current.isCategoryNoun) {
      if (isLast) return undefined;
      cost += 1.25;
    } else if (text.endsWith('ing') && index > 0) {
      cost += isLast ? 0.25 : 0.5;
    } else if (isFiniteForm(text) && !isUnit(text) && !current.isCategoryNoun) {
      cost += (isCommonVerb(text) ? 1 : 0.25) + (isLast ? 0 : 0.5);
    }
  }
  return cost;
}

/** Whether each part can follow the one before it. */
export function isWellFormed(parts: readonly Part[], hasDeterminer: boolean): boolean {
  return parts.every((current, index) => {
    const previous = parts[index - 1] as Part | undefined;
    if (isPossessive(current)) return previous !== undefined && !isPossessive(previous);
    if (current.type === 'word' && /^ones?$/.test(current.text))
      return hasDeterminer && (index === parts.length - 1 || isPossessive(parts[index + 1]));
    if (previous?.type !== 'mention' || previous.sort !== 'person' || previous.form !== 'proper')
      return true;
    // In “gave Ana roses”, the name does not modify the noun.
    return hasDeterminer || (current.type === 'mention' && current.sort === 'person');
  });
}

function getSort(parts: readonly Part[]): Sort {
  const last = parts[parts.length - 1];
  const ownParts = parts.slice(parts.findLastIndex(isPossessive) + 1);
  const headSort = last.type === 'position' ? undefined : last.sort;
  // “29 members” is a number, and not a person.
  const previous = parts.at(-2);
  if (
    previous?.type === 'mention' &&
    previous.form === 'value' &&
    isNoun(last) &&
    getSingular(last.text) !== last.text
  )
    return 'attribute';
  if (headSort === 'person') return headSort;
  if (ownParts.length < parts.length)
    return getSort(parts.slice(0, parts.findLastIndex(isPossessive))) === 'person'
      ? 'possession'
      : 'attribute';
  return headSort ?? 'attribute';
}

const hasDimension = (predicate: Predicate, dimension: Dimension): boolean =>
  predicate.type === 'extreme' &&
  typeof predicate.direction === 'object' &&
  predicate.direction.dimensions.includes(dimension);

/** Returns the words that make `parts` denote someone whom its mentions do not identify. */
function findShiftingWord(parts: readonly Part[]): Span | undefined {
  const possessiveIndex = parts.findLastIndex(isPossessive);
  const last = parts[parts.length - 1];
  const isOwnedPerson =
    possessiveIndex > 0 &&
    last.type !== 'position' &&
    last.sort === 'person' &&
    getSort(parts.slice(0, possessiveIndex)) === 'person';
  if (last.type === 'mention' && isOwnedPerson) return last;
  if (!isNoun(last) || last.isCategoryNoun) return undefined;
  // “The best fight” is not the best result.
  const isOpinion = parts.some(
    (current) => current.type === 'position' && hasDimension(current.predicate, 'merit'),
  );
  const isResult = RESULT_NOUNS.has(last.text) || /^ones?$/.test(last.text);
  if (isOpinion && last.sort === undefined && !isResult) return last;
  // “The oldest girl” may not be the oldest child.
  if (GENDERED_NOUNS.has(getSingular(last.text)) && parts.some(({ type }) => type === 'position'))
    return last;
  return isOwnedPerson ? last : undefined;
}

const getHeadItem = (head: Part): Id | undefined =>
  head.type === 'mention' && head.sort !== 'person' ? head.id : undefined;

/** Returns the words of `parts` that qualify `token`: `big` and `basket` in “a big dog basket”. */
function listQualifiers(token: MentionToken, parts: readonly Part[]): LinkWord[] {
  const index = parts.indexOf(token);
  const end = parts.findIndex((part, partIndex) => partIndex > index && isPossessive(part));
  const previous = parts[index - 1];
  const head = parts[(end < 0 ? parts.length : end) - 1];
  return [
    ...(isNoun(previous) ? toLinkWords([previous], 'modifier') : []),
    ...(isNoun(head) && head.wordClass === 'open'
      ? [{ text: head.text, role: 'head' } as const]
      : []),
    ...(head === token ? [] : toItemBearerLinks(getHeadItem(head))),
  ];
}

const toPossession = (
  token: MentionToken,
  article: Word | null,
  parts: readonly Part[],
): Predicate => {
  const isPresupposed = article && /^(his|her|their|my)$/.test(article.text);
  const has = addLinkWords({ type: 'has', id: token.id, mention: token }, [
    ...listQualifiers(token, parts),
    ...(isPresupposed ? [{ text: article.text, role: 'possessive' } as const] : []),
  ]);
  return token.isNegated ? negatePredicate(has) : has;
};

const isSinglePosition = (predicate: Predicate): boolean =>
  predicate.type === 'extreme' && predicate.direction !== undefined;

/** Returns the positions of a range such as “the two oldest”. */
const listRanks = (predicate: Predicate): readonly Predicate[] =>
  predicate.type === 'coordination' ? predicate.parts : [];

export function createHead(
  article: Word | null,
  parts: readonly Part[],
  span: Span,
): Head | undefined {
  const ownParts = parts.slice(parts.findLastIndex(isPossessive) + 1);
  const mentions = parts.filter((current) => current.type === 'mention');
  const positions = parts.filter((current) => current.type === 'position');
  // “The cheapest red car” ranks only some of the individuals, and an owner must be identified.
  const isRestricted =
    positions.length > 0 &&
    ownParts.some(({ type }) => type === 'mention') &&
    ownParts.some(({ type }) => type === 'position');
  const owner = parts.slice(0, Math.max(parts.findIndex(isPossessive), 0));
  if (isRestricted || positions.length > 1 || (owner.length > 0 && owner.every(isNoun)))
    return undefined;

  const nouns = parts
    .filter(isNoun)
    .filter(({ text }) => !/^ones?$/.test(text) && !TITLES.has(text));
  const words = nouns.map(({ text }) => text);
  // “On its left” is relative to another individual, and is no end.
  const isRelativeSide =
    /^(his|her|its|their)$/.test(article?.text ?? '') &&
    positions.some(({ predicate }) => hasDimension(predicate, 'horizontal'));
  const shiftingWord = isRelativeSide ? span : findShiftingWord(parts);
  const description = [
    ...mentions.map((token) => toPossession(token, article, parts)),
    ...positions.map(({ predicate }) =>
      addCues(predicate, { measureWords: words, contextWords: [] }),
    ),
    ...(shiftingWord ? [createPlaceholder('unread', shiftingWord)] : []),
  ];
  const hasOwner = ownParts.length < parts.length;
  const isDefinite = hasOwner || article?.text === 'the';
  const last = parts[parts.length - 1];
  const isName = !article && last.type === 'mention' && last.form === 'proper' && !hasOwner;
  const lastMention = ownParts.findLast((current) => current.type === 'mention');
  const isNumber = lastMention?.form === 'value';
  const isValue =
    mentions.length === 1 &&
    !hasOwner &&
    (!article || nouns.length > 0) &&
    nouns.every(
      (noun) => noun.isCategoryNoun === true && (!article || POSITION_NOUNS.has(noun.text)),
    );
  const isPlural =
    last.type === 'mention'
      ? last.isPlural === true
      : isNoun(last) && getSingular(last.text) !== last.text;
  const individual = createIndividual(conjoinPredicates(description));
  const isSet = isPlural && mentions.length > 0 && mentions.every(({ kind }) => kind !== 'item');
  // In “two people”, the number is a count and not a value that they share.
  if (isSet && isNumber && !article && last.type !== 'mention') return undefined;
  const ranks = description.length === 1 && positions.length === 1 ? listRanks(description[0]) : [];
  const isEach =
    isSet ||
    (isPlural &&
      mentions.length === 0 &&
      positions.some(({ predicate }) => !isSinglePosition(predicate)));
  const wholePhrase: NounPhrase = isEach
    ? { type: 'quantified', quantifier: 'every', restriction: individual.description }
    : {
        ...individual,
        headItem: getHeadItem(last),
        span: isName && parts.length === 1 ? undefined : span,
      };
  const phrase = ranks.length > 1 ? coordinate('and', ranks.map(createIndividual)) : wholePhrase;
  return {
    phrase,
    description,
    isDefinite,
    isPlural,
    isProForm: parts.length === 1 && isNoun(last) && last.text.startsWith('one'),
    isGenitive: isPossessive(last),
    isBare: !article && !isPlural && !hasOwner,
    isGendered: isNoun(last) && !last.isCategoryNoun && GENDERED_NOUNS.has(getSingular(last.text)),
    nouns: words,
    // In “the poodle's bowl is red”, the colour is the bowl's.
    bearer: hasOwner && getSort(parts) === 'attribute' && isNoun(last) ? last.text : undefined,
    // “From Spain” and “speaks German” name no person.
    sort:
      !article && last.type === 'mention' && last.form === 'common' && !hasOwner
        ? 'attribute'
        : getSort(parts),
    shape: isName ? 'name' : 'simple',
    property: description.length === 1 || !isDefinite ? individual.description : undefined,
    valueType: positions.length > 0 ? 'position' : isNumber ? 'number' : undefined,
    measure: isValue ? mentions[0].measure : undefined,
  };
}
