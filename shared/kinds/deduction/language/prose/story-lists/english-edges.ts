// The evidence of English grammar, and of the other items' shape, on the extent of an item.
import { PERSON_NOUNS, TITLES } from '../../en/grammar/vocabulary/nouns';
import { isNumberWord } from '../../en/grammar/vocabulary/numbers';
import { createWordSet } from '../../en/grammar/vocabulary/patterns';
import { getSingular } from '../../en/grammar/vocabulary/singular';
import { isCommonVerb } from '../../en/grammar/vocabulary/verbs';
import { COLOUR } from '../splitter/colours';
import {
  ARTICLE,
  AUXILIARIES,
  CLOSED_CLASSES,
  CONNECTORS,
  hasEnglishPhrase,
  isCalendarWord,
  isCapitalized,
  isFunctionWord,
  isNumeric,
  isPastPredicate,
  isPastVerb,
  isPlural,
  isSentenceOpener,
  isUnit,
  isVerb,
  splitWords,
  VERB_PRECURSORS,
} from './english-words';
import {
  CONCLUSIVE_SCORE,
  DECISIVE_SCORE,
  type Edge,
  type EdgeLanguage,
  type Extension,
  type Score,
  type Side,
} from './list-edges';

/** How the sentence presents a list. */
export interface ListSyntax {
  /** A colon, a dash or a bracket precedes it, so it has its noun before it. */
  readonly isIntroduced: boolean;
  /** It opens its clause, so a verb follows it. */
  readonly isSubject: boolean;
  /** Its middle items have articles. */
  readonly hasArticles: boolean;
}

/** A possible extension of an item by `word`, with `connectors` between them. */
interface Step extends ListSyntax {
  readonly side: Side;
  readonly itemWords: readonly string[];
  /** The word of the item that is nearest to `word`. */
  readonly innerWord: string;
  readonly connectors: readonly string[];
  readonly word: string;
  /** The words beyond `word`, nearest first. */
  readonly outerWords: readonly string[];
  readonly siblings: readonly (readonly string[])[];
}

const MAX_EXTENSION_COUNT = 7;

const NAME_PARTICLES = createWordSet('de del della da di du la le van von der den al bin');
const NAME_PREFIXES =
  createWordSet(`new san santa los las hong buenos mount lake loch port fort cape
  saint north south east west great little king queen prince princess`);
const SHADES = createWordSet('dark light pale deep navy sky royal lime');

/** An adjective does not end an item, unless the other items end in one too. */
const ADJECTIVE = /^(?:hot|cold|sweet|general|modern|giant|long|high|.{3,}(?:ical|ous|[^e]ed))$/;

/** Nouns that take `of` and a whole list. */
const PARTITIVES =
  createWordSet(`choice kind sort type variety selection set pair cup glass mug bowl
  plate slice piece bag box bottle jar packet bunch shade`);

const extendWords = ({ side, itemWords, connectors, word }: Step): string[] =>
  side === 'first' ? [word, ...connectors, ...itemWords] : [...itemWords, ...connectors, word];

function getWordShape(word: string): string {
  if (isNumeric(word)) return '0';
  if (isUnit(word)) return 'u';
  if (CONNECTORS.has(word)) return word;
  return isCapitalized(word) ? 'A' : 'w';
}

const getShape = (words: readonly string[]): string => ` ${words.map(getWordShape).join(' ')} `;

/** Returns the other items whose words have the shape of the extended item, or continue it outward. */
function findParallelSiblings(step: Step): Step['siblings'] {
  const shape = getShape(extendWords(step));
  return step.siblings.filter((sibling) =>
    step.side === 'first' ? getShape(sibling).endsWith(shape) : getShape(sibling).startsWith(shape),
  );
}

/** A value is as long as the others, as in `9 am`, `May 4` or `bay 2`. */
function scoreValueStep(step: Step): Score {
  const { side, word, innerWord, connectors, siblings } = step;
  if (findParallelSiblings(step).length > 0) return CONCLUSIVE_SCORE;
  if (connectors.length > 0)
    return connectors.join() === 'of' && isCalendarWord(word) ? DECISIVE_SCORE : undefined;
  if (isNumeric(word)) return side === 'last' || isUnit(innerWord) ? CONCLUSIVE_SCORE : 0;
  const isMonth = isCalendarWord(word) && !word.endsWith('day');
  const isAffix = side === 'first' ? word === 'minus' : isUnit(word) || word === 'old';
  if (isAffix || (isMonth && isNumeric(innerWord))) return CONCLUSIVE_SCORE;
  const hasSiblingShape =
    step.itemWords.every((itemWord) => isNumeric(itemWord) || isUnit(itemWord)) ||
    siblings.some((sibling) => getShape(sibling) === getShape(step.itemWords));
  return hasSiblingShape ? undefined : scoreWordStep(step);
}

