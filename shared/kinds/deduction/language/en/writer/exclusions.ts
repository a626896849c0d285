// Words in English the ×s from which an elimination concludes.
import { joinWithAnd, joinWithOr } from '../../../../../text/english-lists';
import { listResults, mergeSources, type Elimination, type Fact } from '../../explanation/argument';
import type { Context } from '../../explanation/argument-writer';
import { listRowOptions } from '../../explanation/statement-row';
import { describeName, isQuantity, joinItems } from '../label-lists';
import { findPossession } from '../predicates';
import { addEither } from './clause';
import type { ClauseJoiner } from './clause-joiner';

/** Returns the words that rule out `exclusions`. A source follows its option if each has its own. */
export function ruleOut(joiner: ClauseJoiner, exclusions: readonly Fact[], adverb: string): string {
  const { lexicon } = joiner;
  const rows = exclusions.map((fact) => listRowOptions(fact, lexicon));
  const isItemized =
    rows.length > 1 &&
    rows.every((options) => options.length === 1) &&
    !isQuantity(lexicon.describeItem(rows[0][0])) &&
    exclusions.every((fact) => joiner.cite(fact) !== '');
  if (isItemized) {
    const parts = exclusions.map(
      (fact, index) => joinItems(rows[index], lexicon) + joiner.cite(fact),
    );
    return `${joinWithAnd(parts)} ${adverb}ruled out`;
  }
  const options = rows.flat().sort((a, b) => a - b);
  return `${joinItems(options, lexicon)} ${adverb}ruled out${joiner.cite(mergeSources(exclusions))}`;
}

/** Returns `denial` as one more after those of the sentence before. */
export function joinAddition(joiner: ClauseJoiner, denial: Fact): string {
  return joiner.joinGroups([[addEither(joiner.toClause(denial))]]);
}

/** Returns `denial` as an echo of the last denial in `previousText`: “nor does Ana keep the cat”. */
export function joinEcho(
  joiner: ClauseJoiner,
  { item, candidate, exclusions }: Elimination,
  denial: Fact,
  { previous, previousText }: Context,
): string | undefined {
  const { lexicon } = joiner;
  const { subject, predicate, citation } = joiner.toClause(denial);
  const own = /^(is|was|does|did|would) not (.+)/.exec(
    predicate.replace(/^(is|was) neither (.+) nor /, '$1 not $2 or '),
  );
  // A step may be read alone, so its first sentence needs a predicate of its own.
  if (!previous) return undefined;
  if (lexicon.isName(candidate)) {
    const auxiliary = /^So [^,]*? (is|was|does|did|would) not [^,]+$/.exec(
      previousText.split('. ').at(-1) ?? '',
    )?.[1];
    const isPlain = !findPossession([lexicon.describeIndividual(candidate)]);
    return auxiliary && isPlain ? `nor ${auxiliary} ${listNames(joiner, exclusions)}` : undefined;
  }
  const lastResult = listResults(previous).at(-1);
  const lastClause = lastResult && joiner.toClause(lastResult);
  const isEcho =
    lastClause?.isNegative &&
    lastClause.subject === subject &&
    subject === lexicon.describeIndividual(item);
  return own && isEcho
    ? `nor ${own[1]} ${joiner.shortenSubject(subject)} ${own[2]}${citation}`
    : undefined;
}

/** Lists the names of `exclusions`. A source follows its name if each has its own. */
function listNames(joiner: ClauseJoiner, exclusions: readonly Fact[]): string {
  const { lexicon } = joiner;
  const names = exclusions
    .flatMap((fact) => listRowOptions(fact, lexicon))
    .map((name) => describeName(name, lexicon));
  const cards = exclusions.flatMap(({ citations }) => citations.map(({ card }) => card));
  const sharesSource = names.length > exclusions.length || new Set(cards).size < cards.length;
  // A source at the end would seem to cover the names that have none.
  if (sharesSource && exclusions.every((fact) => joiner.cite(fact) !== ''))
    return joinWithOr(names) + joiner.cite(mergeSources(exclusions));
  const citations = exclusions.flatMap((fact) =>
    listRowOptions(fact, lexicon).map(() => joiner.cite(fact)),
  );
  return joinWithOr(names.map((name, index) => name + citations[index]));
}

/** Returns the words that say who an individual is not. */
export function denyNames(
  joiner: ClauseJoiner,
  { item, exclusions, results }: Elimination,
): string {
  const { lexicon } = joiner;
  const subject = joiner.shortenSubject(lexicon.describeIndividual(item));
  const modal = results[0].isSupposed ? 'could not' : 'cannot';
  joiner.setContext();
  return `${subject} ${modal} ${lexicon.isPast ? 'have been' : 'be'} ${listNames(joiner, exclusions)}`;
}
