// Decides from a player's attempts whether they have acquired a pattern.
import { median, sum } from '../core/lists';
import { ENTRY_CLASSES, type Pattern } from '../core/patterns';
import type { AttemptSummary } from './attempt-summary';

/** The highest median time of a fluent attempt. */
export const MAX_FLUENT_SECONDS: Readonly<Record<Pattern, number>> = {
  P1: 5,
  P2: 5,
  P3: 5,
  P4: 10,
  P5: 10,
};

/** How many consecutive fluent attempts acquire a pattern. */
export const FLUENT_STREAK_LENGTH = 3;

/**
 * Some patterns give one entry a puzzle, so a guesser has three fluent attempts by chance. Accuracy
 * over this many entries exposes that.
 */
const ACCURACY_WINDOW = 20;

/** The gap between the thresholds keeps an occasional slip from withdrawing a pattern. */
export const MIN_ACCURACY = { toAcquire: 0.85, toRetain: 0.75 } as const;

/** Below this accuracy over the whole board, an attempt is guesswork and is fluent in no pattern. */
const MIN_BOARD_ACCURACY = 0.75;

export interface PatternMastery {
  /** How many puzzles had been solved when it was acquired, if it is acquired now. */
  readonly acquiredAt?: number;
  /** The median seconds over the last `FLUENT_STREAK_LENGTH` solved puzzles that timed it. */
  readonly recentSeconds?: number;
  /** The accuracy of the latest attempts that together reach `ACCURACY_WINDOW` entries. */
  readonly recentAccuracy?: number;
}

/** An attempt at a block puzzle that the player had not seen before. */
export interface FirstAttempt {
  readonly summary: AttemptSummary;
  /** How many block puzzles the player had solved by its end. */
  readonly solvedCount: number;
  readonly isGuesswork: boolean;
}

/** Returns the fraction of cells whose first value was correct. Hinted correct values are left out. */
export function computeAccuracy(summaries: readonly AttemptSummary[]): number | undefined {
  const correctCount = sum(summaries.map((summary) => sum(summary.firstTimeCorrect)));
  const errorCount = sum(summaries.map((summary) => sum(summary.firstTimeErrors)));
  return correctCount + errorCount === 0 ? undefined : correctCount / (correctCount + errorCount);
}

export const isGuesswork = (summary: AttemptSummary): boolean =>
  (computeAccuracy([summary]) ?? 1) < MIN_BOARD_ACCURACY;

/** Whether `attempt` is not guesswork, and has no first-time error under `ENTRY_CLASSES[classIndex]`. */
export const isAccurate = (attempt: FirstAttempt, classIndex: number): boolean =>
  !attempt.isGuesswork && attempt.summary.firstTimeErrors[classIndex] === 0;

/** Returns `undefined` if `attempt` is no evidence for or against `pattern`. */
function isFluent(attempt: FirstAttempt, pattern: Pattern): boolean | undefined {
  const { summary } = attempt;
  const classIndex = ENTRY_CLASSES.indexOf(pattern);
  if (summary.hinted[classIndex] > 0 || !isAccurate(attempt, classIndex)) return false;
  const medianMs = summary.paces[classIndex];
  return summary.solved && medianMs !== null
    ? medianMs <= 1000 * MAX_FLUENT_SECONDS[pattern]
    : undefined;
}

/** The first-time counts of one pattern in the latest attempts. */
class AccuracyWindow {
  private readonly samples: { correctCount: number; totalCount: number }[] = [];
  private correctCount = 0;
  private totalCount = 0;

  get accuracy(): number | undefined {
    return this.totalCount === 0 ? undefined : this.correctCount / this.totalCount;
  }

  addSample(correctCount: number, errorCount: number): void {
    const totalCount = correctCount + errorCount;
    this.samples.push({ correctCount, totalCount });
    this.correctCount += correctCount;
    this.totalCount += totalCount;
    while (this.totalCount - this.samples[0].totalCount >= ACCURACY_WINDOW) {
      const [oldestSample] = this.samples.splice(0, 1);
      this.correctCount -= oldestSample.correctCount;
      this.totalCount -= oldestSample.totalCount;
    }
  }
}

/** @param attempts One player's first attempts, sorted by start time. */
export function computeMastery(
  attempts: readonly FirstAttempt[],
  pattern: Pattern,
): PatternMastery {
  const classIndex = ENTRY_CLASSES.indexOf(pattern);
  const accuracyWindow = new AccuracyWindow();
  const medianSeconds: number[] = [];
  let acquiredAt: number | undefined;
  let streakLength = 0;
  for (const attempt of attempts) {
    const { summary, solvedCount } = attempt;
    const medianMs = summary.paces[classIndex];
    if (summary.solved && medianMs !== null) medianSeconds.push(medianMs / 1000);
    accuracyWindow.addSample(
      summary.firstTimeCorrect[classIndex],
      summary.firstTimeErrors[classIndex],
    );
    const isFluentAttempt = isFluent(attempt, pattern);
    if (isFluentAttempt !== undefined) streakLength = isFluentAttempt ? streakLength + 1 : 0;

    const accuracy = accuracyWindow.accuracy ?? 0;
    if (accuracy < MIN_ACCURACY.toRetain) acquiredAt = undefined;
    if (streakLength >= FLUENT_STREAK_LENGTH && accuracy >= MIN_ACCURACY.toAcquire)
      acquiredAt ??= solvedCount;
  }
  return {
    acquiredAt,
    recentSeconds: median(medianSeconds.slice(-FLUENT_STREAK_LENGTH)),
    recentAccuracy: accuracyWindow.accuracy,
  };
}
