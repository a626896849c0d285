// Builds the parts of a logical form, for the grammar of any language.
import type { Clause, Connective, Coordination, Gap, NounPhrase, Predicate } from './logical-form';

export const coordinate = <Part>(
  connective: Connective,
  parts: readonly Part[],
): Coordination<Part> => ({ type: 'coordination', connective, parts });

export const conjoinPredicates = (parts: readonly Predicate[]): Predicate =>
  parts.length === 1 ? parts[0] : coordinate('and', parts);

export const conjoinClauses = (parts: readonly Clause[]): Clause =>
  parts.length === 1 ? parts[0] : coordinate('and', parts);

export const negatePredicate = (part: Predicate): Predicate => ({ type: 'not', part });

export const createPredication = (subject: NounPhrase, predicate: Predicate): Clause => ({
  type: 'predication',
  subject,
  predicate,
});

export const listPredicateConjuncts = (predicate: Predicate): readonly Predicate[] =>
  predicate.type === 'coordination' && predicate.connective === 'and'
    ? predicate.parts
    : [predicate];

export const ONE_STEP: Gap = { relation: '=', stepCount: 1 };
