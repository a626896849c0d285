import { findMinBy, sum } from '../../../../core/lists';
import { getPairKey, type Mark, type Pairing } from '../../marks';
import type { Id } from '../../model';
import { isBinary } from '../../multiplicity';
import type { Citation } from '../../reasoning/step';
import type { Lexicon } from '../lexicon';

export interface CitedMark {
  readonly mark: Mark;
  readonly citations: readonly Citation[];
  /** The number of the step that has derived the mark. */
  readonly step?: number;
  /** For a ○ that no sentence has stated: the steps that have derived the ○s from which it is copied. */
  readonly linkSteps?: readonly number[];
  /** Whether the mark holds only under the open hypothesis. */
  readonly isSupposed?: boolean;
  readonly isHypothesis?: boolean;
  /** Whether the mark is a known ○ that only recalls who a term of a clue is. */
  readonly isAlias?: boolean;
}

/** A mark that was not merely crossed out or copied. */
export interface KnownMark extends CitedMark {
  /** Whether the text has stated the mark. If not, whatever uses it must cite `citations`. */
  readonly isStated: boolean;
}

/** Why a mark is on the table: `source` holds, and `links` tie the mark's items to the source's. */
export interface Support {
  readonly links: readonly KnownMark[];
  /** Absent for a ○, and for a × between individuals who have different items of one category. */
  readonly source?: KnownMark;
}

/** By each item of one individual: the ○ to it from a given item, or nothing for that item. */
type Links = ReadonlyMap<Id, readonly KnownMark[]>;

/** What each clue of a mark that is not stated adds to its cost of 1. */
const CITATION_COST = 0.3;

export const createPairing = (a: Id, b: Id, holds: boolean): Pairing => ({
  type: 'pair',
  a,
  b,
  holds,
});

export const isMatch = (mark: Mark): mark is Pairing & { holds: true } =>
  mark.type === 'pair' && mark.holds;

export type MarkKey = number | string;

export function getMarkKey(mark: Mark): MarkKey {
  if (mark.type === 'pair') return 2 * getPairKey(mark.a, mark.b) + Number(mark.holds);
  return mark.type === 'trait'
    ? `${mark.item} ${mark.trait} ${mark.holds}`
    : `${mark.low} ${mark.high} ${mark.scale}`;
}

export const listSupportMarks = ({ links, source }: Support): readonly KnownMark[] =>
  source ? [...links, source] : links;

const getCost = (marks: readonly KnownMark[]): number =>
  sum(
    marks.map(({ isStated, citations }) => 1 + (isStated ? 0 : citations.length * CITATION_COST)),
  );

/** A mark itself is preferred to a ○ that implies it, and two ○s to a ○ and a ×. */
const getSourceBias = ({ links, source }: Support): number =>
  source ? (links.length > 0 ? 0.1 : -0.5) : 0;

/** The marks that an explanation has made so far, and which of them its text has stated. */
export class ReaderModel {
  private readonly linksCache = new Map<Id, Links>();

  constructor(
    private readonly lexicon: Lexicon,
    private readonly marksByKey = new Map<MarkKey, KnownMark>(),
    private readonly partnersByItem = new Map<Id, readonly Id[]>(),
  ) {}

  clone(): ReaderModel {
    const { lexicon, marksByKey, partnersByItem } = this;
    return new ReaderModel(lexicon, new Map(marksByKey), new Map(partnersByItem));
  }

  /** Records a mark that follows from `citations`, and that the text has not stated. */
  addUnstated(mark: Mark, citations: readonly Citation[]): void {
    if (!this.find(mark)) this.store({ mark, citations, isStated: false });
  }

  /** Records that the text has stated a mark. One that is already known keeps its sources. */
  addStated(citedMark: CitedMark): void {
    const knownMark = this.find(citedMark.mark);
    if (!knownMark?.isStated) this.store({ ...(knownMark ?? citedMark), isStated: true });
  }

  /** Whether the text has stated `mark` itself, and not only marks that imply it. */
  isStated(mark: Mark): boolean {
    return this.find(mark)?.isStated ?? false;
  }

  /** Whether a clue or a sentence has given `mark` itself. */
  isDirect(mark: Mark): boolean {
    return this.find(mark) !== undefined;
  }

  /** Whether `mark` is on the table. */
  isKnown(mark: Mark): boolean {
    return this.listSupports(mark).next().done === false;
  }

  /** Returns the name of the individual of `item` if it is known, or else `item`. */
  getName(item: Id): Id {
    return [...this.findLinks(item).keys()].find((other) => this.lexicon.isName(other)) ?? item;
  }

  /** Returns the ○ that gives `option` to another item of the category of `item`, if there is one. */
  findTakingMatch(option: Id, item: Id): KnownMark | undefined {
    const links = this.findLinks(option);
    return this.lexicon
      .getCategory(item)
      .items.flatMap(({ id }) => (id === item ? [] : (links.get(id) ?? [])))
      .at(0);
  }

  findLinks(item: Id): Links {
    const links = this.linksCache.get(item) ?? this.findLinksWithout(item);
    this.linksCache.set(item, links);
    return links;
  }

  /** As `findLinks`, with `ignoredLink` treated as unknown. */
  findLinksWithout(item: Id, ignoredLink?: Pairing): Links {
    return new Map(
      [...this.findPaths(item, ignoredLink)].map(([partner, path]) => [
        partner,
        path.length > 1 ? [joinPath(item, partner, path)] : path,
      ]),
    );
  }

