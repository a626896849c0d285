// Words in English a sentence that has both its causes and their results.
import { listResults, type Inference, type Sentence } from '../../explanation/argument';
import type { Context } from '../../explanation/argument-writer';
import { hasRelativeClause } from '../predicates';
import {
  addEither,
  insertTherefore,
  isMatchClause,
  nameSource,
  toConsequence,
  withModal,
  type Clause,
} from './clause';
import { isDescription, type ClauseGroup, type ClauseJoiner } from './clause-joiner';
import { markRepeatedOptions } from './repeated-options';

/** A sentence whose causes have been worded. */
interface Draft {
  readonly causeText: string;
  readonly lastCause: ClauseGroup;
  readonly results: readonly ClauseGroup[];
  /** The words that name the clue that gives `results`, if one does. */
  readonly source: string | undefined;
  /** Whether `causeText` opens with “then”, as the first consequence of a hypothesis. */
  readonly followsHypothesis: boolean;
}

/** Returns the predicate that `results` affirm of both individuals of `comparison`, if there is one. */
function findCommonPredicate(
  { individuals, row }: Clause,
  results: readonly ClauseGroup[],
): string | undefined {
  const clauses = results.flat();
  const isCommon = ({ subject = '', predicate, isNegative }: Clause): boolean =>
    individuals.includes(subject) && predicate === clauses[0].predicate && !isNegative;
  return !row && individuals.length === 2 && clauses.length === 2 && clauses.every(isCommon)
    ? clauses[0].predicate
    : undefined;
}

/** Words a `comparison` that gives `results` only together with the sentence before. */
function writeContinuedComparison(
  joiner: ClauseJoiner,
  comparison: ClauseGroup,
  results: readonly ClauseGroup[],
): string {
  const [{ subject = '' }] = comparison;
  const reason = joiner.joinPredicates(comparison);
  if (results.length > 1 || hasRelativeClause(subject))
    return joiner.finish(`and since ${subject} ${reason}, ${joiner.joinGroups(results)}`);
  const conclusion = joiner.joinPredicates(results[0].map((clause) => withModal(clause, 'must')));
  return joiner.finish(
    `${subject}, ${joiner.relativePronoun} ${reason}, ${insertTherefore(conclusion)}`,
  );
}

/** Returns the last clause that `sentence` concludes or states. */
export function findLastClause(
  joiner: ClauseJoiner,
  sentence: Sentence | undefined,
): Clause | undefined {
  const fact = (sentence?.type === 'facts' ? sentence.reasons : listResults(sentence)).at(-1);
  return fact && joiner.toClause(fact);
}

/** Whether `group` and the result of `previous` deny options of one row, or the same options. */
function continuesDenials(
  joiner: ClauseJoiner,
  group: ClauseGroup,
  previous: Sentence | undefined,
): boolean {
  const lastRow = findLastClause(joiner, previous)?.row;
  const [{ row }] = group;
  return (
    group.length === 1 &&
    !!row?.negated &&
    !!lastRow?.negated &&
    (row.item === lastRow.item || row.options.join() === lastRow.options.join()) &&
    joiner.lexicon.getCategory(row.options[0]) === joiner.lexicon.getCategory(lastRow.options[0])
  );
}

/** Returns the option that `results` deny, if `cause` only gives its subject another in that category. */
function findOtherValue(
  joiner: ClauseJoiner,
  cause: ClauseGroup,
  results: readonly ClauseGroup[],
): string | undefined {
  const { lexicon } = joiner;
  const [{ row, citation, predicate }, ...otherResults] = results.flat();
  const value = cause.length === 1 && isMatchClause(cause[0]) && cause[0].row?.options[0];
  const isOtherValue =
    typeof value === 'number' &&
    otherResults.length === 0 &&
    citation === '' &&
    row?.negated &&
    row.options.length === 1 &&
    lexicon.getCategory(value) === lexicon.getCategory(row.options[0]);
  if (!isOtherValue) return undefined;
  const label = lexicon.describeItem(row.options[0]);
  if (predicate.includes(label)) return label;
  // The name of an unordered item may need an article.
  const isOrdered = lexicon.getCategory(value).arrangement !== 'category';
  return isOrdered ? lexicon.getName(row.options[0]) : undefined;
}

/** Ends `draft` with a clause that has its own subject: “…, so Bo keeps the dog.” */
function endWithClause(
  joiner: ClauseJoiner,
  { causeText, lastCause, results, source }: Draft,
  { by }: Inference,
  { previous }: Context,
): string {
  const options = results[0][0].row?.options ?? [];
  const result =
    options.length > 1 || by
      ? joiner.joinGroups(
          markRepeatedOptions(results, lastCause.at(-1), findLastClause(joiner, previous)),
        )
      : joiner.joinElided(results);
  if (by) {
    const comma = by.isAssumed || result.startsWith('if ') ? ',' : '';
    return joiner.finish(`${causeText}, so by ${source}${comma} ${result}`);
  }
  // What both options of the sentence before have in common holds of its subject.
  const isEitherWay =
    previous?.type === 'facts' &&
    previous.reasons.some((fact) => joiner.toClause(fact).row?.options.length === 2) &&
    options.some((option) => joiner.lexicon.isShared(option));
  return joiner.finish(`${causeText}, so ${isEitherWay ? 'either way ' : ''}${result}`);
}

