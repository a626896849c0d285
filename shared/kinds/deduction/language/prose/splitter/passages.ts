// Undoes hard wrapping, and applies each heading to the text under it.
import { groupBy } from '../../../../../core/lists';
import { parseHeading, type Section } from './headings';
import { getContent, type Marker, type ProseLine } from './lines';
import { endsSentence, isQuestion, joinTexts } from './sentences';

/** A line as its author wrote it: a paragraph, or an entry of a list. */
export interface Passage {
  /** Without its marker. */
  readonly text: string;
  /** The text of its marker. */
  readonly prefix: string;
  readonly marker?: Marker;
  readonly line: number;
  /** Equal for passages with no blank line or heading between them. */
  readonly paragraph: number;
  /** The section of the nearest heading above it. */
  readonly section?: Section;
}

/** A sentence that refers to the one before it. */
export const ANAPHOR =
  /^(?:(?:He|She|It|They|His|Her|Its|Their|That|This|Both of them|Neither of them|Nor|Neither (?:is|was|did|does)|The other)\b|彼|その|それ|そして|しかし|でも)/;

const SPEAKER = /^\p{Lu}\S*(?: \S+)?: |^[^\s、。]{1,10}「.*」$/u;

/** The narrowest text that is taken to be wrapped, and how full its wrapped lines are. */
const MIN_WRAP_WIDTH = 28;
const MIN_LINE_FILL = 0.7;

const measureWidth = (text: string): number =>
  text.length + (text.match(/[^\0-\u2fff]/g)?.length ?? 0);

/** Returns whether each of `lines`, which are one paragraph, continues the line above it. */
function findContinuations(lines: readonly ProseLine[]): boolean[] {
  const maxWidth = Math.max(...lines.map(({ text }) => measureWidth(text)));
  const lastMarkedIndex = lines.findLastIndex(({ marker }) => marker);
  const firstMarkedIndex = lines.findIndex(({ marker }) => marker);
  const lastMarkedLine = lines[Math.max(lastMarkedIndex, 0)];
  const isPunctuated = lines.some(({ text }) => endsSentence(text));
  return lines.map((line, index) => {
    if (index === 0 || line.marker || line.isHeading || lines[index - 1].isHeading) return false;
    if (firstMarkedIndex < index && index < lastMarkedIndex) return true;
    const previousLine = lines[index - 1];
    const followsList = lastMarkedIndex >= 0 && index > lastMarkedIndex;
    if (getContent(previousLine) === '' || (followsList && line.indent > lastMarkedLine.indent))
      return true;
    if (endsSentence(previousLine.text))
      return followsList && ANAPHOR.test(line.text) && !isQuestion(line.text);
    if (!followsList && SPEAKER.test(line.text)) return false;
    if (/[:：]$/.test(previousLine.text)) return /^\p{Ll}/u.test(line.text);
    const isFull =
      maxWidth >= MIN_WRAP_WIDTH && measureWidth(previousLine.text) >= maxWidth * MIN_LINE_FILL;
    return (
      /[,、]$/.test(previousLine.text) ||
      (isPunctuated && (isFull || followsList || /^\p{Ll}/u.test(line.text)))
    );
  });
}

interface SectionLine extends ProseLine {
  readonly paragraph: number;
  readonly section?: Section;
}

function applyHeadings(lines: readonly ProseLine[]): SectionLine[] {
  const sectionLines: SectionLine[] = [];
  let section: Section | undefined;
  let paragraph = 0;
  for (const line of lines) {
    const previousLine = sectionLines.at(-1);
    // A page break may leave a blank line within a sentence.
    const continuesSentence =
      previousLine &&
      !endsSentence(previousLine.text) &&
      /^\p{Ll}/u.test(line.text) &&
      !line.marker;
    const canBeHeading = !line.marker?.ordinal && (line.startsParagraph || !continuesSentence);
    const heading = canBeHeading ? parseHeading(line.text) : undefined;
    if (heading || (line.startsParagraph && !continuesSentence)) paragraph++;
    section = heading?.section ?? section;
    if (!heading) sectionLines.push({ ...line, paragraph, section });
    else if (heading.remainder)
      sectionLines.push({
        ...line,
        text: heading.remainder,
        marker: undefined,
        paragraph,
        section,
      });
  }
  return sectionLines;
}

export function readPassages(lines: readonly ProseLine[]): Passage[] {
  const paragraphs = groupBy(applyHeadings(lines), ({ paragraph }) => paragraph);
  return [...paragraphs.values()].flatMap((paragraphLines) => {
    const continuations = findContinuations(paragraphLines);
    const starts = continuations.flatMap((isContinuation, index) => (isContinuation ? [] : index));
    return starts.map((start, index) => {
      const passageLines = paragraphLines.slice(start, starts.at(index + 1));
      const [{ text, marker, number, paragraph, section }] = passageLines;
      const prefix = text.slice(0, marker?.length ?? 0);
      return {
        text: joinTexts(passageLines.map(getContent)),
        prefix,
        marker,
        line: number,
        paragraph,
        section,
      };
    });
  });
}
