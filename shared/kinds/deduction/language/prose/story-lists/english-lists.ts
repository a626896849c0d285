// Finds the lists within English sentences: runs of items between commas, up to a conjunction.
import {
  joinParts,
  splitClauses,
  unmaskPunctuation,
  type Clause,
  type Part,
} from './english-clauses';
import { createEnglishEdges } from './english-edges';
import {
  ARTICLE,
  CLOSED_CLASSES,
  hasEnglishPhrase,
  isCapitalized,
  isFunctionWord,
  isItem,
  isNumeric,
  isPastPredicate,
  isPlural,
  isSentenceOpener,
  isVerb,
  removeArticle,
  splitWords,
} from './english-words';
import { getPrecedingText, resolveList, type ListContext, type ListMatch } from './list-edges';

const MAX_LIST_PARTS = 30;

function getItemKind(item: string): 'value' | 'name' | 'noun' {
  if (isNumeric(item) && splitWords(item).some((word) => !isCapitalized(word))) return 'value';
  return isCapitalized(item.replace(/^.* /, '')) || /^["“‘']/.test(item) ? 'name' : 'noun';
}

const HEADING_CONTEXT = /\b(?:different|separate|unique|each \w+['’]s|everyone['’]s)(?: \w+)? $/;

/** Opens a phrase of time or location, as in `On Monday` or `When they reached Rome`. */
const ADVERBIAL_OPENER =
  /^(?:On|In|At|During|Since|Last|Next|Every|This|One|After|Before|When|While|For|Over)\b/;

/** Whether the first item of `list` more likely belongs to the sentence around it. */
function hasLeadIn(
  { items }: ListMatch,
  firstText: string,
  lastText: string,
  { clues }: ListContext,
): boolean {
  const [firstItem, ...otherItems] = items;
  // As in `ran a race, finishing first, second and third`.
  const gerunds = otherItems.filter((item) => /^[a-z]+ing\b/.test(item));
  const hasParticiple = gerunds.join() === otherItems[0] && otherItems[0].includes(' ');
  if (hasParticiple && isVerb(otherItems[0]) && !clues.includes(otherItems[0])) return true;

  const closedClass = CLOSED_CLASSES.find((test) => otherItems.every(test));
  if (closedClass) return !splitWords(firstItem).some(closedClass);
  const kinds = new Set(otherItems.map(getItemKind));
  if (!kinds.has('noun') && !kinds.has(getItemKind(firstItem))) return true;
  if (splitWords(firstItem.toLowerCase()).some((word) => hasEnglishPhrase(clues, word)))
    return false;

  // As in `In Paris, Ana, Bo and Cy met`, where the list is the subject.
  const previousWord = splitWords(firstText.slice(0, -firstItem.length).toLowerCase()).at(-1);
  const isObject =
    previousWord === undefined || isFunctionWord(previousWord) || isVerb(previousWord);
  const followingText = lastText.slice(items[items.length - 1].length);
  const precedesVerb = /^ (?!(?:they|the|there|an?)\b)\p{Ll}/u.test(followingText);
  return (
    isSentenceOpener(firstItem) || (ADVERBIAL_OPENER.test(firstText) && isObject && precedesVerb)
  );
}

/** Returns the list that runs from the end of the first of `parts` to the start of the last. */
function resolveParts(
  parts: readonly Part[],
  clause: Clause,
  context: ListContext,
): ListMatch | undefined {
  const [{ index, text: firstText }] = parts;
  const middleTexts = parts.slice(1, -1).map(({ text }) => text);
  const lastText = removeArticle(parts[parts.length - 1].text);
  const isWholeItem = isItem(firstText.replace(ARTICLE, ''));
  const isIntroduced = clause.isIntroduced && parts[0] === clause.parts[0] && isWholeItem;
  const language = createEnglishEdges({
    isIntroduced,
    isSubject:
      !isIntroduced &&
      isWholeItem &&
      parts[0].separator !== 'conjunction' &&
      !splitWords(firstText).some((word) => !isCapitalized(word) && isVerb(word)),
    hasArticles: middleTexts.every((text) => removeArticle(text) !== text),
  });
  const list = resolveList(
    { index, firstText, middleItems: middleTexts.map(removeArticle), lastText },
    context,
    language,
  );
  if (!list || !hasLeadIn(list, firstText, lastText, context)) return list;
  const shorterList = resolveParts(parts.slice(1), clause, context);
  if (shorterList) return { ...shorterList, longerList: list };
  if (hasEnglishPhrase(context.clues, list.items[0].toLowerCase())) return list;
  // As in `After lunch, Ana and Bo` or `two sisters, Ana and Bo`.
  const isPair =
    (ADVERBIAL_OPENER.test(firstText) && splitWords(firstText).length <= 3) ||
    isPlural(list.items[0]);
  return isPair ? undefined : { ...list, isCertain: false };
}

/** Returns the list whose last separator precedes `clause.parts[end]`. */
function findListEndingAt(
  clause: Clause,
  end: number,
  context: ListContext,
): ListMatch | undefined {
  const { parts } = clause;
  const isConjoined = parts[end].separator === 'conjunction';
  // A list has commas up to its last separator, or conjunctions throughout.
  const { separator } = parts[end - 1];
  let start = end - 1;
  while (
    start > 0 &&
    end - start < MAX_LIST_PARTS &&
    parts[start].separator === separator &&
    isItem(parts[start].text)
  )
    start--;
  // In `Ana, Bo and Cy, work the early, middle and late shifts`, `Cy` ends another list.
  const endsOtherList =
    start > 1 &&
    parts[start].separator === 'conjunction' &&
    splitWords(parts[start].text).every(isCapitalized);
  if (endsOtherList) start++;
  const nextPart = parts.at(end + 1);
  const isContinued = nextPart?.separator === 'conjunction' && isItem(parts[end].text);
  if (separator === 'conjunction' && (!isConjoined || isContinued || parts[start].followsComma))
    return undefined;
  if (!isConjoined && nextPart) return undefined;
  if (isPastPredicate(parts[end].text) && !parts[end - 1].text.endsWith('ed')) return undefined;

  // The first and last items may contain a conjunction.
  const listParts = parts.slice(start, end + 1);
  const hasInnerConjunction = (part?: Part): part is Part =>
    separator === 'comma' && part?.separator === 'conjunction' && !part.followsComma;
  if (hasInnerConjunction(parts[start])) listParts[0] = joinParts(parts[start - 1], parts[start]);
  if (hasInnerConjunction(nextPart)) listParts[end - start] = joinParts(parts[end], nextPart);
  const list =
    resolveParts(listParts, clause, context) ?? resolveParts(listParts.slice(1), clause, context);
  if (!list || isConjoined) return list;
  // Commas alone also separate the parts of an address.
  const precedingText = getPrecedingText(context.story, list.index, 8);
  const isDelimited = (clause.isIntroduced && start === 0) || / (?:are|were) $/.test(precedingText);
  return isItem(parts[end].text) && (isDelimited || list.items.every(isNumeric)) ? list : undefined;
}

/** Whether `list` names the categories, as in `a different pet, age and hobby`. */
function hasHeadings({ index, items }: ListMatch, { isRequest }: Clause, story: string): boolean {
  if (items.some((item) => getItemKind(item) !== 'noun')) return false;
  const precedingText = getPrecedingText(story, index, 40);
  const sharesDeterminer =
    /(?:['’]s|their|the) $/.test(precedingText) && !story.includes(`the ${items[1]}`, index);
  return (
    HEADING_CONTEXT.test(precedingText) ||
    items.some((item) => /\bnames?$|^everyone['’]s /.test(item)) ||
    (isRequest && sharesDeterminer)
  );
}

/** Returns the lists of three items or more in the English sentences of `story`. */
export function findEnglishLists(story: string, context: ListContext): ListMatch[] {
  const restoreItems = (list: ListMatch): ListMatch => ({
    ...list,
    items: list.items.map((item) => unmaskPunctuation(item).replace(/^["“‘'](.+)["”’']$/, '$1')),
    longerList: list.longerList && restoreItems(list.longerList),
  });
  return splitClauses(story, context.clues).flatMap((clause) =>
    clause.parts
      .flatMap((_, end) => (end > 1 && findListEndingAt(clause, end, context)) || [])
      .filter((list) => !hasHeadings(list, clause, story))
      .map(restoreItems),
  );
}
