import { getFieldValue, setField } from '../text/fields';
import type { ParseError } from '../core/parse-error';
import { parsePuzzleText } from '../kinds/parse-text';
import { DEFINITIONS, type Kind, type Puzzles } from '../kinds/registry';

/**
 * The stored form of a puzzle: its public text format. One parser therefore validates all stored
 * data, and the models can change without a migration.
 */
export interface PuzzleSource {
  readonly kind: Kind;
  /** A copy of the title in the text, so that a library can be listed without parsing. */
  readonly title: string;
  /** The last text that parsed. */
  readonly text: string;
  /** The editor's text if it does not parse, otherwise `null`. */
  readonly draft: string | null;
}

/** The part of a source that files store. */
export type SourceText = Omit<PuzzleSource, 'title'>;

/** The result of parsing a source. `parseError` refers to the draft if there is one. */
export interface ParsedSource<K extends Kind = Kind> {
  /** Absent if no text has ever parsed. */
  readonly puzzle: Puzzles[K] | undefined;
  readonly parseError: ParseError | undefined;
}

export const getEditorText = ({ text, draft }: PuzzleSource): string => draft ?? text;

/** Returns the title of `source` and the words that its author wrote, without the format's syntax. */
export const getSearchText = (source: PuzzleSource): string =>
  `${source.title} ${getEditorText(source).replace(DEFINITIONS[source.kind].syntaxPattern, ' ')}`;

/** Whether `source` is a theme, which is stored as a puzzle is but never solved or handed out. */
export const isTheme = ({ kind, text, draft }: SourceText): boolean =>
  DEFINITIONS[kind].isThemeText?.(text || (draft ?? '')) === true;

export const omitThemes = <T extends SourceText>(sources: readonly T[]): T[] =>
  sources.filter((source) => !isTheme(source));

export const hasSameText = (first: SourceText, second: SourceText): boolean =>
  first.text === second.text && first.draft === second.draft;

export function parseSource<K extends Kind>(
  kind: K,
  text: string,
  draft: string | null,
): ParsedSource<K> {
  const textResult = parsePuzzleText(kind, text);
  const latestResult = draft === null ? textResult : parsePuzzleText(kind, draft);
  return {
    puzzle: textResult.ok ? textResult.value : undefined,
    parseError: latestResult.ok ? undefined : latestResult.error,
  };
}

export function createSourceFromPuzzle<K extends Kind>(kind: K, puzzle: Puzzles[K]): PuzzleSource {
  return { kind, title: puzzle.title, text: DEFINITIONS[kind].format.print(puzzle), draft: null };
}

/** Returns the source with `inputText` as its `text` if that parses, otherwise as its `draft`. */
export function updateSourceText(
  { kind, title, text }: PuzzleSource,
  inputText: string,
): PuzzleSource {
  const parsed = parsePuzzleText(kind, inputText);
  return parsed.ok
    ? { kind, title: parsed.value.title, text: inputText, draft: null }
    : { kind, title: getFieldValue(inputText, 'title') ?? title, text, draft: inputText };
}

export function createSourceFromText(kind: Kind, inputText: string): PuzzleSource {
  return updateSourceText({ kind, title: '', text: '', draft: null }, inputText);
}

/** Returns the source that has the stored `text` and `draft`, with the title that they give. */
export function restoreSource({ kind, text, draft }: SourceText): PuzzleSource {
  const source = createSourceFromText(kind, text);
  return draft === null ? source : updateSourceText(source, draft);
}

/**
 * Sets the title in `text`. A title written without `title:` has no field, so `text` is
 * reformatted.
 */
function replaceTitle(kind: Kind, text: string, title: string): string {
  const parsed =
    getFieldValue(text, 'title') === undefined ? DEFINITIONS[kind].format.parse(text) : undefined;
  const baseText =
    parsed?.ok && parsed.value.title ? createSourceFromPuzzle(kind, parsed.value).text : text;
  return setField(baseText, 'title', title);
}

export function setSourceTitle(source: PuzzleSource, title: string): PuzzleSource {
  const { kind, text, draft } = source;
  const isUntitled = source.title === '' && draft === null;
  return {
    kind,
    title: title.trim(),
    text: isUntitled ? setField(text, 'title', title) : replaceTitle(kind, text, title),
    draft: draft === null ? null : setField(draft, 'title', title),
  };
}
