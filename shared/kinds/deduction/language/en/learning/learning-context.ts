// What the learners of labels and of measures share.
import { findMinBy, groupBy } from '../../../../../core/lists';
import type { Declaration, Id } from '../../../model';
import type { Lexicon } from '../../lexicon';
import { SURNAME, toCategoryNoun } from '../categories';
import { findLemma, isParticiple } from '../grammar/vocabulary/verbs';
import { createWordSet } from '../grammar/vocabulary/patterns';
import { toPastTense, toSimpleAspect } from '../inflection';
import type { Evidence } from './evidence';
import { hasPersonNames, type Referent } from './referents';
import type { VerbGroup } from './verb-groups';

/** Verbs that suit any item of a category if they suit one. An author's other verbs may not. */
const PLAIN_VERBS =
  createWordSet(`adopt arrive attend bake bring buy carry catch choose collect come
  contain cook cost cover direct draw drink drive earn eat enjoy finish get go grow have keep leave like
  live look love make marry order owe own paint pay perform pick plant play present read receive ride save score
  see sell sit speak spend stay study take teach use visit walk want wear weigh win work write`);

export const isPlainVerb = (verb: string): boolean =>
  findLemma(PLAIN_VERBS, verb.replace(/^(is|was|has|had) (?=\w+(ing|ed)\b)/, '')) !== undefined;

export const isCopula = (verb: string): boolean => verb === 'is' || verb === 'was';

export const isHaveVerb = (verb: string): boolean => verb === 'has' || verb === 'had';

export const isAllocation = (verb: string): boolean =>
  /^(is|was|ha[sd] been) (assigned|given|allotted|allocated)$/.test(verb);

function isPassive(verb: string): boolean {
  const [auxiliary, participle = ''] = verb.split(' ');
  return isCopula(auxiliary) && isParticiple(participle);
}

export class LearningContext {
  /** `has` and `is` in the tense of the clues. */
  readonly has: string;
  readonly is: string;

  /** @param lexicon Has the noun that was chosen for the individuals. */
  constructor(
    readonly lexicon: Lexicon,
    readonly evidence: Evidence,
  ) {
    [this.has, this.is] = evidence.isPast ? ['had', 'was'] : ['has', 'is'];
  }

  /** Whether a name comes with the noun for the individuals, as in “Ana’s boat” or “the coin from Peru”. */
  get namesHaveNoun(): boolean {
    const { nameCategory, noun } = this.lexicon;
    const phrase = nameCategory ? this.lexicon.describePhrase(nameCategory.id, 'who') : '';
    return !noun.isPerson && `${phrase} `.includes(` ${noun.singular} `);
  }

  /** Whether `referent` is an individual, and not something that one has or someone who has one. */
  isIndividual(referent: Referent | undefined): boolean {
    const { noun, declarations, nameCategory } = this.lexicon;
    const isAttribute = declarations.categories.some(
      (category) =>
        category !== nameCategory &&
        toCategoryNoun(category.name) === referent?.noun &&
        referent.noun !== noun.singular,
    );
    // In “Ms Gray teaches the harp”, the subject is a pupil's teacher.
    const isOtherPerson = declarations.categories.some(
      (category) =>
        category !== nameCategory &&
        category.id === referent?.categoryId &&
        hasPersonNames(category) &&
        !SURNAME.test(toCategoryNoun(category.name)),
    );
    return (
      !!referent?.isProForm ||
      (referent?.isPerson === noun.isPerson && !isAttribute && !isOtherPerson)
    );
  }

  /**
   * Whether the verb of `group` can be said of an individual. An item may stand for its individual,
   * as in “the tea arrived on Monday”, but “the tea was picked in May” does not describe its crate.
   */
  describesIndividual({ verb, subject }: VerbGroup): boolean {
    const categoryId = subject?.isPerson ? undefined : subject?.categoryId;
    const describesItem =
      categoryId !== undefined && isPassive(verb) && this.isComplement(categoryId);
    return this.isIndividual(subject) && !describesItem;
  }

  /** Whether the clues relate an individual to an item of `categoryId`, as a crate is to its tea. */
  private isComplement(categoryId: Id): boolean {
    if (categoryId === this.lexicon.nameCategory?.id) return false;
    return (this.evidence.mentions.get(categoryId) ?? []).some(
      ({ group }) =>
        group &&
        this.isIndividual(group.subject) &&
        (group.preposition !== '' || !isCopula(group.verb)),
    );
  }

  /** Returns the verb groups of the story for `declaration` whose subject is an individual. */
  listStoryGroups({ id }: Declaration): VerbGroup[] {
    return (this.evidence.storyGroups.get(id) ?? []).filter(
      ({ verb, subject }) => this.isIndividual(subject) && !isHaveVerb(verb) && !isCopula(verb),
    );
  }

  /** Returns the default predicate of `declaration`, in the tense of the clues. */
  getDefaultPredicate({ id }: Declaration): string {
    const predicate = this.lexicon.getFallbackPhrase(id, 'is');
    return this.evidence.isPast ? toPastTense(predicate) : predicate;
  }

  /** Returns `verb`, in the tense of the clues if it is `be`, `have` or a perfect progressive. */
  alignTense(verb: string): string {
    if (isHaveVerb(verb)) return this.has;
    return toSimpleAspect(verb.replace(/^ha[sd] been(?= \w+ing$|$)|^(is|was)$/, this.is));
  }
}

/**
 * Returns the largest set of `uses` with one key. In a tie, plain verbs win, and a liking or a
 * verb that says nothing of the category, such as `has`, loses.
 */
export function findBestUses<T extends { readonly group: VerbGroup }>(
  uses: readonly T[],
  getKey: (use: T) => string,
): T[] | undefined {
  return findMinBy(groupBy(uses, getKey).values(), (equalUses) => {
    const { verb } = equalUses[0].group;
    if (isAllocation(verb)) return -Math.min(equalUses.length, 2) * 0.4;
    if (isHaveVerb(verb) || isCopula(verb)) return -Math.min(equalUses.length, 2) * 0.6;
    if (/^like[sd]$/.test(verb)) return 0.6 - equalUses.length;
    const bonus = isPlainVerb(verb) ? 0.5 : 0;
    return -equalUses.length - bonus + verb.split(' ').length / 10;
  });
}
