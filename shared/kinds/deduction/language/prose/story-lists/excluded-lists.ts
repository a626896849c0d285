// Recognizes the lists that their own sentence rules out as categories.
import { findListEnd, getPrecedingText, type ListMatch } from './list-edges';

const MAX_CONTEXT_LENGTH = 80;

/** Precedes a denied list, as in `None of them is a farmer, a nurse or a vet`. */
const ENGLISH_DENIAL =
  /(?:\b(?:none of (?:them|the \w+)|nobody|no[- ]one|not|never)|n['’]t)(?: (?!know|sure|only|whether|if\b)\w+){0,2}(?: an?| the)? $/i;

/** Follows a denied list, as in `農家、医者、歌手はいません`. */
const JAPANESE_DENIAL =
  /(?:の人|のどれ|のいずれ)?(?:では|でも|は|も)、?(?:(?:だれ|誰)も[^、。同]{0,8}|い|あり)?(?:ません|ない|なかった)/;

/** Precedes the numbers of clues, or those of the readers' grades or ages. */
const DOCUMENT_PREFIX =
  /(?:\b(?:clues?|hints?) |ヒント|手がかり|\b(?:this (?:\w+ )?(?:\w*sheet|puzzle|page|activity)(?: \w+){0,2}|suitable) for (?:\w+ ){0,3})$/i;
const DOCUMENT_SUFFIX = /(?:向け|むけ|用|が?対象)/;

/** Whether `story` denies `list`, or says that it numbers the clues or describes the readers. */
export function isExcludedList(list: ListMatch, story: string): boolean {
  const { index, items } = list;
  const end = findListEnd(list, story);
  const precedingText = getPrecedingText(story, index, MAX_CONTEXT_LENGTH);
  // With no space to end it, the last item of a Japanese list may include the start of `suffix`.
  const lastLength = items[items.length - 1].length;
  const finalText = story.slice(end - lastLength, end + MAX_CONTEXT_LENGTH);
  const hasSuffix = (suffix: RegExp): boolean =>
    (suffix.exec(finalText)?.index ?? Infinity) <= lastLength;
  const isDisjunction = / or /.test(story.slice(index, end));
  if (isDisjunction && ENGLISH_DENIAL.test(precedingText)) return true;
  if (hasSuffix(JAPANESE_DENIAL)) return true;
  if (!items.every((item) => /\p{Nd}/u.test(item))) return false;
  const firstNumberOffset = items[0].search(/\p{Nd}/u);
  return (
    DOCUMENT_PREFIX.test(precedingText + items[0].slice(0, firstNumberOffset)) ||
    (hasSuffix(DOCUMENT_SUFFIX) && /この(?:問題|プリント|パズル)/.test(precedingText))
  );
}
