// Detects a superlative that ranks only some individuals, as in “the oldest on the red team”.
import type { Id } from '../../model';
import type { Predicate } from './logical-form';
import { Refusal } from './refusal';

/** Returns `predicate` in which each superlative has `modifiers`. */
export function restrictSuperlatives(
  predicate: Predicate,
  modifiers: readonly Predicate[],
): Predicate {
  const restrictPart = (part: Predicate): Predicate => restrictSuperlatives(part, modifiers);
  switch (predicate.type) {
    case 'extreme':
      return { ...predicate, modifiers: [...(predicate.modifiers ?? []), ...modifiers] };
    case 'not':
      return { ...predicate, part: restrictPart(predicate.part) };
    case 'coordination':
      return { ...predicate, parts: predicate.parts.map(restrictPart) };
    default:
      return predicate;
  }
}

/** Whether `predicate` may hold of several individuals. */
function describesSet(predicate: Predicate, isIndividualItem: (id: Id) => boolean): boolean {
  switch (predicate.type) {
    case 'has':
      return !isIndividualItem(predicate.id);
    case 'compare':
      return predicate.gap?.relation !== '=';
    case 'is':
      return (
        predicate.object.type === 'individual' &&
        describesSet(predicate.object.description, isIndividualItem)
      );
    case 'coordination':
      return predicate.parts.every((part) => describesSet(part, isIndividualItem));
    default:
      return ['not', 'same', 'odd', 'even', 'half', 'weekend', 'weekday'].includes(predicate.type);
  }
}

/** Throws a `Refusal` if `predicate` is a superlative that one of its `modifiers` limits to a set. */
export function refuseRestrictedSuperlative(
  predicate: Predicate,
  isIndividualItem: (id: Id) => boolean,
): void {
  if (predicate.type !== 'extreme' || !predicate.direction) return;
  if (predicate.modifiers?.some((modifier) => describesSet(modifier, isIndividualItem)))
    throw new Refusal('superlative', predicate.cues.span);
}
