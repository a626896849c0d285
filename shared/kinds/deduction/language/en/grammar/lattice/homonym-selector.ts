// Decides from the neighbouring words which item a word or a number means, if any.
import type { Category } from '../../../../model';
import { getAxis } from '../../../../values/axis';
import { classifyMeasure, classifyWords, SEQUENCE_KINDS } from '../../../parser/measure-kinds';
import { convertAmount, findAxisUnit } from '../../../parser/units';
import { containsSpan, type Span } from '../../../parser/reading';
import { HOUR_POSTMODIFIERS, HOUR_PREPOSITIONS, HOUR_VERBS } from '../vocabulary/hour-words';
import { POSITION_NOUNS } from '../vocabulary/nouns';
import { isCommonVerb } from '../vocabulary/verbs';
import { getWordKey, type NameIndex } from './name-index';
import { isPlural } from './spellings';
import type { MentionToken, Word } from './tokens';
import { isUnit } from './values';

export interface Candidate extends MentionToken {
  readonly category?: Category;
}

const ADJACENT_NOUN_SCORE = 3;

const CONTEXT_WORD_COUNT = 4;

/** Whether `text` is a unit that does not convert to that of `category`, as “years” is for a price. */
const isForeignUnit = (text: string, category: Category): boolean =>
  isUnit(text) &&
  findAxisUnit(category) !== undefined &&
  convertAmount({ value: 1, unit: text }, category) === undefined;

/** Whether `numeral` reads as an hour or an age, as in “is up at four” and “since he was five”. */
function mayBeHourOrAge(numeral: Word, before: readonly Word[], after: readonly Word[]): boolean {
  const [verb = '', link = ''] = [-2, -1].map((index) => before.at(index)?.text);
  if (/^s?he$/.test(verb) && link === 'was') return true;
  if (!HOUR_PREPOSITIONS.has(link)) return false;
  return (
    !/^\d/.test(numeral.text) ||
    HOUR_VERBS.has(verb) ||
    HOUR_POSTMODIFIERS.has(after.at(0)?.text ?? '')
  );
}

/** Whether `words` are a portion, as in “slices of toast”, and the name of `category` has neither noun. */
function isForeignPortion(words: readonly Word[], category: Category): boolean {
  const nameKeys = category.name.toLowerCase().split(' ').map(getWordKey);
  return (
    words.at(1)?.text === 'of' &&
    !isUnit(words[0].text) &&
    !words.some(({ text }) => nameKeys.includes(getWordKey(text)))
  );
}

export function findNeighbours(
  span: Span,
  words: readonly Word[],
): { before: Word[]; after: Word[] } {
  return {
    before: words.filter(({ end }) => end <= span.start).slice(-CONTEXT_WORD_COUNT),
    after: words.filter(({ start }) => start >= span.end).slice(0, CONTEXT_WORD_COUNT),
  };
}

/** Tells the child Rose from “the rose”, and May from “in May”, by the word before. */
function scoreForm(candidate: Candidate, words: readonly Word[]): number {
  const previous = findNeighbours(candidate, words).before.at(-1)?.text ?? '';
  const isName = candidate.form === 'proper' && candidate.sort === 'person';
  return isName ? (/^(the|an?|in|on|during)$/.test(previous) ? -0.5 : 0.5) : 0;
}

export class HomonymSelector {
  constructor(private readonly names: NameIndex) {}

  /** Whether a noun of `category` is next to `span`. */
  isLabelled(category: Category, span: Span, words: readonly Word[]): boolean {
    return this.scoreContext(category, span, words) >= ADJACENT_NOUN_SCORE;
  }

