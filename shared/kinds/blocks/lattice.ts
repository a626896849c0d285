// The partitions of a square into blocks, partially ordered by merging.
import { groupBy, findMinBy, range } from '../../core/lists';
import type { Task } from '../../core/task';
import { carveBlock, bisectBlock, toggleWall } from './edit';
import {
  getEdges,
  getNeighbors,
  getBlockIndices,
  type Cell,
  type Edge,
  type PuzzleWithSquare,
} from './model';

export interface Merge {
  /** All the edges between the two blocks. */
  readonly edges: readonly Edge[];
  readonly merged: PuzzleWithSquare;
}

/** Returns the upper covers of `puzzle`: each merge of two adjacent blocks into a sum. */
export function listMerges(puzzle: PuzzleWithSquare): Merge[] {
  const blockIndices = getBlockIndices(puzzle);
  const walls = getEdges(puzzle.size).filter(([a, b]) => blockIndices[a] !== blockIndices[b]);
  const getBlockPairKey = (edge: Edge): string =>
    edge
      .map((cell) => blockIndices[cell])
      .sort()
      .join();
  return [...groupBy(walls, getBlockPairKey).values()].map((edges) => ({
    edges,
    merged: toggleWall(puzzle, edges[0]),
  }));
}

const getInnerEdges = (cells: readonly Cell[], size: number): Edge[] =>
  getEdges(size).filter((edge) => edge.every((cell) => cells.includes(cell)));

/** Up to this block size, `listSplits` enumerates every bipartition. */
const MAX_EXHAUSTIVE_SPLIT_SIZE = 10;

function isConnected(cells: readonly Cell[], size: number): boolean {
  const reachedCells = new Set(cells.slice(0, 1));
  for (const cell of reachedCells) {
    for (const neighbor of getNeighbors(cell, size))
      if (cells.includes(neighbor)) reachedCells.add(neighbor);
  }
  return reachedCells.size === cells.length;
}

/**
 * Returns the splits of the block at `blockIndex` into two connected blocks. For a large block,
 * only those that bisect it at an edge or separate one cell.
 */
export function listSplits(puzzle: PuzzleWithSquare, blockIndex: number): PuzzleWithSquare[] {
  const { size, blocks } = puzzle;
  const { cells } = blocks[blockIndex];
  const parts =
    cells.length <= MAX_EXHAUSTIVE_SPLIT_SIZE
      ? range(2 ** (cells.length - 1)).map((bits) => cells.filter((_, i) => bits & (1 << i)))
      : [
          ...cells.map((cell) => [cell]),
          ...getInnerEdges(cells, size).map((edge) => bisectBlock(cells, edge, size)),
        ];

  const seenKeys = new Set<string>();
  return parts.flatMap((part) => {
    const sides = [true, false].map((isInPart) =>
      cells.filter((cell) => part.includes(cell) === isInPart),
    );
    const key = sides.map(String).sort()[0];
    if (!key || seenKeys.has(key) || !sides.every((side) => isConnected(side, size))) return [];
    seenKeys.add(key);
    return [carveBlock(puzzle, part)];
  });
}

/**
 * Returns a chain from `puzzle` (exclusive) to single cells, splitting the largest block each time.
 */
function buildDescendingChain(puzzle: PuzzleWithSquare): PuzzleWithSquare[] {
  const chain = [puzzle];
  for (const coarserPuzzle of chain) {
    const { cells } =
      findMinBy(coarserPuzzle.blocks, (block) => -block.cells.length) ?? coarserPuzzle.blocks[0];
    const innerEdges = getInnerEdges(cells, coarserPuzzle.size);
    if (innerEdges.length > 0)
      chain.push(toggleWall(coarserPuzzle, innerEdges[innerEdges.length >> 1]));
  }
  return chain.slice(1);
}

/** The part of the Hasse diagram around one puzzle: its covers and a descending chain. */
export interface Neighborhood {
  readonly above: readonly PuzzleWithSquare[];
  readonly below: readonly PuzzleWithSquare[];
  readonly chain: readonly PuzzleWithSquare[];
}

export function* computeNeighborhood(puzzle: PuzzleWithSquare): Task<Neighborhood> {
  const lowerCovers: PuzzleWithSquare[] = [];
  for (const blockIndex of puzzle.blocks.keys()) {
    lowerCovers.push(...listSplits(puzzle, blockIndex));
    yield;
  }
  return {
    above: listMerges(puzzle).map(({ merged }) => merged),
    below: lowerCovers,
    chain: buildDescendingChain(puzzle),
  };
}
