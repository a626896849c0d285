// Takes the title, and what is not part of the puzzle, out of a document.
import { isMethodHeading, parseHeading } from './headings';
import type { ProseLine } from './lines';
import { findListBlocks } from './list-blocks';
import { countWords, endsSentence, isClause, splitSentences } from './sentences';

const RUN_IN_FIELD = /^[^\s:：「"“.。,、]{1,20}(?: [^\s:：]{1,20})?[:：](?!\d\d\b)\s*[^\s"“「]/;

/** Splits a line such as `Names: Ana, Bo. Pets: cat, dog.` before and after each labelled list. */
export function splitRunInFields(line: ProseLine): ProseLine[] {
  const sentences = splitSentences(line.text).flatMap((sentence) =>
    sentence.split(/;\s+(?=\p{Lu}\p{Ll}+: )/u),
  );
  const isField = (sentence: string): boolean =>
    RUN_IN_FIELD.test(sentence) && findListBlocks([{ ...line, text: sentence }]).length > 0;
  if (sentences.length < 2 || sentences.filter(isField).length < 2) return [line];
  return sentences.map((text, index) => ({
    ...line,
    text,
    startsParagraph: index === 0 && line.startsParagraph,
  }));
}

const MAIL_HEADER = /^(?:From|To|Cc|Date|Sent):/;
const MAIL_SUBJECT = /^Subject:/;

/** A line on which a pupil writes, such as `Name: ____`. */
const FORM_BLANK = /[:：]\s*[_＿]{3}/;

/** A line that rates the puzzle, such as `Level: easy`. A list or a range is a category. */
const RATING =
  /^(?:level|difficulty|難易度|難しさ|むずかしさ|レベル) ?[:：] ?(?:(?:very )?\p{L}+|[★☆*]+|\d+(?:\/\d+)?)$/iu;

/** Whether the clues end before `lines[index]`, judging by headings, markers and line breaks. */
function isAfterClues(lines: readonly ProseLine[], index: number): boolean {
  const isCluesHeading = ({ text }: ProseLine): boolean => parseHeading(text)?.section === 'clues';
  const isStatement = ({ text }: ProseLine): boolean => endsSentence(text) || isClause(text);
  const isMarkedClue = (line: ProseLine): boolean => line.marker !== undefined && isStatement(line);
  const earlierLines = lines.slice(0, index);
  if (earlierLines.some(isCluesHeading)) return true;
  if (lines.slice(index + 1).some(isCluesHeading)) return false;
  if (lines.some(isMarkedClue)) return earlierLines.some(isMarkedClue);
  // Unmarked clues are lines that end sentences, in a paragraph after the story's first.
  const storyEnd = earlierLines.findIndex((line) => endsSentence(line.text)) + 1;
  const bodyStart = earlierLines.findIndex(
    (line, lineIndex) => lineIndex >= storyEnd && line.startsParagraph,
  );
  return (
    bodyStart >= 0 &&
    earlierLines.slice(bodyStart).filter(({ text }) => endsSentence(text)).length >= 2
  );
}

/** Returns the index of the printed answer, which runs from its heading to the end. */
function findAnswerIndex(lines: readonly ProseLine[]): number {
  const firstMarkedIndex = lines.findIndex(({ marker }) => marker);
  const answerIndex = lines.findIndex((line, index) => {
    if (isMethodHeading(line.text)) return isAfterClues(lines, index);
    const heading = parseHeading(line.text);
    if (heading?.section !== 'answer' || index === 0) return false;
    // Above the clues, `Answer: a, b` is a category.
    const followsClues =
      (firstMarkedIndex >= 0 && firstMarkedIndex < index) || index === lines.length - 1;
    return heading.remainder === '' || followsClues;
  });
  return answerIndex < 0 ? lines.length : answerIndex;
}

