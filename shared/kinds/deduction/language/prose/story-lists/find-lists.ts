// Finds the lists within a story's sentences, which may be its categories.
import { findMinBy, groupBy } from '../../../../../core/lists';
import { capitalize } from '../../../../../text/capitalize';
import type { DraftList } from '../draft';
import { expandRange } from '../splitter/item-lists';
import { findEnglishLists } from './english-lists';
import { isExcludedList } from './excluded-lists';
import { findJapaneseLists } from './japanese-lists';
import { getPrecedingText, type ListMatch } from './list-edges';
import { applySharedAffixes } from './shared-affixes';

export interface StoryList extends DraftList {
  /** If false, the extent of an item is a guess that the author must confirm. */
  readonly isCertain: boolean;
}

const RANGE =
  /\b\w{1,12} (?:to|through) \w{1,12}\b|[A-ZＡ-Ｚ][~～〜][A-ZＡ-Ｚ]|\p{Nd}{1,3}\p{sc=Han}{0,2}(?:[~～〜]|から)\p{Nd}{1,3}\p{sc=Han}{0,2}|.曜日?から.曜日?/gu;

/** The noun that introduces a list, as in `three friends:` or `a different hat:`, but not a verb in -s. */
const ENGLISH_NOUN =
  /\b((?!(?:was|has|does)\b)(?<!\b(?:[Ee]ach|[Ee]veryone|[Oo]ne|who) )(?:[a-z]{2,}s|men|women|children|people)|(?<=(?:different|one|favou?rite) )(?!thing)[a-z]+(?= ?[:(—–]))(?: are| were| numbered| named| called)?[\s,:(—–-]+(?:(?:an?|the) )?$/;

/** The phrase that introduces a list, as in `すきな色は`. */
const JAPANESE_PHRASE = /([\p{L}\p{Nd}ー]+) ?[はが（(：:]、? ?$/u;
const JAPANESE_MODIFIER =
  /^.*(?:[のなたるだをがはにで](?=\P{sc=Hiragana}|お\P{sc=Hiragana})|[す好]きな|[っいしべ]た|んだ|ちがう|違う|それぞれの?)/u;
const JAPANESE_NON_NOUN =
  /^(?:.?の|もの|.*[\p{Nd}二三四五六七八九十](?:[人名匹]|にん).*|みんな|.*(?:さん|くん|ちゃん|たち|[にでと]))$/u;

/** The words that introduce a list of what each individual lacks, as in `forgot one thing (`. */
const ENGLISH_LACK =
  /\b(forgot|lost) (?:something|(?:one|an?|a different) (?:thing|item|object))(?: each)?[\s,:(—–-]+(?:(?:an?|the) )?$/;

function findLeadingNoun(precedingText: string, items: ReadonlySet<string>): string {
  const lack = ENGLISH_LACK.exec(precedingText)?.[1];
  if (lack) return lack === 'lost' ? 'lost item' : 'forgotten item';
  const englishNoun = ENGLISH_NOUN.exec(precedingText)?.[1];
  const noun = JAPANESE_PHRASE.exec(precedingText)?.[1].replace(JAPANESE_MODIFIER, '') ?? '';
  const isNoun =
    /^\P{sc=Latin}+$/u.test(noun) &&
    !JAPANESE_NON_NOUN.test(noun) &&
    ![...items].some((item) => noun.endsWith(item));
  return englishNoun ?? (isNoun ? noun : '');
}

const findRanges = (story: string): ListMatch[] =>
  [...story.matchAll(RANGE)].flatMap(({ 0: range, index }) => {
    const items = expandRange(range);
    return items ? { index, items, isCertain: true } : [];
  });

/** Categories are equally long, which decides whether a doubtful first item is one. */
function selectLengths(lists: readonly ListMatch[], clues: string): ListMatch[] {
  const definiteLists = lists.filter(({ longerList }) => !longerList);
  const tallies = groupBy(definiteLists, ({ items }) => items.length);
  const commonLength = findMinBy(tallies, ([, tally]) => -tally.length)?.[0];
  return lists.map((list) => {
    if (!list.longerList || list.items.length === commonLength) return list;
    const { items, isCertain } = list.longerList;
    if (items.length !== commonLength) return { ...list, isCertain: false };
    // `In Paris, Ana, Bo and Cy` may also be three people who choose among four things.
    return { ...list.longerList, isCertain: isCertain && clues.includes(items[0].toLowerCase()) };
  });
}

/**
 * Returns the lists of three items or more in `story`, in the order of their appearance.
 *
 * @param clueText Text whose mentions of the items show where they begin and end.
 */
export function findStoryLists(story: string, clueText = ''): StoryList[] {
  const context = { story: story.toLowerCase(), clues: clueText.toLowerCase() };
  const lists = selectLengths(
    [
      ...findEnglishLists(story, context),
      ...findJapaneseLists(story, context),
      ...findRanges(story),
    ].filter((list) => !isExcludedList(list, story)),
    context.clues,
  ).sort((a, b) => a.index - b.index);
  const allItems = new Set(lists.flatMap(({ items }) => items));
  return lists.map((list) => {
    const { index, items, name, isCertain } = applySharedAffixes(list, story);
    const precedingText = getPrecedingText(story, index, 40);
    return { name: capitalize(name ?? findLeadingNoun(precedingText, allItems)), items, isCertain };
  });
}
