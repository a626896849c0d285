// Separates the clues of a document from its story and its question.
import type { DraftList } from '../draft';
import { ClueEvidence, isRequest, type Roles } from './clue-evidence';
import { assignRolesByMarkers, findSoleOptions } from './marked-clues';
import type { Passage } from './passages';
import { assignRolesByContent } from './unmarked-clues';

/**
 * @param lists The categories or, if none is listed, the enumerations in the text.
 * @param categoryLine The line of the first category, if any is listed.
 */
export function assignRoles(
  allPassages: readonly Passage[],
  lists: readonly DraftList[],
  categoryLine = Infinity,
): Roles {
  // A question heading above the clues introduces the whole puzzle.
  const hasCluesElsewhere = allPassages.some(
    ({ section, marker }) => section !== 'question' && marker,
  );
  const listLine = allPassages.find(({ marker }) => marker)?.line ?? Infinity;
  // A request that follows a list stays in place, where it separates the clues from its options.
  const isHeadedQuestion = ({ section, text, line }: Passage): boolean =>
    section === 'question' && (hasCluesElsewhere || (isRequest(text) && line <= listLine));
  const evidence = new ClueEvidence(lists);
  const options = findSoleOptions(allPassages, evidence);
  const isSetAside = (passage: Passage): boolean =>
    isHeadedQuestion(passage) || options.includes(passage);
  const passages = allPassages.filter((passage) => !isSetAside(passage));
  const roles =
    assignRolesByMarkers(passages, evidence) ??
    assignRolesByContent(passages, evidence, categoryLine);
  const questions = [...roles.questions, ...allPassages.filter(isSetAside)];
  return { ...roles, questions: questions.sort((a, b) => a.line - b.line) };
}
