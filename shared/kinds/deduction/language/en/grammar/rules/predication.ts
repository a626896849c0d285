// Joins a subject and a predicate into a clause.
import { countIndividuals } from '../../../parser/counting';
import {
  conjoinClauses,
  conjoinPredicates,
  coordinate,
  createPredication,
  negatePredicate,
} from '../../../parser/form-builders';
import { toOwnedLinks } from './link-words';
import { addLinkWords, toBearerLinks } from '../../../parser/link-words';
import type { Clause, NounPhrase, Predicate } from '../../../parser/logical-form';
import type { Span } from '../../../parser/reading';
import { isUnit } from '../lattice/values';
import { reverseOrderWord } from '../vocabulary/comparison-words';
import { hasRole, replacePronouns, resolveEmbeddedPronouns } from './anaphora';
import { FIRST } from './cues';
import {
  createIndividual,
  getMention,
  type Nominal,
  type Sentence,
  type VerbPhrase,
} from './phrases';

const listSubjects = (phrase: NounPhrase): readonly NounPhrase[] =>
  phrase.type === 'coordination' && phrase.connective === 'and' ? phrase.parts : [];

/** Returns “two people are older than Ana” as a clause about Ana's position. */
function createCountClause(subject: NounPhrase, predicate: Predicate): Clause | undefined {
  if (subject.type === 'individual' && predicate.type === 'compare') {
    // “Ana is older than two others” counts those who are younger.
    const { than, direction, gap, includesEqual } = predicate;
    if (
      than.type !== 'quantified' ||
      than.quantifier === 'every' ||
      typeof direction !== 'object' ||
      gap ||
      includesEqual
    )
      return undefined;
    const converse = reverseOrderWord(direction, `not ${direction.text}`);
    return createCountClause(than, {
      ...predicate,
      direction: converse,
      than: subject,
      span: undefined,
    });
  }
  if (
    subject.type !== 'quantified' ||
    (predicate.type !== 'compare' && predicate.type !== 'between')
  )
    return undefined;
  const { quantifier, among, restriction, except } = subject;
  if (among || restriction || except || quantifier === 'every') return undefined;
  return countIndividuals(
    predicate,
    quantifier === 'no' ? { relation: '=', amount: 0 } : quantifier,
  );
}

/** Excludes Ana from `subject` in “everyone [else] is older than Ana”. */
function excludeStandard(subject: NounPhrase, predicate: Predicate): NounPhrase {
  if (predicate.type !== 'compare' || predicate.than.type !== 'individual') return subject;
  if (subject.type !== 'quantified' || subject.quantifier !== 'every') return subject;
  if (subject.among || subject.restriction) return subject;
  return {
    ...subject,
    excludesSubject: false,
    except: [...(subject.except ?? []), predicate.than],
  };
}

/** Returns the clause that each of `phrases` comes before the next. */
export const createSuccession = (phrases: readonly NounPhrase[], span: Span): Clause =>
  conjoinClauses(
    phrases.slice(1).map((than, index) =>
      createPredication(phrases[index], {
        type: 'compare',
        direction: FIRST,
        than,
        cues: { span },
      }),
    ),
  );

/** Returns the clause for a list of subjects, if the predicate is not simply true of each. */
function createListClause(
  subject: Nominal,
  predicate: Predicate,
  marker: VerbPhrase['pairing'],
): Clause | undefined {
  const pairing = marker?.type;
  const subjects = listSubjects(subject.phrase);
  if (subjects.length < 2) return undefined;
  if (subjects.length === 2 && hasRole(predicate, 'partner')) {
    const [first, second] = subjects;
    const mutual = createPredication(first, replacePronouns(predicate, 'partner', second));
    if (pairing !== 'ordered') return mutual;
    if (predicate.type !== 'distance') return undefined;
    const { cues } = predicate;
    const order: Predicate = { type: 'compare', direction: FIRST, than: second, cues };
    return conjoinClauses([mutual, createPredication(first, order)]);
  }
  const parts =
    predicate.type === 'coordination' && predicate.connective === 'and' ? predicate.parts : [];
  const isPaired = parts.length === subjects.length;
  if (isPaired && pairing === 'ordered')
    return conjoinClauses(subjects.map((part, index) => createPredication(part, parts[index])));
  if (isPaired && (pairing ?? parts.every(({ type }) => type === 'has' || type === 'is')))
    return { type: 'matching', subjects, predicates: parts };
  // People who do something together are different people.
  const assertsNothing = predicate.type === 'coordination' && predicate.parts.length === 0;
  if (assertsNothing && marker?.type === 'ordered') return createSuccession(subjects, marker.span);
  if (assertsNothing && subject.sort === 'person')
    return { type: 'assumed', part: { type: 'different', individuals: subjects } };
  return undefined;
}

