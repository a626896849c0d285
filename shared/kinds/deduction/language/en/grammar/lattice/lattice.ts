// Turns a clue into a lattice of words, values and mentions.
import { groupBy } from '../../../../../../core/lists';
import type { Declarations } from '../../../../model';
import { Chart } from '../../../parser/combinators';
import { containsSpan, isSameSpan } from '../../../parser/reading';
import { GENDERED_NOUNS, PERSON_NOUNS, POSITION_NOUNS, RELATION_NOUNS } from '../vocabulary/nouns';
import { getSingular } from '../vocabulary/singular';
import { CONTEST_VERBS, findLemma, isAgentNoun, SPEECH_VERBS } from '../vocabulary/verbs';
import { getIdioms } from '../vocabulary/word-classes';
import { MentionFinder } from './mention-finder';
import { getWordKey, NameIndex } from './name-index';
import { createPuzzleFacts, type PuzzleFacts } from './puzzle-facts';
import { blankSeparators, splitWords } from './split-words';
import { TemplateIndex } from './templates';
import type { MentionToken, Sort, Token, ValueToken, Word } from './tokens';
import { findValues, isUnit } from './values';
import type { WordContext } from './word-context';
import { applySenses } from './word-senses';

export interface Lattice {
  /** The clue with spaces in place of its quotation marks and hyphens. */
  readonly text: string;
  /** They cover `text` and do not overlap. */
  readonly words: readonly Word[];
  readonly mentions: readonly MentionToken[];
  /** The values, mentions and templates. */
  readonly otherTokens: readonly Token[];
}

/** Several times the matches of any published clue, and few enough to fail quickly. */
const MAX_MATCH_COUNT = 25_000;

export const createChart = ({ text, words, otherTokens }: Lattice): Chart<Token> =>
  new Chart<Token>(text, [...words, ...otherTokens], MAX_MATCH_COUNT);

/** Bounds the work on a clue of numbers. A number past the limit makes the clue unread. */
const MAX_VALUE_COUNT = 60;

/** The cost of reading the words of a certain mention in any other way. */
const LITERAL_COST = 2;

