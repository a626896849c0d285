import type { ParseError } from '#shared/core/parse-error';
import { PROSE_KIND } from '#shared/kinds/registry';
import { MAX_FILE_BYTES, type OpenedFile } from '#shared/project/import';
import type { ParsedFile, ParsedPuzzles, ParseRequest } from '#shared/project/parse-files';
import { classStore } from '../../classes/class-store.svelte';
import { host } from '../../host/host';
import { runInSlices } from '../../host/sliced-task.svelte';
import { describeParseError, t } from '../../ui/i18n';
import { createAddChange, createProject, createPuzzles } from '../commands';
import { notices } from '../notices.svelte';
import { importRecords, type HandInFile } from '../results/import-attempts.svelte';
import { startReviews } from '../review/review-commands';
import type { Studio } from '../studio.svelte';
import { importArchives, MAX_LISTED_ERRORS } from './import-archives';
import { importQueue } from './import-queue.svelte';

type NamedFile = ParsedFile & { readonly name: string };

/** Decoding a larger file takes noticeable time, before any of its puzzles can be counted. */
const MAX_SMALL_FILE_BYTES = 2 ** 21;

/** An import of more puzzles is a collection, and opens its project instead of its first puzzle. */
const MAX_SMALL_IMPORT_COUNT = 1000;

const describeFileError = (fileName: string, parseError: ParseError): string =>
  t().studio.inFile(fileName || t().studio.pasted, describeParseError(parseError));

function reportUnreadable(fileName: string): void {
  notices.post({ text: t().studio.readFailed(fileName || t().studio.pasted), isError: true });
}

/** Parses files in a worker. Posts a notice for each one that fails, and resolves to the rest. */
async function parseInWorker(request: ParseRequest): Promise<NamedFile[]> {
  importQueue.showsProgress = request.files.some(
    ({ bytes }) => bytes.length > MAX_SMALL_FILE_BYTES,
  );
  const outcome = await host.run('parseFiles', request, importQueue.jobOptions);
  if (outcome.status === 'cancelled') return [];
  const parsedFiles: NamedFile[] = [];
  for (const [index, { name }] of request.files.entries()) {
    const result = outcome.status === 'done' ? outcome.value[index] : undefined;
    if (!result) reportUnreadable(name);
    else if (result.ok) parsedFiles.push({ ...result.value, name });
    else notices.post({ text: describeFileError(name, result.error), isError: true });
  }
  return parsedFiles;
}

/** Reports the puzzles of a file that do not parse, and offers to open them as drafts. */
function reportInvalidPuzzles(
  studio: Studio,
  fileName: string,
  { sources, invalidPuzzles }: ParsedPuzzles,
): void {
  if (invalidPuzzles.length === 0) return;
  const { brokenPuzzles, inPuzzle, pasted, fix } = t().studio;
  const listedPuzzles = invalidPuzzles.slice(0, MAX_LISTED_ERRORS);
  const text =
    sources.length === 1
      ? describeFileError(fileName, invalidPuzzles[0].parseError)
      : [
          brokenPuzzles(fileName || pasted, invalidPuzzles.length, sources.length),
          ...listedPuzzles.map(({ index, parseError }) =>
            inPuzzle(index + 1, describeParseError(parseError)),
          ),
        ].join('\n');
  const drafts = invalidPuzzles
    .filter(({ parseError }) => parseError.code !== 'textTooLong')
    .map(({ index }) => sources[index])
    // A puzzle in another program's format has no text that an editor could open.
    .filter(({ draft }) => draft !== '');
  const action = { label: fix, run: () => createPuzzles(studio, drafts) };
  notices.post({ text, isError: true, action: drafts.length > 0 ? action : undefined });
}