/** Returns what `phrase` is the only one to be, if it is “the only one who…”. */
function findSoleProperty(phrase: NounPhrase): Predicate | undefined {
  if (phrase.type !== 'individual' || phrase.description.type !== 'coordination') return undefined;
  const first = phrase.description.parts.at(0);
  const rest = phrase.description.parts.slice(1);
  // All but one cannot have one item.
  const isDenial = rest.some(
    (part) => part.type === 'not' && getMention(part.part)?.kind === 'item',
  );
  return first?.type === 'placeholder' && first.role === 'sole' && !isDenial
    ? conjoinPredicates(rest)
    : undefined;
}

/** Returns “A is the only one who P”, in either order, as “only A P”. */
function createSoleClause(subject: NounPhrase, predicate: Predicate): Clause | undefined {
  const object = predicate.type === 'is' ? predicate.object : createIndividual(predicate);
  for (const [named, described] of [
    [subject, object],
    [object, subject],
  ]) {
    const property = findSoleProperty(described);
    if (property)
      return { type: 'predication', subject: named, predicate: property, isExclusive: true };
  }
  return undefined;
}

/** Whether `predicate` gives its subject two items of one category, as a list of subjects may have. */
function isPlural(predicate: Predicate): boolean {
  const parts =
    predicate.type === 'coordination' && predicate.connective === 'and' ? predicate.parts : [];
  const categoryIds = parts.flatMap((part) => getMention(part)?.categoryId ?? []);
  return new Set(categoryIds).size < categoryIds.length;
}

/** Returns the phrase of `subject`, whose noun is a bearer if `predicate` names its owner: “the oldest car is Ana's”. */
function linkBearer({ phrase, sort, valueType, nouns }: Nominal, predicate: Predicate): NounPhrase {
  const object = predicate.type === 'is' ? predicate.object : createIndividual(predicate);
  const isOwned = object.type === 'individual' && getMention(object.description)?.sort === 'person';
  const noun = nouns.at(-1);
  return isOwned &&
    valueType &&
    sort === 'attribute' &&
    phrase.type === 'individual' &&
    !isUnit(noun ?? '')
    ? { ...phrase, description: addLinkWords(phrase.description, toBearerLinks(noun)) }
    : phrase;
}

/** Returns the sentence in which `phrase` is said of `subject`, if they fit each other. */
export function createSentence(subject: Nominal, phrase: VerbPhrase): Sentence | undefined {
  const { pairing, isJointlyDenied, auxiliary } = phrase;
  const { exceptions, isExclusive } = subject;
  if (phrase.isPlural && subject.shape !== 'compound' && subject.phrase.type === 'individual')
    return undefined;
  const built = resolveEmbeddedPronouns(
    addLinkWords(phrase.build(subject), toOwnedLinks(subject.bearer)),
    subject.phrase,
  );
  if (pairing?.type === 'ordered' && built.type === 'between')
    return { clause: createPredication(subject.phrase, { ...built, isOrdered: true }), subject };
  const listClause = createListClause(subject, built, pairing);
  const isPairingRedundant =
    pairing?.type === 'unordered' && listSubjects(subject.phrase).length > 1;
  if (pairing && !listClause && !isPairingRedundant) return undefined;
  if (!listClause && isPlural(built)) return undefined;
  const clause: Clause = listClause ??
    createSoleClause(subject.phrase, built) ??
    createCountClause(subject.phrase, built) ?? {
      type: 'predication',
      subject: excludeStandard(linkBearer(subject, built), built),
      predicate: built,
      isExclusive,
    };
  if (isJointlyDenied)
    return listSubjects(subject.phrase).length > 0
      ? { clause: { type: 'not', part: clause }, subject }
      : undefined;
  const denials = exceptions
    ? [createPredication(coordinate('and', exceptions), negatePredicate(built))]
    : [];
  return { clause: conjoinClauses([clause, ...denials]), subject, predicate: built, auxiliary };
}
