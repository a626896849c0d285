// Words in English the inferences from one premise that is shortened or omitted.
import { listResults, type Inference } from '../../explanation/argument';
import type { Context } from '../../explanation/argument-writer';
import { isMatchClause, nameClue } from './clause';
import type { ClauseJoiner } from './clause-joiner';

/** The number of sentences after a supposed ○ in which it is not restated as a premise. */
const RECENT_SENTENCE_COUNT = 2;

/**
 * Words a premise on a name that is the hypothesis, or has just been drawn from it, as a role:
 * “As the cat owner, Ana would…”.
 */
export function writeWithHypothesis(
  { reasons, results, by }: Inference,
  joiner: ClauseJoiner,
): string | undefined {
  const { lexicon } = joiner;
  const { row, subject } = joiner.toClause(reasons[0]);
  const isRole =
    !by &&
    reasons.length === 1 &&
    (reasons[0].marks.some(({ isHypothesis }) => isHypothesis) ||
      (reasons[0].isSupposed && joiner.isRecentlyStated(reasons[0], RECENT_SENTENCE_COUNT))) &&
    row?.negated === false &&
    lexicon.isName(row.item) &&
    !lexicon.isShared(row.options[0]) &&
    results.every((fact) => joiner.toClause(fact).subject === subject);
  if (!isRole) return undefined;
  joiner.setContext();
  return joiner.finish(`as ${lexicon.describeIndividual(row.options[0])}, ${joiner.join(results)}`);
}

/** Omits the premise if it is a supposed ○ that one of the last sentences has stated. */
export function writeWithoutPremise(
  { reasons, results, by, isContinued }: Inference,
  joiner: ClauseJoiner,
  { previous }: Context,
): string | undefined {
  const [reason] = reasons;
  const isRepeat =
    reasons.length === 1 &&
    reason.isSupposed &&
    isMatchClause(joiner.toClause(reason)) &&
    joiner.isRecentlyStated(reason, RECENT_SENTENCE_COUNT);
  const lastResult = listResults(previous).at(-1);
  const isLastResult = JSON.stringify(lastResult?.statement) === JSON.stringify(reason.statement);
  if (!isRepeat || (by ? by.isAssumed || isContinued : !isLastResult)) return undefined;
  joiner.setContext();
  const opening = by ? `meanwhile, by ${nameClue(by)},` : 'in that case,';
  return joiner.finish(`${opening} ${joiner.join(results)}`);
}
