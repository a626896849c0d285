import Papa from 'papaparse';

/** Excel also evaluates the full-width forms of these signs, and skips leading whitespace. */
const FORMULA_PATTERN = /^[\s]*[=+\-@＝＋－＠]|^[\t\r]/;

const MONTH_PATTERN =
  'jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?';

/** Text that Excel would convert to a date, a time or another number, such as the seat 3-12. */
const AUTO_CONVERTED_PATTERN = new RegExp(
  String.raw`^(?=.*\d)([-\d\s/:.,%()$¥年月日時分]|${MONTH_PATTERN}|[ap]m$|(?<=\s)[ap]$)+$|^\d+e[-+]?\d+$`,
  'i',
);

/** An integer that Excel displays unchanged. */
const PLAIN_NUMBER_PATTERN = /^(0|[1-9]\d{0,10})$/;

type CsvCell = string | number | Date | undefined;

/** Formats `time` in the local time zone, in a form that Excel parses as a date. */
const formatLocalTime = (time: Date): string =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 19)
    .replace('T', ' ');

function formatCell(cell: CsvCell): string | number | undefined {
  if (cell instanceof Date) return formatLocalTime(cell);
  if (typeof cell !== 'string' || PLAIN_NUMBER_PATTERN.test(cell)) return cell;
  return FORMULA_PATTERN.test(cell) || AUTO_CONVERTED_PATTERN.test(cell.normalize('NFKC'))
    ? `'${cell}`
    : cell;
}

/** Formats `rows` as CSV with a byte-order mark, which Excel needs to detect UTF-8. */
export const formatCsv = (rows: readonly (readonly CsvCell[])[]): string =>
  `\ufeff${Papa.unparse(rows.map((row) => row.map(formatCell)))}\r\n`;