/**
 * Ends `draft` with `ownResult`, which shares the subject of the cause: “…, and so keeps the dog.”
 * Any other results get a second sentence.
 */
function endWithPredicate(
  joiner: ClauseJoiner,
  { causeText, lastCause, results, source, followsHypothesis }: Draft,
  ownResult: ClauseGroup,
  { by, isRepeat }: Inference,
  { previous }: Context,
): string {
  const [cause] = lastCause;
  const isChoice = !by && cause.row !== undefined && !isMatchClause(cause);
  const predicate = joiner.joinPredicates(
    ownResult.map((clause) =>
      isChoice && isMatchClause(clause) ? withModal(clause, 'must') : clause,
    ),
  );
  const isSame = isRepeat && !by && !followsHypothesis && lastCause.length === 1 && !cause.row;
  if (isSame && joiner.rotation.pickWording('either', 'same') === 'same')
    return joiner.finish(
      `the same goes for ${cause.subject}, ${joiner.relativePronoun} ${cause.predicate}${cause.citation}`,
    );
  const consequence = source
    ? `and so, by ${source}, ${predicate}`
    : ownResult.length > 1
      ? `and ${insertTherefore(predicate)}`
      : toConsequence(predicate);
  const isFurther = isSame || continuesDenials(joiner, ownResult, previous);
  const addition = isFurther && !predicate.includes(' neither ') ? ' either' : '';
  const sentence = joiner.finish(
    `${causeText}, ${consequence.replace(/( \([^()]+\))?$/, `${addition}$1`)}`,
  );
  const otherResults = results.filter((group) => group !== ownResult);
  joiner.setContext(otherResults.length > 0 ? undefined : ownResult.at(-1));
  return otherResults.length === 0
    ? sentence
    : `${sentence} ${joiner.finish(`for the same reason, ${joiner.joinGroups(otherResults)}`)}`;
}

function draftSentence(
  joiner: ClauseJoiner,
  causes: readonly ClauseGroup[],
  results: readonly ClauseGroup[],
  { by, isAddition }: Inference,
  { previous }: Context,
): Draft {
  const followsHypothesis = previous?.type === 'suppose' && causes[0][0].isSupposed;
  const lastCause = causes[causes.length - 1];
  const statedCauses = isAddition && causes.length === 1 ? [[addEither(lastCause[0])]] : causes;
  const causeText = (followsHypothesis ? 'then ' : '') + joiner.joinCauses(statedCauses);
  const isSameClue = by && causeText.endsWith(joiner.cite({ citations: [by], steps: [] }));
  const source = isSameClue ? 'the same clue' : by && nameSource(by);
  return { causeText, lastCause, results, source, followsHypothesis };
}

/** Returns the sentence that states `causes` and concludes `results`, and any that continues it. */
export function writeCauses(
  joiner: ClauseJoiner,
  causes: readonly ClauseGroup[],
  results: readonly ClauseGroup[],
  inference: Inference,
  context: Context,
): string {
  const { by, isAddition, isContinued } = inference;
  const draft = draftSentence(joiner, causes, results, inference, context);
  const { causeText, lastCause } = draft;
  const [{ subject, row, individuals, isSupposed }] = lastCause;
  const ownResult =
    causes.length === 1 && subject && results.find(([result]) => result.subject === subject);
  if (isContinued && !isAddition) {
    if (by)
      return joiner.finish(
        `since ${causeText}, it follows from ${nameSource(by)}${by.isAssumed ? ',' : ''} that ${joiner.joinGroups(results)}`,
      );
    const isComparison = !row && individuals.length > 1;
    if (!ownResult && !isComparison)
      return joiner.finish(`since ${causeText}, ${joiner.joinElided(results)}`);
    // “And so” would present the comparison alone as the reason.
    if (ownResult && !row && !isSupposed)
      return writeContinuedComparison(joiner, lastCause, results);
  }
  const commonPredicate = !by && findCommonPredicate(lastCause[lastCause.length - 1], results);
  if (commonPredicate) return joiner.finish(`${causeText}, so each ${commonPredicate}`);
  if (!ownResult) return endWithClause(joiner, draft, inference, context);
  const otherValue = !by && findOtherValue(joiner, lastCause, results);
  if (otherValue) return joiner.finish(`${causeText}, not ${otherValue}`);
  const otherResults = results.filter((group) => group !== ownResult);
  if (otherResults.length === 0 || (!by && otherResults[0][0].isNegative))
    return endWithPredicate(joiner, draft, ownResult, inference, context);
  if (by || !isDescription(subject)) return endWithClause(joiner, draft, inference, context);
  const consequence = toConsequence(joiner.joinPredicates(ownResult));
  return joiner.finish(`${causeText}, ${consequence}, while ${joiner.joinGroups(otherResults)}`);
}
