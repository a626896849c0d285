// Typst, compiled to WebAssembly. It is given no access to files, packages or the network.
import initRenderer, {
  TypstRendererBuilder,
  type RenderSession,
} from '@myriaddreamin/typst-ts-renderer';
import initCompiler, {
  TypstCompilerBuilder,
  TypstFontResolverBuilder,
  type TypstCompileWorld,
} from '@myriaddreamin/typst-ts-web-compiler';
import { range, sum } from '../core/lists';
import type { Language } from '../core/language';
import type { Size } from '../text/figure';
import { COMPILER_ASSET, FONT_ASSETS, RENDERER_ASSET, type ReadAsset } from './assets';
import { decodeCoverage, serializePrintable, type MissingCharacter } from './characters';
import type { MeasureHeights } from './content';
import contentSource from './content.typ?raw';
import measureSource from './measure.typ?raw';
import { splitPageImages, type PageImage } from './page-images';
import warmUpSource from './warm-up.typ?raw';

/** What Typst compiles. */
export interface TypstDocument {
  /** The main file. It reads `data` with `json("/data.json")`, and can import `/content.typ`. */
  readonly source: string;
  /** Further files that `source` imports, by absolute path. */
  readonly modules?: Readonly<Record<string, string>>;
  /** JSON data. A member named `origin` is left out: see `MissingCharacter`. */
  readonly data: unknown;
  /** If given, `getPageSizes` need not export the document to find them. */
  readonly pageSizes?: readonly Size[];
}

export interface CompiledDocument {
  readonly missingCharacters: readonly MissingCharacter[];
  getPageSizes(): readonly Size[];
  /** Returns the pages from `startIndex` up to, but not including, `endIndex`. */
  renderPages(startIndex: number, endIndex: number): PageImage[];
  exportPdf(): Uint8Array<ArrayBuffer>;
  /** Releases the document's WebAssembly memory. */
  free(): void;
}

export interface Engine {
  /** Throws if `document.source` has an error. */
  compile(document: TypstDocument): CompiledDocument;
  createMeasurer(language: Language): MeasureHeights;
}

// The bindings' numeric codes.
const PAGED_DOCUMENT = 0;
const VECTOR_FORMAT = 0;
const PDF_FORMAT = 1;
const ONE_LINE_DIAGNOSTICS = 2;

/**
 * Typst caches its intermediate results, and drops one only after 30 calls of `reset` without a use.
 * With this many calls for each document, the cache holds the last three documents.
 */
const RESETS_PER_DOCUMENT = 10;

const MAX_CACHED_HEIGHTS = 50_000;

interface CompilerOutput {
  readonly hasError?: boolean;
  readonly diagnostics?: readonly string[];
  readonly result?: Uint8Array<ArrayBuffer>;
}

const createTypstError = ({ diagnostics = [] }: CompilerOutput): Error =>
  new Error(`Typst failed: ${diagnostics.join('\n')}`);

function exportArtifact(world: TypstCompileWorld, format: number): Uint8Array<ArrayBuffer> {
  const output = world.get_artifact(format, ONE_LINE_DIAGNOSTICS) as CompilerOutput;
  if (!output.result) throw createTypstError(output);
  return output.result;
}

function readCodePoints(font: Uint8Array): number[] {
  const fontReader = new TypstFontResolverBuilder();
  const { info } = fontReader.get_font_info(font) as { info: { coverage: number[] }[] };
  return [...decodeCoverage(info[0].coverage)];
}

/** Address space for a book of about 1,000 pages. A page of it uses no memory until it is written. */
const RESERVED_HEAP_BYTES = 384 * 2 ** 20;

/**
 * Grows the compiler's heap in one step. Its allocator otherwise grows it by 64 KiB at a time, and
 * each step can start a garbage collection, so that the time per page rises with the page count.
 */
function reserveHeap(exports: Awaited<ReturnType<typeof initCompiler>>): void {
  const { __wbindgen_export: allocate, __wbindgen_export4: deallocate } = exports;
  deallocate(allocate(RESERVED_HEAP_BYTES, 1), RESERVED_HEAP_BYTES, 1);
}

