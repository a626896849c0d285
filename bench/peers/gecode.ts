import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { getLines, type BlockPuzzle, type Cell } from '#shared/kinds/blocks/model';
import {
  createBandEquations,
  type LinearEquation,
} from '#shared/kinds/blocks/solver/band-equations';
import { range, sum } from '#shared/core/lists';

const GECODE_PATH = '/usr/bin/fzn-gecode';

/** A run that times out counts as this long, which can only favour Gecode. */
const TIMEOUT_MS = 3000;

const formatVariables = (cells: readonly Cell[]): string =>
  `[${cells.map((cell) => `c${cell}`).join()}]`;

function formatLinearConstraint({ added, subtracted, total }: LinearEquation): string {
  const signs = [...added.map(() => 1), ...subtracted.map(() => -1)];
  return `constraint int_lin_eq([${signs.join()}], ${formatVariables([...added, ...subtracted])}, ${total});`;
}

/** Encodes a sum-only `puzzle`. Includes the band equations, without which Gecode is far slower. */
function encodeFlatZinc(puzzle: BlockPuzzle): string {
  const { size, blocks } = puzzle;
  const allCells = range(size * size);
  const sumEquations = blocks.flatMap(({ cells, clue }) =>
    clue ? [{ added: cells, subtracted: [], total: Number(clue.value) }] : [],
  );
  const blockSums = blocks.map(({ cells, clue }) => ({
    cells,
    sum: clue ? { constant: Number(clue.value), variables: [] } : undefined,
  }));
  return [
    ...allCells.map((cell) => `var 1..${size}: c${cell};`),
    ...getLines(size).map(
      (line) => `constraint all_different_int(${formatVariables(line)}) :: domain;`,
    ),
    ...[...sumEquations, ...createBandEquations(size, blockSums)].map(formatLinearConstraint),
    `solve :: int_search(${formatVariables(allCells)}, dom_w_deg, indomain_split, complete) satisfy;`,
  ].join('\n');
}

function measurePuzzle(puzzle: BlockPuzzle, expectedCount: number): number {
  const options = ['-n', '2', '-s', '-time', `${TIMEOUT_MS}`, '-'];
  const { stdout } = spawnSync(GECODE_PATH, options, {
    input: encodeFlatZinc(puzzle),
    encoding: 'utf8',
  });
  const parseStatistic = (name: string): number => Number(RegExp(`${name}=(.*)`).exec(stdout)?.[1]);
  const solveTimeMs = 1000 * parseStatistic('solveTime');
  if (solveTimeMs >= TIMEOUT_MS) return TIMEOUT_MS;
  if (parseStatistic('solutions') !== expectedCount)
    throw new Error(`Gecode does not report the expected ${expectedCount} solutions:\n${stdout}`);
  return solveTimeMs;
}

/**
 * Returns Gecode's total ms to find up to two solutions of each puzzle, or `undefined` if it is not
 * installed. Throws if a count differs from `expectedCounts`.
 */
export function measureGecode(
  puzzles: readonly BlockPuzzle[],
  expectedCounts: readonly number[],
): number | undefined {
  return existsSync(GECODE_PATH)
    ? sum(puzzles.map((puzzle, i) => measurePuzzle(puzzle, expectedCounts[i])))
    : undefined;
}
