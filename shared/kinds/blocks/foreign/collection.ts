// Several puzzles in one text, each under a header such as `# 1.`, `Puzzle 2` or `.KK "Title"`.
import { catchParseError, shiftErrorLine, type ParseResult } from '../../../core/parse-error';
import { err, ok } from '../../../core/result';
import {
  MAX_TEXT_LENGTH,
  normalizeCharacters,
  splitNonEmptyLines,
  trimEmptyCells,
  type Line,
} from '../../../text/lines';
import type { ForeignFormat, PuzzleReader } from '../../contract';
import { readBlockPuzzle } from '../format';
import { keenFormat } from '../keen';
import type { BlockPuzzle } from '../model';
import { cageListFormat } from './cage-list';
import { hasNativeClue } from './cages';
import { kenFormat } from './ken';

const MAX_COLLECTION_LENGTH = 5_000_000;

/** Each matches a whole trimmed line, and captures a `number`, a `name` or both. */
const HEADER_PATTERNS = [
  /^#\s*(?<number>\d+)[.):](?:\s+(?<name>.+))?$/d,
  /^(?:#+\s*)?(?:puzzle|problem|no\.|問題?|第)\s*#?(?<number>\d+)\s*問?(?:[.):]\s*(?<name>.+)?)?$/di,
  /^(?<number>\d+)[.)]$/d,
  /^\.KK(?:\s+"?(?<name>[^"]*)"?)?$/di,
];

/** A header, unless a cage follows it: then it is the size line of a cage list. */
const BARE_HEADER = /^#\s*(?<number>\d+)$/d;

interface Section {
  readonly header: Line | undefined;
  readonly title: string;
  readonly lines: Line[];
}

const isCageLine = (line: Line | undefined): boolean =>
  cageListFormat.matchesSample(line?.normalized ?? '');

/** Whether `line` is a size line such as `# 6` that follows the last cage of another list. */
const startsNextCageList = (line: Line, previousLine: Line | undefined): boolean =>
  BARE_HEADER.test(trimEmptyCells(line.normalized).trim()) && isCageLine(previousLine);

/** Returns the title that `line` gives to a puzzle, or `undefined` if it is not a header. */
function parseHeader(line: Line, nextLine: Line | undefined): string | undefined {
  const start = line.normalized.search(/[^\s,;"]/);
  const text = line.normalized.slice(start).replace(/(?<![\s,;"])[\s,;"]+$/, '');
  const patterns = isCageLine(nextLine) ? HEADER_PATTERNS : [...HEADER_PATTERNS, BARE_HEADER];
  const match = patterns.find((pattern) => pattern.test(text))?.exec(text);
  if (!match) return undefined;
  const nameRange = match.indices?.groups?.name;
  const name = nameRange && line.raw.slice(start).slice(...nameRange);
  return [match.groups?.number, name].filter(Boolean).join('. ');
}

/** Splits `lines` at each header. The first section has no header, and may be empty. */
function splitSections(lines: readonly Line[]): Section[] {
  const sections: Section[] = [{ header: undefined, title: '', lines: [] }];
  for (const [index, line] of lines.entries()) {
    const title = parseHeader(line, lines.at(index + 1));
    if (title !== undefined) sections.push({ header: line, title, lines: [] });
    else if (startsNextCageList(line, lines[index - 1]))
      sections.push({ header: line, title: '', lines: [line] });
    else sections[sections.length - 1].lines.push(line);
  }
  return sections;
}

/** Returns the text of `section`, in which line 1 is the header's and is blank. */
function getSectionText({ header, lines }: Section): string {
  let previousNumber = header?.number ?? 1;
  let text = '';
  for (const { number, raw } of lines) {
    text += '\n'.repeat(number - previousNumber) + raw;
    previousNumber = number;
  }
  return text;
}

function findFormat(text: string): ForeignFormat<BlockPuzzle> | undefined {
  const sample = normalizeCharacters(text);
  return [keenFormat, cageListFormat, kenFormat].find((format) => format.matchesSample(sample));
}

function hasPuzzle(section: Section): boolean {
  const text = getSectionText(section);
  return hasNativeClue(normalizeCharacters(text)) || findFormat(text) !== undefined;
}

/** Whether `section` is only a numbered comment, such as a line of timings after the puzzles. */
const isComment = ({ header, lines }: Section): boolean =>
  [header, ...lines].every((line) => line?.normalized.trimStart().startsWith('#'));

function readSection(section: Section): PuzzleReader<BlockPuzzle>[] {
  const text = getSectionText(section);
  const sectionResult =
    findFormat(text)?.parse(text) ?? ok([() => catchParseError(() => readBlockPuzzle(text))]);
  const lineOffset = (section.header?.number ?? 1) - 1;
  return (sectionResult.ok ? sectionResult.value : [() => sectionResult]).map(
    (readPuzzle) => () => {
      const result = readPuzzle();
      if (!result.ok) return err(shiftErrorLine(result.error, lineOffset));
      const title = [section.title, result.value.title].filter(Boolean).join('. ');
      return ok({ ...result.value, title });
    },
  );
}

function readCollection(text: string): ParseResult<PuzzleReader<BlockPuzzle>[]> {
  return catchParseError(() =>
    splitSections(splitNonEmptyLines(text, MAX_COLLECTION_LENGTH))
      .filter((section) => hasPuzzle(section) || (section.header && !isComment(section)))
      .flatMap(readSection),
  );
}

const hasValidPuzzle = (section: Section): boolean =>
  readSection(section).some((readPuzzle) => readPuzzle().ok);

function isCollection(sample: string): boolean {
  const linesResult = catchParseError(() => splitNonEmptyLines(sample));
  if (!linesResult.ok) return false;
  const sections = splitSections(linesResult.value);
  const headers = sections.flatMap(({ header }) => header?.normalized ?? []);
  const puzzleSections = sections.filter(hasPuzzle);
  // In a list of Keen IDs, a line that starts with `#` is a comment.
  const isKeenList =
    headers.every((header) => /^[\s,;"]*#/.test(header)) &&
    puzzleSections.every((section) => findFormat(getSectionText(section)) === keenFormat);
  if (isKeenList) return false;
  if (puzzleSections.length > 1 || headers.some((header) => /\.KK/i.test(header))) return true;
  // The headers may be numbered comments within one puzzle, unless a section is a whole puzzle.
  return headers.length > 1 && puzzleSections.some(hasValidPuzzle);
}

export const collectionFormat: ForeignFormat<BlockPuzzle> = {
  matchesSample: isCollection,
  isUnambiguous(text) {
    const sample = text.slice(0, MAX_TEXT_LENGTH);
    if (!isCollection(sample) || catchParseError(() => readBlockPuzzle(sample)).ok) return false;
    const result = readCollection(sample);
    return result.ok && result.value.some((readPuzzle) => readPuzzle().ok);
  },
  parse: readCollection,
};
