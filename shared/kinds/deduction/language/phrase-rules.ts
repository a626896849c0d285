// What the lexicon needs from each language.
import type { ReadingLevel, WordingKey } from '../model';
import type { Notation } from '../values/quantity';

/** The common noun for a puzzle's individuals. */
export interface IndividualNoun {
  readonly singular: string;
  /** Japanese has no plural, so there it equals `singular`. */
  readonly plural: string;
  readonly isPerson: boolean;
}

/** The properties that all of a puzzle's sentences share. */
export interface Voice {
  readonly level: ReadingLevel;
  readonly noun: IndividualNoun;
  readonly isPast: boolean;
}

/**
 * The type of a declaration or, for a category, of its items: the individuals' names, other
 * unordered labels, ranks, or values. A `number` is bare, and a `quantity` has a unit.
 */
export type Shape = 'trait' | 'scale' | 'name' | 'label' | 'rank' | 'quantity' | Notation;

export interface PhraseContext extends Voice {
  /** The name of the declaration. */
  readonly name: string;
  readonly shape: Shape;
  readonly itemNames: readonly string[];
  /** The words of its `links` phrase, other than those in the name of an item. */
  readonly linkWords: readonly string[];
  /** Whether the items identify their category: no other has one of their names or their unit. */
  readonly hasDistinctItems: boolean;
  /** The name of the only category of labels that precedes this one, which it may describe. */
  readonly precedingName: string | undefined;
  /** Whether the heading of the names is a plural, so that another plural may only head a list. */
  readonly hasPluralHeadings: boolean;
  readonly isCircular: boolean;
  /** Whether the values are consecutive integers. */
  readonly isConsecutive: boolean;
}

export type Phrases = Readonly<Partial<Record<WordingKey, string>>>;

/** Computes a missing phrase from another, or returns `undefined` if that has an unknown form. */
export type Derivation = readonly [
  target: WordingKey,
  source: WordingKey,
  derive: (phrase: string, context: PhraseContext) => string | undefined,
];

/** In a phrase, `{}` is the placeholder for a name or an amount. */
export interface PhraseRules {
  /** Returns the noun for individuals whose names are in a category called `categoryName`. */
  inferNoun(categoryName: string): IndividualNoun;
  /** Whether the items of a category called `categoryName` may be the individuals' names. */
  canNameIndividuals(categoryName: string): boolean;
  /** Returns the singular noun for one item of a category or a scale called `name`. */
  toCategoryNoun(name: string): string;
  /** Returns the noun for a value of the category, if its heading is a unit or a verb. */
  findValueNoun?(context: PhraseContext): string | undefined;
  isPast(predicate: string): boolean;
  /** With `isGeneric`, they are those of an unknown name, which all mention the name. */
  getDefaultPhrases(context: PhraseContext, isGeneric?: boolean): Phrases;
  /** They are applied in order, and the first result for each target is kept. */
  readonly derivations: readonly Derivation[];
  /** Converts the author's `phrase` to the form that `derivations` expect. */
  normalizePhrase(phrase: string, key: WordingKey): string;
  /** Returns `phrase` with the spacing of `level`. */
  spacePhrase(phrase: string, level: ReadingLevel): string;
  addPlaceholder(phrase: string): string;
  /** Fills the placeholder of `phrase` with `text`, or else with the text between its braces. */
  fillPhrase(phrase: string, text?: string): string;
  /** Returns the noun phrase for the item in `predicate`, such as `the {} boat` or `row {}`. */
  extractLabel(predicate: string, context: PhraseContext): string;
}

/** The placeholder in a phrase. It captures the default text between the braces. */
export const PLACEHOLDER = /\{([^{}]*)\}/;

export const fillPlaceholder = (phrase: string, replacement?: string): string =>
  phrase
    .replace(PLACEHOLDER, (_, defaultText: string) => replacement ?? defaultText)
    .replace(/ {2,}/g, ' ');

/** Returns `text` with `pattern` replaced, or `undefined` if `pattern` does not match. */
export const replaceMatch = (
  text: string,
  pattern: RegExp,
  replacement: string,
): string | undefined => (pattern.test(text) ? text.replace(pattern, replacement) : undefined);

/** Returns `text` with the first word of a pair in `antonyms` replaced by its partner. */
export function replaceAntonym(
  text: string,
  antonyms: readonly (readonly string[])[],
  toPattern: (word: string) => RegExp,
): string | undefined {
  const [word, antonym] =
    antonyms
      .flatMap((pair) => [pair, pair.toReversed()])
      .find(([candidate]) => text.includes(candidate) && toPattern(candidate).test(text)) ?? [];
  return word && text.replace(toPattern(word), antonym);
}

/** Merges the phrases of each row of `table` whose pattern matches `key`. Earlier rows win. */
export const lookUpPhrases = (
  table: readonly (readonly [RegExp, Phrases])[],
  key: string,
): Phrases =>
  table.reduce<Phrases>(
    (merged, [pattern, phrases]) => (pattern.test(key) ? { ...phrases, ...merged } : merged),
    {},
  );
