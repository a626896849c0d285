// Finds the words of order in a clue, such as “before” and “third”, and the verb of each.
import type { Id } from '../../../model';
import { ORDINALS } from '../../../values/numerals';
import type { OrderSense, Reading } from '../../parser/reading';
import { isNumberWord } from '../grammar/vocabulary/numbers';
import { pluralizeNoun, singularizeNoun } from '../inflection';
import { findVerbGroup, type VerbContext, type VerbGroup } from './verb-groups';
import { getText, joinTexts, type Word } from './words';

export interface ComparisonUse {
  readonly measure: Id;
  /** The words from the word of order to its object: `before`, `more books than`. */
  readonly phrase: string;
  /** Absent for a word such as `third` or `next to`. */
  readonly direction?: OrderSense['direction'];
  readonly group?: VerbGroup;
}

const DIRECTED_PHRASE =
  /^(before|after|above|below|behind|ahead of|front of|(left|right|east|west|north|south) of|(anti)?clockwise (from|of)|(more|fewer) [a-z]+s than|([a-z]+er|more|less)(?: in the \w+)? than)\b/;
const UNDIRECTED_PHRASE = /^(last|next to|between|consecutively|opposite|beside)\b/;

/** Matches the amount and the adverbs that come before a word of order. `#` stands for a number. */
const MODIFIERS =
  /(?: (?:n?either|exactly|just|immediately|directly|right|somewhere|sometime|no|f[au]rther|to the|in$|(?:at )?some (?:time|point)|at (?:least|most)|(?:on )?the (?:day|week|month|year)|(?:half )?an? (?:full )?(?:hour|day|week|month|year|dollar|pound|mile|foot|inch|met(?:re|er)|kilo|point|place|floor)|#(?: [a-z]+)?))*$/;

/** The greatest number of words that `MODIFIERS` or a phrase is matched against. */
const MAX_MATCH_LENGTH = 8;

function countModifiers(words: readonly Word[], end: number): number {
  const text = words
    .slice(Math.max(0, end - MAX_MATCH_LENGTH), end)
    .map(({ text: word }) => (isNumberWord(word) || /^\d/.test(word) ? ' #' : ` ${word}`))
    .join('');
  return (MODIFIERS.exec(text)?.[0] ?? '').split(' ').length - 1;
}

export function listComparisons(
  words: readonly Word[],
  { senses }: Reading,
  context: VerbContext,
): ComparisonUse[] {
  const measures = context.lexicon.declarations.categories.filter(
    ({ arrangement }) => arrangement !== 'category',
  );
  return words.flatMap(({ text, id }, index): ComparisonUse | [] => {
    // “One more basket than” has the phrase of any other amount.
    const rest = joinTexts(words.slice(index, index + MAX_MATCH_LENGTH)).replace(
      /(?<=^(more|fewer) )[a-z]+(?= than)/,
      (noun) => (getText(words, index - 1) === 'one' ? pluralizeNoun(singularizeNoun(noun)) : noun),
    );
    const phrase = DIRECTED_PHRASE.exec(rest)?.[0];
    const isPosition =
      id === undefined && (UNDIRECTED_PHRASE.test(rest) || ORDINALS.includes(text));
    if (!phrase && !isPosition) return [];
    const sense = phrase
      ? senses.find(({ word }) => word.split(' ').includes(text === 'fewer' ? word : text))
      : undefined;
    const measure = sense?.measure ?? (measures.length === 1 ? measures[0].id : undefined);
    if (measure === undefined) return [];
    return {
      measure,
      phrase: phrase?.replace(/ in the \w+/, '') ?? text,
      // The sense of “no later” is the opposite of its word's.
      direction: getText(words, index - 1) === 'no' ? undefined : sense?.direction,
      group: findVerbGroup(words, index - countModifiers(words, index), context),
    };
  });
}
