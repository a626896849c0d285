// Finds the runs of lines that have the form of a named list, and so may declare a category.
import { isSectionHeading, parseHeading } from './headings';
import { BRACKETED_TEXT, parseItemLists, unquoteItem } from './item-lists';
import { foldWidth, getContent, type ProseLine } from './lines';
import {
  countWords,
  endsSentence,
  isClause,
  isLabel,
  joinTexts,
  splitSentences,
} from './sentences';
import { parseTable } from './tables';

export interface ListBlock {
  readonly name: string;
  /** Each way to split it into items, likeliest first. */
  readonly alternatives: readonly (readonly string[])[];
  /** A remark in brackets after the last item. */
  readonly remark?: string;
  /** The lines that it occupies. The columns of a table share theirs. */
  readonly lines: readonly ProseLine[];
  /** Whether its form is one that ordinary text rarely has, such as `Name: a, b`. */
  readonly isExplicit: boolean;
}

/** The groups are the label and the list. Only the first two patterns are explicit. */
const FIELD_PATTERNS = [
  /^((?:[^:(\t]|\([^()]{1,40}\)){1,80})(?<!\d(?=:\d\d)):\s*(.+)$/d,
  /^[【[<〈《〔]([^】\]>〉》〕]{1,30})[】\]>〉》〕]\s*(.+)$/d,
  /^([^\t]{1,40})\t([^\t]*(?:,\s|[、;])[^\t]*)$/d,
  /^([^,、]{1,40}?)(?:\s[-–—]\s|\s?(?:[=→]|…+)\s?)(.+)$/d,
  /^([^,、(]{1,30})\((.+)\)$/d,
  /^([^ -~、]{1,12})\s+(.+、.+)$/d,
];

const REMARK = /\s*[(（]([^()（）]{1,200})[)）][.。]?$/;
const OPEN_LIST_END = /(?:[,;、，]|\sand)$/;

/** A line this long may have been wrapped. */
const MIN_WRAPPED_LENGTH = 18;

/** Returns the noun of a label that is a clause: `pets` for `The five pets are`. */
function extractNoun(label: string): string {
  const noun =
    /^(?:The |Their )?(?:(?:two|three|four|five|six|seven|eight|\d+) )?(.+?),? (?:in some order,? )?(?:are|were)\b/.exec(
      label,
    ) ?? /\s(?:unique|different) (.+)$/.exec(label);
  return noun?.[1] ?? label;
}

function parseList(text: string): Pick<ListBlock, 'alternatives' | 'remark'> | undefined {
  const remarkMatch = text.match(/[(（]/g)?.length === 1 ? REMARK.exec(text) : null;
  const alternatives = parseItemLists(text.slice(0, remarkMatch?.index)).filter(
    (items) => items.filter(isLabel).length > items.length * 0.7,
  );
  return alternatives.length > 0 ? { alternatives, remark: remarkMatch?.[1] } : undefined;
}

function splitField(
  text: string,
): { label: string; list: string; isExplicit: boolean } | undefined {
  for (const [index, pattern] of FIELD_PATTERNS.entries()) {
    const [, label, list] = pattern.exec(foldWidth(text))?.indices ?? [];
    if (label && list)
      return {
        label: text.slice(...label).trim(),
        list: text.slice(...list),
        isExplicit: index < 2,
      };
  }
  return undefined;
}

/** Returns `lines[start]` and the lines onto which its list is wrapped. */
function takeWrappedLines(lines: readonly ProseLine[], start: number): ProseLine[] {
  const wrappedLines = [lines[start]];
  for (let index = start + 1; index < lines.length; index++) {
    const { text, startsParagraph, isHeading, marker } = lines[index];
    const previousText = lines[index - 1].text;
    const isNewBlock =
      startsParagraph ||
      isHeading ||
      (marker && !marker.isBare) ||
      /\D[:：]|\t/.test(text) ||
      parseHeading(text);
    const isListRemainder =
      previousText.length >= MIN_WRAPPED_LENGTH &&
      !splitField(text) &&
      !/[.。]$/.test(previousText) &&
      (/^[^\p{Lu}]/u.test(text) ||
        !/[,、]/.test(lines.at(index + 1)?.text ?? '') ||
        /[:：]/.test(lines[index + 1].text)) &&
      text
        .split(/[,、]/)
        .every((item) => item === '' || (isLabel(item.trim()) && countWords(item.trim()) <= 3));
    if (isNewBlock || isClause(text) || !(OPEN_LIST_END.test(previousText) || isListRemainder))
      break;
    wrappedLines.push(lines[index]);
  }
  return wrappedLines;
}

const joinWrappedList = (firstText: string, [, ...otherLines]: readonly ProseLine[]): string =>
  otherLines.length === 0
    ? firstText
    : joinTexts([firstText, ...otherLines.map(({ text }) => text)]);

/** Whether `lines[index]` is the next part of a sentence that was wrapped. */
function continuesSentence(lines: readonly ProseLine[], index: number): boolean {
  if (index === 0 || index >= lines.length || lines[index].startsParagraph) return false;
  const previousText = lines[index - 1].text;
  if (/[,、]$/.test(previousText)) return true;
  return (
    /^\p{Ll}/u.test(lines[index].text) &&
    countWords(previousText) > 5 &&
    !endsSentence(previousText)
  );
}

/** Parses `Name: a, b, c`. */
function parseFieldBlock(lines: readonly ProseLine[], start: number): ListBlock | undefined {
  const field = splitField(getContent(lines[start]));
  if (!field) return undefined;
  const name = extractNoun(field.label);
  if (!isLabel(name) || (name !== field.label && splitSentences(field.label).length > 1))
    return undefined;
  const blockLines = takeWrappedLines(lines, start);
  const isWithinSentence =
    (continuesSentence(lines, start) && !splitField(lines[start - 1].text)) ||
    (countWords(name) > 2 &&
      continuesSentence(lines, start + blockLines.length) &&
      !splitField(lines[start + blockLines.length].text));
  if (isWithinSentence) return undefined;
  const list = parseList(joinWrappedList(field.list, blockLines));
  const hasSeparators = /[,;、，\t]/.test(field.list);
  const isExplicit =
    field.isExplicit &&
    hasSeparators &&
    name === field.label &&
    countWords(name.replace(REMARK, '')) <= 4 &&
    !parseHeading(lines[start].text);
  return list && { name, ...list, lines: blockLines, isExplicit };
}

const HEADING_DECORATION = /^[【[<〈《〔]|[】\]>〉》〕]?[:：]?$/g;

const isListHeading = ({ text, isHeading }: ProseLine): boolean =>
  isHeading || /[:：】\]>〉》〕]$/.test(text);

/** In `1 mile`, the number is part of the item. */
const getItemText = (line: ProseLine): string =>
  line.marker?.isBare ? line.text : getContent(line);

const getListStyle = ({ marker }: ProseLine): string | undefined =>
  marker?.isBare ? undefined : marker?.style;

/** Returns the lines from `lines[start]` that have one item each. */
function takeItemLines(lines: readonly ProseLine[], start: number): ProseLine[] {
  const firstLine = lines[start];
  let end = start;
  for (; end < lines.length; end++) {
    const line = lines[end];
    const text = getItemText(line);
    const isItem =
      isLabel(text) && !isListHeading(line) && !/\D[:：]|\t/.test(text) && !isSectionHeading(text);
    const isSameList =
      getListStyle(line) === getListStyle(firstLine) && line.indent === firstLine.indent;
    if (!isItem || !isSameList || (end > start && line.startsParagraph && !getListStyle(line)))
      break;
  }
  return lines.slice(start, end);
}

/** Parses a heading that has its items on the next line, or one on each of the next lines. */
function parseHeadedBlock(lines: readonly ProseLine[], start: number): ListBlock | undefined {
  const heading = lines[start];
  const nextLine = lines.at(start + 1);
  const name = extractNoun(getContent(heading).replace(HEADING_DECORATION, '').trim());
  if (!nextLine || !isLabel(name) || /[,、\t:：]/.test(name) || isSectionHeading(heading.text))
    return undefined;
  const isDetached = nextLine.startsParagraph && !getListStyle(nextLine);
  const hasList =
    /,\s|[、;]/.test(nextLine.text.replace(BRACKETED_TEXT, '')) &&
    !splitField(getContent(nextLine));
  if (hasList && (isListHeading(heading) || !isDetached)) {
    const listLines = takeWrappedLines(lines, start + 1);
    const list = parseList(joinWrappedList(getItemText(nextLine), listLines));
    if (list) return { name, ...list, lines: [heading, ...listLines], isExplicit: false };
  }
  const itemLines = isDetached ? [] : takeItemLines(lines, start + 1);
  const isSibling =
    heading.marker &&
    getListStyle(heading) === getListStyle(nextLine) &&
    heading.indent === nextLine.indent;
  if (itemLines.length < 2 || isSibling) return undefined;
  const items = itemLines.map((line) => unquoteItem(getItemText(line).replace(/[,、]$/, '')));
  return { name, alternatives: [items], lines: [heading, ...itemLines], isExplicit: false };
}

function parseTableBlocks(lines: readonly ProseLine[], start: number): ListBlock[] | undefined {
  const table =
    parseHeading(lines[start].text)?.remainder === '' ? undefined : parseTable(lines, start);
  if (!table) return undefined;
  const tableLines = lines.slice(start, start + table.lineCount);
  return table.series.map(([name, ...items]) => ({
    name: name.replace(/[:：]$/, ''),
    alternatives: [items],
    lines: tableLines,
    isExplicit: table.isExplicit,
  }));
}

function parseBlocks(lines: readonly ProseLine[], start: number): ListBlock[] {
  const fieldBlock = parseFieldBlock(lines, start);
  if (fieldBlock) return [fieldBlock];
  if (continuesSentence(lines, start)) return [];
  return parseTableBlocks(lines, start) ?? [parseHeadedBlock(lines, start) ?? []].flat();
}

export function findListBlocks(lines: readonly ProseLine[]): ListBlock[] {
  const blocks: ListBlock[] = [];
  for (let start = 0; start < lines.length;) {
    const newBlocks = parseBlocks(lines, start);
    blocks.push(...newBlocks);
    start += newBlocks.at(0)?.lines.length ?? 1;
  }
  return blocks;
}
