// Generates the puzzles that a chapter lacks.
import type { Batch, BatchRequest } from '../core/batch';
import type { InputError } from '../core/errors';
import type { GeneratedPuzzle } from '../core/generator';
import type { Language } from '../core/language';
import { splitEvenly } from '../core/lists';
import { createRandom, MAX_SEED, toShuffled } from '../core/random';
import type { GeneratorOptionsByKind } from '../jobs/contract';
import type { ChapterSpec } from '../kinds/book-contract';
import { KIND_BOOKS } from '../kinds/books';
import { DEFINITIONS, type Kind, type Puzzles } from '../kinds/registry';
import { getDuplicateKey } from '../print/validation';

/** Resolves to `undefined` if the batch is stopped or fails. */
export type GenerateBatch = <K extends Kind>(
  kind: K,
  request: BatchRequest<GeneratorOptionsByKind[K]>,
  onProgress: (batch: Batch<Puzzles[K]>) => void,
) => Promise<Batch<Puzzles[K]> | undefined>;

/** What the book has already. `generateChapter` adds its puzzles to both sets. */
export interface UsedPuzzles {
  readonly keys: Set<string>;
  readonly titles: Set<string>;
}

export interface ChapterRequest<K extends Kind> extends ChapterSpec {
  readonly kind: K;
  readonly count: number;
  readonly language: Language;
  readonly seed: number;
  /** A puzzle whose size and rules override those of the spec. */
  readonly template?: Puzzles[K] | undefined;
}

export interface ChapterBatch<K extends Kind> {
  readonly puzzles: readonly GeneratedPuzzle<Puzzles[K]>[];
  readonly isStopped: boolean;
  /** Why there are fewer puzzles than requested. */
  readonly error?: InputError | undefined;
}

/** In this many rounds, a puzzle is also rejected if the book has its title. */
const DISTINCT_TITLE_ROUNDS = 3;

/**
 * Generates in rounds, each of which shares the missing puzzles among the generator's options. A
 * round that rejects puzzles makes the next one ask for more, until the generator is exhausted.
 *
 * @param onProgress Receives the number of puzzles so far.
 */
export async function generateChapter<K extends Kind>(
  generateBatch: GenerateBatch,
  request: ChapterRequest<K>,
  used: UsedPuzzles,
  onProgress?: (count: number) => void,
): Promise<ChapterBatch<K>> {
  const { kind, count, language, template } = request;
  const random = createRandom(request.seed);
  const book = KIND_BOOKS[kind];
  const optionSets = new Set(
    book
      .listGeneratorOptions(request, language)
      .map((options) => (template ? book.matchPuzzle(options, template) : options)),
  );
  const puzzles: GeneratedPuzzle<Puzzles[K]>[] = [];
  let error: InputError | undefined;

  function acceptCandidate(candidate: GeneratedPuzzle<Puzzles[K]>, round: number): void {
    const { title } = candidate.puzzle;
    const key = getDuplicateKey(kind, DEFINITIONS[kind].rules.stripAuthorData(candidate.puzzle));
    const repeatsTitle = round < DISTINCT_TITLE_ROUNDS && title !== '' && used.titles.has(title);
    if (puzzles.length === count || used.keys.has(key) || repeatsTitle) return;
    used.keys.add(key);
    used.titles.add(title);
    puzzles.push(candidate);
    onProgress?.(puzzles.length);
  }

  for (let round = 0; puzzles.length < count && optionSets.size > 0; round++) {
    const shares = splitEvenly((count - puzzles.length) * 2 ** round, optionSets.size);
    for (const [index, options] of toShuffled([...optionSets], random).entries()) {
      if (shares[index] === 0 || puzzles.length === count) break;
      let seenCount = 0;
      const acceptNewCandidates = ({ candidates }: Batch<Puzzles[K]>): void => {
        for (const candidate of candidates.slice(seenCount)) acceptCandidate(candidate, round);
        seenCount = candidates.length;
      };
      const batchRequest = {
        options: book.avoidTitles?.(options, [...used.titles]) ?? options,
        count: shares[index],
        seed: random(MAX_SEED),
      };
      const batch = await generateBatch(kind, batchRequest, acceptNewCandidates);
      if (!batch) return { puzzles, isStopped: true };
      acceptNewCandidates(batch);
      error = batch.error ?? error;
      if (batch.error) optionSets.delete(options);
    }
  }
  return { puzzles, isStopped: false, error: puzzles.length < count ? error : undefined };
}
