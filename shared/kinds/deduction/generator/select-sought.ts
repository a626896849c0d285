// Chooses the item that a puzzle's question asks about.
import type { Task } from '../../../core/task';
import { createItemSet, type Card, type Claim, type DeductionPuzzle, type Id } from '../model';
import type { MarkTrail } from '../reasoning/mark-trail';
import { collectReferences } from '../references';
import type { ClaimSolver } from '../solver/claim-solver';
import { getNameCategoryIndex } from '../story/reveal';

/** Returns whether one of `cards` alone implies that the individual `name` has `item`. */
function* isGivenAway(
  item: Id,
  name: Id,
  cards: readonly Card[],
  claimSolver: ClaimSolver,
): Task<boolean> {
  const denial: Claim = {
    statement: {
      type: 'is',
      subject: createItemSet(name),
      negated: true,
      target: createItemSet(item),
    },
    assumed: false,
  };
  for (const { claims } of cards)
    if (!(yield* claimSolver.isSatisfiable([...claims, denial]))) return true;
  return false;
}

/**
 * Returns the one of `candidates` whose owner `solvedTrail` finds last, among those that no card of
 * `puzzle` gives away by itself. Returns `undefined` if there is none.
 */
export function* selectSoughtItem(
  puzzle: DeductionPuzzle,
  candidates: readonly Id[],
  solvedTrail: MarkTrail,
  claimSolver: ClaimSolver,
): Task<Id | undefined> {
  const { literalIndex } = solvedTrail;
  const nameCategory = getNameCategoryIndex(puzzle);
  const names = puzzle.categories[nameCategory].items.map(({ id }) => id);
  const discoveries = candidates.map((id) => {
    const item = literalIndex.getItem(id);
    const owner = solvedTrail.getPartner(item, nameCategory);
    const [name] = literalIndex.getIds([owner]);
    return { id, name, trailIndex: solvedTrail.getIndex(literalIndex.getPairLiteral(owner, item)) };
  });

  for (const { id, name } of discoveries.sort((a, b) => b.trailIndex - a.trailIndex)) {
    // A card cannot tell apart two individuals whose names it does not mention.
    const suspectCards = puzzle.cards.filter(({ claims }) => {
      const referencedIds = collectReferences(claims);
      return (
        referencedIds.includes(name) ||
        names.every((other) => other === name || referencedIds.includes(other))
      );
    });
    if (!(yield* isGivenAway(id, name, suspectCards, claimSolver))) return id;
  }
  return undefined;
}
