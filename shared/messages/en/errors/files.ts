import type {
  BinaryFormat,
  ErrorMessages,
  FileErrorDetails,
  NonPuzzleFormat,
} from '../../../core/errors';
import { truncateText } from '../../truncate';

const BINARY_FORMATS: Readonly<Record<BinaryFormat, string>> = {
  zip: 'a ZIP archive, or a workbook or document',
  office: 'an Office workbook or document',
  pdf: 'a PDF',
  image: 'an image',
  unknown: 'a binary file',
};

const NON_PUZZLE_FORMATS: Readonly<Record<NonPuzzleFormat, string>> = {
  svg: 'an SVG image',
  html: 'an HTML page',
  xml: 'an XML document',
  rtf: 'a rich text (RTF) document',
  json: 'JSON data',
  code: 'source code',
  log: 'a log',
};

const USE_COPY = 'Use another copy or a backup.';

export const fileErrors: ErrorMessages<FileErrorDetails> = {
  notUnicode: () =>
    'The file’s encoding is neither UTF-8 nor UTF-16 with a byte-order mark. It may be Shift_JIS or Windows-1252. Save it again as UTF-8 text or CSV.',
  unmarkedUtf16: () =>
    'The file’s encoding is UTF-16 with no byte-order mark. Save it again as UTF-8 text or CSV.',
  binaryFile: (format) =>
    `This is ${BINARY_FORMATS[format]}, not text. Save the puzzles as UTF-8 text or CSV.`,
  notPuzzle: (format) =>
    `This is ${NON_PUZZLE_FORMATS[format]}, not a puzzle that Hitotsu can read. If it contains one, paste only the puzzle’s text.`,
  unrecognizedText: () =>
    'This is not a puzzle that Hitotsu can read. It has no block clue such as “a=7+”, no Keen ID, no “numbers:” line and no categories.',
  zeroedBytes: () =>
    `The file is damaged: it has zero bytes here, as an interrupted save or copy leaves. ${USE_COPY}`,
  invalidBytes: () => `The file is damaged: the bytes here are not a character. ${USE_COPY}`,
  replacementCharacter: () =>
    'A character here was lost when the file was converted, and is now “\ufffd”. Type it again.',
  truncatedFile: () => `The file is cut short: it ends here, and the rest is missing. ${USE_COPY}`,
  errorCell: (value) =>
    `This cell holds the spreadsheet error “${value}”. Correct the cell, and save the sheet again.`,
  emptyFile: () => 'The input is empty.',
  tooManyPuzzles: (max) => `A file can have at most ${max} puzzles. Split it up.`,
  fileTooLarge: (megabytes) => `The file is larger than ${megabytes} MB.`,
  textTooLong: (max) => `A puzzle can have at most ${max} characters.`,
  lineTooLong: (max) => `A line can have at most ${max} characters.`,
  tooManyLines: (max) => `A puzzle in prose can have at most ${max} lines.`,
  categoriesNotListed: (listedCount) =>
    `${listedCount === 0 ? 'No categories were' : 'Only one category was'} listed. A puzzle needs two or more, each on a line such as “Pet: cat, dog, fish”.`,
  tooManyValues: (max) => `A project or library file can have at most ${max} values.`,
  notProject: () => 'This is not a Hitotsu project or library file.',
  invalidJson: (actual) =>
    `The file’s JSON is broken ${actual ? `at “${actual}”` : 'at the end of this line'}.`,
  missingJsonField: (field) => `The field “${field}” is missing from the entry that starts here.`,
  invalidJsonField: (field, value, choices) =>
    `The field “${field}” cannot be ${truncateText(value)}.${choices ? ` Expected ${choices}.` : ''}`,
  repeatedId: (id) => `The id “${id}” is used twice. Remove this “id” field.`,
  newerProject: (version) =>
    `This project is in format ${version}, from a newer Hitotsu. Update Hitotsu to open it.`,
};