/** Separates what is not part of the puzzle: mail headers, blanks to fill in, a rating, and the answer. */
export function splitNotes(lines: readonly ProseLine[]): {
  puzzleLines: ProseLine[];
  notes: string[];
} {
  const isMail =
    lines.length > 0 &&
    MAIL_HEADER.test(lines[0].text) &&
    lines.some(({ text }) => text.includes('@'));
  const headerLength = isMail
    ? lines.findIndex(({ text }) => !MAIL_HEADER.test(text) && !MAIL_SUBJECT.test(text))
    : 0;
  const answerIndex = findAnswerIndex(lines);
  const isNote = ({ text }: ProseLine, index: number): boolean =>
    index >= answerIndex ||
    FORM_BLANK.test(text) ||
    RATING.test(text) ||
    (index < headerLength && MAIL_HEADER.test(text));
  return {
    puzzleLines: lines.flatMap((line, index) =>
      isNote(line, index)
        ? []
        : {
            ...line,
            text: index < headerLength ? line.text.replace(MAIL_SUBJECT, 'Title:') : line.text,
          },
    ),
    notes: lines.filter(isNote).map(({ text }) => text),
  };
}

const MAX_TITLE_LENGTH = 90;

const BYLINE = /^[Bb]y(?: \p{Lu}[\p{L}.'’-]*){1,4}(?<!\.)$/u;

/** A longer line that runs straight into the next one is a wrapped sentence. */
const MAX_UNSPACED_TITLE_LENGTH = { en: 40, ja: 18 };

function isTitle(lines: readonly ProseLine[]): boolean {
  const [{ text, isHeading, marker }] = lines;
  const nextLine = lines.at(1);
  if (!nextLine || text.length > MAX_TITLE_LENGTH || parseHeading(text) || text.includes('\t'))
    return false;
  if (
    marker &&
    lines
      .slice(1)
      .some(
        (line) =>
          line.marker?.style === marker.style && (line.marker.ordinal === 2 || line === nextLine),
      )
  )
    return false;
  const blocks = findListBlocks(lines);
  const firstBlock = blocks.at(0);
  // A sentence with commas has the form of a list, but not the `Name: a, b` of the categories after it.
  const precedesStory =
    firstBlock?.lines[1] === nextLine &&
    endsSentence(nextLine.text) &&
    blocks.at(1)?.isExplicit !== false;
  const opensList = firstBlock?.lines[0] === lines[0] && !precedesStory;
  if (
    opensList &&
    (firstBlock.lines.length > 1
      ? !isHeading || /[:：]$/.test(text) || nextLine.marker
      : !nextLine.startsParagraph)
  )
    return false;
  if (isHeading) return true;
  if (
    /[:：。,、]$/.test(text) ||
    (text.endsWith('.') && /\s\p{Ll}/u.test(text) && !text.endsWith('...'))
  )
    return false;
  if (nextLine.startsParagraph) return splitSentences(text).length === 1 || countWords(text) < 9;
  const language = /[ぁ-ん]/.test(text) ? 'ja' : 'en';
  const isSentenceStart =
    language === 'en'
      ? /,|\s(?:the|a|an|of|and|\p{Ll}{4,})$/u.test(text) && countWords(text) > 5
      : /[。、]/.test(text);
  return (
    text.length <= MAX_UNSPACED_TITLE_LENGTH[language] &&
    !isSentenceStart &&
    !/^\p{Ll}/u.test(nextLine.text)
  );
}

export function splitTitle(lines: readonly ProseLine[]): {
  title: string;
  bodyLines: readonly ProseLine[];
} {
  const heading = lines.length > 0 ? parseHeading(lines[0].text) : undefined;
  if (heading?.section === 'title' && heading.remainder)
    return { title: heading.remainder, bodyLines: lines.slice(1) };
  if (heading?.section === 'story' && heading.remainder && !endsSentence(heading.remainder)) {
    const headedLines = lines.with(0, { ...lines[0], text: heading.remainder });
    if (isTitle(headedLines)) return { title: heading.remainder, bodyLines: lines.slice(1) };
  }
  if (lines.length > 2 && BYLINE.test(lines[1].text) && isTitle(lines.toSpliced(1, 1)))
    return { title: `${lines[0].text} ${lines[1].text}`, bodyLines: lines.slice(2) };
  const bodyLines = heading?.section === 'title' ? lines.slice(1) : lines;
  return bodyLines.length > 0 && isTitle(bodyLines)
    ? { title: bodyLines[0].text, bodyLines: bodyLines.slice(1) }
    : { title: '', bodyLines: lines };
}
