// Reads the pupils of a class from spreadsheet cells, a CSV file or typed lines.
import { findMinBy } from '../core/lists';
import { err, ok, type Result } from '../core/result';
import { MAX_NAME_LENGTH } from '../play/attempt';
import { hasJapaneseScript } from '../text/kana';
import { isErrorCell, parseDelimitedText } from '../text/spreadsheet';
import { MAX_PUPIL_COUNT, type PupilDetails } from './class-list';
import {
  inferLayout,
  NUMBER_PATTERN,
  parseHeadingRow,
  type ColumnLayout,
  type Row,
} from './columns';

/** Far above the length of `MAX_PUPIL_COUNT` wide rows. */
const MAX_TEXT_LENGTH = 1_000_000;

export type PupilListError =
  | { readonly code: 'noNames' | 'ambiguousColumns' | 'unclosedQuote' }
  | { readonly code: 'tooManyPupils'; readonly maxCount: number }
  | { readonly code: 'nameTooLong'; readonly name: string; readonly maxLength: number }
  | { readonly code: 'undecodable'; readonly name: string };

const TOO_MANY_PUPILS = err({ code: 'tooManyPupils', maxCount: MAX_PUPIL_COUNT } as const);

const LIST_MARKER_PATTERN = /^(?:[-*•・] ?|(\d+)(?:[.):、番] ?| |(?=[^\p{ASCII}])))(?=\p{L})/u;
const INLINE_READING_PATTERN = / ?[(《]([\p{sc=Hiragana}\p{sc=Katakana}ー ]+)[)》]/gu;
/** A title, a subheading, a comment or a total, in a row that would otherwise be a pupil. */
const ANNOTATION_PATTERN =
  /^(#|※|sep=|(class|year|grade|form|room|teacher|total|count)(:|$| \S*\d| list))|^(boys|girls|男子|女子):?$|^(合計|計|担任)($|[ :\d])|名簿|^\d+年 ?\w+組$/i;

/** A row of nothing but numbers and the words of a head count. */
const HEAD_COUNT_PATTERN =
  /^(?=.*\d)(?=.*\p{L})(boys|girls|pupils|students|children|total|number|on roll|in class|男子|女子|合計|在籍|以上|児童数|[計名人数\d :,、・/=()])+$/iu;

/** NFKC would replace the variant kanji of names, so only width forms and circled numbers get it. */
const normalizeCell = (cell: string): string =>
  cell
    .replace(/[\uff00-\uffef①-⑳㉑-㉟㊱-㊿]+/g, (run) => run.normalize('NFKC'))
    .replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

const countCells = (row: Row): number => row.filter(Boolean).length;

function splitRows(text: string): Row[] | undefined {
  const lines = text.split(/[\r\n]+/);
  const countLines = (delimiter: string): number =>
    lines.filter((line) => line.trim().includes(delimiter)).length;
  const delimiter = findMinBy(['\t', ';', '|', ',', '，', '、'], (other) => -countLines(other));
  const isDelimited = 2 * countLines(delimiter ?? '') >= lines.filter((line) => line.trim()).length;
  return parseDelimitedText(text.replace(/^\ufeff/, ''), (isDelimited && delimiter) || '\t')
    ?.map((row) => row.map(normalizeCell).map((cell) => (isErrorCell(cell) ? '' : cell)))
    .filter((row) => !HEAD_COUNT_PATTERN.test(row.join(' ')))
    .filter((row) => row.some((cell) => /[\p{L}\p{N}\ufffd]/u.test(cell)));
}

function readPupil(row: Row, layout: ColumnLayout): PupilDetails | undefined {
  const getCell = (index: number | undefined): string =>
    index === undefined ? '' : (row.at(index) ?? '');
  const joinCells = (...indices: (number | undefined)[]): string =>
    indices.map(getCell).filter(Boolean).join(' ');

  // Beside a column of family names, "Name" is the given name.
  const { family, given = family === undefined ? undefined : layout.name } = layout;
  const nameParts = hasJapaneseScript(joinCells(family, given))
    ? joinCells(family, given)
    : joinCells(given, family);
  const hasBothParts = family !== undefined && given !== undefined;
  const cell =
    (hasBothParts && nameParts) || getCell(layout.name) || nameParts || getCell(layout.reading);
  const isAnnotation = (text: string): boolean => ANNOTATION_PATTERN.test(text);
  // A label and its count may fill the two columns of a name, whereas "Count" alone may be a name.
  const isCountRow = /^\d+$/.test(getCell(given)) && isAnnotation(getCell(family));
  if (isCountRow || [cell, getCell(layout.number)].some(isAnnotation)) return undefined;

  const name = cell.replace(LIST_MARKER_PATTERN, '').replace(INLINE_READING_PATTERN, '');
  const numberCell = getCell(layout.number) || (LIST_MARKER_PATTERN.exec(cell)?.[1] ?? '');
  const number = NUMBER_PATTERN.exec(numberCell)?.[1] ?? numberCell;
  const reading =
    getCell(layout.reading) ||
    joinCells(layout.familyReading, layout.givenReading) ||
    Array.from(cell.matchAll(INLINE_READING_PATTERN), (match) => match[1]).join(' ');
  return name ? { name, ...(number && { number }), ...(reading && { reading }) } : undefined;
}

/** Returns the rows of pupils and their layouts, or `undefined` if the columns are ambiguous. */
function findTable(rows: readonly Row[]): { rows: Row[]; layouts: ColumnLayout[] } | undefined {
  const headingLayouts = rows.map(parseHeadingRow);
  const headingIndex = headingLayouts.findIndex((layouts) => layouts.length > 0);
  if (headingIndex >= 0)
    return {
      rows: rows.filter((_, index) => index > headingIndex && headingLayouts[index].length === 0),
      layouts: headingLayouts[headingIndex],
    };

  const bodyRows = rows.filter((row) => !ANNOTATION_PATTERN.test(row.find(Boolean) ?? ''));
  const [firstRow = []] = bodyRows;
  if (bodyRows.length <= 1 && !firstRow.some((cell) => NUMBER_PATTERN.test(cell)))
    return { rows: firstRow.map((cell) => [cell]), layouts: [{ name: 0 }] };
  if (bodyRows.every((row) => countCells(row) === 1))
    return { rows: bodyRows.map((row) => row.filter(Boolean)), layouts: [{ name: 0 }] };
  const layout = inferLayout(bodyRows);
  return layout && { rows: bodyRows, layouts: [layout] };
}

export function parsePupils(text: string): Result<PupilDetails[], PupilListError> {
  if (text.length > MAX_TEXT_LENGTH) return TOO_MANY_PUPILS;
  const rows = splitRows(text);
  if (!rows) return err({ code: 'unclosedQuote' });
  if (rows.length > 2 * MAX_PUPIL_COUNT) return TOO_MANY_PUPILS;
  const table = findTable(rows);
  if (!table) return err({ code: 'ambiguousColumns' });

  const pupils = table.layouts.flatMap((layout) =>
    table.rows.flatMap((row) => readPupil(row, layout) ?? []),
  );
  if (pupils.length === 0) return err({ code: 'noNames' });
  if (pupils.length > MAX_PUPIL_COUNT) return TOO_MANY_PUPILS;
  for (const { name } of pupils) {
    if (name.includes('\ufffd')) return err({ code: 'undecodable', name });
    if (name.length > MAX_NAME_LENGTH)
      return err({ code: 'nameTooLong', name, maxLength: MAX_NAME_LENGTH });
  }
  return ok(pupils);
}
