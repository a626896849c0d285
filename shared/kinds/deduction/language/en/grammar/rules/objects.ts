// Decides what a verb and its object say of the subject.
import { addLinkWords, toBearerLinks } from '../../../parser/link-words';
import type { Predicate } from '../../../parser/logical-form';
import type { Span } from '../../../parser/reading';
import type { Sort, Word } from '../lattice/tokens';
import { isUnit } from '../lattice/values';
import { createWordSet } from '../vocabulary/patterns';
import { LINKING_ADJECTIVES, PHRASAL_VERBS } from '../vocabulary/relations';
import {
  ACTING_VERBS,
  FAVOUR_VERBS,
  findLemma,
  isParticiple,
  POSSESSION_VERBS,
  SOCIAL_VERBS,
  VALUATION_WORDS,
} from '../vocabulary/verbs';
import { addCues } from './cues';
import { listHoldingLinks, listLinkWords } from './link-words';
import { createPlaceholder, getMention, type Frame, type Nominal } from './phrases';

const IDENTITY_VERBS = createWordSet('become name surname nickname remain');

/** Verbs that take a person, and then a prepositional phrase of their own. */
const REQUEST_VERBS = createWordSet('ask beg call phone tell thank');

/** Whether the verb of `frame` says that its subject and its object are one individual. */
function isIdentity({ verb, link }: Frame): boolean {
  const preposition = link.findLast(({ wordClass }) => wordClass === 'preposition')?.text;
  if (preposition !== undefined) return preposition === 'as';
  if (!verb) return true;
  return (
    verb.text === 'called' ||
    findLemma(IDENTITY_VERBS, verb.text.split(' ')[0]) !== undefined ||
    verb.text.endsWith(' to be')
  );
}

/** Whether a verb between phrases of these sorts may relate two different individuals. */
function mayDiffer({ subjectSort, verb, link }: Frame, objectSort: Sort): boolean {
  if (subjectSort === 'person' && objectSort === 'person') return true;
  if (verb && findLemma(POSSESSION_VERBS, verb.text)) return false;
  // “The dog barks at the baker” does not say whose it is.
  if (objectSort === 'person')
    return (
      verb !== undefined &&
      ![verb, ...link].some(({ text }) => /(^| )(by|to|with|for|from)$/.test(text))
    );
  // “Is at the dentist's” is a visit.
  if (objectSort === 'possession' && subjectSort === 'person' && link.at(-1)?.text === 'at')
    return true;
  if (objectSort === 'possession') return verb !== undefined && subjectSort !== 'attribute';
  return objectSort === 'entity' && subjectSort === 'entity' && verb !== undefined;
}

/** Whether the subject acts the role that `object` names, as in “played the juggler”. */
function isActing({ verb, link }: Frame, { phrase }: Nominal): boolean {
  return (
    findLemma(ACTING_VERBS, verb?.text ?? '') !== undefined &&
    link.every(({ text, wordClass }) => wordClass !== 'preposition' || text === 'of') &&
    phrase.type === 'individual' &&
    getMention(phrase.description)?.isRole === true &&
    phrase.span !== undefined &&
    getMention(phrase.description)?.end === phrase.span.end
  );
}

/** Whether the subject is an item of the person whom `object` names: “the client assigned to Ana”. */
const isAssignment = ({ verb }: Frame, { shape }: Nominal): boolean =>
  shape === 'name' && /^(assigned|allocated|allotted)$/.test(verb?.text ?? '');

function isSocial({ verb, link }: Frame, object: Nominal): boolean {
  if (link.at(-1)?.text === 'for' && findLemma(FAVOUR_VERBS, verb?.text ?? '')) return true;
  // In “asked the man for tea”, the tea does not describe the man.
  if (object.shape === 'modified' && findLemma(REQUEST_VERBS, verb?.text ?? '')) return false;
  // “Played the baker” may name an opponent or a role.
  const isRole = object.shape === 'simple' && link.length === 0;
  if (isRole && findLemma(ACTING_VERBS, verb?.text ?? '')) return false;
  if (link.at(-1)?.text === 'with') return true;
  return verb !== undefined && findLemma(SOCIAL_VERBS, verb.text) !== undefined;
}

/** Returns the word of `frame` that may keep its subject from having its object. */
function findDetachingWord({ verb, link }: Frame, { measure }: Nominal): Word | undefined {
  const [first, second] = [link.at(0), link.at(1)] as const;
  const isAdjective =
    !verb &&
    first?.wordClass === 'open' &&
    second?.wordClass === 'preposition' &&
    !first.isCategoryNoun &&
    !isParticiple(first.text);
  const isDuration = second?.text === 'for' && measure !== undefined;
  if (isAdjective && !isDuration && !LINKING_ADJECTIVES.has(first.text)) return first;
  const particle = link.find(
    ({ text }, index) =>
      (text === 'out' && link.at(index + 1)?.text === 'of') ||
      (text === 'off' && index === link.length - 1),
  );
  return findLemma(PHRASAL_VERBS, verb?.text ?? '') ? undefined : particle;
}

/** Returns the noun of `object` if that is a person's possession with a value, as in “has the oldest car”. */
function findBearer(frame: Frame, { sort, valueType, nouns }: Nominal): string | undefined {
  const isPossession = frame.subjectSort === 'person' && sort !== 'person' && !isIdentity(frame);
  const noun = nouns.findLast((text) => !VALUATION_WORDS.has(text));
  return isPossession && valueType && noun && !isUnit(noun) ? noun : undefined;
}

/** Whether `object` is a value or a superlative, unlike “the $5 one”. */
const isAmount = ({ valueType, measure }: Nominal): boolean =>
  measure !== undefined || valueType === 'position';

/** Returns what the verb of `frame` with `object`, at `span`, says of its subject. */
export function relateObject(frame: Frame, object: Nominal, span: Span): Predicate {
  const { phrase, property, isProForm } = object;
  const isOwned =
    frame.verb !== undefined && findLemma(POSSESSION_VERBS, frame.verb.text) !== undefined;
  const sort = isProForm && frame.subjectSort === 'person' && !isOwned ? 'person' : object.sort;
  const isSame = isIdentity(frame) || isActing(frame, object) || isAssignment(frame, object);
  if (!isSame && mayDiffer(frame, sort)) {
    if (isSocial(frame, object) && sort === 'person' && frame.subjectSort === 'person')
      return { type: 'meets', other: phrase };
    return createPlaceholder('unread', frame.verb ?? frame.link.at(-1) ?? span);
  }
  const detachingWord = findDetachingWord(frame, object);
  if (detachingWord) return createPlaceholder('unread', detachingWord);
  const predicate: Predicate = property ?? { type: 'is', object: phrase };
  const isLearnable = predicate.type === 'has' && frame.phraseStart !== undefined;
  return addLinkWords(
    isLearnable
      ? { ...predicate, span: { start: frame.phraseStart, end: span.end } }
      : addCues(predicate, frame),
    [
      ...listLinkWords(frame),
      ...toBearerLinks(findBearer(frame, object)),
      ...(isAmount(object) ? listHoldingLinks(frame, object.nouns) : []),
    ],
  );
}
