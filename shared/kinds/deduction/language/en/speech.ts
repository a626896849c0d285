// Quotes an English sentence in the first person.
import { capitalize } from '../../../../text/capitalize';
import { EVERYONE_MARKER, SPEAKER_MARKER, type SpeechQuoter } from '../renderer/shared-wording';
import { pluralizePredicate, splitVerb } from './inflection';

/** Matches the text before an object that a verb follows, as in “one of Bo and me is”. */
const BEFORE_EMBEDDED_OBJECT = /\b(of|other than) (\p{Lu}[^\s,]*,? (and )?)*$/u;

/** Matches the text after a subject. */
const AFTER_SUBJECT = /^ (?!(and|n?or|if|plus|minus)\b)\p{Ll}/u;

/** Matches a predicate with a second finite verb, which would have to agree too. */
const COORDINATED_VERBS = /^ n?either |^[^;:)]* n?or (is|has|does) /;

/** Returns `predicate`, which may be followed by other clauses, as it follows “I”. */
function conjugate(predicate: string): string {
  const [adverbs, verb, rest] = splitVerb(predicate);
  if (verb === 'was') return predicate;
  return adverbs + (verb === 'is' ? 'am' : (pluralizePredicate(verb) ?? verb)) + rest;
}

/** Returns the pronoun that stands between the texts `before` and `after`, and then `after`. */
function insertPronoun(before: string, after: string, speaker: string): string {
  if (after.startsWith('’s'))
    return (before.endsWith('than ') || !after.startsWith('’s ') ? 'mine' : 'my') + after.slice(2);
  if (COORDINATED_VERBS.test(after)) return speaker + after;
  if (AFTER_SUBJECT.test(after) && !BEFORE_EMBEDDED_OBJECT.test(before))
    return `I ${conjugate(after.slice(1))}`;
  return (/(^|[(;:] ?|\b(if|then) )((both|n?either) )?$/i.test(before) ? 'I' : 'me') + after;
}

export const quoteSpeech: SpeechQuoter = (speaker, sentence, { isPast }) => {
  const speech = sentence
    .replaceAll(EVERYONE_MARKER, 'us')
    .split(SPEAKER_MARKER)
    .reduce((before, after) => before + insertPronoun(before, after, speaker));
  return `${capitalize(speaker)} ${isPast ? 'said' : 'says'}: “${capitalize(speech)}”`;
};
