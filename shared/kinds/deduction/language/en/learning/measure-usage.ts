// What the clues say of an ordered category or a scale.
import { joinWords } from '../../../../../text/english-lists';
import type { Category, Declaration } from '../../../model';
import type { Phrase } from '../../learning/phrases';
import { toCategoryNoun, toCountedNoun } from '../categories';
import type { ComparisonUse } from './comparisons';
import { findBestUses, type LearningContext } from './learning-context';
import type { VerbGroup } from './verb-groups';

export const getLastWord = (verb: string): string => verb.slice(verb.lastIndexOf(' ') + 1);

/** Returns the phrase, with a placeholder for the amount, that has the spatial or temporal `words`. */
export const completeComparison = (words: string): string =>
  `{} ${words
    .replace(/^(?=left|right)/, 'to the ')
    .replace(/^front/, 'in front')
    .replace(/^fewer than/, 'less than')}`;

export class MeasureUsage {
  readonly comparisons: readonly ComparisonUse[];
  readonly defaultPredicate: string;
  readonly heading: string;

  constructor(
    readonly measure: Declaration,
    readonly context: LearningContext,
  ) {
    this.comparisons = context.evidence.comparisons.get(measure.id) ?? [];
    this.defaultPredicate = context.getDefaultPredicate(measure);
    this.heading = toCategoryNoun(measure.name);
  }

  /** Returns the most frequent comparison whose subject is an individual, in the author's words. */
  listComparisonPhrases(pattern = /^/): Phrase[] {
    const uses = this.comparisons.flatMap(({ group, phrase, direction }) =>
      group?.verb && direction && pattern.test(phrase) && this.context.describesIndividual(group)
        ? { group, phrase, direction }
        : [],
    );
    const best = findBestUses(uses, ({ group }) => group.verb)?.[0];
    if (!best) return [];
    const { group, phrase, direction } = best;
    const verb = joinWords(this.context.alignTense(group.verb), group.preposition);
    return [this.createPhrase(direction, `${verb} ${completeComparison(phrase)}`)];
  }

  createPhrase(key: Phrase['key'], text: string): Phrase {
    return { id: this.measure.id, key, text };
  }

  /** Returns the verb groups before the items of `category` whose subject is an individual. */
  listItemGroups(category: Category): VerbGroup[] {
    const { context } = this;
    return [
      ...(context.evidence.mentions.get(category.id) ?? []).flatMap(({ group, head, article }) =>
        // The verb in “catches the 7:00” needs its object.
        group?.verb &&
        context.describesIndividual(group) &&
        (head ? head === this.heading : !article || group.preposition !== '')
          ? group
          : [],
      ),
      ...context.listStoryGroups(category),
    ];
  }

  /** Whether a clue counts the heading of `category`, as in “has 50 floors” or “more floors than”. */
  isCounted({ id, name }: Category): boolean {
    const heading = toCountedNoun(name);
    const mentions = this.context.evidence.mentions.get(id) ?? [];
    return (
      heading !== this.heading &&
      (mentions.some(({ head }) => head === heading) ||
        this.comparisons.some(({ phrase }) => phrase.endsWith(` ${heading} than`)))
    );
  }
}
