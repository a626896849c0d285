// Mastery of a rule, as a sequential likelihood-ratio test of "knows the rule" against "guesses".
import { clamp } from '../core/clamp';
import { groupBy } from '../core/lists';
import { NO_EVIDENCE, observeDrills, type EvidenceCounts } from './evidence';
import { selectFirstGames, type GameSummary } from './game-summary';
import { getDrillGuessChance, getEntryGuessChance } from './guess-chance';
import { getLessonKey, type Lesson } from './lessons';
import type { Activity } from './profile';

export const MASTERY_LEVELS = ['new', 'learning', 'improving', 'mastered'] as const;
export type MasteryLevel = (typeof MASTERY_LEVELS)[number];

/** The evidence of one drill or one game for one rule. */
export interface EvidenceSample extends Lesson {
  /** In ms since 1970. */
  readonly time: number;
  readonly counts: EvidenceCounts;
  /** The probability that one answer is correct by chance. */
  readonly guessChance: number;
}

/** The probability that a player who knows a rule errs. */
const SLIP_CHANCE = 0.1;

/** Scores are natural logarithms of the likelihood ratio. A hint halves the ratio. */
const HINT_SCORE = Math.log(0.5);

/** The entries of one game are not independent: one lucky guess can give several correct marks. */
const MIN_SAMPLE_SCORE = -3;
const MAX_SAMPLE_SCORE = 2;

/** The bounds limit how long old evidence outweighs new. */
const MIN_SCORE = -6;
const MAX_SCORE = 14;

/** The gap between the last two keeps an occasional slip from withdrawing mastery. */
const THRESHOLDS = { toImprove: 3.2, toMaster: 11, toRetain: 7 } as const;

/** A guessed entry is evidence for neither hypothesis. */
function scoreSample({ counts, guessChance }: EvidenceSample): number {
  const score =
    counts.unaided * Math.log((1 - SLIP_CHANCE) / guessChance) +
    counts.mistaken * Math.log(SLIP_CHANCE / (1 - guessChance)) +
    counts.hinted * HINT_SCORE;
  return clamp(score, MIN_SAMPLE_SCORE, MAX_SAMPLE_SCORE);
}

/** @param samples Those of one rule, oldest first. */
export function computeMasteryLevel(samples: readonly EvidenceSample[]): MasteryLevel {
  let score = 0;
  let isMastered = false;
  for (const sample of samples) {
    score = clamp(score + scoreSample(sample), MIN_SCORE, MAX_SCORE);
    const threshold: number = isMastered ? THRESHOLDS.toRetain : THRESHOLDS.toMaster;
    isMastered = score >= threshold;
  }
  if (isMastered) return 'mastered';
  if (score >= THRESHOLDS.toImprove) return 'improving';
  return samples.length > 0 ? 'learning' : 'new';
}

interface SampledActivity extends Pick<Activity, 'outcomes'> {
  readonly games: readonly Pick<GameSummary, 'kind' | 'puzzleKey' | 'lastPlayed' | 'evidence'>[];
}

/** Returns the samples of each rule, oldest first, by `getLessonKey`. */
export function groupSamples({ outcomes, games }: SampledActivity): Map<string, EvidenceSample[]> {
  const drillSamples = observeDrills(outcomes).map(({ kind, rule, time, type }) => ({
    kind,
    rule,
    time,
    counts: { ...NO_EVIDENCE, [type]: 1 },
    guessChance: getDrillGuessChance({ kind, rule }),
  }));
  const gameSamples = selectFirstGames(games).flatMap(({ kind, lastPlayed, evidence }) =>
    Object.entries(evidence).map(([rule, counts = NO_EVIDENCE]) => ({
      kind,
      rule,
      time: lastPlayed,
      counts,
      guessChance: getEntryGuessChance(kind),
    })),
  );
  return groupBy(
    [...drillSamples, ...gameSamples].sort((a, b) => a.time - b.time),
    getLessonKey,
  );
}
