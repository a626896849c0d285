// Decides what each column of a pasted class list holds, from its heading or from its cells.
import { range } from '../core/lists';

export type ColumnRole =
  | 'number'
  | 'name'
  | 'family'
  | 'given'
  | 'reading'
  | 'familyReading'
  | 'givenReading';

/** The index of the column that has each role. */
export type ColumnLayout = Partial<Record<ColumnRole, number>>;

export type Row = readonly string[];

const READING =
  '(ふりがな|フリガナ|よみがな|ヨミガナ|よみ|ヨミ|読み|読み方|読み仮名|振り仮名|かな|カナ)';
const OWNER = '(pupils?|students?|child|childs|learners?|児童|生徒|学生|児童生徒)?';

/** Tested against a heading in lower case, with no spaces or punctuation. */
const HEADING_PATTERNS = Object.entries({
  number: `${OWNER}(n|no|nr|num|number|id|#|番号|番)|(seat|roll|register)(no|number)?|出席番号|出席no|学籍番号`,
  name: `${OWNER}((full)?names?|氏名|名前|なまえ|おなまえ|お名前|姓名)(漢字)?|(pupil|student|learner)s?|child|children|(児童|生徒)名?`,
  family: `${OWNER}(legal)?(surname|lastname|familyname|last|family|姓|氏|名字|苗字)(漢字)?`,
  given: `${OWNER}(legal)?(forename|firstname|givenname|first|given|名|下の名前)s?(漢字)?`,
  reading: `reading|pronunciation|furigana|kana|${OWNER}(氏名|名前)?${READING}(氏名)?`,
  familyReading: `せい|セイ|(姓|名字)${READING}|${READING}姓`,
  givenReading: `めい|メイ|名${READING}|${READING}名`,
} satisfies Record<ColumnRole, string>).map(
  ([role, source]) => [role as ColumnRole, new RegExp(`^(${source})$`)] as const,
);

function getHeadingRole(cell: string): ColumnRole | undefined {
  const heading = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}#]/gu, '');
  return HEADING_PATTERNS.find(([, pattern]) => pattern.test(heading))?.[0];
}

const hasNameColumn = ({ name, family, given, reading }: ColumnLayout): boolean =>
  (name ?? family ?? given ?? reading) !== undefined;

/**
 * Returns a layout for each list that `row` is the heading of, or none if it is no heading. A
 * repeated heading starts another list beside the first.
 */
export function parseHeadingRow(row: Row): ColumnLayout[] {
  const layouts: ColumnLayout[] = [];
  let layout: ColumnLayout = {};
  for (const [index, cell] of row.entries()) {
    const role = getHeadingRole(cell);
    if (!role) continue;
    const firstIndex = layout[role];
    if (firstIndex === undefined) layout[role] = index;
    else if (row[firstIndex] === cell && hasNameColumn(layout)) {
      layouts.push(layout);
      layout = { [role]: index };
    }
  }
  return [...layouts, layout].filter(hasNameColumn);
}

export const NUMBER_PATTERN = /^(?:no\.? ?|#)?0*(\d+(?:-\d+)*)(?:\.0+|[.)番])?$/i;
const KANA_PATTERN = /^[\p{sc=Hiragana}\p{sc=Katakana}ー・ ]+$/u;
const KANJI_PATTERN = /\p{sc=Han}/u;
/** Addresses, dates, scores, class codes, genders and ticks. */
const NON_NAME_PATTERN =
  /@|\d|^\P{L}+$|^(m|f|male|female|boy|girl|yes|no|true|false|[男女][子性]?)$/iu;

interface Column {
  readonly index: number;
  /** The cells that are not empty. */
  readonly cells: readonly string[];
}

const isMostly = ({ cells }: Column, pattern: RegExp): boolean =>
  2 * cells.filter((cell) => pattern.test(cell)).length > cells.length;

const countDistinct = ({ cells }: Column): number => new Set(cells).size;

/** Returns the layout of `rows`, which have no heading, or `undefined` if it is ambiguous. */
export function inferLayout(rows: readonly Row[]): ColumnLayout | undefined {
  const columns = range(Math.max(...rows.map((row) => row.length)))
    .map((index) => ({ index, cells: rows.flatMap((row) => row.at(index) || []) }))
    .filter(({ cells }) => 2 * cells.length > rows.length);
  if (columns.length === 1) return { name: columns[0].index };

  const number = columns.find(
    (column) => isMostly(column, NUMBER_PATTERN) && countDistinct(column) === column.cells.length,
  )?.index;
  // A house or a teacher's name repeats far more often than a family name does.
  const textColumns = columns.filter(
    (column) => !isMostly(column, NON_NAME_PATTERN) && 3 * countDistinct(column) > rows.length,
  );
  const kanjiColumns = textColumns.filter((column) => isMostly(column, KANJI_PATTERN));
  const hasKanji = kanjiColumns.length > 0;
  // After a column of family names alone, a column in kana has the given names.
  const hasFullNames =
    kanjiColumns.length > 1 || kanjiColumns.some((column) => isMostly(column, /.{3}/));
  const readings = textColumns.filter((column) => hasFullNames && isMostly(column, KANA_PATTERN));
  const names = textColumns.filter((column) => !readings.includes(column));
  const readingLayout =
    readings.length > 1
      ? { familyReading: readings[0].index, givenReading: readings[1].index }
      : { reading: readings.at(0)?.index };

  if (names.length === 0) return undefined;
  if (names.length === 1 || isMostly(names[0], / /))
    return { number, name: names[0].index, ...readingLayout };
  if (names.length > 2) return undefined;
  // With no heading the order of the two parts is unknown, so they are joined as they stand.
  const [first, second] = names.map(({ index }) => index);
  const isFamilyFirst = hasKanji || isMostly(names[0], KANA_PATTERN);
  const nameLayout = isFamilyFirst
    ? { family: first, given: second }
    : { given: first, family: second };
  return { number, ...nameLayout, ...readingLayout };
}
