// The part of an import that does not depend on the library, and so runs in a worker.
import type { ParseResult, ParseError } from '../core/parse-error';
import { ok } from '../core/result';
import type { ItemProgress, Task } from '../core/task';
import { PROSE_KIND, type Kind } from '../kinds/registry';
import { hasHandIn } from '../play/hand-in';
import type { Archive } from './archive';
import { decodeLossily } from './decode';
import { getDefaultTitle } from './default-title';
import { setSourceTitle, type PuzzleSource } from './puzzle-source';
import { createImportTask, findInvalidPuzzles, isArchiveFile, type OpenedFile } from './import';

export interface ParseRequest {
  readonly files: readonly OpenedFile[];
  /** If true, each non-archive file is parsed as pupils' records, even if it has no hand-in. */
  readonly asRecords: boolean;
}

export interface ParsedPuzzles {
  readonly type: 'puzzles';
  /** Every puzzle of the file. A puzzle that does not parse has its text in `draft`. */
  readonly sources: readonly PuzzleSource[];
  /** The index in `sources` of each draft, and its file-relative parse error. */
  readonly invalidPuzzles: readonly { readonly index: number; readonly parseError: ParseError }[];
}

/** Puzzles in prose, which become sources once their author has reviewed them. */
export interface ParsedProse {
  readonly type: 'prose';
  readonly kind: Kind;
  /** One for each puzzle. */
  readonly texts: readonly string[];
}

export type ParsedFile =
  | ParsedPuzzles
  | ParsedProse
  | { readonly type: 'archive'; readonly archive: Archive }
  | { readonly type: 'records'; readonly text: string };

/** Returns `sources`, with each untitled puzzle named after `fileName`. */
function* addDefaultTitles(
  sources: readonly PuzzleSource[],
  fileName: string,
): Task<PuzzleSource[]> {
  const titledSources: PuzzleSource[] = [];
  for (const [index, source] of sources.entries()) {
    const title = getDefaultTitle(fileName, index, sources.length);
    const needsTitle = title && !source.title && source.draft === null;
    titledSources.push(needsTitle ? setSourceTitle(source, title) : source);
    yield;
  }
  return titledSources;
}

function* parseFile(
  file: OpenedFile,
  asRecords: boolean,
): Task<ParseResult<ParsedFile>, ItemProgress> {
  const text = decodeLossily(file.bytes);
  if (!isArchiveFile(file.name, text) && (asRecords || hasHandIn(text)))
    return ok({ type: 'records', text });

  const importResult = yield* createImportTask(file);
  if (!importResult.ok) return importResult;
  const { archive, sources, proseParts } = importResult.value;
  if (archive) return ok({ type: 'archive', archive });
  if (proseParts)
    return ok({ type: 'prose', kind: PROSE_KIND, texts: proseParts.map((part) => part.text) });
  return ok({
    type: 'puzzles',
    sources: yield* addDefaultTitles(sources, file.name),
    invalidPuzzles: findInvalidPuzzles(importResult.value),
  });
}

/** Returns the contents of each of `files`, or the reason why it cannot be imported. */
export function* parseFiles({
  files,
  asRecords,
}: ParseRequest): Task<ParseResult<ParsedFile>[], ItemProgress> {
  const results: ParseResult<ParsedFile>[] = [];
  for (const file of files) {
    results.push(yield* parseFile(file, asRecords));
    yield;
  }
  return results;
}
