// Recognizes the sentences of a story which deny that each individual has one item of a category,
// and that no other has it.
import type { DraftList } from '../draft';
import { createMentionCounter } from './mentions';

interface RuleList extends DraftList {
  readonly isOneToOne: boolean;
}

const SEVERAL = '(?:two|three|four|[2-4]|several|more than one|one or more|at least one)';

/** The group is the text that says what is counted. */
const ENGLISH_HOLDING = new RegExp(
  String.raw`\b(?:each|every\w*|all)(?: \w+){1,4} ${SEVERAL} (of\b.*|(?:different )?\w+)`,
  'i',
);
const JAPANESE_HOLDING =
  /[2-4２-４二三四](?:つ|種類|[品匹個本冊枚杯])ずつ|(?:それぞれ|全員が?|みんな)、?[2-4２-４二三四](?:つ|種類|品)を?(?![のあ])/;

/** Matches an affirmed sameness, and the text that says what is the same. */
const SAMENESS =
  /(?<!(?:\b(?:no|nobody|none|not|never|neither|nor)|n['’]t)\b.{0,200})\b(?:the same|shared? an?)(?: (?:kind|sort|type) of)?(?: \w+){0,2}|(?:[^、，。]{1,8}が ?)?(?:同じ|おなじ)(?!.{0,100}(?:ません|な[いくしか]|ず))[^、，。]{0,8}/i;

/** Denotes some of the individuals, but not all. */
const PARTIAL_SUBJECT =
  /\b(?:(?:two|three|some|several) of (?:them|the)|(?:at least|exactly|only|just) (?:two|three)|more than one|some)\b|(?:うち|中)[のでに]?、? ?[2２二3３三]人|[2２二]人(?:だけ|[がは]い)|何人か|[人子者][もが] ?(?:[2２二]人)?い[るまた]/i;

/** Whether `text` has the name of `list`, or all of its items. */
const refersToList = (text: string, { name, items }: DraftList): boolean =>
  (name !== '' && createMentionCounter([name])(text) > 0) ||
  createMentionCounter(items)(text) === items.length;

/** As in `each ordered two of the drinks`. */
function givesSeveralItems(sentence: string, lists: readonly RuleList[]): boolean {
  const countedText = JAPANESE_HOLDING.test(sentence)
    ? sentence
    : ENGLISH_HOLDING.exec(sentence)?.[1];
  if (countedText === undefined) return false;
  return (
    /^of (?:these|the following)\b/i.test(countedText) ||
    lists.some((list) => refersToList(countedText, list))
  );
}

/** As in `two of them have the same kind of pet`. */
function sharesItem(sentence: string, lists: readonly RuleList[]): boolean {
  const sharedText = SAMENESS.exec(sentence)?.[0];
  if (sharedText === undefined) return false;
  const namedLists = lists.filter((list) => refersToList(sharedText, list));
  return namedLists.length > 0
    ? namedLists.every(({ isOneToOne }) => isOneToOne)
    : PARTIAL_SUBJECT.test(sentence) && lists.every(({ isOneToOne }) => isOneToOne);
}

/** @param lists The categories other than the names. */
export const breaksOneEachRule = (sentence: string, lists: readonly RuleList[]): boolean =>
  givesSeveralItems(sentence, lists) || sharesItem(sentence, lists);