  /** Returns the ○s that were not copied, and that lead from one item of `match` to the other. */
  findPath({ a, b }: Pairing): readonly KnownMark[] {
    return this.findPaths(a).get(b) ?? [];
  }

  private findPaths(item: Id, ignoredLink?: Pairing): Map<Id, KnownMark[]> {
    const paths = new Map<Id, KnownMark[]>([[item, []]]);
    const queue = [item];
    const ignoredMark = ignoredLink && this.find(ignoredLink);
    for (const current of queue) {
      for (const partner of this.partnersByItem.get(current) ?? []) {
        const link = this.find(createPairing(current, partner, true));
        if (!link || link === ignoredMark) continue;
        const path = [...(paths.get(current) ?? []), link];
        const oldPath = paths.get(partner);
        if (oldPath && getCost(oldPath) <= getCost(path)) continue;
        paths.set(partner, path);
        queue.push(partner);
      }
    }
    return paths;
  }

  /** Returns the support of `mark`, which must be on the table, that is easiest to follow. */
  findSupport(mark: Mark): Support {
    const support = findMinBy(
      [mark, ...this.listNegativeForms(mark)].flatMap((form) => [...this.listSupports(form)]),
      (candidate) => getCost(listSupportMarks(candidate)) + getSourceBias(candidate),
    );
    if (!support) throw new Error(`No step has made the mark ${JSON.stringify(mark)}.`);
    return support;
  }

  /** Returns the ×s that say the same as `mark`, if it is a ○ in a binary category. */
  private listNegativeForms(mark: Mark): Pairing[] {
    const { lexicon } = this;
    if (!isMatch(mark)) return [];
    return [
      [mark.a, mark.b],
      [mark.b, mark.a],
    ].flatMap(([item, value]) => {
      const category = lexicon.getCategory(value);
      return isBinary(category) && !lexicon.isShared(item)
        ? category.items.flatMap(({ id }) => (id === value ? [] : createPairing(item, id, false)))
        : [];
    });
  }

  private *listSupports(mark: Mark): Generator<Support> {
    if (mark.type === 'trait') {
      for (const [item, links] of this.findLinks(mark.item)) {
        const source = this.find({ ...mark, item });
        if (source) yield { links, source };
      }
      return;
    }
    const [first, second] = mark.type === 'pair' ? [mark.a, mark.b] : [mark.low, mark.high];
    const firstLinks = this.findLinks(first);
    if (isMatch(mark) && this.isLink(mark)) {
      const links = firstLinks.get(second);
      if (links) yield { links };
      return;
    }
    for (const [b, linksB] of this.findLinks(second)) {
      for (const [a, linksA] of firstLinks) {
        const isSameCategory =
          mark.type === 'pair' &&
          !mark.holds &&
          a !== b &&
          this.lexicon.getCategory(a) === this.lexicon.getCategory(b);
        const source = isSameCategory ? undefined : this.findSource(mark, a, b);
        if (isSameCategory || source) yield { links: [...linksA, ...linksB], source };
      }
    }
  }

  /** Returns a mark between `a` and `b` that gives a mark like `mark`. */
  private findSource(mark: Mark, a: Id, b: Id): KnownMark | undefined {
    if (mark.type === 'order') return this.find({ ...mark, low: a, high: b });
    if (isMatch(mark)) return this.find(createPairing(a, b, true));
    let source =
      this.find(createPairing(a, b, false)) ??
      this.findOtherValue(a, b) ??
      this.findOtherValue(b, a);
    for (const { id: scale } of this.lexicon.declarations.scales)
      source ??=
        this.find({ type: 'order', scale, low: a, high: b }) ??
        this.find({ type: 'order', scale, low: b, high: a });
    return source;
  }

  /** Returns the ○ between `item` and a shared item that is another value in the category of `value`. */
  private findOtherValue(item: Id, value: Id): KnownMark | undefined {
    return this.lexicon
      .getCategory(value)
      .items.filter(({ id }) => id !== value && this.lexicon.isShared(id))
      .map(({ id }) => this.find(createPairing(item, id, true)))
      .find(Boolean);
  }

  /** Whether the two items of `match` stand for one individual. */
  isLink({ a, b }: Pairing): boolean {
    return !this.lexicon.isShared(a) && !this.lexicon.isShared(b);
  }

  private find(mark: Mark): KnownMark | undefined {
    return this.marksByKey.get(getMarkKey(mark));
  }

  private store(knownMark: KnownMark): void {
    const { mark } = knownMark;
    if (isMatch(mark))
      for (const [item, links] of this.linksCache)
        if (links.has(mark.a) || links.has(mark.b)) this.linksCache.delete(item);
    if (isMatch(mark) && this.isLink(mark) && !this.find(mark)) {
      const { partnersByItem } = this;
      partnersByItem.set(mark.a, [...(partnersByItem.get(mark.a) ?? []), mark.b]);
      partnersByItem.set(mark.b, [...(partnersByItem.get(mark.b) ?? []), mark.a]);
    }
    this.marksByKey.set(getMarkKey(mark), knownMark);
  }
}

/** Returns the ○ between `a` and `b`, the ends of `path`. It cites the link to `b`, and any that is new. */
function joinPath(a: Id, b: Id, path: readonly KnownMark[]): KnownMark {
  const unstatedLinks = path.filter(({ isStated }) => !isStated);
  return {
    mark: createPairing(a, b, true),
    citations: [...unstatedLinks, ...path.slice(-1)].flatMap(({ citations }) => citations),
    step: path.at(-1)?.step,
    isSupposed: path.some(({ isSupposed }) => isSupposed),
    isStated: unstatedLinks.length === 0,
  };
}
