// Decides what a main clause is about: one of its own phrases, or the subject of the clause before.
import type { Clause, NounPhrase, Predicate } from '../../../parser/logical-form';
import { isExistenceVerb } from '../vocabulary/verb-classes';
import { findPolarity, isMarked, isTopic, listArguments, type Frame, type Term } from './frames';
import {
  isConjunction,
  isIdentified,
  isPerson,
  isSet,
  listEntities,
  toNounPhrase,
  type Nominal,
  type Referring,
} from './nominals';

/** What a clause with no subject of its own is about. */
export interface Antecedent {
  readonly nominal: Referring;
  /** Whether its clause named nobody else, so that `その人` can only mean it. */
  readonly isSole: boolean;
  /** Whom a next `右隣は` is relative to, if not `nominal`: A after `Aの左隣はBで`. */
  readonly origin?: Nominal;
  /** What its clause said of it, which `Bも同様だ` repeats. */
  readonly property?: Predicate;
}

export interface Assertion {
  /** Absent if the words say nothing about the puzzle. */
  readonly clause?: Clause;
  readonly antecedent?: Antecedent;
  /** The particle of the subject, if the clause has its own. */
  readonly subjectParticle?: string;
}

export const hasAnaphor = (frame: Frame): boolean =>
  listArguments(frame).some(({ nominal }) =>
    listEntities(nominal).some(({ isAnaphor }) => isAnaphor),
  );

/** Returns the one of `terms` that `frame` is about, or `undefined` if it is about its antecedent. */
export function chooseSubject(
  frame: Frame,
  terms: readonly Term[],
  hasAntecedent: boolean,
): Term | undefined {
  const candidates = terms.filter(({ role }) => role !== 'complement');
  const markedTerms = [
    ...candidates.filter(({ role }) => role === 'subject'),
    ...candidates.filter(isTopic),
  ];
  if (terms.length < 2 || (markedTerms.length === 0 && hasAntecedent) || hasAnaphor(frame))
    return undefined;
  const subject = markedTerms.at(0) ?? candidates[0];
  const { nominal } = subject;
  const isQuantified =
    nominal.type === 'entity'
      ? frame.phrases.includes('each')
      : listEntities(nominal).every(isIdentified);
  if (isQuantified || isIdentified(nominal)) return subject;
  // `Aの隣はBだ` is about B. After `Aの隣はBではない`, a next clause goes on about the place.
  const identifiedTerm = terms.find(
    (term) =>
      isIdentified(term.nominal) &&
      (isMarked(term) || !findPolarity(frame)) &&
      (!isConjunction(nominal) || term.nominal.type === 'list'),
  );
  return identifiedTerm ?? subject;
}

/** Whether a clause with `terms` and no subject can be about `antecedent`. */
export function canInherit(
  frame: Frame,
  terms: readonly Term[],
  { nominal, isSole }: Antecedent,
): boolean {
  // `Aは犬を飼っておらず、Bも飼っていない` leaves out its object instead.
  const hasOtherSubject =
    isPerson(nominal) && terms.some((term) => term.role === 'subject' && isPerson(term.nominal));
  return (
    (isSole || !hasAnaphor(frame)) &&
    !hasOtherSubject &&
    (nominal.type !== 'list' || isConjunction(nominal))
  );
}

/** Returns the noun phrase of `subject`, of which `frame` says `terms`. */
export function toSubjectPhrase(
  { nominal, particle }: Term,
  terms: readonly Term[],
  frame: Frame,
): NounPhrase {
  if (nominal.type === 'list') {
    // `AとBのどちらかが女性だ` rules out both, as an item does by itself.
    const isExclusive =
      nominal.connective === 'either' &&
      nominal.isClosed &&
      particle === 'が' &&
      nominal.parts.length === 2 &&
      (findPolarity(frame) === true || !terms.some((term) => isIdentified(term.nominal)));
    return toNounPhrase(isExclusive ? { ...nominal, connective: 'xor' } : nominal);
  }
  if (nominal.type === 'everyone' || isIdentified(nominal)) return toNounPhrase(nominal);
  // `女性は` means every woman, and `女性が` means one.
  const { description, excluded } = nominal;
  const isRange =
    description?.type === 'between' || (description?.type === 'compare' && !description.gap);
  // `女性もいる` means one too.
  const isExistential =
    particle === 'が' ||
    (particle === 'も' && isExistenceVerb(frame.verb ?? '') && !findPolarity(frame));
  const isGeneric = (isSet(nominal) || (isRange && !nominal.isOpen)) && !isExistential;
  if (!isGeneric && !frame.phrases.includes('each')) return toNounPhrase(nominal);
  const scope = excluded ? { except: excluded.map(toNounPhrase) } : { restriction: description };
  return { type: 'quantified', quantifier: 'every', ...scope };
}
