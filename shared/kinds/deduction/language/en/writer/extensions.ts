// Adds a clause to the sentence before.
import { escapePattern } from '../../../../../text/escape-pattern';
import { listResults } from '../../explanation/argument';
import type { Context } from '../../explanation/argument-writer';
import { finishSentence } from '../frames';
import { findPossession } from '../predicates';
import { insertTherefore } from './clause';
import type { ClauseGroup, ClauseJoiner } from './clause-joiner';

/** A sentence of more characters than this takes no further clause. */
const MAX_EXTENDED_LENGTH = 110;

/** Whether a clause can be added to the sentence before. A text that adds one starts with a comma. */
export function isExtensible({ previous, previousText }: Context): boolean {
  const lastSentence = previousText.split(/(?<=\.) (?=\p{Lu})/u).at(-1) ?? '';
  return (
    previous !== undefined &&
    ['inference', 'contrast', 'elimination'].includes(previous.type) &&
    lastSentence.length <= MAX_EXTENDED_LENGTH &&
    !/, (which|who) /.test(lastSentence)
  );
}

/** Returns the words that add `results` to the sentence before, if that ends with their subject. */
export function extendSentence(
  joiner: ClauseJoiner,
  results: readonly ClauseGroup[],
  context: Context,
): string | undefined {
  const { previous, previousText } = context;
  const [group, ...otherGroups] = results;
  const { subject } = group[0];
  if (joiner.isChild || otherGroups.length > 0 || !subject || !previous) return undefined;
  const predicates = insertTherefore(joiner.joinPredicates(group));
  if (previous.type === 'inference' && previous.results[0].verdict && isExtensible(context))
    return finishSentence(`, and ${subject} ${joiner.joinPredicates(group)}`);
  const isObject = new RegExp(`(for|only|be|been) ${escapePattern(subject)}\\.$`).test(
    previousText,
  );
  const attribute = previous.type === 'identity' && findPossession([subject]);
  if (
    attribute &&
    joiner.lexicon.noun.isPerson &&
    subject !== joiner.lexicon.describeIndividual(previous.name)
  )
    return finishSentence(`, whose ${attribute} ${predicates}`);
  if ((isObject || previous.type === 'identity') && joiner.lexicon.noun.isPerson)
    return finishSentence(`, who ${predicates}`);
  if (isObject && isExtensible(context))
    return finishSentence(`, ${joiner.relativePronoun} ${predicates}`);
  const lastResults = listResults(previous);
  const hasSubject =
    lastResults.length === 1 && joiner.toClause(lastResults[0]).subject === subject;
  return hasSubject &&
    isExtensible(context) &&
    !/, and (so|\w* ?therefore)\b|leaves/.test(previousText)
    ? finishSentence(`, and ${predicates}`)
    : undefined;
}
