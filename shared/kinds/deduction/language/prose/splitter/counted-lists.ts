// Completes the lists that are shorter than the names: repeated items and attributes.
import { range } from '../../../../../core/lists';
import { MAX_ITEMS } from '../../../limits';
import { findNamedVeracity } from '../../../testimony';
import { spellNumber } from '../../en/frames';
import type { DraftCategory, DraftList } from '../draft';
import { foldWidth } from './lines';
import { splitSentences } from './sentences';

const SPELLED_NUMBERS = range(11).map(spellNumber);
const COUNT = `\\d{1,2}|${SPELLED_NUMBERS.slice(1).join('|')}|[一二三四五]`;

/** An item with its number of holders: `red (2)`, `red ×2`, `赤（2人）`. */
const COUNTED_ITEM = new RegExp(
  `^(.+?) ?(?:\\([×x]? ?(${COUNT})(?:人|名| [a-z]+)?\\)|(?:×| x) ?(${COUNT}))$`,
  'i',
);

/** The number of holders that a story gives every item of a list. */
const EQUAL_COUNT = new RegExp(
  `\\b(?:teams|groups|pairs|tables|rooms|crews) of (${COUNT})\\b|\\b(${COUNT})(?: [a-z]+){0,2} (?:(?:on|in|at|to|for) each|per|each)\\b|(${COUNT})[人名] ?ずつ`,
  'gi',
);

const ANY_COUNT =
  /\bany number of\b|\b(?:may|can|might) (?:share|repeat|be repeated|be shared|have the same|be the same)\b|\bties are (?:possible|allowed)\b|何人(?:いても|でも)|同(?:じ|点|着|順位|い年).{0,12}(?:いても|あっても|いるかも|こともあ)|重複/i;

/** Says of a list as long as the names that its items may be shared. */
const SHARING =
  /(?<!\b(?:no|nobody|none|not|never)\b.*)\b(?:may|can|might|could) (?:have \w+ |\w+ )the same\b|同じ.{0,12}人も(?:いる|います)/i;

/** The two names of a story's teams. */
const TEAM_PAIRS = [
  /\b(team|group|crew)s of \w+\b[^.]{0,30}?\b(?:the )?(\w+)(?: \1)? and (?:the )?(\w+)(?: \1s?)?(?=[.,;)])/i,
  /([^\s、。はがを]{1,4}?(組|班|チーム))と、?([^\s、。]{1,4}?\2)/,
];

/** Whether `text` says that any number of individuals may have the same item. */
export const allowsAnyCount = (text: string): boolean => ANY_COUNT.test(text);

function parseCount(text: string): number {
  const index = Math.max(SPELLED_NUMBERS.indexOf(text.toLowerCase()), '〇一二三四五'.indexOf(text));
  return index < 0 ? Number(text) : index;
}

const repeatItem = (item: string, count: number): string[] => Array<string>(count).fill(item);

/** Returns `items` with each as often as its count says, if all have one. */
export function expandCounts(items: readonly string[]): string[] | undefined {
  const matches = items.flatMap((item) => {
    const match = COUNTED_ITEM.exec(foldWidth(item));
    return match
      ? [repeatItem(item.slice(0, match[1].length), parseCount(match[2] || match[3]))]
      : [];
  });
  const copies = matches.flat();
  return matches.length === items.length && copies.length <= MAX_ITEMS ? copies : undefined;
}

const listEqualCounts = (story: string): number[] =>
  [...foldWidth(story).matchAll(EQUAL_COUNT)].map((match) => parseCount(match.slice(1).join('')));

/**
 * Returns `list` as an attribute or with repeated items, if `story` says that its items are shared.
 *
 * @param isOnlyList Whether the puzzle has no other list besides the names.
 */
export function completeList(
  list: DraftList,
  size: number,
  story: string,
  isOnlyList = false,
): DraftCategory {
  const { name, items } = list;
  if (new Set(items).size < items.length) return list;
  if (items.length === size) {
    const isShared = splitSentences(story).some(
      (sentence) =>
        SHARING.test(sentence) &&
        (isOnlyList || sentence.toLowerCase().includes(name.toLowerCase())),
    );
    return isShared ? { ...list, isAttribute: true } : list;
  }
  const isRoleList = new Set(items.flatMap((item) => findNamedVeracity(item) ?? [])).size === 2;
  const count = listEqualCounts(story).find((candidate) => candidate * items.length === size);
  if (count && !isRoleList)
    return { ...list, items: items.flatMap((item) => repeatItem(item, count)) };
  return isRoleList || allowsAnyCount(`${name} ${story}`) ? { ...list, isAttribute: true } : list;
}

/** Returns the category of the two equal teams that `story` names, as in “two teams of two, red and blue”. */
export function findTeams(story: string): DraftList | undefined {
  const count = listEqualCounts(story).find(
    (candidate) => candidate > 1 && 2 * candidate <= MAX_ITEMS,
  );
  const [english, japanese] = TEAM_PAIRS.map((pattern) => pattern.exec(story));
  const [name, ...items] =
    english?.slice(1) ?? (japanese ? [japanese[2], japanese[1], japanese[3]] : []);
  return count && items.length > 0
    ? {
        name: name.replace(/^\w/, (letter) => letter.toUpperCase()),
        items: items.flatMap((item) => repeatItem(item, count)),
      }
    : undefined;
}
