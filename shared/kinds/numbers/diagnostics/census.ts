import { ignoreProgress, type Task } from '../../../core/task';
import { serializeExpression } from '../expression';
import { enumerateDraws, PRESETS, type Preset, type PresetName } from '../presets';
import { DEFAULT_RULES } from '../rules';
import { NumbersSolver, type NumbersRating } from '../solver/solver';
import { TableTrie } from '../solver/table-trie';
import { BitsetSolver, canUseBitsetSolver } from '../solver/bitset-solver';

/** Returns a factory of solvers that use the rules of `base` and share their value tables. */
function createSolverFactory({ base }: Preset): (numbers: readonly number[]) => NumbersSolver {
  const tableTrie = new TableTrie();
  return (numbers) =>
    new NumbersSolver({ numbers: numbers.map(BigInt), rules: DEFAULT_RULES[base] }, tableTrie);
}

export interface Census {
  readonly selections: number;
  /** The number of (selection, target) pairs. `solvable` counts those with a solution. */
  readonly games: number;
  readonly solvable: number;
  /** The number of selections that reach every target. */
  readonly perfect: number;
}

export function* computeCensus(presetName: PresetName): Task<Census, Census> {
  const { base, tiles, drawn, targets } = PRESETS[presetName];
  const targetCount = targets[1] - targets[0] + 1;
  const createSolver = createSolverFactory(PRESETS[presetName]);
  const bitsetSolver = canUseBitsetSolver(tiles.slice(-drawn), DEFAULT_RULES[base], ...targets)
    ? new BitsetSolver(tiles, ...targets)
    : undefined;
  let selections = 0;
  let games = 0;
  let solvable = 0;
  let perfect = 0;
  for (const numbers of enumerateDraws(tiles, drawn)) {
    const solvableCount =
      bitsetSolver?.countReachable(numbers) ??
      (yield* ignoreProgress(createSolver(numbers).findMinTileCounts(...targets))).filter(Boolean)
        .length;
    selections++;
    games += targetCount;
    solvable += solvableCount;
    if (solvableCount === targetCount) perfect++;
    yield { selections, games, solvable, perfect };
  }
  return { selections, games, solvable, perfect };
}

export interface RankedHand {
  readonly numbers: readonly number[];
  readonly solutionCount: number;
  /** `rating` and `easiestSolution` are absent if the hand has no solution. */
  readonly rating?: NumbersRating;
  readonly easiestSolution?: string;
}

/** Rates every draw of a single-target preset. Sorts by effort, with unsolvable hands last. */
export function* rankHands(presetName: PresetName): Task<RankedHand[]> {
  const hands: RankedHand[] = [];
  const { tiles, drawn, targets } = PRESETS[presetName];
  const createSolver = createSolverFactory(PRESETS[presetName]);
  for (const numbers of enumerateDraws(tiles, drawn)) {
    const { solutions, rating } = yield* ignoreProgress(
      createSolver(numbers).ratePuzzle(BigInt(targets[0])),
    );
    const easiestSolution = rating && serializeExpression(solutions[0].expression);
    hands.push({ numbers, solutionCount: solutions.length, rating, easiestSolution });
  }
  const getEffort = ({ rating }: RankedHand): number => rating?.effort ?? Number.MAX_SAFE_INTEGER;
  return hands.sort((a, b) => getEffort(a) - getEffort(b));
}