function scoreConnectedStep(step: Step): Score {
  const { side, word, innerWord, connectors, outerWords, hasArticles, isIntroduced } = step;
  // `two of` counts the whole list, unless other items have that form, as `six of clubs` has.
  const isCount = side === 'first' && isNumberWord(word) && connectors[0] === 'of';
  if (isCount && findParallelSiblings(step).length === 0) return undefined;
  if (side === 'first' && isIntroduced) return DECISIVE_SCORE;
  const link = connectors.join(' ');
  const isName = isCapitalized(innerWord);
  const opensSentence =
    side === 'first' &&
    outerWords.length === 0 &&
    isCapitalized(word) &&
    isPlural(word.toLowerCase());
  if (isName !== isCapitalized(word) || isCalendarWord(word) || isNumeric(word) || opensSentence)
    return undefined;
  if (isName) return /^(?:of|of the|upon|&)$/.test(link) ? 0 : -1;
  if (!/^(?:and|with|(?:of|in|on)(?: the)?)$/.test(link) || isVerb(word)) return undefined;
  if (side === 'last') return /^(?:and|of)$/.test(link) ? 0 : -1;
  // The word heads a phrase of its own, as in `a class in` or `cups of`.
  const hasDeterminer = /^(?:an?|different|one|their)$/.test(outerWords.at(0) ?? '');
  const isOwnPhrase = hasDeterminer || PARTITIVES.has(getSingular(word));
  if (isOwnPhrase || (hasArticles && link.endsWith('the'))) return undefined;
  return link === 'and' ? 0 : -1;
}

