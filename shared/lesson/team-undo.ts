// Undo on a shared board. It is a new move, so it cannot remove a teammate's concurrent move.
import { DEFINITIONS, type Kind, type Moves, type Positions } from '../kinds/registry';

export interface OwnMove<K extends Kind> {
  readonly move: Moves[K];
  /** The position in which `move` was played. */
  readonly before: Positions[K];
}

/**
 * Returns the inverse of the latest of `ownMoves` that no teammate has overwritten in `position`,
 * and the moves that precede it.
 */
export function findTeamUndo<K extends Kind>(
  kind: K,
  ownMoves: readonly OwnMove<K>[],
  position: Positions[K],
): { inverse: Moves[K]; earlierMoves: OwnMove<K>[] } | undefined {
  for (let index = ownMoves.length - 1; index >= 0; index--) {
    const { move, before } = ownMoves[index];
    const inverse = DEFINITIONS[kind].rules.invertMove?.(move, before, position);
    if (inverse) return { inverse, earlierMoves: ownMoves.slice(0, index) };
  }
  return undefined;
}
