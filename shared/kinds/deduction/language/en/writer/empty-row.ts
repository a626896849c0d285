// Words in English the conflict of a row that has no option left.
import { createItemSet, createItemUnion, type Id } from '../../../model';
import { mergeSources, type SentenceOf } from '../../explanation/argument';
import { createFact } from '../../explanation/facts';
import { listRowOptions } from '../../explanation/statement-row';
import { isCount } from '../categories';
import { joinItems } from '../label-lists';
import type { ClauseJoiner } from './clause-joiner';

/** Says which options the hypothesis would leave, and what rules those out. */
export function writeEmptyRow(joiner: ClauseJoiner, sentence: SentenceOf<'noCandidate'>): string {
  const { item, category, reasons, exclusions, takenOptions } = sentence;
  const { lexicon } = joiner;
  const premises = joiner.state(joiner.group(reasons));
  const individual = lexicon.describeIndividual(item);
  const citedExclusions = exclusions.filter((fact) => joiner.cite(fact) !== '');
  const options = citedExclusions
    .flatMap((fact) => listRowOptions(fact, lexicon))
    .sort((a, b) => a - b);
  if (options.length === 0) {
    const outcome =
      takenOptions.length > 0 && !lexicon.isName(takenOptions[0])
        ? `that would leave ${individual} only ${joinItems(takenOptions, lexicon)}, which would already be taken`
        : `but then ${describeEmptyRow(joiner, category, individual)}`;
    return premises + joiner.finish(outcome);
  }
  const remainder = createFact({
    type: 'is',
    subject: createItemSet(item),
    negated: false,
    target: createItemUnion(options),
  });
  const claim = joiner.join([{ ...remainder, isSupposed: true }]);
  const objects = ['that is', 'both are'].at(options.length - 1) ?? 'all of those are';
  const source = joiner.cite(mergeSources(citedExclusions));
  return premises + joiner.finish(`by elimination, ${claim}, but ${objects} ruled out${source}`);
}

/** Says that `individual` would have no item of `category`. */
function describeEmptyRow(joiner: ClauseJoiner, category: Id, individual: string): string {
  const { lexicon } = joiner;
  const { noun, nameCategory, isPast } = lexicon;
  if (category === nameCategory?.id)
    return `${noun.isPerson ? 'nobody' : `no ${noun.singular}`} could ${isPast ? 'have been' : 'be'} ${individual}`;
  const isCounted = isCount(lexicon.getContext(category));
  return `no ${isCounted ? 'number' : lexicon.getCategoryNoun(category)} would be left for ${individual}`;
}
