import { formatRanges } from '#shared/core/lists';
import { err, ok } from '#shared/core/result';
import {
  formatEquation,
  getLeafValues,
  serializeExpression,
} from '#shared/kinds/numbers/expression';
import { MAX_STRATEGY_NUMBERS, canRunStrategies } from '#shared/kinds/numbers/strategy-lesson';
import { MAX_LISTED_SOLUTIONS } from '#shared/kinds/numbers/solution-rows';
import type { NumbersPuzzle } from '#shared/kinds/numbers/model';
import { PRESETS } from '#shared/kinds/numbers/presets';
import {
  NumbersSolver,
  type DistinctSolutions,
  type NearestResult as Nearest,
} from '#shared/kinds/numbers/solver/solver';
import { runStrategy } from '#shared/kinds/numbers/solver/strategies';
import { getValueKey, serializeValue } from '#shared/kinds/numbers/value';
import { runWithProgress } from '../terminal/progress';
import type { CommandResult } from '../puzzles';
import { runTimed, type SolveOptions } from './solution-count';
import {
  formatSolutionList,
  listSolutionsWithinLimits,
  streamSolutionLines,
} from './solution-listing';

const [MIN_MAP_TARGET, MAX_MAP_TARGET] = PRESETS.countdown.targets;

export function describeNearest(nearest: Nearest | null): string[] {
  if (!nearest) return ['No solution. These rules allow no expression on these numbers.'];
  const { best, distance } = nearest;
  return [
    distance === 0
      ? `Solvable with ${getLeafValues(best).length} of the numbers:`
      : `No solution. The nearest value is ${serializeValue(distance)} away:`,
    `  ${formatEquation(best)}`,
  ];
}

export function solveNumbersPuzzle(
  puzzle: NumbersPuzzle,
  { all, map, strategy, json }: SolveOptions,
): CommandResult {
  if (strategy && !canRunStrategies(puzzle)) {
    return err(`--strategy takes a plain Countdown game of up to ${MAX_STRATEGY_NUMBERS} numbers.`);
  }
  const solver = new NumbersSolver(puzzle);
  /** Returns `undefined` if the solutions are to be streamed. */
  function listSolutions(nearestResult: Nearest | null): DistinctSolutions | undefined {
    if (nearestResult?.distance !== 0) return { solutions: [], complete: true };
    if (!json) return listSolutionsWithinLimits(solver, puzzle);
    return runWithProgress(
      solver.listSolutions(puzzle.target, MAX_LISTED_SOLUTIONS),
      ({ count }) => `${count} found…`,
    );
  }
  const [{ nearest, listing, minTileCounts, counts }, elapsedMs] = runTimed(() => {
    const nearestResult = runWithProgress(solver.solve(puzzle.target));
    return {
      nearest: nearestResult,
      listing: all && listSolutions(nearestResult),
      minTileCounts:
        map && runWithProgress(solver.findMinTileCounts(MIN_MAP_TARGET, MAX_MAP_TARGET)),
      counts: strategy && runWithProgress(runStrategy({ puzzle, strategy })),
    };
  });

  const lines = describeNearest(nearest).concat(
    listing && !json ? formatSolutionList(listing) : [],
  );
  const reachableTargets = minTileCounts?.flatMap((tileCount, i) =>
    tileCount ? MIN_MAP_TARGET + i : [],
  );
  if (reachableTargets) {
    lines.push(
      `Targets made from ${MIN_MAP_TARGET} to ${MAX_MAP_TARGET}: ${reachableTargets.length}`,
    );
    if (reachableTargets.length > 0) lines.push(`  ${formatRanges(reachableTargets)}`);
  }
  if (counts) lines.push(`Solutions: ${counts.solutions}, among ${counts.expressions} expressions`);

  const isSolvable = nearest?.distance === 0;
  const fields = {
    solvable: isSolvable,
    best: nearest && serializeExpression(nearest.best),
    nearest: nearest && getValueKey(nearest.distance),
    fewest: isSolvable ? getLeafValues(nearest.best).length : null,
    distinct: listing?.solutions.map(({ expression }) => serializeExpression(expression)),
    complete: listing?.complete,
    reachable: reachableTargets,
    solutions: counts?.solutions,
    expressions: counts?.expressions,
    ms: elapsedMs,
  };
  const streamedLines = all && !listing ? streamSolutionLines(solver, puzzle.target) : undefined;
  return ok({ fields, lines, streamedLines });
}
