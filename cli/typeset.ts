import { writeFile } from 'node:fs/promises';
import { setFlagsFromString } from 'node:v8';
import { START_LOCATION } from '#shared/core/parse-error';
import { CATALOGS } from '#shared/messages/catalogs';
import { startTypesetter } from '#shared/typeset/client';
import type { DocumentRequest } from '#shared/typeset/documents';
import { createSpawner } from '../node/spawn';
import { describeSystemError, reportFileError, reportUsageError } from './errors';

/**
 * How long a WebAssembly function runs before V8 optimizes it. At the default of about a hundredth of
 * this, optimizing Typst takes more CPU time than a command's single document repays.
 */
const WASM_TIERING_BUDGET = 200_000_000;

/**
 * Typesets the result of `createRequest` into the file `outputPath`, unless that result is `undefined`
 * or has a character that no font has. Typst loads in a worker while `createRequest` runs.
 *
 * @returns The number of pages, or `undefined` if no file was written.
 */
export async function writePdf(
  outputPath: string,
  createRequest: () => Promise<DocumentRequest | undefined>,
): Promise<number | undefined> {
  // A mistyped argument such as `--out *.logic` must not overwrite a puzzle file.
  if (!/\.pdf$/i.test(outputPath)) {
    reportUsageError('--out must name a .pdf file.');
    return undefined;
  }
  setFlagsFromString(`--wasm-tiering-budget=${WASM_TIERING_BUDGET}`);
  const workerUrl = new URL(/* @vite-ignore */ './typeset-worker.js', import.meta.url);
  const typesetter = startTypesetter(createSpawner(workerUrl));
  try {
    const request = await createRequest();
    if (!request) return undefined;
    const { id, missingCharacters, pageSizes } = await typesetter.layOut(request);
    for (const character of missingCharacters) {
      const description = CATALOGS.en.print.missing.describe(character);
      reportFileError(outputPath, START_LOCATION, `No font has the character ${description}.`);
    }
    if (missingCharacters.length > 0) {
      reportUsageError('No PDF was written.');
      return undefined;
    }
    const pdfBytes = await typesetter.exportPdf(id);
    try {
      await writeFile(outputPath, pdfBytes);
    } catch (error) {
      reportUsageError(`Cannot write ${outputPath}: ${describeSystemError(error)}.`);
      return undefined;
    }
    return pageSizes.length;
  } finally {
    typesetter.terminate();
  }
}
