// Combines a list of complements into one, and rates how likely it is to be a list.
import { coordinate } from '../../../parser/form-builders';
import type { Connective, Predicate } from '../../../parser/logical-form';
import type { Span } from '../../../parser/reading';
import { isCommonVerb, isFiniteForm, isParticiple, isPastForm } from '../vocabulary/verbs';
import type { List } from './coordination';
import { addLink } from './cores';
import { createPlaceholder, type Complement, type Frame } from './phrases';

/** Returns the predicate of a list of `parts`, which is unread if a negation's scope is unclear. */
export function buildList(
  { connective, hasCorrelative }: Omit<List<unknown>, 'parts'>,
  parts: readonly Predicate[],
  { polarity }: Frame,
  span: Span,
): Predicate {
  const others = parts.flatMap((part) => (part.type === 'meets' ? part.other : []));
  if (others.length === parts.length)
    return { type: 'meets', other: coordinate(connective, others) };
  if (others.length > 0) return createPlaceholder('unread', span);
  if (connective !== 'and' || polarity === 'positive') return coordinate(connective, parts);
  if (polarity === 'denied') return coordinate('or', parts);
  return hasCorrelative ? coordinate('and', parts) : createPlaceholder('unread', span);
}

/**
 * Whether a later one of `parts` starts with a verb that may be finite. A past form is a participle
 * only if the first verb is one too, as in “was not charged $5 or booked on Friday”.
 */
function hasLaterFiniteVerb([first, ...rest]: readonly Complement[], { verb }: Frame): boolean {
  const followsParticiple = isParticiple((verb ?? first.link.at(0))?.text ?? '');
  return rest.some(({ link }) => {
    const text = link.at(0)?.text ?? '';
    if (!isCommonVerb(text) || !isFiniteForm(text)) return false;
    return !isParticiple(text) || (isPastForm(text) && !followsParticiple);
  });
}

export const hasAmountGap = (predicate: Predicate): boolean =>
  predicate.type === 'compare' && predicate.gap !== undefined && 'amount' in predicate.gap;

export function combineList(list: List<Complement>, span: Span): Complement {
  const { parts } = list;
  const [first] = parts;
  // In “on Monday or Tuesday”, the preposition is shared.
  const sharedLink = first.link.at(0)?.wordClass === 'determiner' ? [] : first.link;
  return {
    link: first.link,
    opening: first.opening,
    ending: parts[parts.length - 1].ending,
    isCompound: true,
    hasDenial: parts.some(({ opening }) => opening === 'negation'),
    build(frame) {
      // In “is not the baker or owns the cat”, the second verb may be outside the negation.
      if (frame.polarity === 'negated' && !list.hasNor && hasLaterFiniteVerb(parts, frame))
        return createPlaceholder('unread', span);
      // In “the first or last house”, the noun is shared.
      const measureWords = [...frame.measureWords, ...(parts.at(-1)?.positionNouns ?? [])];
      // “Neither as old as Ana nor…” negates each part.
      const polarity =
        list.connective === 'nor' && frame.polarity === 'positive' ? 'negated' : frame.polarity;
      const shared: Frame = { ...frame, polarity, measureWords, phraseStart: undefined };
      const predicates = parts.map((part) =>
        (part.link.length > 0 || part.opening === 'order' ? part : addLink(part, sharedLink)).build(
          shared,
        ),
      );
      // In “5 or 10 years older than Bo”, the first number may be a gap too.
      const mayShareComparison =
        list.connective !== 'and' &&
        parts.some(
          (part, index) =>
            index > 0 &&
            parts[index - 1].isBareValue === true &&
            part.link.length === 0 &&
            hasAmountGap(predicates[index]),
        );
      return mayShareComparison
        ? createPlaceholder('unread', span)
        : buildList(list, predicates, frame, span);
    },
  };
}

/** Whether `part` more likely continues a list inside `previous`, or begins another clause. */
function isMisplaced(previous: Complement, part: Complement, connective: Connective): boolean {
  if (part.opening !== 'noun') return false;
  if (previous.opening === 'negation') return connective !== 'and';
  if (part.link.length > 0) return false;
  if (previous.ending === 'individual' && part.isBareValue) return true;
  return (
    previous.opening === 'order' ||
    (connective === 'and' &&
      (part.isPronoun === true || (part.isPerson === true && !previous.isPerson)))
  );
}

export const getListCost = ({ parts, connective }: List<Complement>): number =>
  parts.some((part, index) => index > 0 && isMisplaced(parts[index - 1], part, connective))
    ? 1.5
    : 0;
