// Lays out the order marks of one scale as descending chains: a greedy path cover of their graph.
import { findMinBy } from '../../core/lists';
import type { ElementIndex } from '../../core/play';
import type { CellMarks } from './cells';
import { decodeElement } from './elements';

/** An order mark, as an edge between two item numbers. */
export interface OrderLink {
  readonly element: ElementIndex;
  readonly high: number;
  readonly low: number;
}

export const listOrderLinks = (marks: CellMarks, scale: number): OrderLink[] =>
  [...marks].flatMap(([element, holds]) => {
    const decoded = decodeElement(element);
    if (decoded.type !== 'order' || decoded.scale !== scale) return [];
    const [low, high] = holds ? decoded.items : decoded.items.toReversed();
    return { element, high, low };
  });

/** Whether `links` have a non-empty path from `high` down to `low`. */
function hasPath(links: readonly OrderLink[], high: number, low: number): boolean {
  const reachedItems = new Set([high]);
  for (const item of reachedItems)
    for (const link of links) {
      if (link.high !== item) continue;
      if (link.low === low) return true;
      reachedItems.add(link.low);
    }
  return false;
}

export const hasCycle = (links: readonly OrderLink[]): boolean =>
  links.some(({ high, low }) => hasPath(links, low, high));

/** Returns a longest path of `links`. If they have a cycle, the path may not be the longest. */
function findLongestChain(links: readonly OrderLink[]): OrderLink[] {
  const chainsByItem = new Map<number, OrderLink[]>();

  function findChainFrom(item: number): OrderLink[] {
    const knownChain = chainsByItem.get(item);
    if (knownChain) return knownChain;
    // This entry ends a path that returns to `item`.
    chainsByItem.set(item, []);
    const chains = links
      .filter(({ high }) => high === item)
      .map((link) => [link, ...findChainFrom(link.low)]);
    const chain = findMinBy(chains, ({ length }) => -length) ?? [];
    chainsByItem.set(item, chain);
    return chain;
  }

  const chains = links.map(({ high }) => findChainFrom(high));
  return findMinBy(chains, ({ length }) => -length) ?? [];
}

/**
 * Returns chains, longest first, in which the `low` of each link is the `high` of the next. A link
 * that the others imply is omitted, unless `isRequired` holds for it.
 */
export function buildOrderChains(
  links: readonly OrderLink[],
  isRequired: (link: OrderLink) => boolean,
): OrderLink[][] {
  let remainingLinks = links;
  for (const link of links) {
    const otherLinks = remainingLinks.filter((other) => other !== link);
    if (!isRequired(link) && hasPath(otherLinks, link.high, link.low)) remainingLinks = otherLinks;
  }
  const chains: OrderLink[][] = [];
  while (remainingLinks.length > 0) {
    const chain = findLongestChain(remainingLinks);
    chains.push(chain);
    remainingLinks = remainingLinks.filter((link) => !chain.includes(link));
  }
  return chains;
}
