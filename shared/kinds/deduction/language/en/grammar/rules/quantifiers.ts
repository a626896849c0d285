// Quantified noun phrases: “everyone but Ana”, “no girl who…”, “exactly one of A and B”.
import type { Bound } from '../../../../model';
import {
  defineRule,
  mapRule,
  matchAny,
  matchOptional,
  matchSequence,
} from '../../../parser/combinators';
import { conjoinPredicates, coordinate } from '../../../parser/form-builders';
import type { NounPhrase, Predicate, Quantified } from '../../../parser/logical-form';
import type { Token } from '../lattice/tokens';
import { SUPERLATIVES } from '../vocabulary/comparison-words';
import { bareNumber, countBound } from './amounts';
import type { Head } from './heads';
import { modifiedHead, modifiers, modifyHead } from './modified-heads';
import {
  createIndividual,
  createPlaceholder,
  listIndividuals,
  nounPhrase,
  phraseList,
  type Nominal,
} from './phrases';
import { matchOptionalWords, matchTable, matchWords, peekWord } from './terminals';

type Quantifier = Quantified['quantifier'];

const createQuantified = (phrase: NounPhrase, fields: Partial<Nominal> = {}): Nominal => ({
  phrase,
  sort: 'person',
  shape: 'compound',
  nouns: [],
  ...fields,
});

const toRestriction = (description: readonly Predicate[]): Predicate | undefined =>
  description.length > 0 ? conjoinPredicates(description) : undefined;

const partitiveQuantifier = matchAny<Token, Quantifier>(
  matchTable({
    '(each|all|both|every one) of': 'every',
    '(none|neither|neither one|not one) of': 'no',
  } as const),
  matchTable<Bound>({ 'either of': { relation: '>=', amount: 1 } }),
  matchSequence([countBound, matchWords('of')], ([bound]) => bound),
);

const pluralPronoun = mapRule(
  matchWords('they|them|the two|the pair|these two|those two|the three'),
  (_, span) => createIndividual(createPlaceholder('plural', span)),
);

/** “Exactly one of A and B”, “neither of them”. */
export const listedQuantity = matchAny(
  matchSequence(
    [
      partitiveQuantifier,
      matchAny<Token, readonly NounPhrase[]>(
        mapRule(phraseList.rule, ({ parts, hasCorrelative }) =>
          hasCorrelative ? undefined : parts.map(({ phrase }) => phrase),
        ),
        mapRule(pluralPronoun, (phrase) => [phrase]),
      ),
    ],
    ([quantifier, among]) => createQuantified({ type: 'quantified', quantifier, among }),
  ),
  mapRule(pluralPronoun, (phrase) => createQuantified(coordinate('and', [phrase]))),
);

/** The individuals that a quantifier ranges over, with any modifiers: “people who have a cat”. */
const domain = defineRule(() =>
  matchAny<Token, { quantifier: Quantifier; noun: Head; isOthers: boolean }>(
    matchSequence(
      [
        matchAny<Token, Quantifier>(
          matchTable({ 'every|each|all [the]|any': 'every', no: 'no' } as const),
          matchTable({ 'any of the': 'every' } as const),
          matchSequence(
            [partitiveQuantifier, matchWords('the'), matchOptional(bareNumber), peekWord],
            // In “the two oldest”, the number belongs to the position.
            ([quantifier, , count, { text }]) =>
              count !== null && SUPERLATIVES.has(text) ? undefined : quantifier,
          ),
          countBound,
        ),
        matchOptionalWords('other'),
        modifiedHead,
      ],
      ([quantifier, isOthers, noun]) =>
        noun.isDefinite || noun.shape === 'name'
          ? undefined
          : { quantifier, noun, isOthers: isOthers === true },
    ),
    matchSequence(
      [
        matchTable({
          'everyone|everybody|everything|anyone|anybody|those': ['every', false],
          '(everyone|everybody|everything|anyone|anybody|anything) else|any other|[all] the others|(all|any) of the others':
            ['every', true],
          'nobody|no one|nothing': ['no', false],
          '(nobody|no one) else': ['no', true],
        } as const),
        modifiers,
      ],
      ([[quantifier, isOthers], parts], span) => {
        const noun = modifyHead(ANY_PERSON, parts, span);
        return noun && { quantifier, noun, isOthers };
      },
    ),
  ),
);

const ANY_PERSON: Head = {
  ...createQuantified(coordinate('and', [])),
  shape: 'simple',
  description: [],
  isDefinite: false,
  isPlural: false,
};

const exception = matchSequence(
  [matchWords('[,] (but|except [for]|other than|apart from|besides|aside from)'), nounPhrase.rule],
  ([, noun]) => noun,
);

/** “Exactly two of the others”. */
export const countOfOthers = matchSequence(
  [countBound, matchWords('of the others|others')],
  ([quantifier]) => createQuantified({ type: 'quantified', quantifier, excludesSubject: true }),
);

/** “No one but Ana”. Only a subject can be exclusive, so this is not a `nounPhrase`. */
export const soleException = matchSequence(
  [domain, exception],
  ([{ quantifier, noun }, excepted]): Nominal | undefined =>
    quantifier === 'no' && noun.description.length === 0
      ? { ...excepted, isExclusive: true }
      : undefined,
);

export const describedQuantity = matchSequence(
  [domain, matchOptional(exception)],
  ([{ quantifier, noun, isOthers }, excepted], span): Nominal | undefined => {
    const { description, sort, nouns } = noun;
    const isCount = typeof quantifier === 'object';
    // “Two cats” does not count individuals, and “no girl” needs a group of girls.
    if (
      isCount &&
      (noun.shape === 'simple'
        ? description.length > 0 && noun.phrase.type !== 'quantified'
        : false)
    )
      return undefined;
    if (excepted && quantifier === 'no' && description.length === 0) return undefined;
    const isGendered = description.length === 0 && noun.isGendered;
    const except = excepted ? listIndividuals(excepted.phrase) : undefined;
    return createQuantified(
      {
        type: 'quantified',
        quantifier,
        restriction:
          isGendered && !isCount ? createPlaceholder('unread', span) : toRestriction(description),
        except,
        excludesSubject: isOthers,
      },
      {
        sort,
        nouns,
        exceptions: quantifier === 'every' && description.length === 0 ? except : undefined,
      },
    );
  },
);

/** “One of the outfielders”, as the complement of “is”. */
export const memberOf = matchSequence(
  [matchWords('one of|among|amongst'), modifiedHead],
  ([, noun]): Nominal | undefined => {
    const isRange = noun.property?.type === 'coordination' && noun.valueType === 'position';
    if (!(noun.isPlural || isRange) || noun.description.length === 0) return undefined;
    const property = conjoinPredicates(noun.description);
    return {
      ...noun,
      phrase: { ...createIndividual(property), isIndefinite: true },
      property,
      shape: 'clausal',
    };
  },
);
