// Finds the clues of a document that has one on each line, or runs them together.
import { groupBy } from '../../../../../core/lists';
import { isLeadIn, isRequest, type ClueEvidence, type Roles } from './clue-evidence';
import { ANAPHOR, type Passage } from './passages';
import { isQuestion, joinTexts, splitSentences } from './sentences';

/** A line with more sentences than this is several clues. */
const MAX_CLUE_SENTENCES = 3;

function splitPassage(passage: Passage): Passage[] {
  const texts: string[] = [];
  for (const sentence of splitSentences(passage.text)) {
    const previousText = ANAPHOR.test(sentence) && !isRequest(sentence) ? texts.pop() : undefined;
    texts.push(joinTexts([previousText ?? '', sentence]));
  }
  return texts.map((text) => ({ ...passage, text }));
}

/** Splits `passages` into sentences, unless each is already one clue. */
function splitRunTogether(passages: readonly Passage[]): Passage[] {
  const pieces = passages.map(splitPassage);
  const isRunTogether = pieces.flat().length >= 2 * passages.length;
  return passages.flatMap((passage, index) => {
    const endsInQuestion = index === passages.length - 1 && isQuestion(passage.text);
    return isRunTogether || endsInQuestion || pieces[index].length > MAX_CLUE_SENTENCES
      ? pieces[index]
      : passage;
  });
}

/** @param categoryLine The line of the first category, or `Infinity` if none is listed. */
export function assignRolesByContent(
  passages: readonly Passage[],
  evidence: ClueEvidence,
  categoryLine: number,
): Roles {
  const isClueLike = (text: string): boolean => evidence.isClueLike(text);
  const getSentences = (part: readonly Passage[]): string[] =>
    part.flatMap(({ text }) => splitSentences(text));
  /** Whether nothing but the title precedes `passage`, so that it may start the story. */
  const opensDocument = (passage: Passage | undefined): boolean =>
    passage !== undefined &&
    passage === passages[0] &&
    passage.section !== 'clues' &&
    passage.line <= categoryLine;

  function isStory(paragraph: readonly Passage[]): boolean {
    const sentences = getSentences(paragraph);
    const clueShare = sentences.filter(isClueLike).length / sentences.length;
    if (!opensDocument(paragraph[0])) return clueShare < 1 / 3;
    return categoryLine === Infinity || clueShare <= 1 / 2 || sentences.some(isRequest);
  }

  /** Returns the passages from the first one that can hold a clue. */
  function findClueRegion(): Passage[] {
    const headedPassages = passages.filter(({ section }) => section === 'clues');
    if (headedPassages.length > 0) return headedPassages;
    const laterPassages = passages.filter(({ line }) => line > categoryLine);
    const candidates = getSentences(laterPassages).some(isClueLike) ? laterPassages : passages;
    const paragraphs = [...groupBy(candidates, ({ paragraph }) => paragraph).values()];
    const firstIndex = paragraphs.findIndex((paragraph) => !isStory(paragraph));
    return paragraphs.slice(firstIndex < 0 ? -1 : firstIndex).flat();
  }

  const region = findClueRegion();
  const pieces = splitRunTogether(region);
  // A sentence beside the clues is kept as one, even if it names no item, unless it is an aside.
  const start = pieces.findIndex(
    ({ text }) =>
      isClueLike(text) || !(opensDocument(region.at(0)) || isRequest(text) || isLeadIn(text)),
  );
  const lastParagraph = pieces.findLast(({ text }) => isClueLike(text))?.paragraph;
  const lastIndex = pieces.findLastIndex(
    ({ text, paragraph }) =>
      paragraph === lastParagraph && !isRequest(text) && (isClueLike(text) || !/[!！]$/.test(text)),
  );

  function getRole({ text }: Passage, index: number): keyof Roles {
    if (index < start) return 'story';
    if (index <= lastIndex && !splitSentences(text).every(isQuestion)) return 'clues';
    return isRequest(text) ? 'questions' : 'story';
  }

  const roles: Record<keyof Roles, Passage[]> = {
    story: passages.filter((passage) => !region.includes(passage)),
    clues: [],
    questions: [],
  };
  for (const [index, piece] of pieces.entries()) roles[getRole(piece, index)].push(piece);
  return { ...roles, story: roles.story.toSorted((a, b) => a.line - b.line) };
}
