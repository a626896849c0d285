import { findMinBy } from '../../../core/lists';
import type { Task } from '../../../core/task';
import { getMaxValue, type Mask } from '../masks';
import type { BlockPuzzle, PuzzleWithSquare, Square } from '../model';
import { BranchingHeuristic, type BranchingStatistics } from './branching';
import { candidates, restoreState, saveState, type Snapshot, type Variable } from './domains';
import { encodePuzzle } from './encoding';
import { Propagator, type Encoding } from './propagator';

const LEAVES_PER_YIELD = 64;

/** After this many consecutive conflicts the search switches subtree, and the limit grows. */
const INITIAL_CONFLICT_LIMIT = 128;
const CONFLICT_LIMIT_GROWTH = 1.5;

/** The solutions within `candidates`. A variable that it lacks may have any value. */
interface Subtree {
  readonly candidates: ArrayLike<Mask>;
  /** The number of domain splits that lead to it. */
  readonly depth: number;
}

/** A subtree that is `snapshot` with `variable` restricted to `values`, or all of it if that is −1. */
interface PendingBranch {
  readonly snapshot: Snapshot;
  readonly variable: Variable;
  readonly values: Mask;
  /** The number of unfixed variables in `snapshot`. */
  readonly level: number;
  readonly depth: number;
}

export interface SearchOptions {
  /** Its values are tried first, as other solutions are usually near. By default, the first found. */
  readonly preferredSolution?: Square;
  /** The initial candidates of each cell. By default, all values. */
  readonly initialCandidates?: readonly Mask[];
  /** Instead of those, the disjoint subtrees to search, the last one first. */
  readonly subtrees?: readonly Subtree[];
  /** What an earlier search of the puzzle has learned. */
  readonly statistics?: BranchingStatistics;
}

/** Depth-first search with domain splitting. */
export class Search {
  private readonly heuristic: BranchingHeuristic;
  private readonly propagator: Propagator;
  private readonly cellCount: number;
  private readonly variableCount: number;
  private preferredSolution: Square;
  private readonly pendingBranches: PendingBranch[] = [];
  private leafCount = 0;
  private conflictCount = 0;
  private conflictLimit = INITIAL_CONFLICT_LIMIT;

  constructor(
    encoding: Encoding,
    {
      preferredSolution = [],
      initialCandidates = [],
      subtrees = [{ candidates: initialCandidates, depth: 0 }],
      statistics,
    }: SearchOptions,
  ) {
    this.propagator = new Propagator(encoding);
    this.heuristic = new BranchingHeuristic(encoding, statistics);
    this.cellCount = encoding.size ** 2;
    this.variableCount = encoding.variableCount;
    this.preferredSolution = preferredSolution;
    this.propagator.activate();
    for (const { candidates: masks, depth } of subtrees)
      if (this.propagator.initialize(masks))
        this.pendingBranches.push({
          snapshot: saveState(),
          variable: -1,
          values: -1,
          level: 0,
          depth,
        });
  }

  /** Yields each solution once, and `undefined` periodically, until `maxLeaves` are visited. */
  *enumerate(maxLeaves = Infinity): Generator<Square | undefined, void, undefined> {
    while (this.leafCount < maxLeaves) {
      const branch = this.popBranch();
      if (!branch) return;
      this.leafCount++;
      if (this.descend(branch)) yield this.readSolution();
      else if (this.leafCount % LEAVES_PER_YIELD === 0) yield;
    }
  }

  /** Ends the search, and returns up to three searches that share the subtrees it has not visited. */
  splitRemainder(): SearchOptions[] {
    if (this.pendingBranches.length === 0) return [];
    const subtrees = this.pendingBranches.splice(0).map(({ snapshot, variable, values, depth }) => {
      restoreState(snapshot);
      if (variable >= 0) candidates[variable] &= values;
      return { candidates: candidates.slice(0, this.variableCount), depth };
    });
    const { preferredSolution } = this;
    const statistics = this.heuristic.exportStatistics();
    // Each subtree is about as large as all the deeper ones together.
    subtrees.sort((a, b) => a.depth - b.depth);
    return [subtrees.slice(2), subtrees.slice(1, 2), subtrees.slice(0, 1)]
      .filter(({ length }) => length > 0)
      .map((group) => ({ subtrees: group, statistics, preferredSolution }));
  }

  private popBranch(): PendingBranch | undefined {
    const { pendingBranches } = this;
    if (this.conflictCount <= this.conflictLimit) return pendingBranches.pop();
    // Switching to the shallowest branch acts as a restart but discards no work.
    this.conflictCount = 0;
    this.conflictLimit = Math.floor(this.conflictLimit * CONFLICT_LIMIT_GROWTH);
    const branch = findMinBy(pendingBranches, ({ depth }) => depth);
    if (branch) pendingBranches.splice(pendingBranches.indexOf(branch), 1);
    return branch;
  }

  /** Splits domains from `branch` down to a leaf. Returns whether that is a solution. */
  private descend(branch: PendingBranch): boolean {
    const { heuristic, propagator, preferredSolution } = this;
    propagator.activate();
    restoreState(branch.snapshot);
    let { variable, values, level, depth } = branch;
    while (variable < 0 || this.takeBranch(variable, values, level)) {
      variable = heuristic.chooseVariable();
      if (variable < 0) {
        this.conflictCount = 0;
        return true;
      }
      values = heuristic.chooseHalf(candidates[variable], preferredSolution.at(variable));
      level = heuristic.level;
      depth++;
      this.pendingBranches.push({ snapshot: saveState(), variable, values: ~values, level, depth });
    }
    heuristic.addWeight(propagator.conflictVariables);
    this.conflictCount++;
    return false;
  }

  private takeBranch(variable: Variable, values: Mask, level: number): boolean {
    const reductionCount = this.propagator.assume(variable, values);
    this.heuristic.recordImpact(variable, level, reductionCount);
    return reductionCount < Infinity;
  }

  private readSolution(): Square {
    const square: number[] = [];
    for (let cell = 0; cell < this.cellCount; cell++) square.push(getMaxValue(candidates[cell]));
    if (this.preferredSolution.length === 0) this.preferredSolution = square;
    return square;
  }
}

/**
 * Yields each solution of `puzzle` once, and `undefined` periodically so that the caller can pause
 * it.
 */
export function* enumerateSolutions(
  puzzle: BlockPuzzle,
  options: SearchOptions = {},
): Generator<Square | undefined, void, undefined> {
  yield* new Search(encodePuzzle(puzzle), options).enumerate();
}

/** Returns up to `limit` solutions other than `puzzle.square`. */
export function* findOtherSolutions(puzzle: PuzzleWithSquare, limit: number): Task<Square[]> {
  const otherSolutions: Square[] = [];
  yield;
  for (const solution of enumerateSolutions(puzzle, { preferredSolution: puzzle.square })) {
    if (solution?.some((value, cell) => value !== puzzle.square[cell]))
      otherSolutions.push(solution);
    if (otherSolutions.length === limit) break;
    if (!solution) yield;
  }
  return otherSolutions;
}
