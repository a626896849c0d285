import { addCard } from './edit';
import { createCard, createItemSet, type DeductionPuzzle, type Membership } from './model';
import { NameAllocator } from './name-allocator';

/** The names of an attribute and its values, which `findRoles` must recognise. */
export interface RoleNames {
  readonly category: string;
  readonly truthful: string;
  readonly lying: string;
}

/** Adds an attribute that makes each individual honest or a liar, and a card that states `liarCount`. */
export function addRoles(
  puzzle: DeductionPuzzle,
  names: RoleNames,
  liarCount?: number,
): DeductionPuzzle {
  const allocator = new NameAllocator(puzzle);
  const heading = allocator.allocateName(names.category);
  const items = [names.truthful, names.lying].map((name) => allocator.assignId(name));
  const extendedPuzzle: DeductionPuzzle = {
    ...puzzle,
    categories: [
      ...puzzle.categories,
      { ...heading, arrangement: 'category', isAttribute: true, items },
    ],
  };
  if (liarCount === undefined) return extendedPuzzle;
  const of: Membership = {
    type: 'is',
    subject: { type: 'everyone' },
    negated: false,
    target: createItemSet(items[1].id),
  };
  return addCard(
    extendedPuzzle,
    createCard([{ type: 'count', of, relation: '=', amount: liarCount }]),
  );
}
