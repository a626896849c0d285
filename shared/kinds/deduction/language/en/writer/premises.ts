// Words in English the facts that a conclusion starts from.
import type { Fact } from '../../explanation/argument';
import { isMatchClause, withModal } from './clause';
import type { ClauseGroup, ClauseJoiner } from './clause-joiner';

/** The number of sentences after a ○ in which a reminder of it would be a repetition. */
const RECENT_SENTENCE_COUNT = 3;

/** Returns `facts` as sentences, each followed by a space. A child is told which ○s are not new. */
export function statePremises(
  joiner: ClauseJoiner,
  facts: readonly Fact[],
  previousText = '',
  recentCount = RECENT_SENTENCE_COUNT,
): string {
  const isOld = (fact: Fact): boolean =>
    joiner.isChild &&
    joiner.cite(fact) === '' &&
    !fact.isSupposed &&
    isMatchClause(joiner.toClause(fact));
  const oldFacts = facts.filter(
    (fact) => isOld(fact) && !joiner.isRecentlyStated(fact, recentCount),
  );
  const opening = previousText.includes('We know that ') ? 'we also know' : 'we know';
  const reminder =
    oldFacts.length > 0 ? `${joiner.finish(`${opening} that ${joiner.join(oldFacts)}`)} ` : '';
  return (
    reminder +
    joiner.state(
      groupPremises(
        joiner,
        facts.filter((fact) => !isOld(fact)),
      ),
    )
  );
}

/** As `ClauseJoiner.group`, with “must” in a list of options that its sources do not give alone. */
export function groupPremises(joiner: ClauseJoiner, facts: readonly Fact[]): ClauseGroup[] {
  const [fact, ...otherFacts] = facts;
  const groups = joiner.group(facts);
  const row = groups.at(0)?.[0].row;
  const isDerivedList =
    row?.negated === false &&
    row.options.length > 1 &&
    otherFacts.length === 0 &&
    fact.marks.some(({ citations, step }) => citations.length === 0 && step === undefined);
  return isDerivedList && !joiner.isChild ? [[withModal(groups[0][0], 'must')]] : groups;
}