export async function loadEngine(readAsset: ReadAsset): Promise<Engine> {
  const [fonts, compilerExports] = await Promise.all([
    Promise.all(FONT_ASSETS.map(({ path }) => readAsset(path))),
    readAsset(COMPILER_ASSET).then((bytes) => initCompiler({ module_or_path: bytes })),
    readAsset(RENDERER_ASSET).then((bytes) => initRenderer({ module_or_path: bytes })),
  ]);
  reserveHeap(compilerExports);
  const builder = new TypstCompilerBuilder();
  for (const font of fonts) await builder.add_raw_font(font);
  const compiler = await builder.build();
  const renderer = await new TypstRendererBuilder().build();
  const codePoints = new Set(fonts.flatMap(readCodePoints));
  const heightsByKey = new Map<string, number>();
  compiler.add_source('/content.typ', contentSource);

  function compileWorld(mainPath: string, json: string): TypstCompileWorld {
    compiler.map_shadow('/data.json', new TextEncoder().encode(json));
    const world = compiler.snapshot(undefined, mainPath);
    const output = world.compile(PAGED_DOCUMENT, ONE_LINE_DIAGNOSTICS) as CompilerOutput;
    if (!output.hasError) return world;
    world.free();
    throw createTypstError(output);
  }

  function compile(document: TypstDocument): CompiledDocument {
    const { source, modules = {}, data } = document;
    for (const [path, text] of Object.entries({ ...modules, '/main.typ': source }))
      compiler.add_source(path, text);
    const { json, missingCharacters } = serializePrintable(data, codePoints);
    const world = compileWorld('/main.typ', json);
    for (let count = 0; count < RESETS_PER_DOCUMENT; count++) compiler.reset();
    let vectorData: Uint8Array | undefined;
    let { pageSizes } = document;

    // A session renders only what differs from its last call, so each call has its own.
    function withSession<T>(callback: (session: RenderSession) => T): T {
      vectorData ??= exportArtifact(world, VECTOR_FORMAT);
      const session = renderer.session_from_artifact(vectorData, 'vector');
      try {
        return callback(session);
      } finally {
        session.free();
      }
    }

    function getPageSizes(): readonly Size[] {
      pageSizes ??= withSession(({ pages_info: pages }) =>
        range(pages.page_count)
          .map((index) => pages.page(index))
          .map((page) => ({ width: page.width_pt, height: page.height_pt })),
      );
      return pageSizes;
    }

    function renderPages(startIndex: number, endIndex: number): PageImage[] {
      const sizes = getPageSizes().slice(startIndex, endIndex);
      const top = sum(
        getPageSizes()
          .slice(0, startIndex)
          .map(({ height }) => height),
      );
      const bottom = top + sum(sizes.map(({ height }) => height));
      // The window stops short of the edges, which would include the neighboring pages.
      const inset = sizes[0].height / 3;
      const svg = withSession((session) =>
        session.render_in_window(0, top + inset, sizes[0].width, bottom - inset),
      );
      return splitPageImages(svg, startIndex, sizes);
    }

    return {
      missingCharacters,
      getPageSizes,
      renderPages,
      exportPdf: () => exportArtifact(world, PDF_FORMAT),
      free: () => world.free(),
    };
  }

  compiler.add_source('/measure.typ', measureSource);
  const createMeasurer =
    (language: Language): MeasureHeights =>
    (markedParagraphs) => {
      // A marker hangs in the margin, so it adds no height.
      const paragraphs = markedParagraphs.map((paragraph) => ({ ...paragraph, marker: undefined }));
      if (heightsByKey.size > MAX_CACHED_HEIGHTS) heightsByKey.clear();
      const keys = paragraphs.map((paragraph) => language + JSON.stringify(paragraph));
      const unmeasured = new Map(
        keys.flatMap((key, index) => (heightsByKey.has(key) ? [] : [[key, paragraphs[index]]])),
      );
      if (unmeasured.size > 0) {
        const data = { language, paragraphs: [...unmeasured.values()] };
        const world = compileWorld('/measure.typ', serializePrintable(data, codePoints).json);
        const [heights] = JSON.parse(
          world.query(PAGED_DOCUMENT, '<heights>', 'value'),
        ) as number[][];
        world.free();
        [...unmeasured.keys()].forEach((key, index) => heightsByKey.set(key, heights[index]));
      }
      return keys.map((key) => heightsByKey.get(key) ?? 0);
    };

  // V8 compiles each WebAssembly function at its first call. This overlaps that with the solving.
  const warmUpDocument = compile({ source: warmUpSource, data: null });
  warmUpDocument.exportPdf();
  warmUpDocument.free();

  return { compile, createMeasurer };
}
