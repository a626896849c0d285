import { countBits, getLowestBitIndex } from '../../../core/bits';
import { negateLiteral } from '../../../sat/literal';
import type { TupleFilter, Slot } from './formula';
import type { MarkTrail } from './mark-trail';

/** The maximum number of tuples that a player is expected to consider. */
const MAX_TUPLES = 5000;

/** A search of fewer tuples than this is faster than a look-up in the cache. */
const MIN_CACHED_TUPLES = 150;

/** Probes and explanations repeat the same searches of a sum many times. */
const searchesByFilter = new WeakMap<TupleFilter, Map<string, SupportSearch>>();

/** A mark between the items of `slot` and `earlierSlot`, which are in the same category. */
interface Link {
  readonly slot: number;
  readonly earlierSlot: number;
  readonly isMatch: boolean;
  /** The candidates that `slot` cannot share with `earlierSlot`, if the mark is a ×. */
  readonly individualMask: number;
}

/** Returns the marks between the items of `slots`, ordered by `slot`. */
function listLinks(trail: MarkTrail, slots: readonly Slot[]): Link[] {
  const { literalIndex } = trail;
  const links: Link[] = [];
  for (let slot = 1; slot < slots.length; slot++) {
    const { item, category } = slots[slot];
    const individualMask = literalIndex.getIndividualMask(category);
    for (let earlierSlot = 0; earlierSlot < slot; earlierSlot++) {
      if (slots[earlierSlot].category !== category) continue;
      const pairLiteral = literalIndex.getPairLiteral(item, slots[earlierSlot].item);
      const isMatch = trail.isKnown(pairLiteral);
      if (isMatch || trail.isKnown(negateLiteral(pairLiteral)))
        links.push({ slot, earlierSlot, isMatch, individualMask });
    }
  }
  return links;
}

/** Returns a string that identifies a search among those of one filter. */
function getSearchKey(domains: readonly number[], links: readonly Link[]): string {
  let key = domains.join();
  for (const { slot, earlierSlot, isMatch } of links)
    key += String.fromCharCode(slot, earlierSlot, Number(isMatch));
  return key;
}

const getSlotPairBit = (i: number, j: number): number =>
  1 << Math.min(((i * (i - 1)) >> 1) + j, 30);

/** Enumerates the tuples of `domains` that `filter` accepts, to find the supported candidates. */
export class SupportSearch {
  /** For each slot, the bitmask of the candidates that occur in an accepted tuple. */
  readonly supportedMasks: number[];
  /** A bit for each pair of slots that are equal in some accepted tuple. */
  private equalPairMask = 0;
  private readonly indices: number[];

  private constructor(
    private readonly filter: TupleFilter,
    private readonly domains: readonly number[],
    private readonly links: readonly Link[],
  ) {
    this.supportedMasks = domains.map(() => 0);
    this.indices = domains.map(() => 0);
    this.extendTuple(0, 0);
  }

  /** Returns `undefined` if `domains` have more than `MAX_TUPLES` tuples. */
  static run(
    trail: MarkTrail,
    slots: readonly Slot[],
    filter: TupleFilter,
    domains: readonly number[],
  ): SupportSearch | undefined {
    let tupleCount = 1;
    if (slots.length > 2) for (const domain of domains) tupleCount *= countBits(domain);
    if (tupleCount > MAX_TUPLES) return undefined;
    const links = listLinks(trail, slots);
    if (tupleCount < MIN_CACHED_TUPLES) return new SupportSearch(filter, domains, links);
    const searches = searchesByFilter.get(filter) ?? new Map<string, SupportSearch>();
    const key = getSearchKey(domains, links);
    const search = searches.get(key) ?? new SupportSearch(filter, domains, links);
    searchesByFilter.set(filter, searches.set(key, search));
    return search;
  }

  get isEmpty(): boolean {
    return this.supportedMasks[0] === 0;
  }

  /** Whether slot `i` equals the earlier slot `j` in some accepted tuple. */
  canBeEqual(i: number, j: number): boolean {
    return (this.equalPairMask & getSlotPairBit(i, j)) !== 0;
  }

  /**
   * Tries each candidate of `slot` after the current prefix. Returns whether any has a support.
   *
   * @param firstLink The index in `links` of the first that belongs to `slot` or a later one.
   */
  private extendTuple(slot: number, firstLink: number): boolean {
    const { indices, links } = this;
    let candidates = this.domains[slot];
    let nextLink = firstLink;
    for (; nextLink < links.length && links[nextLink].slot === slot; nextLink++) {
      const { earlierSlot, isMatch, individualMask } = links[nextLink];
      const earlierBit = 1 << indices[earlierSlot];
      candidates &= isMatch ? earlierBit : ~(earlierBit & individualMask);
    }

    let supportedMask = 0;
    if (slot === indices.length - 1) {
      supportedMask = this.filter(indices, candidates);
    } else {
      for (let bits = candidates; bits !== 0; bits &= bits - 1) {
        indices[slot] = getLowestBitIndex(bits);
        if (this.extendTuple(slot + 1, nextLink)) supportedMask |= bits & -bits;
      }
    }
    if (supportedMask === 0) return false;

    this.supportedMasks[slot] |= supportedMask;
    for (let earlierSlot = 0; earlierSlot < slot; earlierSlot++)
      if (supportedMask & (1 << indices[earlierSlot]))
        this.equalPairMask |= getSlotPairBit(slot, earlierSlot);
    return true;
  }
}
