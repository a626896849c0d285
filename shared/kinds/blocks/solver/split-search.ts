// A long search is split into parts of bounded size, which any thread can run. The split depends
// only on the puzzle, so the result is the same on any number of cores.
import type { Delegate } from '../../../core/job';
import { countSolutions, toSolutionCount, type SolutionCount } from '../../../core/kind';
import { finish, type Task } from '../../../core/task';
import { WorkQueue } from '../../../core/work-queue';
import { getClueKey } from '../clue';
import type { BlockPuzzle, PuzzleWithSquare, Square } from '../model';
import { encodePuzzle } from './encoding';
import type { Encoding } from './propagator';
import { Search, type SearchOptions } from './search';

/** About 2 ms, after which other threads can help. */
const MAX_FIRST_PART_LEAVES = 256;

/** A part may be twice as long as its parent, up to about 15 ms, which amortizes sending it. */
const MAX_PART_LEAVES = 2048;

interface CountOptions extends Pick<SearchOptions, 'preferredSolution'> {
  /** The search stops at this many solutions, or at two if that is more. */
  readonly limit: number;
  readonly maxRetained?: number;
}

interface SearchPart extends CountOptions, SearchOptions {
  readonly puzzle: BlockPuzzle;
  readonly maxLeaves: number;
}

interface PartResult extends Omit<SolutionCount<Square>, 'verdict'> {
  /** What is left of the part. */
  readonly remainingParts: readonly (SearchOptions & Pick<SearchPart, 'maxLeaves'>)[];
}

/** Searches `part`, whose puzzle has `encoding`, up to its `maxLeaves`. */
function* searchPart(part: SearchPart, encoding: Encoding): Task<PartResult> {
  const { maxLeaves, limit, maxRetained } = part;
  const search = new Search(encoding, part);
  const enumeration = search.enumerate(maxLeaves);
  const { count, solutions } = yield* countSolutions(enumeration, limit, maxRetained);
  const remainingParts = (count < limit ? search.splitRemainder() : []).map((options) => ({
    ...options,
    maxLeaves: Math.min(2 * maxLeaves, MAX_PART_LEAVES),
  }));
  return { count, solutions, remainingParts };
}

/** The encoding of the latest delegated part. A helper usually gets many parts of one puzzle. */
let encodingCache: { readonly key: string; readonly encoding: Encoding } | undefined;

function getCachedEncoding(puzzle: BlockPuzzle): Encoding {
  const key = getClueKey(puzzle);
  if (encodingCache?.key !== key) encodingCache = { key, encoding: encodePuzzle(puzzle) };
  return encodingCache.encoding;
}

/** Searches `part` in one step. If a helper interleaved its parts, they would all finish late. */
export function* searchDelegatedPart(part: SearchPart): Task<PartResult> {
  yield;
  return finish(searchPart(part, getCachedEncoding(part.puzzle)));
}

/** Counts the solutions of `puzzle`. If that takes long, `delegate` runs parts on other threads. */
export function* countInParts(
  puzzle: BlockPuzzle,
  { limit, maxRetained = 2, preferredSolution }: CountOptions,
  delegate?: Delegate,
): Task<SolutionCount<Square>> {
  const encoding = encodePuzzle(puzzle);
  const firstPart = {
    puzzle,
    limit: Math.max(limit, 2),
    maxRetained,
    preferredSolution,
    maxLeaves: MAX_FIRST_PART_LEAVES,
  };
  const queue = new WorkQueue<SearchPart, PartResult>(
    {
      name: 'blocks.searchPart',
      run: (part) => searchPart(part, encoding),
      listFollowUps: ({ remainingParts }) =>
        remainingParts.map((part) => ({ ...firstPart, ...part })),
    },
    firstPart,
    delegate,
  );
  const solutions: Square[] = [];
  let count = 0;
  for (;;) {
    const result = yield* queue.shift();
    count += result.count;
    solutions.push(...result.solutions.slice(0, maxRetained - solutions.length));
    if (count >= firstPart.limit || queue.isEmpty) return toSolutionCount(count, limit, solutions);
    yield;
  }
}

/** Whether `puzzle.square`, which must satisfy the clues, is the only solution. */
export function* isUnique(puzzle: PuzzleWithSquare, delegate?: Delegate): Task<boolean> {
  const options = { limit: 2, preferredSolution: puzzle.square };
  return (yield* countInParts(puzzle, options, delegate)).count === 1;
}