async function addPuzzleFiles(studio: Studio, files: readonly NamedFile[]): Promise<void> {
  const puzzleFiles = files.filter((file) => file.type === 'puzzles');
  for (const file of puzzleFiles) reportInvalidPuzzles(studio, file.name, file);
  const sources = puzzleFiles.flatMap((file) => file.sources).filter(({ draft }) => draft === null);
  if (sources.length === 0) return;
  importQueue.phase = 'saving';
  const addition = await studio.store.applyInSlices(async () => {
    const change = await runInSlices(createAddChange(studio, sources));
    const firstPuzzle = change.puzzles?.[0];
    const openItemId =
      sources.length > MAX_SMALL_IMPORT_COUNT ? firstPuzzle?.projectId : firstPuzzle?.id;
    return { change, openItemId, isUndoable: true };
  });
  await importQueue.waitUntilSaved(studio.store.autosave);
  if (addition?.openItemId !== undefined) studio.select(addition.openItemId);
}

/** Opens the puzzles in prose for review. */
async function addProseFiles(studio: Studio, files: readonly NamedFile[]): Promise<void> {
  const proseFiles = files.filter((file) => file.type === 'prose');
  if (proseFiles.length > 0) await startReviews(studio, proseFiles);
}

async function addArchiveFiles(
  studio: Studio,
  files: readonly NamedFile[],
  { isRestore }: { isRestore: boolean },
): Promise<void> {
  const archives = files.filter((file) => file.type === 'archive').map(({ archive }) => archive);
  if (archives.length > 0) await importArchives(studio, archives, isRestore);
}

/** Adds pupils' records to the results of the class on show, or else opens the current project's. */
function addRecordFiles(studio: Studio, files: readonly NamedFile[]): void {
  const recordFiles: HandInFile[] = files.filter((file) => file.type === 'records');
  if (recordFiles.length === 0) return;
  if (studio.router.route.page === 'classes' && classStore.current)
    return void importRecords(classStore.current.id, recordFiles);
  if (!studio.project) createProject(studio, { name: '', sources: [] });
  studio.openProjectTab('results');
  void importRecords(studio.project?.id ?? '', recordFiles);
}

async function addFiles(studio: Studio, files: readonly NamedFile[]): Promise<void> {
  await addPuzzleFiles(studio, files);
  await addArchiveFiles(studio, files, { isRestore: false });
  addRecordFiles(studio, files);
  await addProseFiles(studio, files);
}

/** Imports the backup `file`, including whatever has been edited, binned or deleted since. */
export async function restoreBackup(studio: Studio, file: OpenedFile): Promise<void> {
  await importQueue.enqueue(async () => {
    const parsedFiles = await parseInWorker({ files: [file], asRecords: false });
    await addArchiveFiles(studio, parsedFiles, { isRestore: true });
  });
}

/** Imports any mix of puzzle files, project and library files, and pupils' records. */
export async function importFiles(
  studio: Studio,
  files: readonly OpenedFile[],
  { asRecords = false } = {},
): Promise<void> {
  if (files.length === 0) return;
  await importQueue.enqueue(async () =>
    addFiles(studio, await parseInWorker({ files, asRecords })),
  );
}

/** Imports `text` like a file, but as prose if it is no valid puzzle in any format. */
export async function importPuzzleText(studio: Studio, text: string): Promise<void> {
  const files = [{ name: '', bytes: new TextEncoder().encode(text) }];
  const isInvalid = (file: NamedFile): boolean =>
    file.type === 'puzzles' && file.invalidPuzzles.length === file.sources.length;
  const proseFile = { type: 'prose', kind: PROSE_KIND, texts: [text], name: '' } as const;
  await importQueue.enqueue(async () => {
    const parsedFiles = await parseInWorker({ files, asRecords: false });
    await addFiles(
      studio,
      parsedFiles.map((file) => (isInvalid(file) ? proseFile : file)),
    );
  });
}

/** Imports files that were picked, dropped or pasted. */
export async function importBlobs(
  studio: Studio,
  files: readonly File[],
  options?: { asRecords: boolean },
): Promise<void> {
  const openedFiles: OpenedFile[] = [];
  for (const file of files) {
    try {
      const bytes = await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer();
      openedFiles.push({ name: file.name, bytes: new Uint8Array(bytes) });
    } catch {
      reportUnreadable(file.name);
    }
  }
  await importFiles(studio, openedFiles, options);
}
