// A player's results by rule, from the evidence of their games and drills.
import { groupBy, sum, uniqueBy } from '../core/lists';
import { EVIDENCE_TYPES, type EvidenceCounts } from '../course/evidence';
import { getLessonKey, type Lesson } from '../course/lessons';
import { computeMasteryLevel, groupSamples, type MasteryLevel } from '../course/mastery';
import { DEFINITIONS, KINDS, type Kind } from '../kinds/registry';
import type { AttemptSummary } from './attempt-summary';
import { createRulePredicate, unpackEvidence } from './packed-evidence';

export interface RuleResult extends Lesson {
  readonly counts: EvidenceCounts;
  readonly totalCount: number;
  readonly level: MasteryLevel;
}

/** By `getLessonKey`, simplest rule first. A rule with no evidence is absent. */
export type RuleResults = ReadonlyMap<string, RuleResult>;

const listRules = (kind: Kind): Lesson[] =>
  DEFINITIONS[kind].teachableRules.map(({ id }) => ({ kind, rule: id }));

/**
 * Computes the results of the `summaries` that satisfy `isIncluded`. Only a first game of a puzzle is
 * evidence, which is determined before filtering.
 *
 * @param summaries One player's, sorted by start time.
 */
export function computeRuleResults(
  summaries: readonly AttemptSummary[],
  isIncluded: (summary: AttemptSummary) => boolean = () => true,
): RuleResults {
  const playedSummaries = summaries.filter(({ isDrillsOnly }) => !isDrillsOnly);
  const games = uniqueBy(playedSummaries, ({ puzzle }) => puzzle)
    .filter(isIncluded)
    .map(({ kind, puzzle, start, ms, evidence }) => ({
      kind,
      puzzleKey: puzzle,
      lastPlayed: start + ms,
      evidence: unpackEvidence(evidence),
    }));
  const outcomes = summaries.filter(isIncluded).flatMap(({ drillOutcomes }) => drillOutcomes ?? []);
  const samplesByKey = groupSamples({ games, outcomes });

  const results = new Map<string, RuleResult>();
  for (const lesson of KINDS.flatMap(listRules)) {
    const samples = samplesByKey.get(getLessonKey(lesson));
    if (!samples) continue;
    const totals = EVIDENCE_TYPES.map((type) => sum(samples.map(({ counts }) => counts[type])));
    const [unaided, hinted, mistaken, guessed] = totals;
    results.set(getLessonKey(lesson), {
      ...lesson,
      counts: { unaided, hinted, mistaken, guessed },
      totalCount: sum(totals),
      level: computeMasteryLevel(samples),
    });
  }
  return results;
}

/** Returns the rules that have evidence in `summaries`, simplest first, for each kind in them. */
export function listUsedRules(summaries: readonly AttemptSummary[]): Map<Kind, Lesson[]> {
  const summariesByKind = groupBy(summaries, ({ kind }) => kind);
  const usedRules = new Map<Kind, Lesson[]>();
  for (const kind of KINDS) {
    const group = summariesByKind.get(kind);
    if (!group) continue;
    const distinctEvidence = [...new Set(group.map(({ evidence }) => evidence))];
    const drilledRules = new Set(
      group
        .flatMap(({ drillOutcomes }) => drillOutcomes ?? [])
        .flatMap(({ rule, result }) => (result === 'solved' ? [] : rule)),
    );
    const isUsed = ({ rule }: Lesson): boolean =>
      drilledRules.has(rule) || distinctEvidence.some(createRulePredicate(rule));
    usedRules.set(kind, listRules(kind).filter(isUsed));
  }
  return usedRules;
}

/** How many rules a follow-up set practises at most. */
const MAX_FOLLOW_UP_RULES = 2;

/** Laplace smoothing keeps one error from outranking a long record of errors. */
const estimateSuccessRate = ({ counts, totalCount }: RuleResult): number =>
  (counts.unaided + 1) / (totalCount + 2);

/**
 * Returns the unmastered rules with the lowest success rate. Without any, returns the rule after the
 * hardest one of the kind with the most evidence. Returns none only if `results` is empty.
 */
export function selectFollowUpRules(results: RuleResults): Lesson[] {
  const allResults = [...results.values()];
  // A guessed entry is credited to splitting into cases, which is no reason to practise that.
  const unmastered = allResults.filter(
    (result) => result.level !== 'mastered' && !isSearchRule(result),
  );
  const missed = unmastered.filter(({ counts, totalCount }) => counts.unaided < totalCount);
  const weakest = (missed.length > 0 ? missed : unmastered)
    .toSorted((a, b) => estimateSuccessRate(a) - estimateSuccessRate(b))
    .slice(0, MAX_FOLLOW_UP_RULES);
  if (weakest.length > 0 || allResults.length === 0)
    return weakest.map(({ kind, rule }) => ({ kind, rule }));

  const [{ kind }] = allResults.toSorted((a, b) => b.totalCount - a.totalCount);
  const rules = listRules(kind).filter((lesson) => !isSearchRule(lesson));
  const hardestIndex = rules.findLastIndex((lesson) => results.has(getLessonKey(lesson)));
  return [rules[Math.min(hardestIndex + 1, rules.length - 1)]];
}

const isSearchRule = ({ kind, rule }: Lesson): boolean =>
  DEFINITIONS[kind].teachableRules.some(({ id, grade }) => id === rule && grade === 'search');