  /** Rates how strongly the words around `span` point to `category`. */
  private scoreContext(category: Category, span: Span, words: readonly Word[]): number {
    const nouns = this.names.nounsByCategory.get(category);
    const { before, after } = findNeighbours(span, words);
    const isNoun = (word?: Word): boolean => nouns?.has(getWordKey(word?.text ?? '')) === true;
    const label = before.findLast(({ text }) => text !== 'number');
    // In “4 or 5 nuts”, the noun follows both numbers.
    const hasAlternative = /^n?or \d+$/.test(`${after.at(0)?.text} ${after.at(1)?.text}`);
    if (isNoun(label) || isNoun(after.at(hasAlternative ? 2 : 0))) return ADJACENT_NOUN_SCORE;
    const kind = category.arrangement === 'category' ? undefined : classifyMeasure(category);
    const suggestsKind = ({ text }: Word): boolean =>
      kind !== undefined && classifyWords(text) === kind;
    if (hasAlternative && isUnit(after.at(2)?.text ?? '') && after.slice(2).some(suggestsKind))
      return ADJACENT_NOUN_SCORE;
    const nearbyWords = [...before, ...after.slice(0, 2)];
    if (nearbyWords.some(isNoun)) return 2;
    return nearbyWords.some(suggestsKind) ? 1 : 0;
  }

  /** Returns those of `homonyms`, which have one span, that the words around them do not rule out. */
  selectByContext(homonyms: readonly Candidate[], words: readonly Word[]): Candidate[] {
    if (homonyms.length === 1 && homonyms[0].form !== 'value')
      return homonyms.filter((candidate) => !this.modifiesOtherCategory(candidate, words));
    const scores = homonyms.map((candidate) =>
      candidate.category
        ? this.scoreContext(candidate.category, candidate, words) + scoreForm(candidate, words)
        : 0,
    );
    return homonyms.filter(
      (candidate, index) =>
        scores[index] === Math.max(...scores) &&
        (scores[index] >= ADJACENT_NOUN_SCORE || !this.isOtherQuantity(candidate, words)),
    );
  }

  /** Whether `candidate` is a house colour before “car”, where car colours are another category. */
  private modifiesOtherCategory(candidate: Candidate, words: readonly Word[]): boolean {
    const { nounsByCategory } = this.names;
    const ownNouns = candidate.category && nounsByCategory.get(candidate.category);
    const next = findNeighbours(candidate, words).after.at(0);
    if (!ownNouns || candidate.form !== 'common' || next?.wordClass !== 'open') return false;
    const key = getWordKey(next.text);
    return (
      !ownNouns.has(key) &&
      [...nounsByCategory.values()].some(
        (nouns) => nouns.has(key) && [...ownNouns].some((noun) => nouns.has(noun)),
      )
    );
  }

  /** Whether a number equals its item only by chance, as in “has two cats” or “arrived first”. */
  private isOtherQuantity(candidate: Candidate, words: readonly Word[]): boolean {
    const { category, form } = candidate;
    const ownWords = words.filter((word) => containsSpan(candidate, word));
    if (!category || form !== 'value' || ownWords.length > 1) return false;
    const { notation } = getAxis(category);
    const { before, after } = findNeighbours(candidate, words);
    const next = after.at(0);
    const kind = classifyMeasure(category);
    if (/^(first|second|third|.*th|\d+(st|nd|rd))$/.test(ownWords[0].text)) {
      const isOnlyOrder = this.names.declarations.categories.every(
        (other) => other === category || other.arrangement === 'category',
      );
      const isAdverb = before.at(-1)?.text !== 'the' || next?.text === 'to';
      return (
        notation === 'ordinal' && isAdverb && !isOnlyOrder && !['rank', 'order'].includes(kind)
      );
    }
    if (notation !== 'number' && notation !== 'ordinal') return false;
    if (next && isForeignUnit(next.text, category)) return true;
    const label = before.at(-1)?.text ?? '';
    // In “house 12”, where houses are another category, the number is no price.
    if (POSITION_NOUNS.has(label)) return this.names.sortsByNoun.has(getWordKey(label));
    if (label === 'number') return false;
    if (notation === 'ordinal' || /^ends?$/.test(next?.text ?? '')) return true;
    if (SEQUENCE_KINDS.includes(kind) && mayBeHourOrAge(ownWords[0], before, after)) return true;
    if (ownWords[0].text === 'one') return !(next && isUnit(next.text));
    const isCounting =
      next !== undefined &&
      (next.wordClass === 'open' || next.text.startsWith('neighbo')) &&
      isPlural(next.text) &&
      !isCommonVerb(next.text);
    if (isCounting && isForeignPortion(after, category)) return true;
    return isCounting && (SEQUENCE_KINDS.includes(kind) || (kind === 'age' && !isUnit(next.text)));
  }
}
