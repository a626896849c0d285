// Classifies the words of an English story by whether they can be part of an item.
import { parseCalendarName } from '../../../values/calendar';
import { findUnits } from '../../../values/units';
import { isNumberWord } from '../../en/grammar/vocabulary/numbers';
import { createWordSet } from '../../en/grammar/vocabulary/patterns';
import { getSingular } from '../../en/grammar/vocabulary/singular';
import { isCommonVerb, isPastForm } from '../../en/grammar/vocabulary/verbs';
import { classifyWord } from '../../en/grammar/vocabulary/word-classes';
import { COLOUR } from '../splitter/colours';
import { hasOccurrence } from './list-edges';

export const ARTICLE = /^(?:an?|the) /i;

/** The words that may join two parts of one item, as in `tug of war` or `Gone with the Wind`. */
export const CONNECTORS = createWordSet('of in on with and the a at to for from upon &');

export const AUXILIARIES = createWordSet('am is are was were be been being has have had');

/** The words that a verb follows. */
export const VERB_PRECURSORS = createWordSet(`i we you he she it they who that which each all both
  everyone everybody one and or but then not never do does did will would can could must should
  may might shall`);

const OTHER_FUNCTION_WORDS = createWordSet(`no none nobody nothing neither nor either if unless only
  except without other others another while whereas although though yet so because since until
  when where what whom whose how why whether every any some someone something those them him us me
  different distinct separate same own favourite favorite respectively together apiece alike
  namely including like named called aged numbered exactly just than between among after before
  over under within near behind beside across outside against next last best most again once twice
  alone instead etc later earlier`);

/** Words that no item ends with, and that begin one only if they are capitalized. */
export function isFunctionWord(word: string): boolean {
  const wordClass = classifyWord(word);
  return (
    wordClass === 'determiner' ||
    wordClass === 'preposition' ||
    wordClass === 'adverb' ||
    [CONNECTORS, AUXILIARIES, VERB_PRECURSORS, OTHER_FUNCTION_WORDS].some((set) => set.has(word)) ||
    /(?:n['’]t|[a-z]{2}(?:[^aeiloufp]|[^f]e|[au]l)ly)$/.test(word)
  );
}

/** Whether `word` is capitalized only because it opens a sentence. */
export const isSentenceOpener = (word: string): boolean =>
  isFunctionWord(word.toLowerCase()) && !/^(?:Will|May|[A-Z])$/.test(word);

/** Participles that usually modify a noun. */
const ADJECTIVAL_PARTICIPLES = createWordSet(`baked boiled fried frozen grilled iced mashed
  scrambled smoked spotted steamed striped stuffed toasted`);

export const isPastVerb = (word: string): boolean =>
  isPastForm(word) && !ADJECTIVAL_PARTICIPLES.has(word) && word !== 'rose';

/** Whether `text` opens with a past tense, and not with a participle such as that of `chopped nuts`. */
export function isPastPredicate(text: string): boolean {
  const [word = '', ...otherWords] = splitWords(text);
  return (
    !isCapitalized(word) &&
    isPastVerb(word) &&
    (otherWords.length === 0 || isFunctionWord(otherWords[0]) || isCommonVerb(word))
  );
}

export const isVerb = (word: string): boolean =>
  !ADJECTIVAL_PARTICIPLES.has(word) && (isCommonVerb(word) || isPastForm(word));

export const isPlural = (word: string): boolean =>
  getSingular(word) !== word && !/(?:ss|[iu]s|ics|['’]s)$/.test(word);

/** Includes `iPad`. */
export const isCapitalized = (word: string): boolean => /^(?:\p{Ll}['’-]?)?\p{Lu}/u.test(word);

export const isNumeric = (word: string): boolean => /[\d¼½¾]|^(?:noon|midday|midnight)$/.test(word);

export const isCalendarWord = (word: string): boolean =>
  !isNumeric(word) && parseCalendarName(word, false) !== undefined;

/** Whether `word` is a unit, or has the position of one after a number. */
export const isUnit = (word: string): boolean =>
  /^(?:[ap]\.?m\.?|o['’]clock|°[CF]?|%|percent|degrees|[mb]illion|thousand|[mk]ph|m?l|lit(?:re|er)s?|bc|ad)$/i.test(
    word,
  ) ||
  (word !== 'in' && findUnits(word).length > 0);

/** Classes whose members are whole items, so that a noun after the last one is shared by all. */
export const CLOSED_CLASSES: readonly ((word: string) => boolean)[] = [
  (word) => COLOUR.test(word.toLowerCase()),
  (word) => isNumberWord(word) || /^(?:small|medium|large|last|north|south|east|west)$/.test(word),
  isCalendarWord,
];

export const splitWords = (text: string): string[] => text.split(' ').filter(Boolean);

const MAX_ITEM_WORDS = 6;

/** Also removes the subject of `one a jigsaw`, `another bought a lamp` or `one is red`. */
export const removeArticle = (text: string): string =>
  text
    .replace(/^(?:one|another|the (?:other|third|last)) (?:is |was |(?:[a-z]+ )?(?=an? |the ))/, '')
    .replace(/^(?:an?|the|some) /, '');

/** Whether all of `text` can be one item. */
export function isItem(text: string): boolean {
  const words = splitWords(removeArticle(text));
  function isItemWord(word: string, index: number): boolean {
    const previousWord = index > 0 ? words[index - 1] : '';
    const isInner = index > 0 && index < words.length - 1;
    if (isNumeric(previousWord) && (isUnit(word) || word === 'in')) return true;
    if (isFunctionWord(word)) return isInner && CONNECTORS.has(word);
    const isPredicate =
      isInner && isCapitalized(previousWord) && !isCapitalized(word) && isVerb(word);
    return !isPredicate && (ARTICLE.test(text) || !isPastPredicate(words.slice(index).join(' ')));
  }
  return words.length > 0 && words.length <= MAX_ITEM_WORDS && words.every(isItemWord);
}

/** Ignores the difference between singular and plural. */
export const hasEnglishPhrase = (text: string, phrase: string): boolean =>
  hasOccurrence(
    text,
    phrase.replace(/(?<=[a-z]{2}[^s])s$/, ''),
    (precedingCharacter, followingText) =>
      !/[\p{L}\d]/u.test(precedingCharacter) && /^(?:e?s)?(?![\p{L}\d])/u.test(followingText),
  );
