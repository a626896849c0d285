import type { RuleGrade } from '../../../core/explanation';
import { ignoreProgress, mapProgress, type Task } from '../../../core/task';
import { MAX_COUNTED_SOLUTIONS, type MapMetric } from '../map-metrics';
import type { NumbersPuzzle } from '../model';
import type { EffortsBySize } from '../solver/solution-forest';
import { NumbersSolver, type NumbersRating } from '../solver/solver';

export interface TargetMapRequest extends Pick<NumbersPuzzle, 'numbers' | 'rules'> {
  readonly firstTarget: number;
  readonly lastTarget: number;
  readonly metric: MapMetric;
}

/** The metrics computed so far for one reachable target. */
export interface TargetInfo {
  readonly minTileCount: number;
  readonly grade?: RuleGrade;
  readonly effort?: number;
  readonly solutionCount?: number;
}

/** Indexed by offset from `firstTarget`: `null` if unreachable, `undefined` if not yet known. */
export type TargetMap = readonly (TargetInfo | null | undefined)[];

/** @param efforts Those of every solution of `target`, if they are known. */
function* rateTarget(
  solver: NumbersSolver,
  target: bigint,
  efforts: EffortsBySize | undefined,
): Task<NumbersRating | undefined> {
  const inferredRating = efforts && solver.inferRating(efforts);
  return inferredRating ?? (yield* ignoreProgress(solver.ratePuzzle(target))).rating;
}

/** @param efforts Those of every solution of `target`, if they are known. */
function* countTargetSolutions(
  solver: NumbersSolver,
  target: bigint,
  efforts: EffortsBySize | undefined,
): Task<{ solutionCount: number }> {
  if (efforts) return { solutionCount: Math.min(efforts.flat().length, MAX_COUNTED_SOLUTIONS) };
  const { solutions } = yield* ignoreProgress(solver.listSolutions(target, MAX_COUNTED_SOLUTIONS));
  return { solutionCount: solutions.length };
}

/** Finds the reachable targets, then computes `request.metric` for each in turn. */
export function* mapTargets(request: TargetMapRequest): Task<TargetMap, TargetMap> {
  const { firstTarget, lastTarget, metric } = request;
  const solver = new NumbersSolver(request);
  const toTargetInfos = (tileCounts: number[]): (TargetInfo | undefined)[] =>
    tileCounts.map((minTileCount) => (minTileCount > 0 ? { minTileCount } : undefined));
  const minTileCounts = yield* mapProgress(
    solver.findMinTileCounts(firstTarget, lastTarget),
    toTargetInfos,
  );
  const targetInfos = toTargetInfos(minTileCounts).map((targetInfo) => targetInfo ?? null);
  if (metric === 'fewest') return targetInfos;
  yield targetInfos;
  const effortLists = yield* solver.listEffortsByTarget(firstTarget, lastTarget);
  const computeMetric = metric === 'difficulty' ? rateTarget : countTargetSolutions;
  for (const [offset, targetInfo] of targetInfos.entries()) {
    if (!targetInfo) continue;
    const target = BigInt(firstTarget + offset);
    const metrics = yield* computeMetric(solver, target, effortLists?.[offset]);
    targetInfos[offset] = { ...targetInfo, ...metrics };
    yield targetInfos;
  }
  return targetInfos;
}
