import { groupBy, findMinBy, median, sum } from '../core/lists';
import { ENTRY_CLASSES, PATTERNS, type EntryClass, type Pattern } from '../core/patterns';
import { hasPatternCounts, type AttemptSummary } from './attempt-summary';
import {
  computeAccuracy,
  computeMastery,
  MAX_FLUENT_SECONDS,
  isAccurate,
  isGuesswork,
  MIN_ACCURACY,
  type FirstAttempt,
  type PatternMastery,
} from './mastery';

/** A player's median time for a pattern in the nth block puzzle that they solved. */
export interface LearningPoint {
  readonly entryClass: EntryClass;
  readonly solvedCount: number;
  readonly seconds: number;
  /** See {@link isAccurate}. A short time with errors is no sign of learning. */
  readonly isAccurate: boolean;
}

export interface PlayerProgress {
  readonly points: readonly LearningPoint[];
  readonly mastery: Readonly<Record<Pattern, PatternMastery>>;
  /** The attempts other than replays and those with only drills, sorted by start time. */
  readonly counted: readonly AttemptSummary[];
  /** The attempts that were begun after their puzzle had been solved in the same handout. */
  readonly replays: readonly AttemptSummary[];
  /** How many different puzzles with pattern counts were solved. */
  readonly solvedCount: number;
  /** Over the first attempts at block puzzles. See {@link computeAccuracy}. */
  readonly accuracy?: number;
}

function partitionReplays(
  summaries: readonly AttemptSummary[],
): Pick<PlayerProgress, 'counted' | 'replays'> {
  const solvedKeys = new Set<string>();
  const counted: AttemptSummary[] = [];
  const replays: AttemptSummary[] = [];
  for (const summary of summaries.toSorted((a, b) => a.start - b.start)) {
    if (summary.isDrillsOnly) continue;
    const key = `${summary.handout?.id} ${summary.puzzle}`;
    (solvedKeys.has(key) ? replays : counted).push(summary);
    if (summary.solved) solvedKeys.add(key);
  }
  return { counted, replays };
}

/** A later attempt, in any handout, is left out: its values may be remembered from earlier entries, errors or hints. */
function findFirstAttempts(countedSummaries: readonly AttemptSummary[]): FirstAttempt[] {
  const seenPuzzles = new Set<string>();
  const attempts: FirstAttempt[] = [];
  const solvedPuzzles = new Set<string>();
  for (const summary of countedSummaries.filter(hasPatternCounts)) {
    if (summary.solved) solvedPuzzles.add(summary.puzzle);
    if (!seenPuzzles.has(summary.puzzle))
      attempts.push({
        summary,
        solvedCount: solvedPuzzles.size,
        isGuesswork: isGuesswork(summary),
      });
    if (sum(summary.entries) + sum(summary.firstTimeErrors) + summary.hints > 0)
      seenPuzzles.add(summary.puzzle);
  }
  return attempts;
}

function computeLearningPoints(attempts: readonly FirstAttempt[]): LearningPoint[] {
  const points: LearningPoint[] = [];
  for (const attempt of attempts) {
    const { summary, solvedCount } = attempt;
    if (!summary.solved) continue;
    summary.paces.forEach((medianMs, index) => {
      const entryClass = ENTRY_CLASSES[index];
      if (medianMs !== null)
        points.push({
          entryClass,
          solvedCount,
          seconds: medianMs / 1000,
          isAccurate: isAccurate(attempt, index),
        });
    });
  }
  return points;
}

/** Computes one player's progress from `summaries`, which may be in any order. */
export const computeProgress = (summaries: readonly AttemptSummary[]): PlayerProgress =>
  computeFilteredProgress(summaries, () => true);

/**
 * Computes the progress over the `summaries` that satisfy `isIncluded`. First attempts and replays
 * are determined before filtering.
 */
