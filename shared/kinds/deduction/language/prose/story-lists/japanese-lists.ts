// Finds the lists within Japanese sentences: runs of items between separators.
import {
  COMMA_SEPARATOR,
  CONJUNCTION_SEPARATORS,
  endsPhrase,
  isItem,
  splitClauses,
  splitParts,
  type Part,
} from './japanese-clauses';
import { createJapaneseEdges } from './japanese-edges';
import { ADVERB, hasJapanesePhrase, HIRAGANA, HONORIFIC, VALUE } from './japanese-words';
import {
  findListEnd,
  getPrecedingText,
  resolveList,
  type ListContext,
  type ListMatch,
} from './list-edges';

const MAX_EDGE_LENGTH = 40;

const QUOTED_LIST =
  /[「『][^「『」』]{1,30}[」』](?:[、・とや]{0,2} ?[「『][^「『」』]{1,30}[」』]){2,29}/g;

const NON_ITEM_START = new RegExp(
  `^(?:${ADVERB}|どれ|いずれ|[こそ]の(?:中|なか|うち|ほか|順|\\p{Nd})|だれ|誰)`,
  'u',
);
const TIME =
  /(?:曜日?|の日|休み|[先今来毎昨][週月年日]|放課後|^[朝昼夜今春夏秋冬]|^けさ|^きょう|ある.+)$/;

/** Follows the names of the categories, as in `色と形と数を当てましょう`. */
const TASK =
  /^(?:を、? ?(?:当て|あて|答え|こたえ|求め|考え|推理し)(?!ました|た)|の組|[はがも](?:[、 ]|みんな|すべて|全員|それぞれ)*(?:ちが(?![うっ].)|違[いっ]|異な[りっ]))/;

/** Whether the first of `items` may belong to the sentence, as in `公園に集まり、` or `研究室の学生、`. */
function hasLeadIn({ index, items }: ListMatch, { story, clues }: ListContext): boolean {
  const [firstItem, ...otherItems] = items;
  if (otherItems.every((item) => HONORIFIC.test(item))) return !HONORIFIC.test(firstItem);
  if (hasJapanesePhrase(clues, firstItem.toLowerCase())) return false;
  const precedingText = getPrecedingText(story, index, 4);
  const isVerb =
    /[をにへがでと] ?$/.test(precedingText) &&
    /[いきぎしちびみりえけせめべれ]$|^\p{sc=Han}{2}$/u.test(firstItem);
  return isVerb || /の ?$/.test(precedingText);
}

