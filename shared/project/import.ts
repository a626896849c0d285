import { hasSentences, MAX_PROSE_LENGTH } from '../text/prose';
import { rejectErrorCells } from '../text/spreadsheet';
import {
  catchTaskParseError,
  propagateParseError,
  shiftErrorLine,
  throwParseError,
  START_LOCATION,
  type ParseError,
  type ParseResult,
} from '../core/parse-error';
import { finish, type ItemProgress, type Task } from '../core/task';
import { DEFAULT_KIND, DEFINITIONS, KINDS, PROSE_KIND, type Kind } from '../kinds/registry';
import { parseArchive, type Archive } from './archive';
import { unwrapCodeBlocks } from './code-fences';
import { decodeText } from './decode';
import { parseSource, type PuzzleSource } from './puzzle-source';
import { PROJECT_EXTENSION } from './envelope';
import { isLive } from './library';
import { detectNonPuzzleFormat, resemblesGrid } from './non-puzzles';
import {
  getSample,
  readForeignPuzzles,
  readPuzzles,
  splitPuzzleTexts,
  type FilePart,
} from './puzzle-texts';

const MAX_MEGABYTES = 100;
export const MAX_FILE_BYTES = MAX_MEGABYTES * 2 ** 20;

/** A file's name and contents. `bytes` may be truncated to `MAX_FILE_BYTES + 1`. */
export interface OpenedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface ImportedFile {
  /** The full contents, if the file is a project or a library. */
  readonly archive?: Archive;
  /** A puzzle whose text does not parse is a draft. */
  readonly sources: readonly (PuzzleSource & { readonly projectId?: string })[];
  /** For each of `sources`, how many lines of the file precede it, if the file is puzzle text. */
  readonly lineOffsets?: readonly number[];
  /** By index in `sources`, the error of each invalid puzzle in another program's format. */
  readonly parseErrors?: ReadonlyMap<number, ParseError>;
  /** The puzzles of a file in prose, which has no `sources` until `PROSE_KIND` has read them. */
  readonly proseParts?: readonly FilePart[];
}

