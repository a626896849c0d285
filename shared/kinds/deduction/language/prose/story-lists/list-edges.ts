// Decides where a list within a sentence begins and ends. Separators delimit its middle items on
// both sides, but its first and last items on one only. Each of those two grows outward from its
// separator for as long as the grammar, the other items and the clues are in favor.

export type Side = 'first' | 'last';

/** The evidence that an item continues, or `undefined` if the grammar ends it. */
export type Score = number | undefined;

/** Text that may continue an item outward. */
export interface Extension {
  readonly text: string;
  /** The evidence from grammar and from the shape of the other items. Positive if it belongs. */
  readonly score: number;
  /** Its content word, if it has one. */
  readonly word?: string;
  /** A particle with no content word may adjoin any item, so its occurrence in a clue is no evidence. */
  readonly isParticle?: boolean;
}

/** The readings of a first or last item. `extensions` ends where the grammar ends the item. */
export interface Edge {
  readonly core: string;
  readonly extensions: readonly Extension[];
}

export interface EdgeLanguage {
  /** Returns `undefined` if `text`, which adjoins a separator, has no item like `siblings`. */
  readonly parseEdge: (text: string, side: Side, siblings: readonly string[]) => Edge | undefined;
  /** Whether `text` has `phrase`, and not as part of a longer word. Both are in lower case. */
  readonly hasPhrase: (text: string, phrase: string) => boolean;
}

export interface ListContext {
  /** In lower case, as is `clues`. */
  readonly story: string;
  readonly clues: string;
}

export interface ListMatch {
  /** The offset of the first item in the story. */
  readonly index: number;
  readonly items: readonly string[];
  /** Whether the evidence decides the extent of every item. */
  readonly isCertain: boolean;
  /** The category's name, if the list itself gives one. */
  readonly name?: string;
  /** The list with one more item before it, which more likely belongs to the sentence. */
  readonly longerList?: ListMatch;
}

interface ResolvedEdge {
  readonly item: string;
  readonly isCertain: boolean;
}

/** A score of at least this magnitude decides. */
export const DECISIVE_SCORE = 2;

/** A score that no mention in the clues outweighs. */
export const CONCLUSIVE_SCORE = 9;

const CLUE_SCORES = {
  /** The extension also adjoins another item, as `hat` does in `red hat` and `blue hat`. */
  shared: -5,
  mentionedWith: 2,
  /** The item is mentioned with the extension, and another item without it. */
  contrasted: 1,
  mentionedWithout: -1,
  /** The word occurs apart from the list, as the noun of a whole category does. */
  usedElsewhere: -1,
};

const extendItem = (item: string, extension: string, side: Side): string =>
  side === 'first' ? extension + item : item + extension;

const removePhrases = (text: string, phrases: readonly string[]): string =>
  phrases.reduce((remainder, phrase) => remainder.replaceAll(phrase, '\n'), text);

/** Returns the evidence of `context` that `extension` belongs to `item`. */
function scoreMentions(
  { item, side, siblings }: { item: string; side: Side; siblings: readonly string[] },
  extension: Extension,
  { story, clues }: ListContext,
  hasPhrase: EdgeLanguage['hasPhrase'],
): number {
  if (extension.isParticle) return 0;
  const extend = (name: string): string => extendItem(name, extension.text, side).toLowerCase();
  const names = siblings.map((sibling) => sibling.toLowerCase());
  if (names.some((name) => hasPhrase(clues, extend(name)))) return CLUE_SCORES.shared;
  const ownPhrases = [extend(item), ...names];
  const otherClues = removePhrases(clues, ownPhrases);
  const otherText = `${removePhrases(story, ownPhrases)}\n${otherClues}`;
  const isMentioned = clues.includes(extend(item));
  const evidence = [
    [isMentioned, CLUE_SCORES.mentionedWith],
    [isMentioned && names.some((name) => hasPhrase(clues, name)), CLUE_SCORES.contrasted],
    [hasPhrase(otherClues, item.toLowerCase()), CLUE_SCORES.mentionedWithout],
    [
      extension.word && hasPhrase(otherText, extension.word.toLowerCase()),
      CLUE_SCORES.usedElsewhere,
    ],
  ] as const;
  return evidence.reduce((total, [isPresent, score]) => total + (isPresent ? score : 0), 0);
}

function resolveEdge(
  text: string,
  side: Side,
  siblings: readonly string[],
  context: ListContext,
  { parseEdge, hasPhrase }: EdgeLanguage,
): ResolvedEdge | undefined {
  const edge = parseEdge(text, side, siblings);
  if (!edge) return undefined;
  let item = edge.core;
  let isCertain = true;
  for (const extension of edge.extensions) {
    const score =
      extension.score + scoreMentions({ item, side, siblings }, extension, context, hasPhrase);
    if (Math.abs(score) < DECISIVE_SCORE) isCertain = false;
    if (score < 0) break;
    item = extendItem(item, extension.text, side);
  }
  return { item, isCertain };
}

/** A list as its separators divide it. `firstText` and `lastText` run on into the sentence. */
export interface ListParts {
  /** The offset of `firstText` in the story. */
  readonly index: number;
  readonly firstText: string;
  readonly middleItems: readonly string[];
  readonly lastText: string;
}

/** Returns the list of `parts`, unless one of its edges has no item. */
export function resolveList(
  { index, firstText, middleItems, lastText }: ListParts,
  context: ListContext,
  language: EdgeLanguage,
): ListMatch | undefined {
  const resolve = (side: Side, otherEdge?: ResolvedEdge): ResolvedEdge | undefined =>
    resolveEdge(
      side === 'first' ? firstText : lastText,
      side,
      otherEdge ? [...middleItems, otherEdge.item] : middleItems,
      context,
      language,
    );
  if (middleItems.length === 0) return undefined;
  // Each edge is evidence for the other.
  const last = resolve('last', resolve('first'));
  const first = last && resolve('first', last);
  if (!first) return undefined;
  return {
    index: index + firstText.length - first.item.length,
    items: [first.item, ...middleItems, last.item],
    isCertain: first.isCertain && last.isCertain,
  };
}

/** Returns the offset in `story` at which the last item of `list` ends. */
export const findListEnd = ({ index, items }: ListMatch, story: string): number =>
  items.reduce((offset, item) => story.indexOf(item, offset) + item.length, index);

/** Returns the characters of `text` before `index`, at most `maxLength` of them. */
export const getPrecedingText = (text: string, index: number, maxLength: number): string =>
  text.slice(Math.max(0, index - maxLength), index);

/** Whether `phrase` occurs in `text` with neighbors that `isDelimited` accepts. */
export function hasOccurrence(
  text: string,
  phrase: string,
  isDelimited: (precedingCharacter: string, followingText: string) => boolean,
): boolean {
  if (phrase === '') return false;
  for (let index = text.indexOf(phrase); index >= 0; index = text.indexOf(phrase, index + 1)) {
    const end = index + phrase.length;
    if (isDelimited(text.charAt(index - 1), text.slice(end, end + 4))) return true;
  }
  return false;
}