/** Returns the length that the text after a list gives it, as `の4人` does. */
function parseStatedCount(followingText: string): number | undefined {
  const digits = /^の ?(\d+)(?:[人名]|にん)(?!ずつ)/.exec(followingText.normalize('NFKC'))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Returns the list that runs from the end of the first of `parts` to the start of the last. */
function resolveParts(parts: readonly Part[], context: ListContext): ListMatch | undefined {
  if (parts.length < 3) return undefined;
  const lastPart = parts[parts.length - 1];
  const punctuation = context.story
    .charAt(lastPart.index + lastPart.text.length)
    .replace('，', '、');
  const firstText = parts[0].text.slice(-MAX_EDGE_LENGTH);
  const lastText = (lastPart.text + punctuation).slice(0, MAX_EDGE_LENGTH);
  const index = parts[0].index + parts[0].text.length - firstText.length;
  const middleItems = parts.slice(1, -1).map(({ text }) => text);
  const list = resolveList(
    { index, firstText, middleItems, lastText },
    context,
    createJapaneseEdges(context),
  );
  if (!list) return undefined;

  const { items } = list;
  // In `色は赤、青、白、形は丸、…` the topic of the next list follows the last item.
  const followingText = lastPart.text.slice(items[items.length - 1].length);
  if (firstText.endsWith(`は${items[0]}`) && /^は./.test(followingText))
    return resolveParts(parts.slice(0, -1), context);
  if (TIME.test(items[0]) && !TIME.test(items[1]) && !hasJapanesePhrase(context.clues, items[0]))
    return resolveParts(parts.slice(1), context);
  const statedCount = parseStatedCount(followingText) ?? items.length;
  if (statedCount === items.length - 1) return resolveParts(parts.slice(1), context);
  if (statedCount !== items.length) return { ...list, isCertain: false };
  // In `赤い、青い、白いかさ` the last item runs on past the ending that the others share.
  const ending = items[0].slice(-1);
  const isOverlong =
    items.slice(0, -1).every((item) => item.endsWith(ending)) &&
    items[items.length - 1].slice(1, -1).includes(ending);
  if (isOverlong && HIRAGANA.test(ending) && !HONORIFIC.test(items[0]))
    return { ...list, isCertain: false };
  if (!hasLeadIn(list, context)) return list;
  const shorterList = resolveParts(parts.slice(1), context);
  return shorterList ? { ...shorterList, longerList: list } : { ...list, isCertain: false };
}

/** Returns the lists of `parts`, each of which is a run of items with the parts on either side. */
function findRuns(parts: readonly Part[], context: ListContext): ListMatch[] {
  const lists: ListMatch[] = [];
  let start = 0;
  for (let end = 1; end < parts.length; end++) {
    if (end < parts.length - 1 && isItem(parts[end].text, context)) continue;
    const opensList = !endsPhrase(parts[start].text, context);
    const closesList = !NON_ITEM_START.test(parts[end].text);
    const listParts = parts.slice(opensList ? start : start + 1, closesList ? end + 1 : end);
    const list =
      resolveParts(listParts, context) ??
      resolveParts(listParts.slice(0, -1), context) ??
      resolveParts(listParts.slice(1), context);
    if (list) lists.push(list);
    start = end;
  }
  return lists;
}

/** `と` and `や` also occur within words, so each needs a neighbor that is certainly an item. */
function confirmJoinedList(list: ListMatch, { story, clues }: ListContext): ListMatch[] {
  const isMentioned = (item: string): boolean =>
    item.length > Number(HIRAGANA.test(item)) && hasJapanesePhrase(clues, item.toLowerCase());
  const isWhole = (item: string): boolean =>
    isMentioned(item) || HONORIFIC.test(item) || VALUE.test(item) || story.includes(`${item}と `);
  const { index, items } = list;
  const minWholeCount = HIRAGANA.test(items.join('')) ? 2 : 1;
  const hasFragment = items.some((item) => /^\p{sc=Hiragana}$/u.test(item));
  if (hasFragment || items.filter(isWhole).length < minWholeCount) return [];
  const isSeparate = (left: string, right: string): boolean =>
    isWhole(left) || isWhole(right) || !HIRAGANA.test(left.slice(-1) + right.charAt(0));
  const isCertain =
    list.isCertain &&
    !/[とや]/.test(story.charAt(index - 1)) &&
    items.slice(1).every((item, leftIndex) => isSeparate(items[leftIndex], item));
  return [{ ...list, isCertain }];
}

const findQuotedLists = (story: string): ListMatch[] =>
  Array.from(story.matchAll(QUOTED_LIST), ({ 0: list, index }) => ({
    index,
    items: list.match(/(?<=[「『])[^」』]+/g) ?? [],
    isCertain: true,
  }));

/** Returns the lists of three items or more in the Japanese sentences of `story`. */
export function findJapaneseLists(story: string, context: ListContext): ListMatch[] {
  const clauses = splitClauses(story);
  const phrases = clauses.flatMap((clause) => splitParts(clause, /(?<![とや])[、，] ?/g, context));
  const findLists = (texts: readonly Part[], separator: RegExp): ListMatch[] =>
    texts.flatMap((text) => findRuns(splitParts(text, separator, context), context));
  // In order of precedence: an item of a list with commas may contain `・` or `と`.
  const candidates = [
    // In `犬と、猫と、鳥` the separator is `と、`.
    ...findLists(clauses, COMMA_SEPARATOR).filter(
      ({ items }) => !items.slice(0, -1).every((item) => item.endsWith('と')),
    ),
    ...findLists(phrases, /・/g),
    ...CONJUNCTION_SEPARATORS.flatMap((separator) => findLists(phrases, separator)).flatMap(
      (list) => confirmJoinedList(list, context),
    ),
  ];
  const spans = candidates.map((list) => ({
    list,
    start: list.index,
    end: findListEnd(list, story),
  }));
  const lists = spans
    .filter((span) => spans.find(({ start, end }) => start < span.end && span.start < end) === span)
    .filter(
      ({ list, end }) => HONORIFIC.test(list.items[0]) || !TASK.test(story.slice(end, end + 20)),
    )
    .map(({ list }) => list);
  return [...findQuotedLists(story), ...lists];
}
