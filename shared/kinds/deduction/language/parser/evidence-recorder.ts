// Records what one interpretation relies on besides its claims: mentions, senses, usages and links.
import { uniqueBy } from '../../../../core/lists';
import type { Id } from '../../model';
import type { LinkChecker } from './link-checker';
import type { LinkUse } from './link-targets';
import { toItemBearerLinks } from './link-words';
import type { LinkWord } from './logical-form';
import type { ComparisonUse } from './measure-links';
import type { Mention, OrderSense, Reading, Usage } from './reading';

const removeDuplicates = <T>(values: readonly T[]): T[] =>
  uniqueBy(values, (value) => JSON.stringify(value));

export class EvidenceRecorder {
  readonly mentions: Mention[] = [];
  readonly senses: OrderSense[] = [];
  readonly usages: Usage[] = [];
  /** Each query for a measure with its result, in order of resolution. */
  readonly resolutions: Omit<ComparisonUse, 'predicate'>[] = [];
  readonly comparisons: ComparisonUse[] = [];
  /** The individuals whose noun phrase is headed by an item, as “Ana's cat” is. */
  readonly bearers: { readonly anchor: Id; readonly item: Id }[] = [];
  private readonly linkUses: LinkUse[] = [];

  /** Records that `words` relate `ids`, which are an object and its subject. */
  addLinkUses(words: readonly LinkWord[], ids: readonly Id[], context: LinkUse['context']): void {
    for (const word of words)
      this.linkUses.push({ word, ids: word.role === 'verb' ? ids : ids.slice(0, 1), context });
  }

  /** Returns the items that stand for `anchor`, or for any individual from `bearers[startIndex]` on. */
  listBearerLinks(anchor: Id, startIndex = Infinity): LinkWord[] {
    return this.bearers
      .filter((bearer, index) => bearer.anchor === anchor || index >= startIndex)
      .flatMap(({ item }) => toItemBearerLinks(item));
  }

  getEvidence(linkChecker: LinkChecker): Omit<Reading, 'claims'> {
    return {
      mentions: removeDuplicates(this.mentions).sort((a, b) => a.start - b.start),
      senses: removeDuplicates(this.senses),
      usages: removeDuplicates(this.usages),
      unknownLinks: linkChecker.findUnknownLinks(removeDuplicates(this.linkUses), this.comparisons),
    };
  }
}
