// Finds the reserved words of a clue, which depend on what the puzzle's categories are about: 休む is
// an ordinary word for a 定休日, and 営業 is not.
import type { Category, Id } from '../../../../model';
import { containsSpan, type Span } from '../../../parser/reading';
import { findAntonyms, findRelationWords } from '../vocabulary/relations';
import { findReservedWords, type ReservedWord } from '../vocabulary/reserved-words';
import { joinOwnWords } from './mentions';
import { foldLetters, getMatchSpan } from './plain-text';
import type { MentionToken } from './tokens';

const LIKING = /好[きみ物]|すき|得意|とくい/g;

/** A modifier that ends a text, and starts a sentence or follows a topic. */
const EPITHET = /(?<=^|[。「]|は,?)[^,。「は]{1,12}[なの]$/;

/** Whether `ownWords` have a verb for their category, and it is not one of liking. */
const excludesLiking = (ownWords: string): boolean =>
  ownWords.includes('{}を') && ownWords.search(LIKING) < 0;

/** Returns the mentions of the thing that comes last before `span`, or else first after it. */
function findNearestThings(
  text: string,
  span: Span,
  mentions: readonly MentionToken[],
): MentionToken[] {
  // In `腕時計の子`, the item only identifies a person.
  const things = mentions
    .filter(({ isPerson, end }) => !isPerson && !/^の(?:人|子|ひと)/.test(text.slice(end, end + 3)))
    .sort((a, b) => a.start - b.start);
  // The 得意 of `犬ではなく、得意な教科は国語だ` belongs to the noun after it.
  const isAttributive = text[span.start - 1] === ',' && text[span.end] === 'な';
  const nextThing = isAttributive ? things.find(({ start }) => start > span.start) : undefined;
  const nearest = nextThing ?? things.findLast(({ start }) => start <= span.start) ?? things.at(0);
  return things.filter(({ start }) => start === nearest?.start);
}

const includesOffset = (matches: readonly RegExpExecArray[], offset: number): boolean =>
  matches.map(getMatchSpan).some(({ start, end }) => start <= offset && offset < end);

export class ReservedWordFinder {
  private readonly firstCategoryId: Id | undefined;
  /** The own words of each category. */
  private readonly labels: readonly string[];
  /** Those of the ordered categories, which a comparison uses without mentioning an item. */
  private readonly measureLabels: readonly string[];

  constructor(categories: readonly Category[]) {
    this.firstCategoryId = categories.at(0)?.id;
    this.labels = categories.map(joinOwnWords);
    this.measureLabels = this.labels.filter(
      (_, index) => categories[index].arrangement !== 'category',
    );
  }

  /** Returns the modifiers of people's names that mention nothing: `弟の` and `虫が苦手な`. */
  private findEpithets(text: string, mentions: readonly MentionToken[]): Span[] {
    return mentions
      .filter(({ isPerson, category }) => isPerson && category === this.firstCategoryId)
      .flatMap(({ start: end }) => {
        const start = text.slice(0, end).search(EPITHET);
        const hasMention = mentions.some((other) => other.end > start && other.start < end);
        return start < 0 || hasMention ? [] : { start, end };
      });
  }

  /** Whether the reserved word at `span` states the relation of the category that it is said of. */
  private isOwnWord(text: string, span: Span, mentions: readonly MentionToken[]): boolean {
    const things = findNearestThings(text, span, mentions);
    const labels = things.map(({ ownWords }) => ownWords);
    const word = foldLetters(text.slice(span.start, span.end));
    const root = word.replace(/(?<=^[^ぁ-ん]+)[ぁ-ん]+$/, '');
    // The 相棒 of a robot or a dog is its owner.
    if (word === '相棒') return things.some(({ end, kind }) => !kind && end === span.start - 1);
    if (!/^[ぁ-ん]{1,2}$/.test(word) && labels.some((label) => label.includes(root))) return true;
    const mayBeOfMeasure = things.every(({ category }) => category === this.firstCategoryId);
    return [...labels, ...(mayBeOfMeasure ? this.measureLabels : [])].some((label) =>
      includesOffset(findRelationWords(text, label), span.start),
    );
  }

  /** Returns the words of `text` that state another relation than that of the category they are said of. */
  private findContraryWords(text: string, mentions: readonly MentionToken[]): Span[] {
    const listNearbyLabels = (span: Span): string[] =>
      findNearestThings(text, span, mentions).map(({ ownWords }) => ownWords);
    const likings = [...text.matchAll(LIKING)].map(getMatchSpan).filter((span) => {
      const labels = listNearbyLabels(span);
      return labels.length > 0 && labels.every(excludesLiking);
    });
    const isStatedByAny = (labels: readonly string[], { start }: Span): boolean =>
      labels.some((label) => includesOffset(findRelationWords(text, label), start));
    const antonyms = this.labels.flatMap((label) =>
      findAntonyms(text, label)
        .map(getMatchSpan)
        .filter((span) => {
          const nearbyLabels = listNearbyLabels(span);
          return nearbyLabels.includes(label)
            ? !isStatedByAny(nearbyLabels, span)
            : this.measureLabels.includes(label) && !isStatedByAny(this.labels, span);
        }),
    );
    return [...likings, ...antonyms];
  }

  /** Returns the reserved words of `text` that are not part of `mentions` or of the declared `nouns`. */
  findWords(
    text: string,
    ordinaryWords: readonly Span[],
    mentions: readonly MentionToken[],
    nouns: readonly Span[],
  ): ReservedWord[] {
    const names = [...mentions, ...nouns];
    return [
      ...findReservedWords(
        text,
        [...ordinaryWords, ...names],
        this.findEpithets(text, mentions),
      ).filter((word) => word.isLogical || !this.isOwnWord(text, word, mentions)),
      ...this.findContraryWords(text, mentions)
        .filter((span) => !names.some((name) => containsSpan(name, span)))
        .map((span) => ({ ...span, isLogical: false })),
    ];
  }
}
