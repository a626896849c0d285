import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSingleCellPuzzle, toggleWall } from '#shared/kinds/blocks/edit';
import { generateRandomSquare } from '#shared/kinds/blocks/latin';
import { getEdges, getBlockIndices, type BlockPuzzle, type Edge } from '#shared/kinds/blocks/model';
import { range } from '#shared/core/lists';
import { createRandom, toShuffled } from '#shared/core/random';
import { createPuzzle, type NumbersPuzzle } from '#shared/kinds/numbers/model';
import { PRESETS } from '#shared/kinds/numbers/presets';
import { DEFAULT_RULES } from '#shared/kinds/numbers/rules';
import { PUZZLE_SEPARATOR } from '#shared/project/puzzle-texts';

export const SEED = Number(process.env.HITOTSU_SEED ?? Date.now() % 1e6);
export const random = createRandom(SEED);

export const getCasePath = (name: string): string =>
  join(process.env.HITOTSU_CASES ?? 'tests/cases', name);
export const readCaseText = (name: string): string => readFileSync(getCasePath(name), 'utf8');

/**
 * Returns each board of a random merge sequence from single cells to two blocks, biased to small
 * blocks.
 */
export function createMergeSequence(size: number): BlockPuzzle[] {
  let puzzle: BlockPuzzle = createSingleCellPuzzle(generateRandomSquare(size, random));
  const boards = [puzzle];
  while (puzzle.blocks.length > 2) {
    const { blocks } = puzzle;
    const blockIndices = getBlockIndices(puzzle);
    const walls = getEdges(size).filter(
      ([firstCell, secondCell]) => blockIndices[firstCell] !== blockIndices[secondCell],
    );
    const getMergedSize = ([firstCell, secondCell]: Edge): number =>
      blocks[blockIndices[firstCell]].cells.length + blocks[blockIndices[secondCell]].cells.length;
    const [wall] = range(5)
      .map(() => walls[random(walls.length)])
      .sort((a, b) => getMergedSize(a) - getMergedSize(b));
    puzzle = toggleWall(puzzle, wall);
    boards.push(puzzle);
  }
  return boards;
}

/** Draws `numberCount` standard Countdown tiles and a target with `digitCount` digits. */
export function drawCountdownPuzzle(numberCount: number, digitCount = 3): NumbersPuzzle {
  const numbers = toShuffled(PRESETS.countdown.tiles, random).slice(0, numberCount);
  const minTarget = 10 ** (digitCount - 1);
  return createPuzzle(DEFAULT_RULES.countdown, numbers, minTarget + random(9 * minTarget));
}

/** Options of `hitotsu generate logic` for a small and a large puzzle of each wider type. */
export const WIDER_PUZZLE_OPTIONS = ['repeated', 'attribute'].flatMap((type) =>
  ['3x4', '5x8'].map((size) => `--type ${type} --size ${size}`),
);

/** Returns `count` Keen IDs, one a line. They repeat the recorded ones whose size matches `sizePattern`. */
export function createKeenList(count: number, sizePattern = /^\d/): string {
  const ids = readCaseText('blocks/keen.keen')
    .split('\n')
    .filter((line) => sizePattern.test(line));
  return range(count)
    .map((index) => ids[index % ids.length])
    .join('\n');
}

/** Returns one file with the first `count` recorded puzzles in prose. */
export function createProseList(count: number): string {
  const names = Object.keys(JSON.parse(readCaseText('prose/answers.json')) as object);
  return names
    .slice(0, count)
    .map((name) => readCaseText(`prose/${name}.txt`))
    .join(`\n${PUZZLE_SEPARATOR}\n`);
}
