// Attaches restrictive modifiers to a head noun.
import { defineRule, matchOptional, matchSequence } from '../../../parser/combinators';
import { conjoinPredicates } from '../../../parser/form-builders';
import { addLinkWords, toBearerLinks } from '../../../parser/link-words';
import type { LinkWord } from '../../../parser/logical-form';
import type { Span } from '../../../parser/reading';
import { isUnit } from '../lattice/values';
import { POSITION_NOUNS } from '../vocabulary/nouns';
import { head } from './base-phrases';
import { mergeMeanings } from './duplicates';
import type { Head } from './heads';
import { phraseModifier, relativeClause, type Modifier } from './modifiers';
import { createIndividual, createPlaceholder, getMention } from './phrases';
import { addValueCost, type EnglishRule } from './terminals';

/** The restrictive modifiers after a head noun: a phrase, a clause, or both. */
export const modifiers = defineRule(() =>
  matchSequence(
    [matchOptional(phraseModifier), matchOptional(relativeClause)],
    ([phrase, clause]) => ({
      phrase,
      clause,
    }),
  ),
);

interface Modifiers {
  readonly phrase: Modifier | null;
  readonly clause: Modifier | null;
}

export function modifyHead(
  noun: Head,
  { phrase, clause }: Modifiers,
  span: Span,
): Head | undefined {
  if (!phrase && !clause) return noun;
  const hasMention = noun.description.length > 0;
  // A name is complete, and a superlative's modifier may restrict whom it ranks.
  if (
    noun.shape === 'name' ||
    (noun.valueType === 'position' && (clause ?? phrase?.opening === 'of'))
  )
    return undefined;
  if (hasMention && phrase?.opening === 'order') return undefined;
  const sort = clause?.isPersonal ? 'person' : noun.sort;
  const context = {
    sort,
    nouns: noun.nouns,
    isProForm: noun.isProForm,
    isUnique: noun.isDefinite && !noun.isPlural && !noun.soleSpan,
  };
  // In “a horse that is 20”, the age is the horse's.
  const thingNoun = sort === 'attribute' && !noun.isProForm ? noun.nouns.at(-1) : undefined;
  const linkWords: LinkWord[] = [
    ...toBearerLinks(noun.isDefinite ? undefined : thingNoun),
    // “The key to house 2” need not be its resident's.
    ...(thingNoun && !hasMention && phrase?.opening === 'to'
      ? [{ text: thingNoun, role: 'head' } as const]
      : []),
  ];
  const description = [
    ...noun.description,
    ...[phrase, clause].flatMap((modifier) =>
      modifier ? addLinkWords(modifier.build(context), linkWords) : [],
    ),
  ];
  // No two individuals have one item, so “the only” adds nothing to that.
  if (noun.soleSpan && !description.some((part) => getMention(part)?.kind === 'item'))
    description.unshift(createPlaceholder('sole', noun.soleSpan));
  // “The people who are married” are all of them.
  const isEach =
    noun.isPlural &&
    noun.isDefinite &&
    !description.some((part) => getMention(part)?.kind === 'item');
  return {
    ...noun,
    sort,
    description,
    isBare: noun.isBare && !hasMention,
    phrase: isEach
      ? { type: 'quantified', quantifier: 'every', restriction: conjoinPredicates(description) }
      : {
          ...createIndividual(conjoinPredicates(description)),
          span,
          headItem: noun.phrase.type === 'individual' ? noun.phrase.headItem : undefined,
          isIndefinite: noun.isProForm && !noun.isDefinite,
        },
    bearer: clause?.hasOwner && !hasMention ? thingNoun : undefined,
    shape: clause ? 'clausal' : 'modified',
    property: undefined,
    valueType: undefined,
    measure: undefined,
  };
}

/** A head with any restrictive modifiers. Its description may be empty. */
export const modifiedHead: EnglishRule<Head> = mergeMeanings(
  addValueCost(
    matchSequence([head, modifiers], ([noun, parts], span) => {
      const value = modifyHead(noun, parts, span);
      // “The day before Ana” is more often a comparison than an individual.
      const last = noun.nouns.at(-1) ?? '';
      const isGap = parts.phrase?.opening === 'order' && (isUnit(last) || POSITION_NOUNS.has(last));
      if (isGap && !noun.isDefinite) return undefined;
      return value && { ...value, cost: isGap ? 0.75 : 0 };
    }),
    ({ cost }) => cost,
  ),
);
