// Plants one typo in each Keen puzzle, and counts how often the corrections restore the true clue.
import { range } from '#shared/core/lists';
import { pickRandom } from '#shared/core/random';
import { unwrap } from '#shared/core/result';
import { finish } from '#shared/core/task';
import { checkBlocks, solveBlocks } from '#shared/kinds/blocks/check';
import { getApplicableOperators, serializeClue } from '#shared/kinds/blocks/clue';
import { withClue } from '#shared/kinds/blocks/edit';
import { parseKeen } from '#shared/kinds/blocks/keen';
import type { BlockPuzzle, Clue } from '#shared/kinds/blocks/model';
import { random, readCaseText } from './inputs';
import { measureAfterWarmUp, type Benchmark } from './measurement';

const TYPOS_PER_PUZZLE = 5;

type Mistype = (clue: Clue, cellCount: number) => Clue;

interface TypoCase {
  readonly puzzle: BlockPuzzle;
  readonly block: number;
  readonly trueClue: Clue;
}

const replaceDigit: Mistype = (clue) => {
  const digits = Array.from(String(clue.value), Number);
  const index = random(digits.length);
  const digit = (digits[index] + 1 + random(9)) % 10;
  return { ...clue, value: BigInt(digits.with(index, digit).join('')) };
};

const replaceOperator: Mistype = (clue, cellCount) => {
  const operators = getApplicableOperators(cellCount).filter((other) => other !== clue.operator);
  return { ...clue, operator: pickRandom(operators, random) };
};

function plantTypo(puzzle: BlockPuzzle, mistype: Mistype): TypoCase {
  const targets = puzzle.blocks.flatMap(({ cells, clue }, block) =>
    clue && cells.length > 1 ? { block, cellCount: cells.length, trueClue: clue } : [],
  );
  const { block, cellCount, trueClue } = pickRandom(targets, random);
  return { puzzle: withClue(puzzle, block, mistype(trueClue, cellCount)), block, trueClue };
}

/** Returns the index of the true clue among the corrections, or −1 if it is not offered. */
function findRank({ puzzle, block, trueClue }: TypoCase): number {
  const { corrections = [] } = finish(checkBlocks(puzzle));
  return corrections.findIndex(
    (correction) =>
      correction.block === block && serializeClue(correction.clue) === serializeClue(trueClue),
  );
}

export const BLOCK_REPAIR_BENCHMARKS: Benchmark[] = Object.entries({
  number: replaceDigit,
  operator: replaceOperator,
}).map(([name, mistype]) => ({
  title: `Blocks: repair a wrong ${name}`,
  measure() {
    const plantedCases = unwrap(parseKeen(readCaseText('blocks/keen.keen'))).flatMap((puzzle) =>
      range(TYPOS_PER_PUZZLE).map(() => plantTypo(puzzle, mistype)),
    );
    // A typo that leaves a solution gets no corrections.
    const cases = plantedCases.filter(({ puzzle }) => finish(solveBlocks(puzzle)).count === 0);
    const ranks = cases.map(findRank);
    return {
      times: measureAfterWarmUp(cases, 1, findRank),
      notes: {
        planted: plantedCases.length,
        offered: ranks.filter((rank) => rank >= 0).length,
        first: ranks.filter((rank) => rank === 0).length,
      },
    };
  },
}));
