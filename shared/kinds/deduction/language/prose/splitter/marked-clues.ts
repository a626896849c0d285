// Finds the clues of a document that numbers them or gives them bullets.
import {
  isChoicePrompt,
  isLeadIn,
  isRequest,
  type ClueEvidence,
  type Roles,
} from './clue-evidence';
import type { Passage } from './passages';
import { isQuestion, splitSentences } from './sentences';

const FOOTNOTE = /^(?:note|※|注)/i;

/** Returns the lists of `passages`. A list ends where its numbering restarts or its style changes. */
function findLists(passages: readonly Passage[]): Passage[][] {
  const lists: Passage[][] = [];
  for (const [index, passage] of passages.entries()) {
    const { marker, section } = passage;
    if (!marker) continue;
    const list = lists.at(-1) ?? [];
    const last = list.at(-1);
    const isNext = marker.ordinal === undefined ? last === passages[index - 1] : marker.ordinal > 1;
    if (last?.marker?.style === marker.style && last.section === section && isNext)
      list.push(passage);
    else lists.push([passage]);
  }
  return lists;
}

/** Omits the lists of a story, such as its rules: those outside the clues' heading, or with no item. */
function findClueLists(passages: readonly Passage[], evidence: ClueEvidence): Passage[][] {
  const hasHeading = passages.some(({ section }) => section === 'clues');
  const allLists = findLists(passages);
  const headedLists = allLists.filter(([{ section }]) => !hasHeading || section === 'clues');
  // A heading with no list, such as a closing `Hint:`, does not make story of a list of clues.
  const lists =
    headedLists.length > 0 || !evidence.hasKnownItems
      ? headedLists
      : allLists.filter((list) => list.every(({ text }) => evidence.isClueLike(text)));
  const mentioningLists = lists.filter((list) =>
    list.some(({ text }) => evidence.isClueLike(text)),
  );
  return mentioningLists.length > 0 ? mentioningLists : lists;
}

/** Returns the entries of the lists after the first that are the options of a question. */
function findOptions(
  passages: readonly Passage[],
  [firstList, ...laterLists]: readonly Passage[][],
): Passage[] {
  const isMultipleChoice = passages.some(({ text }) => isChoicePrompt(text));
  const followsQuestion = (entry: Passage): boolean =>
    passages
      .slice(passages.indexOf(firstList[0]), passages.indexOf(entry))
      .some(({ marker, text }) => !marker && isQuestion(text));
  return laterLists
    .filter(([first]) =>
      first.marker?.ordinal === 1
        ? isMultipleChoice || followsQuestion(first)
        : isChoicePrompt(passages[passages.indexOf(first) - 1].text),
    )
    .flat();
}

/** Returns the entries of the only list, if it holds the options of a question that follows unmarked clues. */
export function findSoleOptions(passages: readonly Passage[], evidence: ClueEvidence): Passage[] {
  const lists = findLists(passages);
  if (lists.length !== 1 || !evidence.hasKnownItems) return [];
  const earlierTexts = passages.slice(0, passages.indexOf(lists[0][0])).map(({ text }) => text);
  const clueCount = earlierTexts.filter((text) => evidence.isClueLike(text)).length;
  return clueCount > 1 && isChoicePrompt(earlierTexts.at(-1) ?? '') ? lists[0] : [];
}

/** Returns `undefined` if no list holds the clues. */
export function assignRolesByMarkers(
  passages: readonly Passage[],
  evidence: ClueEvidence,
): Roles | undefined {
  const lists = findClueLists(passages, evidence);
  if (lists.length === 0) return undefined;
  const options = new Set(findOptions(passages, lists));
  const start = passages.indexOf(lists[0][0]);
  const lastEntry = lists
    .flat()
    .findLast((entry) => !options.has(entry) && !splitSentences(entry.text).every(isRequest));
  const end = lastEntry ? passages.indexOf(lastEntry) + 1 : start;

  function getRole(passage: Passage, index: number): keyof Roles {
    const { text, marker, section } = passage;
    if (index < start)
      return section === 'clues' && evidence.isClueLike(text) && !isLeadIn(text)
        ? 'clues'
        : 'story';
    if (index < end) return marker || evidence.mentionsItem(text) ? 'clues' : 'story';
    if (options.has(passage) || splitSentences(text).some(isRequest)) return 'questions';
    const isAfterthought =
      evidence.hasKnownItems && evidence.isClueLike(text) && !FOOTNOTE.test(text);
    return marker || isAfterthought ? 'clues' : 'story';
  }

  const roles: Record<keyof Roles, Passage[]> = { story: [], clues: [], questions: [] };
  for (const [index, passage] of passages.entries()) roles[getRole(passage, index)].push(passage);
  return roles;
}
