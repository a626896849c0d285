// Learns the phrases of a category whose values say how long something lasts.
import { joinWords } from '../../../../../text/english-lists';
import type { Category } from '../../../model';
import { findMostFrequent, type Phrase } from '../../learning/phrases';
import { toCategoryNoun } from '../categories';
import { createWordSet } from '../grammar/vocabulary/patterns';
import { findLemma } from '../grammar/vocabulary/verbs';
import { isCopula, isHaveVerb, type LearningContext } from './learning-context';
import type { VerbGroup } from './verb-groups';

/** Verbs that take a duration with no preposition. */
const DURATION_VERBS = createWordSet('take last spend need');

const DURATION_UNIT = /^(second|minute|hour|day|night|week|month|year)$/;

/** Returns the verb of “stayed for 3 days”, “spoke for 2 minutes more than” or “took longer than”. */
function findDurationVerb(
  { id }: Category,
  itemGroups: readonly VerbGroup[],
  context: LearningContext,
): string | undefined {
  const comparisonGroups = (context.evidence.comparisons.get(id) ?? []).flatMap(
    ({ group, phrase }) =>
      group?.verb &&
      context.isIndividual(group.subject) &&
      (group.preposition === 'for' || /^(longer|shorter) than$/.test(phrase))
        ? group
        : [],
  );
  const groups = [
    ...itemGroups.filter(
      ({ verb, preposition }) =>
        preposition === 'for' || (preposition === '' && findLemma(DURATION_VERBS, verb)),
    ),
    ...comparisonGroups.filter(({ preposition }) => /^(for|t?here|)$/.test(preposition)),
  ];
  return findMostFrequent(
    groups
      .filter(({ verb }) => !isCopula(verb) && !isHaveVerb(verb))
      .map(({ verb, preposition }) => joinWords(verb, preposition !== 'for' && preposition)),
  );
}

/** @param itemGroups The verb groups before the items of `category` whose subject is an individual. */
export function listDurationPhrases(
  category: Category,
  itemGroups: readonly VerbGroup[],
  context: LearningContext,
): Phrase[] {
  const { id, name, items } = category;
  const heading = toCategoryNoun(name);
  const verb = findDurationVerb(category, itemGroups, context);
  const hasUnit = items.every((item) => DURATION_UNIT.test(item.name.replace(/^[\d.]+ |s$/g, '')));
  if (!verb || !(hasUnit || DURATION_UNIT.test(heading))) return [];
  const head = joinWords(verb, !findLemma(DURATION_VERBS, verb) && 'for');
  return [
    { id, key: 'is', text: joinWords(head, '{}', !hasUnit && `${heading}s`) },
    { id, key: 'more', text: `${verb} {} longer than` },
    { id, key: 'less', text: `${head} {} less time than` },
  ];
}
