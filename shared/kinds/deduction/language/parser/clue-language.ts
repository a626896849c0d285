// What each language supplies to the clue parser.
import type { Result } from '../../../../core/result';
import type { Declarations } from '../../model';
import type { Clause, LinkWord } from './logical-form';
import type { OrderWord } from './order-words';
import type { Doubt, Mention, Span } from './reading';
import type { WordListKey } from './topics';
import type { SpeechGrammar } from './speech-grammar';

export interface Parse {
  readonly clause: Clause;
  /** The cheapest parses that can be interpreted are the readings. */
  readonly cost: number;
}

/** Returns the words that prevent a parse. Finding them can take several more parses. */
export type SpanFinder = () => readonly Span[];

/** A language's grammar for one puzzle's names. Each `text` has passed `normalizeCharacters`. */
export interface ClueGrammar {
  /** Returns the parses that account for every logical word, or else the words that prevent one. */
  parse(text: string): Result<readonly Parse[], SpanFinder>;
  /** Returns the most likely mentions in `text`, whether or not it parses. */
  findMentions(text: string): Mention[];
}

/** What a language knows of the words that link an individual to an item or a measure. */
export interface LinkLexicon {
  /** Whether `word` says nothing of the relation, as `has` and `person` do not. */
  isNeutral(word: LinkWord): boolean;
  /** Whether `word` is usual for one of `topics`. A word for `any` topic, such as `chose`, gives any item. */
  isUsual(word: LinkWord, topics: readonly WordListKey[]): boolean;
  /** Whether `word` is known to mean some other relation to one of `topics`, or to `any` item. */
  isDetaching(word: LinkWord, topics: readonly WordListKey[]): boolean;
  /** Whether `word`, in a comparison, may name an event, as `board` does in “the first to board”. */
  isEvent(word: LinkWord): boolean;
  /** Whether `word` tells of a liking, and not of having. */
  isPreference(word: LinkWord): boolean;
  /** Whether `word` tells of a later or an earlier state, as `will` and `been` do. */
  isNonPresent(word: LinkWord): boolean;
  /** Whether `text` contains an inflection or a derivative of `word`. */
  includesWord(text: string, word: string): boolean;
  /** Returns the words of `text` that may limit a superlative or a quantifier to some individuals. */
  findDomainWords(text: string): Span[];
  /** Returns the doubt that `word` is the event which a category dates or results from, given its name and all its phrases. */
  findEventDoubt(word: LinkWord, categoryName: string, ownText: string): Doubt | undefined;
  /** Whether `word` is another relation than the lack or the event that `categoryName` specifies, as `had` is for `Lost item`. */
  isContrary(word: LinkWord, categoryName: string, phraseText: string): boolean;
  /** Returns a word of `text`, such as `had`, that is neutral unless the name or the phrases of the category of `mention` state a lack. */
  findPossessionWord?(
    text: string,
    mention: Span,
    categoryName: string,
    phraseText: string,
  ): string | undefined;
  /** Returns the word by which `story` specifies the relation of `categoryName`, such as 降りた for 停留所. */
  findStoryRelation?(story: string, categoryName: string): string | undefined;
}

export interface ClueLanguage {
  /** Matches a sentence that is a conjunction of clauses only if it has a comma between them. */
  readonly unclearConjunction?: RegExp;
  readonly linkLexicon: LinkLexicon;
  readonly speech: SpeechGrammar;
  createGrammar(declarations: Declarations): ClueGrammar;
  /** Returns the comparison words in `phrase`, such as `above` in `lives {somewhere} above`. */
  findOrderWords(phrase: string): OrderWord[];
}