const JSON_PREFIX = /^\s*\{\s*"/;

const ARCHIVE_HEADER = /"format"\s*:\s*"hitotsu-(project|library)"/;

const hasArchiveHeader = (text: string): boolean => ARCHIVE_HEADER.test(text);

interface FileType {
  /** Absent for a project or a library. */
  readonly kind?: Kind;
  readonly extension?: string;
  /** Whether `sample` has lines that only this type has. */
  readonly matchesSample: (sample: string) => boolean;
  readonly read: (text: string) => Task<ImportedFile, ItemProgress>;
}

const ARCHIVE_TYPE: FileType = {
  extension: PROJECT_EXTENSION,
  matchesSample: (sample) => JSON_PREFIX.test(sample) || hasArchiveHeader(sample),
  *read(text) {
    const archive = yield* parseArchive(text);
    const { library } = archive;
    const sources = [...library.puzzles.values()].filter(({ id }) => isLive(library, id));
    return { archive, sources };
  },
};

function createNativeType(kind: Kind): FileType {
  const { format, signature } = DEFINITIONS[kind];
  return {
    kind,
    extension: format.extension,
    matchesSample: (sample) => signature?.test(sample) === true,
    read: (text) => readPuzzles(kind, text),
  };
}

function createForeignTypes<K extends Kind>(kind: K): FileType[] {
  const { foreignFormats = [] } = DEFINITIONS[kind];
  return foreignFormats.map((format) => ({
    kind,
    extension: format.extension,
    matchesSample: format.matchesSample,
    read: (text) => readForeignPuzzles(kind, format, text),
  }));
}

const KIND_TYPES = KINDS.map(createNativeType);
const DEFAULT_TYPE = KIND_TYPES[KINDS.indexOf(DEFAULT_KIND)];
const NATIVE_TYPES = [ARCHIVE_TYPE, ...KIND_TYPES];
const FOREIGN_TYPES = KINDS.flatMap(createForeignTypes);

/** In the order in which they are tested on a sample. */
const FILE_TYPES = [...NATIVE_TYPES, ...FOREIGN_TYPES];

/** The extensions that the file dialog accepts. */
export const IMPORTED_EXTENSIONS = [
  ...FILE_TYPES.flatMap(({ extension }) => extension ?? []),
  'txt',
  'md',
  'csv',
  'tsv',
];

function findTypeByName(name: string, types = NATIVE_TYPES): FileType | undefined {
  const extension = /\.(\w+)$/.exec(name)?.[1].toLowerCase();
  return extension ? types.find((type) => type.extension === extension) : undefined;
}

const hasFormatLine = (sample: string): boolean =>
  KINDS.some((kind) => DEFINITIONS[kind].strictSignature?.test(sample));

/** Returns the type that the name or the content of a file indicates, if any. */
const detectType = (name: string, sample: string): FileType | undefined =>
  findTypeByName(name) ??
  FILE_TYPES.find((type) => type.matchesSample(sample)) ??
  findTypeByName(name, FOREIGN_TYPES);

/**
 * Yields the types to try on a file of `detectedType`, in order. The kind's own format is first,
 * since its titles and comments can resemble the lines of another program's.
 */
function* enumerateCandidateTypes(
  detectedType: FileType,
  name: string,
  sample: string,
): Generator<FileType> {
  const namedType = findTypeByName(name, FOREIGN_TYPES);
  const isCandidate = (type: FileType): boolean =>
    type.kind === detectedType.kind && (NATIVE_TYPES.includes(type) || type.matchesSample(sample));
  for (const type of FILE_TYPES) if (type === namedType || isCandidate(type)) yield type;
}

/** Whether a file has sentences, and nothing that shows it to be in a format, even a mistyped one. */
function isProseFile(name: string, text: string): boolean {
  const proseExtension = DEFINITIONS[PROSE_KIND].format.extension;
  if ((findTypeByName(name)?.extension ?? proseExtension) !== proseExtension) return false;
  const sample = getSample(text);
  return !hasFormatLine(sample) && !ARCHIVE_TYPE.matchesSample(sample) && hasSentences(sample);
}

/** Whether pasted `text` is prose, and not in any format. */
export const isProseText = (text: string): boolean =>
  isProseFile('', text) && detectNonPuzzleFormat('', getSample(text)) === undefined;

function readProseFile(text: string): ImportedFile {
  const proseParts = splitPuzzleTexts(text);
  const overlongPart = proseParts.find((part) => part.text.length > MAX_PROSE_LENGTH);
  if (overlongPart)
    throwParseError(
      { line: overlongPart.lineOffset + 1, column: 1 },
      'textTooLong',
      MAX_PROSE_LENGTH,
    );
  return { sources: [], proseParts };
}

/** Whether a file is a project or a library, even a damaged one. It may hold pupils' records. */
export const isArchiveFile = (name: string, text: string): boolean =>
  findTypeByName(name) === ARCHIVE_TYPE || hasArchiveHeader(text);

/** Whether `text` can only be a puzzle in another program's format, such as a Keen ID. */
export const isForeignPuzzle = (text: string): boolean =>
  KINDS.some((kind) =>
    DEFINITIONS[kind].foreignFormats?.some((format) => format.isUnambiguous(text)),
  );

const isPuzzleFormat = (text: string): boolean =>
  hasFormatLine(getSample(text)) || isForeignPuzzle(text);

function* readText(name: string, text: string): Task<ImportedFile, ItemProgress> {
  const sample = getSample(text);
  const indicatedType = detectType(name, sample);
  const detectedType = indicatedType ?? DEFAULT_TYPE;
  if (detectedType === ARCHIVE_TYPE && isArchiveFile(name, text))
    return yield* ARCHIVE_TYPE.read(text);

  rejectErrorCells(text);
  const detectedResult = yield* catchTaskParseError(detectedType.read(text));
  for (const type of enumerateCandidateTypes(detectedType, name, sample)) {
    const result =
      type === detectedType ? detectedResult : yield* catchTaskParseError(type.read(text));
    if (result.ok && result.value.sources.some(({ draft }) => draft === null)) return result.value;
  }
  const nonPuzzleFormat = detectNonPuzzleFormat(name, sample);
  if (nonPuzzleFormat) throwParseError(START_LOCATION, 'notPuzzle', nonPuzzleFormat);
  // Prose can resemble a format, but never parses as that format.
  if (isProseFile(name, text)) return readProseFile(text);
  // The errors of `DEFAULT_TYPE` are about its grid, and would mislead if nothing indicates one.
  if (!indicatedType && !hasFormatLine(sample) && !resemblesGrid(sample))
    throwParseError(START_LOCATION, 'unrecognizedText');
  return propagateParseError(detectedResult);
}

function* readBytes({ name, bytes }: OpenedFile): Task<ImportedFile, ItemProgress> {
  if (bytes.length > MAX_FILE_BYTES) throwParseError(START_LOCATION, 'fileTooLarge', MAX_MEGABYTES);
  const text = unwrapCodeBlocks(decodeText(bytes, hasArchiveHeader), isPuzzleFormat);
  if (!/[^\s,;"]/.test(text)) throwParseError(START_LOCATION, 'emptyFile');
  return yield* readText(name, text);
}

/** The entry point for every file: selected, dropped, pasted or named on the command line. */
export const createImportTask = (file: OpenedFile): Task<ParseResult<ImportedFile>, ItemProgress> =>
  catchTaskParseError(readBytes(file));

export const importFile = (file: OpenedFile): ParseResult<ImportedFile> =>
  finish(createImportTask(file));

/** Returns the index and the file-relative error of each of `sources` that does not parse. */
export function findInvalidPuzzles({
  sources,
  lineOffsets,
  parseErrors,
}: ImportedFile): { index: number; parseError: ParseError }[] {
  return sources.flatMap(({ kind, text, draft }, index) => {
    if (draft === null) return [];
    const parseError = parseErrors?.get(index) ?? parseSource(kind, text, draft).parseError;
    return parseError
      ? { index, parseError: shiftErrorLine(parseError, lineOffsets?.[index] ?? 0) }
      : [];
  });
}