const bindsNextName = (word: string): boolean =>
  /\.$|['’]s$|^\p{Lu}$/u.test(word) ||
  [TITLES, NAME_PREFIXES].some((set) => set.has(word.toLowerCase()));

/** Both words are capitalized. */
function scoreNameStep({ side, word, innerWord, outerWords, isIntroduced }: Step): Score {
  if (side === 'last') {
    if (bindsNextName(innerWord)) return DECISIVE_SCORE + 1;
    return isIntroduced ? DECISIVE_SCORE : 0;
  }
  if (bindsNextName(word)) return DECISIVE_SCORE + 1;
  if (isCalendarWord(word) && outerWords.length > 0)
    return /^(?:on|in|last|one|every|this)$/i.test(outerWords[0]) ? undefined : 0;
  if (outerWords.length > 0 || isIntroduced)
    return /^(?:On|In|At|Last|During)$/.test(outerWords.at(-1) ?? '') ? 0 : DECISIVE_SCORE;
  // Any word that opens a sentence is capitalized.
  const noun = word.toLowerCase();
  const isRole =
    PERSON_NOUNS.has(getSingular(noun)) || /(?:[eo]r|ist|ian|nd|ing|te|gue|in|che)s$/.test(noun);
  return isRole || /^(?:meet|help|match|join)$/.test(noun) ? -DECISIVE_SCORE : 0;
}

/** `word` is in lower case and precedes the item. */
function scoreModifierStep({ word, outerWords, isIntroduced, hasArticles }: Step): Score {
  const previousWord = outerWords.at(0);
  if (previousWord === undefined)
    return isIntroduced && !word.endsWith('ing') ? DECISIVE_SCORE : -1;
  const previous = previousWord.toLowerCase();
  const precedingFunctionWord = outerWords.find((outerWord) =>
    isFunctionWord(outerWord.toLowerCase()),
  );
  if (hasArticles && ARTICLE.test(`${precedingFunctionWord} `)) return DECISIVE_SCORE + 1;
  const followsVerb =
    isVerb(previous) && !isCapitalized(previousWord) && !AUXILIARIES.has(previous);
  const hasVerb = outerWords.some((outerWord) => isVerb(outerWord) || AUXILIARIES.has(outerWord));
  const followsSubject =
    VERB_PRECURSORS.has(previous) ||
    /ly$|^(?:also|now)$/.test(previous) ||
    (!hasVerb && (isCapitalized(previousWord) || isPlural(previous)));
  if (followsSubject) return undefined;
  if (isPastVerb(word) || (isCommonVerb(word) && word.endsWith('ing')))
    return followsVerb ? -DECISIVE_SCORE : undefined;
  if (isCommonVerb(word) && !followsVerb && !isFunctionWord(previous)) return -DECISIVE_SCORE;
  if (isCommonVerb(word) && previous === 'to') return undefined;
  return isPlural(word) ? -DECISIVE_SCORE : 0;
}

/** `word` is in lower case and follows the item. */
function scoreHeadStep(step: Step): Score {
  const { word, innerWord, outerWords, siblings, isSubject, isIntroduced, hasArticles } = step;
  if (isSubject && (isCapitalized(innerWord) || isVerb(word))) return undefined;
  if (isPastPredicate([word, ...outerWords].join(' '))) return -DECISIVE_SCORE;
  if (word.endsWith('ing') && outerWords.length > 0) return -1;
  const isAdjective =
    ADJECTIVE.test(innerWord) &&
    !siblings.some((sibling) => ADJECTIVE.test(sibling[sibling.length - 1]));
  if (isAdjective) return DECISIVE_SCORE + 1;
  if (isIntroduced || hasArticles) return isSubject ? 0 : DECISIVE_SCORE;
  const isOnlyPlural = isPlural(word) && !siblings.some((sibling) => sibling.some(isPlural));
  return isOnlyPlural || isCapitalized(innerWord) ? -1 : 0;
}

function scoreGrammar(step: Step): Score {
  const { side, word, innerWord, siblings, outerWords, isIntroduced } = step;
  if (isCapitalized(word) && isCapitalized(innerWord)) return scoreNameStep(step);
  if (isNumeric(word)) return side === 'last' && isCapitalized(innerWord) ? 1 : -1;
  if (side === 'last') return isCapitalized(word) ? 0 : scoreHeadStep(step);
  if (isCapitalized(word) && (outerWords.length > 0 || isIntroduced))
    return isIntroduced || ARTICLE.test(`${outerWords[0]} `) ? DECISIVE_SCORE : 1;
  const areNames = [[innerWord], ...siblings].every(([firstWord]) => isCapitalized(firstWord));
  return areNames ? undefined : scoreModifierStep(step);
}

/** Returns the evidence from the number of words in the other items, and from their own words. */
function scoreParallelism(step: Step): number {
  const { word, siblings } = step;
  const parallelSiblings = findParallelSiblings(step);
  if (parallelSiblings.some((sibling) => sibling.includes(word))) return 2 * DECISIVE_SCORE;
  if (parallelSiblings.length === 0) return 0;
  const isUniform = siblings.length > 1 && parallelSiblings.length === siblings.length;
  return (isUniform ? DECISIVE_SCORE : 0) + (isCapitalized(word) ? 1 : 0);
}

function scoreWordStep(step: Step): Score {
  const { side, word, innerWord, connectors, siblings } = step;
  const opensClause = side === 'first' && step.outerWords.length === 0;
  if (isFunctionWord(word) || (opensClause && isSentenceOpener(word))) return undefined;
  if (connectors.some((connector) => NAME_PARTICLES.has(connector)))
    return isCapitalized(word) ? CONCLUSIVE_SCORE : undefined;
  const isMember = CLOSED_CLASSES.find((test) =>
    siblings.every((sibling) => test(sibling[sibling.length - 1])),
  );
  if (isMember && side === 'last') {
    if (isMember(word) && connectors.length === 0) return CONCLUSIVE_SCORE;
    if (isMember(innerWord)) return undefined;
  }
  if (connectors.length > 0) return isMember ? undefined : scoreConnectedStep(step);
  const [modifier, head] = side === 'first' ? [word, innerWord] : [innerWord, word];
  if (SHADES.has(modifier) && COLOUR.test(head)) return CONCLUSIVE_SCORE;
  const areGerunds = [[word], ...siblings].every(([firstWord]) => firstWord.endsWith('ing'));
  if (side === 'first' && areGerunds && siblings.every(({ length }) => length > 1))
    return CONCLUSIVE_SCORE;
  const score = scoreGrammar(step);
  return score === undefined ? score : score + scoreParallelism(step) - (isMember ? 1 : 0);
}

/** Whether `word` can be the word of an item that adjoins a separator. */
function isCore(word: string, siblings: Step['siblings']): boolean {
  const siblingWords = siblings.flat();
  if (isUnit(word) || siblingWords.includes(word)) return true;
  const isMember = CLOSED_CLASSES.some((test) => test(word) && siblingWords.some(test));
  return isMember || (/[\p{L}\d¼½¾]/u.test(word) && !isFunctionWord(word));
}

function parseEdge(
  text: string,
  side: Side,
  siblingItems: readonly string[],
  syntax: ListSyntax,
): Edge | undefined {
  const siblings = siblingItems.map(splitWords);
  const [core, ...words] = side === 'first' ? splitWords(text).reverse() : splitWords(text);
  if (!core || !isCore(core, siblings)) return undefined;
  const areValues = siblings.every((sibling) => sibling.some(isNumeric));
  const extensions: Extension[] = [];
  let itemWords = [core];
  while (extensions.length < MAX_EXTENSION_COUNT && !/^["“‘']/.test(core)) {
    const innerWord = itemWords[side === 'first' ? 0 : itemWords.length - 1];
    const wordIndex = words.findIndex(
      (word) => !CONNECTORS.has(word) && !(isCapitalized(innerWord) && NAME_PARTICLES.has(word)),
    );
    if (wordIndex < 0) break;
    const connectors = words.splice(0, wordIndex);
    const [word] = words.splice(0, 1);
    if (side === 'first') connectors.reverse();
    const step = {
      ...syntax,
      side,
      itemWords,
      innerWord,
      connectors,
      word,
      outerWords: words,
      siblings,
    };
    const isValue =
      areValues && (!isFunctionWord(word) || siblings.flat().includes(word) || isUnit(word));
    const score = isValue ? scoreValueStep(step) : scoreWordStep(step);
    if (score === undefined) break;
    const addedWords = side === 'first' ? [word, ...connectors, ''] : ['', ...connectors, word];
    extensions.push({ text: addedWords.join(' '), score, word });
    itemWords = extendWords(step);
  }
  return { core, extensions };
}

export const createEnglishEdges = (syntax: ListSyntax): EdgeLanguage => ({
  parseEdge: (text, side, siblings) => parseEdge(text, side, siblings, syntax),
  hasPhrase: hasEnglishPhrase,
});