/** Matches a mark that may introduce direct speech. */
const QUOTATION_MARK = /:(?!\d)|["“”]|(?<!\S)'| [-—] /;

/** Matches a clue that is one quotation, and so names no speaker. */
const ENCLOSING_QUOTES = /^["“](.*)["”]$/;

/** Replaces the words of each idiom by one word, unless they are part of a mention. */
function mergeIdioms(words: readonly Word[], mentions: readonly MentionToken[]): Word[] {
  const texts = words.map(({ text }) => text);
  const merged: Word[] = [];
  for (const [index, word] of words.entries()) {
    const previous = merged.at(-1);
    if (previous && word.start < previous.end) continue;
    const idiom = getIdioms().findMatches(texts, index).at(-1);
    const end = idiom ? words[idiom.endIndex - 1].end : word.end;
    const isMentioned = mentions.some(
      (mention) => mention.form !== 'value' && mention.start < end && word.start < mention.end,
    );
    // “The last day” is a position. “Last year, …” is about another occasion.
    const isPosition =
      word.text === 'last' &&
      idiom?.value === 'adverb' &&
      (!previous || /^(the|'s|\.)$/.test(previous.text));
    // “Did not do as well as Bo” compares.
    const isEquative =
      texts.slice(index, index + 3).join(' ') === 'as well as' &&
      (previous?.text === 'did' ||
        findLemma(CONTEST_VERBS, previous?.text ?? '') !== undefined ||
        texts.slice(0, index).some((text) => /^(not|never|least)$/.test(text)));
    merged.push(
      idiom && !isMentioned && !isPosition && !isEquative
        ? {
            ...word,
            end,
            text: texts.slice(index, idiom.endIndex).join(' '),
            wordClass: idiom.value,
          }
        : word,
    );
  }
  return merged;
}

/** Returns the words of the same sentence as `words[index]` on each side of it, nearest first. */
function splitSentence(
  texts: readonly string[],
  index: number,
): Pick<WordContext, 'before' | 'after'> {
  const start = texts.lastIndexOf('.', Math.max(index - 1, 0)) + 1;
  const end = texts.indexOf('.', index + 1);
  return {
    before: texts.slice(start, index).reverse(),
    after: texts.slice(index + 1, end < 0 ? undefined : end),
  };
}

const isInformative = ({ text, isCapitalized }: Word, nounSort: Sort | undefined): boolean =>
  isCapitalized ||
  nounSort === 'attribute' ||
  /...(ist|ian|man)$/.test(text) ||
  GENDERED_NOUNS.has(getSingular(text));

export class LatticeBuilder {
  /** A clue may give a trait in any words, as “his wife” gives `married`. */
  private readonly hasTraits: boolean;
  /** In a puzzle with a group of women or men, “she” and “he” give that group. */
  private readonly hasGenders: boolean;
  private readonly facts: PuzzleFacts;
  private readonly names: NameIndex;
  private readonly mentionFinder: MentionFinder;
  private readonly templates: TemplateIndex;

  constructor(declarations: Declarations) {
    this.hasTraits = declarations.traits.length > 0;
    this.hasGenders = declarations.groups.some(({ name }) =>
      GENDERED_NOUNS.has(getSingular(name.toLowerCase())),
    );
    this.facts = createPuzzleFacts(declarations);
    this.names = new NameIndex(declarations);
    this.mentionFinder = new MentionFinder(this.names);
    this.templates = new TemplateIndex(declarations);
  }

  createLattice(clue: string): Lattice {
    const text = blankSeparators(clue);
    const plainWords = splitWords(text);
    const allValues = findValues(plainWords).slice(0, MAX_VALUE_COUNT);
    const allMentions = this.mentionFinder.findMentions(text, plainWords, allValues);
    const annotatedWords = mergeIdioms(plainWords, allMentions).map((word) =>
      this.annotateWord(word, allMentions),
    );
    const words = this.disambiguateWords(clue, annotatedWords, [...allMentions, ...allValues]);
    // A number is not a value inside an idiom, nor where it is an ordinary word.
    const isValue = (token: Token): boolean =>
      !words.some(
        (word, index) =>
          containsSpan(word, token) &&
          (!isSameSpan(word, token) || (token.type !== 'amount' && word !== annotatedWords[index])),
      );
    const mentions = allMentions.filter((mention) => mention.form !== 'value' || isValue(mention));
    const values = allValues
      .filter((value) => isValue(value) && !isPronoun(value, text))
      .flatMap((value) => filterValue(value, mentions));
    const templates = this.templates.findTokens(plainWords);
    return { text, words, mentions, otherTokens: [...values, ...mentions, ...templates] };
  }

  private disambiguateWords(
    clue: string,
    words: readonly Word[],
    tokens: readonly (MentionToken | ValueToken)[],
  ): Word[] {
    const texts = words.map(({ text }) => text);
    const tokensByStart = groupBy(tokens, ({ start }) => start);
    const mentions = tokens
      .filter((token) => token.type === 'mention')
      .sort((a, b) => a.start - b.start);
    const isNarrated =
      !QUOTATION_MARK.test(clue.replace(ENCLOSING_QUOTES, '$1')) &&
      !texts.some((text) => findLemma(SPEECH_VERBS, text));
    return words.map((word, index) => {
      const nextWord = words.at(index + 1);
      const number = tokensByStart.get(word.start)?.find((token) => token.type === 'amount');
      const findMention = (wordCount: number): MentionToken | undefined =>
        words
          .slice(index + 1, index + 1 + wordCount)
          .flatMap(({ start }) => tokensByStart.get(start) ?? [])
          .find((token) => token.type === 'mention');
      const followingMention = findMention(2);
      return applySenses({
        ...this.facts,
        word,
        ...splitSentence(texts, index),
        nextWord,
        followingMention,
        precedesMention: findMention(4) !== undefined,
        earlierMentions: mentions.filter(({ end }) => end <= word.start).reverse(),
        nextMention: mentions.find(({ start }) => start >= word.end),
        headWord: words.find(({ start }) => start >= (followingMention?.end ?? Infinity)),
        nextTokens: tokensByStart.get(nextWord?.start ?? -1) ?? [],
        value: number && isSameSpan(number, word) ? number.amount.value : undefined,
        isNarrated,
        hasPeople: this.names.hasPeople,
        followsMention: tokens.some(
          (token) =>
            token.type === 'mention' &&
            token.form === 'value' &&
            token.end <= word.start &&
            word.start - token.end < 9,
        ),

        isAttached: /(^|\P{L})\p{Lu}-?$/u.test(clue.slice(Math.max(word.start - 3, 0), word.start)),
      });
    });
  }

  /** Returns `word` with the class, sort and cost that the puzzle's names give it. */
  private annotateWord(word: Word, mentions: readonly MentionToken[]): Word {
    const noun = getSingular(word.text);
    const nounSort = this.names.sortsByNoun.get(getWordKey(word.text));
    const isCategoryNoun = nounSort !== undefined;
    const isPersonNoun = PERSON_NOUNS.has(noun) || (!isCategoryNoun && isAgentNoun(noun));
    const categorySort = noun.endsWith('name') ? undefined : nounSort;
    const sort = isPersonNoun && !noun.endsWith('name') ? 'person' : categorySort;
    const covering = mentions.filter((mention) => containsSpan(mention, word));
    const names = covering.filter(({ form, cost }) => cost === 0 && form !== 'verb');
    const isInName = names.some(
      (mention) =>
        word.wordClass === 'open' ||
        word.wordClass === 'blocked' ||
        (mention.form === 'proper' && (word.isCapitalized || !isSameSpan(mention, word))),
    );
    const isUnitWord = names.every(({ form }) => form === 'value') && isUnit(word.text);
    if (isInName && !isUnitWord && !(isCategoryNoun && word.wordClass === 'open'))
      return { ...word, wordClass: 'named' };
    // “Dreamed” gives an item of the category “Dream”.
    const isCategoryVerb =
      word.wordClass === 'blocked' && findLemma(this.names.sortsByNoun, word.text) !== undefined;
    const isOpened =
      isCategoryVerb ||
      (isCategoryNoun && (word.wordClass === 'blocked' || RELATION_NOUNS.has(noun)));
    const costs = covering.map(({ cost }) => cost || LITERAL_COST);
    return {
      ...word,
      sort,
      isCategoryNoun,
      isPositionNoun: POSITION_NOUNS.has(word.text) || this.facts.positionNouns.has(word.text),
      isInformative:
        word.wordClass === 'open'
          ? this.hasTraits || isInformative(word, nounSort)
          : this.hasGenders && /^(he|she)$/.test(word.text),
      wordClass: isOpened ? 'open' : word.wordClass,
      skipCost: Math.max(0, ...costs),
    };
  }
}

/** Whether `value` is the “one” of “the only one older than Bo”, which is not an amount. */
const isPronoun = (value: ValueToken, text: string): boolean =>
  value.type === 'amount' && /\bthe (?:only )?one$/i.test(text.slice(0, value.end));

/** Drops a value that is part of a name, and marks an ordinal that is an item. */
function filterValue(value: ValueToken, mentions: readonly MentionToken[]): ValueToken[] {
  const covering = mentions.filter((mention) => mention.cost === 0 && containsSpan(mention, value));
  if (covering.some((mention) => mention.form === 'proper' && !isSameSpan(mention, value)))
    return [];
  return [value.type === 'ordinal' && covering.length > 0 ? { ...value, isItem: true } : value];
}
