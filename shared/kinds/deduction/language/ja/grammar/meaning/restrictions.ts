// The words that also say something of the individuals who are not the subject: `だけ`, `のうち`.
import { conjoinClauses, createPredication } from '../../../parser/form-builders';
import type { Clause, Predicate } from '../../../parser/logical-form';
import { findArgument, findPolarity, listArguments, type Frame, type Term } from './frames';
import {
  isIdentified,
  isSet,
  listEntities,
  negateIf,
  toNounPhrase,
  type Entity,
  type List,
  type Nominal,
  type Referring,
} from './nominals';

/** Returns the rest of `domain`, if `member` is part of it. */
export function findOthers(domain: List, member: Referring): Entity | List | undefined {
  const ids = listEntities(member).flatMap(({ referents }) => referents.map(({ id }) => id));
  const parts = domain.parts.filter(
    ({ referents }) => !referents.some(({ id }) => ids.includes(id)),
  );
  if (parts.length === 0 || parts.length === domain.parts.length) return undefined;
  return parts.length === 1 ? parts[0] : { type: 'list', connective: 'each', parts };
}

const isExhaustiveList = (nominal: Nominal): boolean =>
  nominal.type === 'list' && nominal.isExhaustive === true;

export const isRestricted = (frame: Frame, { role, nominal }: Term): boolean =>
  (role === 'complement' && isExhaustiveList(nominal)) ||
  listArguments(frame).some(
    (phrase) => ['domain', 'contrast'].includes(phrase.role) || phrase.isExclusive,
  );

/** `AとBとCのうち、いちばん高いのはAだ` compares A with the others only. */
function restrictSuperlative(domain: List, parties: readonly Referring[]): Clause | undefined {
  const extreme = parties.flatMap(listEntities).find(({ isExtreme }) => isExtreme);
  const member = parties.find((party) => party !== extreme);
  const others = member && findOthers(domain, member);
  const description = extreme?.description;
  if (!others || parties.length > 2 || description?.type !== 'extreme') return undefined;
  const { direction, rank, cues } = description;
  return direction && rank === 1
    ? createPredication(toNounPhrase(member), {
        type: 'compare',
        direction,
        than: toNounPhrase(others),
        cues,
      })
    : undefined;
}

/** Returns the clause that `subject` has `property`, made of `terms`, and that its rivals do not. */
export function restrictClause(
  frame: Frame,
  subject: Term,
  terms: readonly Term[],
  property: Predicate,
): Clause | undefined {
  const clause = createPredication(toNounPhrase(subject.nominal), property);
  const addDenial = (others: Referring): Clause =>
    conjoinClauses([clause, createPredication(toNounPhrase(others), negateIf(true, property))]);
  const isNegative = findPolarity(frame);
  // `Aだけではない` denies the exclusiveness, and not the property.
  const hasExclusiveComplement = listArguments(frame).some(
    ({ role, isExclusive, nominal }) =>
      role === 'complement' && (isExclusive || isExhaustiveList(nominal)),
  );
  if (isNegative && hasExclusiveComplement) return undefined;
  // An item has one owner, so it rules out the rivals by itself.
  const isUnique =
    !isNegative && terms.some(({ nominal }) => nominal.type === 'entity' && isIdentified(nominal));

  const contrast = findArgument(frame, 'contrast');
  if (contrast) {
    const precedesSubject = frame.phrases[frame.phrases.indexOf(contrast) + 1] === subject;
    return precedesSubject &&
      !isNegative &&
      contrast.nominal.type === 'entity' &&
      contrast.nominal.description
      ? addDenial(contrast.nominal)
      : undefined;
  }
  const domain = findArgument(frame, 'domain')?.nominal;
  if (domain?.type === 'list') {
    const parties = [subject, ...terms].map(({ nominal }) => nominal);
    if (parties.flatMap(listEntities).some(({ isExtreme }) => isExtreme))
      return isNegative ? undefined : restrictSuperlative(domain, parties);
    if (isUnique) return parties.some((party) => findOthers(domain, party)) ? clause : undefined;
    const others = findOthers(domain, subject.nominal);
    return others && addDenial(others);
  }
  if (
    isUnique ||
    terms.some(
      ({ isExclusive, nominal }) => isExclusive && (nominal.type !== 'entity' || !isSet(nominal)),
    )
  )
    return clause;
  // `Aだけは` may mean “at least A”, which says nothing of the others.
  if (subject.isExclusive && subject.particle === 'は') return undefined;
  if (!isIdentified(subject.nominal) || terms.some(({ isExclusive }) => isExclusive))
    return undefined;
  return {
    type: 'predication',
    subject: toNounPhrase(subject.nominal),
    predicate: property,
    isExclusive: true,
  };
}