export function computeFilteredProgress(
  summaries: readonly AttemptSummary[],
  isIncluded: (summary: AttemptSummary) => boolean,
): PlayerProgress {
  const partition = partitionReplays(summaries);
  const counted = partition.counted.filter(isIncluded);
  const replays = partition.replays.filter(isIncluded);
  const attempts = findFirstAttempts(partition.counted).filter(({ summary }) =>
    isIncluded(summary),
  );
  const mastery = PATTERNS.map((pattern) => [pattern, computeMastery(attempts, pattern)]);
  return {
    points: computeLearningPoints(attempts),
    mastery: Object.fromEntries(mastery) as PlayerProgress['mastery'],
    counted,
    replays,
    solvedCount: new Set(
      counted.filter(hasPatternCounts).flatMap(({ solved, puzzle }) => (solved ? puzzle : [])),
    ).size,
    accuracy: computeAccuracy(attempts.map(({ summary }) => summary)),
  };
}

/** Returns the median time of `players` for each solved count, entry class and accuracy. */
export function computeClassPoints(players: readonly PlayerProgress[]): LearningPoint[] {
  const groups = groupBy(
    // `flatMap` is several times slower for the points of a large class.
    ([] as LearningPoint[]).concat(...players.map(({ points }) => points)),
    (point) =>
      2 * (point.solvedCount * ENTRY_CLASSES.length + ENTRY_CLASSES.indexOf(point.entryClass)) +
      Number(point.isAccurate),
  );
  return [...groups.values()]
    .map((group) => ({ ...group[0], seconds: median(group.map(({ seconds }) => seconds)) ?? 0 }))
    .sort((a, b) => a.solvedCount - b.solvedCount);
}

/**
 * Returns how far the median player is from acquiring `pattern`: their time as a multiple of its
 * limit, divided by their accuracy. An inaccurate player counts as no faster than the limit.
 */
function computeDeficit(players: readonly PlayerProgress[], pattern: Pattern): number {
  const deficits = players.flatMap(({ mastery }) => {
    const { recentSeconds, recentAccuracy = 1 } = mastery[pattern];
    if (recentSeconds === undefined) return [];
    const timeRatio = recentSeconds / MAX_FLUENT_SECONDS[pattern];
    return recentAccuracy < MIN_ACCURACY.toAcquire
      ? Math.max(timeRatio, 1) / recentAccuracy
      : timeRatio;
  });
  return median(deficits) ?? 1;
}

/**
 * Returns the used pattern that the fewest `players` have acquired. The largest deficit breaks
 * ties.
 */
export function findWeakestPattern(players: readonly PlayerProgress[]): Pattern | undefined {
  if (players.every(({ points }) => points.length === 0)) return undefined;
  const countAcquirers = (pattern: Pattern): number =>
    players.filter(({ mastery }) => mastery[pattern].acquiredAt !== undefined).length;
  const usedPatterns = PATTERNS.filter((pattern) =>
    players.some(({ mastery }) => mastery[pattern].recentAccuracy !== undefined),
  );
  const minCount = Math.min(...usedPatterns.map(countAcquirers));
  return findMinBy(
    usedPatterns.filter((pattern) => countAcquirers(pattern) === minCount),
    (pattern) => -computeDeficit(players, pattern),
  );
}

/** The statistics of one puzzle over a class. */
export interface PuzzleStatistics extends Pick<
  AttemptSummary,
  'puzzle' | 'kind' | 'title' | 'grade' | 'effort'
> {
  readonly attempts: number;
  readonly solved: number;
  /** The median time of the solved attempts. */
  readonly ms?: number;
  /** Means over all attempts. */
  readonly mistakes: number;
  readonly hints: number;
}

export function computePuzzleStatistics(players: readonly PlayerProgress[]): PuzzleStatistics[] {
  const summaries = players.flatMap(({ counted }) => counted);
  return [...groupBy(summaries, ({ puzzle }) => puzzle).values()].map((group) => {
    const [{ puzzle, kind, title, grade, effort }] = group;
    const solveTimesMs = group.flatMap(({ solved, ms }) => (solved ? ms : []));
    const computeMean = (field: 'mistakes' | 'hints'): number =>
      sum(group.map((summary) => summary[field])) / group.length;
    const counts = {
      attempts: group.length,
      solved: solveTimesMs.length,
      ms: median(solveTimesMs),
    };
    return {
      puzzle,
      kind,
      title,
      grade,
      effort,
      ...counts,
      mistakes: computeMean('mistakes'),
      hints: computeMean('hints'),
    };
  });
}
