import type { Handout } from './handout';
import { getPuzzleTextKey } from './game-rules';

/**
 * Returns those of `links`, which are ordered newest first, that the player may list. A link that
 * shares a puzzle with a newer handout without hints is omitted: it would expose hints or solutions.
 */
export function selectListedLinks<Link extends { readonly handout: Handout }>(
  links: readonly Link[],
): Link[] {
  const testedKeys = new Set<string>();
  const listedLinks: Link[] = [];
  for (const link of links) {
    const { puzzles, hints } = link.handout;
    if (
      testedKeys.size === 0 ||
      !puzzles.some((puzzle) => testedKeys.has(getPuzzleTextKey(puzzle)))
    )
      listedLinks.push(link);
    if (!hints) for (const puzzle of puzzles) testedKeys.add(getPuzzleTextKey(puzzle));
  }
  return listedLinks;
}
