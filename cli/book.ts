import { parse } from 'node:path';
import { createManuscript } from '#shared/book/create-manuscript';
import { normalizePlan } from '#shared/book/chapters';
import { countVacancies, createOutline, type Outline } from '#shared/book/outline';
import { createPlan, type BookPlan, type BookSettings } from '#shared/book/plan';
import { listProblems, type BookProblem } from '#shared/book/problems';
import { createBookInput, createManuscriptRequest } from '#shared/book/requests';
import { MIN_PAGE_COUNT, TRIMS } from '#shared/book/trims';
import { sum } from '#shared/core/lists';
import { START_LOCATION } from '#shared/core/parse-error';
import type { Kind } from '#shared/kinds/registry';
import { CATALOGS } from '#shared/messages/catalogs';
import { selectDocumentLanguage } from '#shared/print/document-language';
import { validatePuzzles } from '#shared/print/validate-puzzles';
import { loadPictures } from '#shared/text/picture-set';
import type { DocumentRequest } from '#shared/typeset/documents';
import { readPictureSet } from '../node/picture-set';
import { DIAGONAL_MESSAGE, reportFileError, reportFileWarning, reportUsageError } from './errors';
import { getInputLabel, parseInputPuzzle, readInputPuzzles, type InputPuzzle } from './puzzles';
import { printError } from './terminal/output';
import { runWithProgress } from './terminal/progress';
import { writePdf } from './typeset';
import { collectValidations, describeUnplayable } from './validation';

/** A setting that is absent comes from the project's plan, or else has its default. */
export interface BookOptions extends Partial<BookSettings> {
  readonly out: string;
  /** In seconds. */
  readonly timeout: number;
}

interface BookSource extends InputPuzzle {
  readonly draft: null;
}

const messages = CATALOGS.en;

function toBookSource<K extends Kind>(input: InputPuzzle<K>): BookSource | undefined {
  const puzzle = parseInputPuzzle(input);
  return puzzle && { ...input, draft: null };
}

function reportProblem(
  problem: BookProblem<BookSource>,
  { entries }: Outline<BookSource>,
  timeout: number,
): void {
  const { source, validation } = problem.entry;
  const warn = (message: string): void =>
    reportFileWarning(getInputLabel(source), START_LOCATION, message);
  const leaveOut = (reason: string): void =>
    reportFileError(getInputLabel(source), START_LOCATION, `${reason} It is left out.`);
  switch (problem.type) {
    case 'broken':
      return leaveOut(describeUnplayable(problem.verdict, validation));
    case 'unchecked':
      return leaveOut(`This puzzle is still unchecked after the --timeout of ${timeout} s.`);
    case 'repeat':
      return warn(
        `This puzzle repeats ${getInputLabel(entries[problem.originalIndex].source)}. It is left out.`,
      );
    case 'unconfirmed':
      return warn(messages.book.unconfirmed(problem.cards));
    case 'diagonal':
      return warn(DIAGONAL_MESSAGE);
  }
}

/** Returns the project that all of `sources` come from, if there is one. */
const findSoleProject = (sources: readonly BookSource[]): BookSource['project'] =>
  sources.every(({ project }) => project === sources[0].project) ? sources[0]?.project : undefined;

/** Returns the plan of the project that all of `sources` come from, or else a default one. */
function selectPlan(sources: readonly BookSource[]): BookPlan {
  const storedPlan = findSoleProject(sources)?.book;
  return storedPlan ? normalizePlan(storedPlan) : createPlan(selectDocumentLanguage(sources, 'en'));
}

async function createRequest(
  files: readonly string[],
  { out, timeout, ...overrides }: BookOptions,
): Promise<DocumentRequest<'book'> | undefined> {
  const sources: BookSource[] = [];
  for await (const input of readInputPuzzles(files)) {
    const source = toBookSource(input);
    if (source) sources.push(source);
  }
  const plan = selectPlan(sources);
  const settings = { ...plan.settings, ...overrides };
  const validations = runWithProgress(
    collectValidations(validatePuzzles(sources), sources.length, timeout),
  );
  // The outline keeps the plan's language, for which its puzzles were generated.
  const outline = createOutline(
    { ...plan, settings: { ...settings, language: plan.settings.language } },
    sources.map((source, index) => ({ source, validation: validations[index] })),
  );
  for (const problem of listProblems(outline)) reportProblem(problem, outline, timeout);
  const vacancyCount = sum(outline.chapters.map(countVacancies));
  if (vacancyCount > 0) printError(messages.book.unfilled(vacancyCount));
  if (outline.surplus.length > 0) printError(messages.book.surplus(outline.surplus.length));

  const request = createManuscriptRequest(outline, settings);
  if (request.puzzles.length === 0) {
    reportUsageError('No PDF was written. It needs a puzzle that can be played.');
    return undefined;
  }
  const manuscript = runWithProgress(createManuscript(request));
  const input = createBookInput(outline, settings, {
    manuscript,
    pictures: await loadPictures(manuscript.pictureIds, readPictureSet),
    defaultTitle: (findSoleProject(sources)?.name ?? '') || parse(out).name,
  });
  return { name: 'book', input };
}

export async function runBook(files: string[], options: BookOptions): Promise<void> {
  let request: DocumentRequest<'book'> | undefined;
  const pageCount = await writePdf(options.out, async () => {
    request = await createRequest(files, options);
    return request;
  }).catch((error: unknown) => {
    if (!(error instanceof RangeError)) throw error;
    reportUsageError(error.message);
    return undefined;
  });
  if (pageCount === undefined || !request) return;
  const { maxPageCount } = TRIMS[request.input.settings.trim];
  if (pageCount < MIN_PAGE_COUNT) printError(messages.book.tooFewPages(pageCount, MIN_PAGE_COUNT));
  if (pageCount > maxPageCount) printError(messages.book.tooManyPages(pageCount, maxPageCount));
}
