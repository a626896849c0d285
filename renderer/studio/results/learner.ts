import type { AttemptSummary } from '#shared/results/attempt-summary';
import type { PlayerIdentity } from '#shared/results/identity';
import { computeFilteredProgress, type PlayerProgress } from '#shared/results/learning';
import { computeRuleResults, type RuleResults } from '#shared/results/rule-results';

/** A player, with the records that pass the current filter and the progress computed from them. */
export interface Learner extends PlayerProgress, PlayerIdentity {
  /** Computed on first use, as a table shows only the first page of a large class. */
  getRuleResults(): RuleResults;
}

export function createLearner(
  player: PlayerIdentity,
  isIncluded: (summary: AttemptSummary) => boolean,
): Learner {
  let ruleResults: RuleResults | undefined;
  return {
    ...player,
    ...computeFilteredProgress(player.summaries, isIncluded),
    summaries: player.summaries.filter(isIncluded),
    getRuleResults() {
      ruleResults ??= computeRuleResults(player.summaries, isIncluded);
      return ruleResults;
    },
  };
}
