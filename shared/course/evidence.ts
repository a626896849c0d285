// Evidence of how well a player knows each rule. It needs no solver.
import { getLessonKey } from './lessons';
import type { Outcome } from './outcomes';

/**
 * - `unaided`: correct at the first try, with no hint.
 * - `hinted`: correct after a hint, or a drill whose answer was shown.
 * - `mistaken`: incorrect at the first try.
 * - `guessed`: correct or tentative, but not shown to follow from the board. See `creditGame`.
 */
export const EVIDENCE_TYPES = ['unaided', 'hinted', 'mistaken', 'guessed'] as const;
export type EvidenceType = (typeof EVIDENCE_TYPES)[number];

export type EvidenceCounts = Readonly<Record<EvidenceType, number>>;

/** Counts by the id of a teachable rule of one kind. A rule with no evidence is absent. */
export type RuleEvidence = Readonly<Partial<Record<string, EvidenceCounts>>>;

/** One entry of a game, or one drill. */
export interface Observation {
  readonly rule: string;
  readonly type: EvidenceType;
}

export const NO_EVIDENCE: EvidenceCounts = { unaided: 0, hinted: 0, mistaken: 0, guessed: 0 };

export function countEvidence(observations: readonly Observation[]): RuleEvidence {
  const countsByRule = new Map<string, EvidenceCounts>();
  for (const { rule, type } of observations) {
    const counts = countsByRule.get(rule) ?? NO_EVIDENCE;
    countsByRule.set(rule, { ...counts, [type]: counts[type] + 1 });
  }
  return Object.fromEntries(countsByRule);
}

const EVIDENCE_BY_RESULT = {
  right: 'unaided',
  wrong: 'mistaken',
  unproven: 'guessed',
  shown: 'hinted',
} as const;

/** Returns an observation for each drill in `outcomes`, from its first answer. Retries do not count. */
export function observeDrills(outcomes: readonly Outcome[]): (Outcome & Observation)[] {
  const retriedLessons = new Set<string>();
  return outcomes.flatMap((outcome) => {
    const { result } = outcome;
    if (result === 'solved') return [];
    const lessonKey = getLessonKey(outcome);
    const isRetry = retriedLessons.delete(lessonKey);
    if (result === 'wrong' || result === 'unproven') retriedLessons.add(lessonKey);
    return isRetry ? [] : { ...outcome, type: EVIDENCE_BY_RESULT[result] };
  });
}
