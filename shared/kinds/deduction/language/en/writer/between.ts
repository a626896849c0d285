// Words in English what follows from a clue that puts one individual between two others.
import { collectReferences } from '../../../references';
import type { Inference } from '../../explanation/argument';
import { factorPhrases } from '../predicates';
import { isMatchClause, nameClue, toConsequence, withModal } from './clause';
import type { ClauseJoiner } from './clause-joiner';

/** Returns two `predicates` as one denial: “has neither the fewest nor the most nuts”. */
function denyBoth(predicates: readonly string[]): string {
  const { prefix, remainders, suffix } = factorPhrases(predicates, false);
  return `${prefix} neither ${remainders.join(' nor ')} ${suffix}`.trim();
}

/** Words what follows for the middle term, whoever the other two are. */
export function writeMiddle(
  { reasons, results, isContinued }: Inference,
  joiner: ClauseJoiner,
): string | undefined {
  const { lexicon } = joiner;
  const [{ statement, citations }] = reasons;
  const clause = joiner.toClause(results[0]);
  const isMiddle =
    statement.type === 'between' &&
    reasons.length + results.length === 2 &&
    !isContinued &&
    clause.row?.item === statement.items[1] &&
    citations.every(({ isAssumed }) => !isAssumed);
  if (!isMiddle || clause.subject !== lexicon.describeIndividual(statement.items[1]))
    return undefined;
  const extremes = (['least', 'most'] as const).flatMap((key) =>
    lexicon.getPhrases(statement.category, key).slice(0, 1),
  );
  const position =
    extremes.length === 2 ? denyBoth(extremes) : `${joiner.copula} between two others`;
  const cause = `${clause.subject} ${position}`;
  const consequence = toConsequence(joiner.joinPredicates([withModal(clause, 'must')]));
  return joiner.finish(`by ${nameClue(citations[0])}, ${cause}, ${consequence}`);
}

/** Returns the middle term, if an inference from one outer term to the other does not mention it. */
export function findUnmentionedMiddle(
  { claim, reasons, results }: Inference,
  joiner: ClauseJoiner,
): string | undefined {
  if (claim?.statement.type !== 'between' || reasons.length > 1 || results.length > 1)
    return undefined;
  const [first, middle, last] = claim.statement.items;
  const items = collectReferences([...reasons, ...results]);
  const clause = joiner.toClause(results[0]);
  // The corollaries of a ○ continue its sentence.
  const isOpen = !clause.isNegative && !isMatchClause(clause);
  return isOpen && items.includes(first) && items.includes(last) && !items.includes(middle)
    ? joiner.lexicon.describeIndividual(middle)
    : undefined;
}
