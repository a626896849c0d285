// Records the skipped words on which the meaning of a predicate depends.
import type { Id } from '../../model';
import type { LinkWord, Predicate } from './logical-form';

/** Returns `noun`, if there is one, as the link to the possession that has a value. */
export const toBearerLinks = (noun: string | undefined): LinkWord[] =>
  noun === undefined ? [] : [{ text: noun, role: 'bearer' }];

/** Returns `item`, if there is one, as the link to the thing that has a value. */
export const toItemBearerLinks = (item: Id | undefined): LinkWord[] =>
  item === undefined ? [] : [{ text: '', role: 'bearer', item }];

/** Returns `predicate` in which `words` link the subject to each item and measure. */
export function addLinkWords(predicate: Predicate, words: readonly LinkWord[]): Predicate {
  if (words.length === 0) return predicate;
  switch (predicate.type) {
    case 'placeholder':
    case 'meets':
      return predicate;
    case 'not':
      return { ...predicate, part: addLinkWords(predicate.part, words) };
    case 'coordination':
      return { ...predicate, parts: predicate.parts.map((part) => addLinkWords(part, words)) };
    default:
      return { ...predicate, linkWords: [...(predicate.linkWords ?? []), ...words] };
  }
}
