// Learns the phrases of a category of amounts or counts.
import { joinWords } from '../../../../../text/english-lists';
import type { Category } from '../../../model';
import type { Phrase } from '../../learning/phrases';
import { COUNTED_EVENT, isCount, QUALIFIED_COUNT, toCountedNoun } from '../categories';
import { createWordSet } from '../grammar/vocabulary/patterns';
import { findLemma } from '../grammar/vocabulary/verbs';
import { listDurationPhrases } from './durations';
import { isCopula, isPlainVerb } from './learning-context';
import { listHoldingPhrases, listPossessionPhrases } from './possessions';
import { getLastWord, type MeasureUsage } from './measure-usage';

/** Verbs whose object is incomplete without a place: “put 20 stitches in the sock”. */
const PLACEMENT_VERBS = createWordSet('put place set lay stick');

/** Verbs that take an amount with no preposition, as in `owed $2`. */
const AMOUNT_VERBS = createWordSet(`pay cost spend owe earn score weigh save raise charge bid fetch
  walk run travel cycle swim drive climb measure last fly cover reach collect gather harvest produce lift dig dive`);

/** Whether a clue has the active `verb` directly before a comparison, as in “tipped £1 more than”. */
function comparesAmounts(usage: MeasureUsage, verb: string): boolean {
  return (
    !/^(is|was|ha[sd])\b/.test(verb) &&
    usage.comparisons.some(
      ({ group, phrase }) =>
        group?.verb === verb &&
        !group.preposition &&
        !group.hasObject &&
        /^(more|less|f[au]rther) than$/.test(phrase),
    )
  );
}

/** Returns the phrases of `category`, whose items are amounts or counts. */
export function listQuantityPhrases(usage: MeasureUsage, category: Category): Phrase[] {
  const { context, defaultPredicate } = usage;
  const heading = toCountedNoun(category.name);
  if (COUNTED_EVENT.test(heading) || QUALIFIED_COUNT.test(heading)) return [];
  const phraseContext = context.lexicon.getContext(category.id);
  const isBare = phraseContext.shape === 'number';
  const countedNoun = isCount(phraseContext) || usage.isCounted(category) ? heading : '';
  const durationPhrases = listDurationPhrases(category, usage.listItemGroups(category), context);
  if (durationPhrases.length > 0) return durationPhrases;
  const takesAmount = (verb: string): boolean =>
    findLemma(AMOUNT_VERBS, getLastWord(verb)) !== undefined ||
    (!isBare && comparesAmounts(usage, verb));
  const comparisons = usage
    .listComparisonPhrases(/ than$/)
    .filter(
      ({ text }) =>
        /^(is|was) \{\} (?!more|less)/.test(text) ||
        takesAmount(text.split(' {}')[0]) ||
        /^(goes|went) \{\} (high|low)er /.test(text) ||
        (text.endsWith(` ${heading} than`) && !findLemma(PLACEMENT_VERBS, text.split(' ')[0])),
    );
  const comparisonVerbs = comparisons.map(({ text }) => text.split(' {}')[0]);
  const verb = [
    ...comparisonVerbs,
    ...usage.listItemGroups(category).flatMap((group) => (group.preposition ? [] : group.verb)),
  ].find((candidate) =>
    countedNoun
      ? isPlainVerb(candidate) || (comparisonVerbs.includes(candidate) && !isCopula(candidate))
      : takesAmount(candidate) && (!isBare || /^score|^pa|^cost/.test(candidate)),
  );
  const countVerb = verb ?? (!isCount(phraseContext) && context.has);
  if (countVerb && countedNoun)
    return [
      usage.createPhrase('is', `${countVerb} {} ${countedNoun}`),
      usage.createPhrase('more', `${countVerb} {} more ${countedNoun} than`),
    ];
  if (verb?.startsWith('climb') && /^(height|altitude|elevation)$/.test(usage.heading))
    return [
      usage.createPhrase('is', `${verb} to {}`),
      usage.createPhrase('more', `${verb} {} higher than`),
    ];
  if (verb && usage.heading === 'distance' && comparisons.length === 0)
    return [
      usage.createPhrase('is', `${verb} {}`),
      usage.createPhrase('more', `${context.evidence.isPast ? 'went' : 'goes'} {} farther than`),
    ];
  // “Flew 500 ft” would be a distance.
  const isAltitude = comparisons.some(({ text }) => /^fl(ew|ies) .*(high|low)er than$/.test(text));
  const isUncompared =
    comparisons.length === 0 &&
    context.lexicon.getFallbackPhrase(category.id, 'more').endsWith(' higher than that of');
  if (verb)
    return [
      usage.createPhrase('is', joinWords(verb, isAltitude && 'at', '{}')),
      ...(isUncompared ? [usage.createPhrase('more', `${verb} {} more than`)] : comparisons),
    ];
  const holdingPhrases = listHoldingPhrases(category, context);
  if (holdingPhrases.length > 0) return holdingPhrases;
  const isPersonal = /^(pa(id|ys)|ha[sd] \{\}) /.test(defaultPredicate) || usage.heading === 'age';
  return comparisons.length > 0 || isPersonal
    ? comparisons
    : listPossessionPhrases(category, context);
}
