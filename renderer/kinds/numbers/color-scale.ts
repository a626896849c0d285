import { clamp } from '#shared/core/clamp';
import { GRADES } from '#shared/core/explanation';
import { range } from '#shared/core/lists';
import type { TargetInfo } from '#shared/kinds/numbers/diagnostics/target-map';
import { MAX_MAGNITUDE } from '#shared/kinds/numbers/generator/options';
import { MAX_COUNTED_SOLUTIONS, type MapMetric } from '#shared/kinds/numbers/map-metrics';
import { t } from '../../ui/i18n';

/** The minimum solution count of each level, from lightest to darkest. */
const COUNT_THRESHOLDS = [100, 20, 5, 2, 1];

/** Maps a metric to color levels. A harder target is always darker. */
export interface ColorScale {
  readonly legend: readonly string[];
  /** Returns an index in `legend`, or −1 if the metric has not been computed yet. */
  getLevel(targetInfo: TargetInfo): number;
}

export function createColorScale(metric: MapMetric, numberCount: number): ColorScale {
  if (metric === 'difficulty')
    return {
      legend: GRADES.map((grade) => t().reasoning.grades[grade]),
      getLevel: ({ grade }) => (grade ? GRADES.indexOf(grade) : -1),
    };
  if (metric === 'fewest')
    return {
      legend: range(numberCount).map((i) => String(i + 1)),
      getLevel: ({ minTileCount }) => minTileCount - 1,
    };
  return {
    legend: COUNT_THRESHOLDS.map((threshold, i) => {
      if (i === 0) return `${threshold}+`;
      return threshold === 1 ? '1' : `${threshold}–${COUNT_THRESHOLDS[i - 1] - 1}`;
    }),
    getLevel: ({ solutionCount = 0 }) =>
      COUNT_THRESHOLDS.findIndex((threshold) => solutionCount >= threshold),
  };
}

/**
 * Returns 0 to 1, skipping the mid-tones, where neither dark nor light text has enough contrast.
 */
export function getIntensity(level: number, levelCount: number): number {
  const fraction = level / Math.max(levelCount - 1, 1);
  return fraction <= 0.5 ? fraction * 0.8 : 1 - (1 - fraction) * 0.6;
}

export function describeTarget(targetInfo: TargetInfo | null | undefined): string {
  const { numbers, reasoning } = t();
  if (!targetInfo) return targetInfo === null ? numbers.map.unreachable : t().studio.checking;
  const { grade, solutionCount, minTileCount } = targetInfo;
  const countText =
    solutionCount &&
    (solutionCount < MAX_COUNTED_SOLUTIONS ? numbers.solutions : numbers.atLeast)(solutionCount);
  return [grade && reasoning.grades[grade], countText, numbers.fewest(minTileCount)]
    .filter(Boolean)
    .join(' · ');
}

/** Returns a range that contains `target` and is the same for every target in it. */
export function getDefaultRange(target: bigint): [first: number, last: number] {
  const clampedTarget = clamp(Number(target), 1 - MAX_MAGNITUDE, MAX_MAGNITUDE);
  if (clampedTarget >= 0 && clampedTarget < 1000) return clampedTarget < 100 ? [0, 99] : [100, 999];
  const firstTarget = Math.floor(clampedTarget / 1000) * 1000;
  return [Math.max(firstTarget, -MAX_MAGNITUDE), firstTarget + 999];
}
