// A clause before its subject is chosen: phrases with their particles, in any order, and a predicate.
import type { Ending } from '../rules/endings';
import { isReferring, listEntities, type Nominal, type Referring } from './nominals';

export type Role =
  | 'subject' // は, が, も
  | 'object' // を
  | 'oblique' // に, で, へ, から, and adverbial forms
  | 'partner' // と
  | 'companion' // と一緒に
  | 'standard' // より
  | 'domain' // のうち
  | 'contrast' // ではなく
  | 'exception' // を除いて
  | 'complement'; // before the copula

export interface Argument<T extends Nominal = Nominal> {
  readonly nominal: T;
  readonly role: Role;
  /** As written, such as `には`. */
  readonly particle: string;
  /** Set by `だけ` and `しか`. */
  readonly isExclusive?: boolean;
}

/** `どちらも` and `みんな`, `それぞれ`, `順不同で`, and `ほかの人が` before a count. */
export type Adverb = 'each' | 'respectively' | 'inAnyOrder' | 'others' | 'filler';

export interface Frame {
  readonly phrases: readonly (Argument | Adverb)[];
  /** The verb as written. Absent if the last phrase is a complement. */
  readonly verb?: string;
  readonly ending: Ending;
  /** The offset after the ending. */
  readonly end: number;
}

export const listArguments = ({ phrases }: Frame): Argument[] =>
  phrases.filter((phrase) => typeof phrase === 'object');

export const findArgument = (frame: Frame, role: Role): Argument | undefined =>
  listArguments(frame).find((argument) => argument.role === role);

export const isTopic = ({ particle }: Argument): boolean =>
  /^は|は$|って|ったら|というと|えば|^[,?]$/.test(particle);

/** Whether the particle of `argument` can mark what its clause is about. */
export const isMarked = (argument: Argument): boolean =>
  argument.role === 'subject' || isTopic(argument);

export type Term = Argument<Referring>;

export const listTerms = (frame: Frame): Term[] =>
  listArguments(frame).filter(
    (argument): argument is Term =>
      isReferring(argument.nominal) && !['domain', 'contrast', 'exception'].includes(argument.role),
  );

/** Returns whether `frame` is negative in meaning, which `しか…ない` is not, or `undefined` if it is malformed. */
export function findPolarity(frame: Frame): boolean | undefined {
  const { isNegative } = frame.ending;
  const nominals = listArguments(frame).map(({ nominal }) => nominal);
  const needsNegation = [...nominals, ...nominals.flatMap(listEntities)].some(
    (nominal) => 'requiresNegation' in nominal && nominal.requiresNegation,
  );
  const isRestricted = listArguments(frame).some(({ particle }) => particle.endsWith('しか'));
  if ((needsNegation || isRestricted) && (!isNegative || frame.ending.isDenial)) return undefined;
  return isNegative && !isRestricted;
}

export const toComplement = (phrase: Nominal, isExclusive = false): Argument => ({
  nominal: phrase,
  role: 'complement',
  particle: '',
  isExclusive,
});
