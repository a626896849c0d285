// The typesetting worker's service. It has a worker to itself, because a compilation cannot pause.
import { createBirpc } from 'birpc';
import type { Port } from '../jobs/rpc';
import type { Size } from '../text/figure';
import type { ReadAsset } from './assets';
import type { MissingCharacter } from './characters';
import { DOCUMENTS, type DocumentName, type DocumentRequest } from './documents';
import { loadEngine, type CompiledDocument, type Engine } from './engine';
import type { PageImage } from './page-images';
import { createPagePreview, type PagePreview } from './page-preview';

export interface DocumentLayout {
  /** Identifies the document until the next one is laid out. */
  readonly id: number;
  readonly pageSizes: readonly Size[];
  readonly missingCharacters: readonly MissingCharacter[];
}

export interface Typesetter {
  /** Typesets `request`, which replaces the current document. */
  readonly layOut: (request: DocumentRequest) => Promise<DocumentLayout>;
  /** Resolves to no pages if `id` is no longer the current document. `endIndex` is exclusive. */
  readonly renderPages: (id: number, startIndex: number, endIndex: number) => Promise<PageImage[]>;
  /** Resolves to `undefined` if `id` is no longer the current document. */
  readonly renderPreview: (id: number, index: number) => Promise<PagePreview | undefined>;
  /** Rejects if `id` is no longer the current document. */
  readonly exportPdf: (id: number) => Promise<Uint8Array<ArrayBuffer>>;
}

function compileRequest<N extends DocumentName>(
  engine: Engine,
  { name, input }: DocumentRequest<N>,
): CompiledDocument {
  return engine.compile(DOCUMENTS[name](input, engine.createMeasurer(input.language)));
}

/** Returns a typesetter that runs on this thread, and starts to load its engine. */
export function createTypesetter(readAsset: ReadAsset): Typesetter {
  const enginePromise = loadEngine(readAsset);
  // `layOut` reports the failure.
  enginePromise.catch(() => undefined);
  let currentId = 0;
  let currentDocument: CompiledDocument | undefined;
  const renderPages = (id: number, startIndex: number, endIndex: number): PageImage[] =>
    currentDocument && id === currentId ? currentDocument.renderPages(startIndex, endIndex) : [];

  return {
    async layOut(request) {
      const compiledDocument = compileRequest(await enginePromise, request);
      currentDocument?.free();
      currentDocument = compiledDocument;
      currentId++;
      const { missingCharacters } = compiledDocument;
      return { id: currentId, pageSizes: compiledDocument.getPageSizes(), missingCharacters };
    },
    renderPages: (id, startIndex, endIndex) =>
      Promise.resolve(renderPages(id, startIndex, endIndex)),
    renderPreview: (id, index) =>
      Promise.resolve(
        renderPages(id, index, index + 1)
          .map(createPagePreview)
          .at(0),
      ),
    exportPdf: (id) =>
      currentDocument && id === currentId
        ? Promise.resolve(currentDocument.exportPdf())
        : Promise.reject(new Error(`Document ${id} was replaced by document ${currentId}.`)),
  };
}

export function serveTypesetter(port: Port, readAsset: ReadAsset): void {
  createBirpc<object, Typesetter>(createTypesetter(readAsset), port);
}
