// Decides whether a skipped word is known to relate an individual to a category, as “plays” is to a
// sport and “watches” is not.
import { uniqueBy } from '../../../../core/lists';
import {
  joinAlternatives,
  splitAlternatives,
  type Declaration,
  type Declarations,
  type Id,
} from '../../model';
import type { Lexicon } from '../lexicon';
import type { LinkLexicon } from './clue-language';
import {
  createTarget,
  findTenseDoubt,
  hasTopic,
  isComparison,
  isObject,
  isPastAge,
  isPresupposed,
  mayBeVisit,
  mayChangeRelation,
  needsSupport,
  type LinkUse,
  type Target,
} from './link-targets';
import {
  AGE_TOPICS,
  BEARER_TOPICS,
  CLOSED_TOPICS,
  MAGNITUDE_TOPICS,
  NARROW_TOPICS,
  PAYMENT_TOPICS,
  POSSESSED_TOPICS,
  UNDATED_TOPICS,
} from './link-topics';
import { LEVEL_KINDS } from './measure-kinds';
import { findMeasureLinks, mergeLinks, type ComparisonUse } from './measure-links';
import type { Doubt, Link, Reading } from './reading';
import { listNounTopics } from './topics';

type Support = Doubt | 'known';

/** Returns those of `uses` that are head nouns of the object of `use`. */
const listHeadUses = (use: LinkUse, uses: readonly LinkUse[]): LinkUse[] =>
  uses.filter(({ word, ids }) => word.role === 'head' && ids[0] === use.ids[0]);

/** Whether the value only identifies the subject of the verb, as in “the $5 coin was found in Oman”. */
const isIdentifier = (use: LinkUse, target: Target): boolean =>
  use.word.role === 'verb' && target.isMeasure && !isObject(use, target);

export class LinkChecker {
  private readonly targetsById = new Map<Id, Target>();
  private readonly targets: readonly Target[];
  /** The nouns by which any clue may call an individual. */
  private readonly individualNouns: string;
  /** Those nouns and the names of the categories. */
  private readonly allNouns: string;

  /** Any word may relate an individual to its name, which is an item of the name category of `phrases`. */
  constructor(
    { categories, groups, traits }: Declarations,
    private readonly lexicon: LinkLexicon,
    private readonly phrases: Lexicon,
  ) {
    for (const category of categories.filter((candidate) => candidate !== phrases.nameCategory)) {
      const target = createTarget(category);
      for (const id of target.ids) this.targetsById.set(id, target);
    }
    for (const trait of traits) this.targetsById.set(trait.id, createTarget(trait));
    this.targets = [...new Set(this.targetsById.values())];
    for (const { id, items } of groups) {
      const target = this.targetsById.get(items[0]);
      if (target) this.targetsById.set(id, target);
    }
    this.individualNouns = [
      categories.at(0)?.name,
      ...categories.flatMap(({ wording }) => [wording?.person, wording?.thing]),
    ].join(' ');
    this.allNouns = [this.individualNouns, ...categories.map(({ name }) => name)].join(' ');
  }

  /** Returns the links of one reading that neither the declarations nor the lexicon support. */
  findUnknownLinks(uses: readonly LinkUse[], comparisons: readonly ComparisonUse[]): Link[] {
    const links = uses.flatMap((use): Link | [] => {
      const target = this.listTargets([use]).at(0);
      const { text, role, item, isIdentifying } = use.word;
      if (!target) return [];
      if (item !== undefined) return this.findBearerLink(use, item, target, uses) ?? [];
      const support =
        this.classifyByWord(use, target, uses) ??
        this.classifyByTopic(use, target, uses) ??
        this.classifyUnsupported(use, target, uses);
      return support === 'known'
        ? []
        : { word: text, id: target.id, role, doubt: support, isIdentifying };
    });
    const measureLinks = comparisons.flatMap((use) =>
      findMeasureLinks(use, this.lexicon, this.targets, uses),
    );
    return mergeLinks(measureLinks, links);
  }

  /** Returns `reading` with a link for each of the domain `words` that the puzzle does not use itself. */
  addDomainLinks(reading: Reading, words: readonly string[]): Reading {
    const { senses, mentions, unknownLinks } = reading;
    const ids = [...senses.map(({ measure }) => measure), ...mentions.map(({ id }) => id)];
    const id = ids.flatMap((other) => this.targetsById.get(other)?.id ?? []).at(0);
    if (id === undefined || words.length === 0) return reading;
    const ownText = [this.allNouns, ...this.targets.map((target) => target.ownText)].join(' ');
    const links = words
      .filter((word) => !this.lexicon.includesWord(ownText, word))
      .map((word): Link => ({ word, id, role: 'domain', doubt: 'misleading' }));
    return { ...reading, unknownLinks: uniqueBy([...links, ...unknownLinks], ({ word }) => word) };
  }

  /** Whether `text` tells of having an item whose category names a lack, which `reading` would reverse. */
  reversesLack({ mentions }: Reading, text: string): boolean {
    return mentions.some((mention) => {
      const target = this.targetsById.get(mention.id);
      if (!target) return false;
      const word = this.lexicon.findPossessionWord?.(
        text,
        mention,
        target.name,
        this.getLackText(target),
      );
      return word !== undefined && !this.lexicon.includesWord(target.ownText, word);
    });
  }

  /** Returns the words that may make `target` a lack, which those of a count or of the item `lost shoe` do not. */
  private getLackText({ isMeasure, ownText, ids }: Target): string {
    if (isMeasure) return '';
    const itemWords = new Set(ids.slice(1).flatMap((id) => this.phrases.getName(id).split(' ')));
    return ownText
      .split(' ')
      .filter((word) => !itemWords.has(word))
      .join(' ');
  }

  private listTargets(uses: readonly LinkUse[]): Target[] {
    return uses.flatMap(({ ids }) => ids.flatMap((id) => this.targetsById.get(id) ?? []));
  }

  /** Returns a link if the thing `item` has a value of `target` that may be only its owner's, or only another thing's. */
  private findBearerLink(
    use: LinkUse,
    item: Id,
    target: Target,
    uses: readonly LinkUse[],
  ): Link | undefined {
    const { lexicon, phrases } = this;
    const bearer = this.targetsById.get(item);
    if (!bearer || bearer === target || bearer.isMeasure || !hasTopic(bearer, BEARER_TOPICS))
      return undefined;
    const { name, items } = phrases.getCategory(item);
    const isOwnWord = [name, ...items.map((other) => other.name)].some((word) =>
      lexicon.includesWord(target.ownText, word),
    );
    const isOfOwner = phrases.noun.isPerson && target.mayMeasureBody;
    // In “the terrier wears the green collar”, the colour has a noun of its own.
    const hasOwnNoun = listHeadUses(use, uses).length > 0;
    const isOfOtherThing =
      target.isColourOfThing && !hasTopic(target, bearer.topics) && !hasOwnNoun;
    if (isOwnWord || !(isOfOwner || isOfOtherThing)) return undefined;
    const word = phrases.getName(item).toLowerCase();
    return { word, id: target.id, role: 'bearer', categoryId: bearer.id, doubt: 'ambiguous' };
  }

  /** Whether `use` has a common meaning that does not give the item, although its word is usual. */
  private isAmbiguous(use: LinkUse, target: Target, uses: readonly LinkUse[]): boolean {
    const { word, context } = use;
    const isLiking = word.role === 'verb' && this.lexicon.isPreference(word);
    // “Didn't like the dog” and “didn't walk her dog” may be said of its owner.
    const isWeakDenial =
      context === 'denied' &&
      hasTopic(target, POSSESSED_TOPICS) &&
      (word.role === 'possessive' || (isLiking && isObject(use, target)));
    // “Didn't enjoy the tea” may be said of whoever had it.
    const isDeniedEnjoyment =
      context === 'denied' &&
      hasTopic(target, ['food', 'drink']) &&
      this.lexicon.isDetaching(word, ['denial']);
    // “The person in black” is dressed in it, and “likes black” need not give a car either.
    const isAttire =
      word.text === 'in' && hasTopic(target, ['vehicle']) && listHeadUses(use, uses).length === 0;
    // “Likes the singer” is about someone else.
    const isAdmiration = isLiking && isObject(use, target) && hasTopic(target, ['profession']);
    return (
      isWeakDenial ||
      isDeniedEnjoyment ||
      isAdmiration ||
      (target.isColourOfThing && (isLiking || isAttire))
    );
  }

  /** Whether `use` gives an ordinal of `target` to the noun of another category, as in `Aの棚は2番目だ`. */
  private namesOtherSequence(use: LinkUse, target: Target): boolean {
    const { text, role } = use.word;
    if ((role !== 'bearer' && role !== 'head') || !target.isOrdinal || !isObject(use, target))
      return false;
    return this.targets.some(
      (other) => other !== target && other.name === text && hasTopic(other, LEVEL_KINDS),
    );
  }

  private isOwnWord({ word }: LinkUse, { ownText }: Target): boolean {
    return this.lexicon.includesWord(ownText, word.text);
  }

  /** Whether the word of `use` is usual for `target`, is one of its own, or names its topic. */
  private isSupportedBy(use: LinkUse, target: Target): boolean {
    const { word } = use;
    const isNoun = word.role === 'bearer' || word.role === 'quantity';
    return (
      this.lexicon.isUsual(word, target.topics) ||
      this.isOwnWord(use, target) ||
      (isNoun && hasTopic(target, listNounTopics(word.text)))
    );
  }

  private requiresSupport(use: LinkUse, target: Target): boolean {
    return needsSupport(use, target, this.listTargets([use]).slice(1));
  }

  private findEventDoubt(use: LinkUse, target: Target): Doubt | undefined {
    const mayNameEvent = !target.isMeasure || target.topics.join() === 'time';
    return isObject(use, target) && mayNameEvent
      ? this.lexicon.findEventDoubt(use.word, target.name, target.ownText)
      : undefined;
  }

  /** Classifies `use` by its role and by the class of its word, if those decide it. */
  private classifyByWord(
    use: LinkUse,
    target: Target,
    uses: readonly LinkUse[],
  ): Support | undefined {
    const { lexicon } = this;
    const { word } = use;
    const { role } = word;
    if (this.isOwnWord(use, target)) return 'known';
    if (isObject(use, target) && lexicon.isContrary(word, target.name, this.getLackText(target)))
      return 'contrary';
    if (this.namesOtherSequence(use, target)) return 'misleading';
    if (lexicon.isNonPresent(word)) return findTenseDoubt(use, target) ?? 'known';
    // “Has $5” is not what was paid.
    if (role === 'holding') return hasTopic(target, PAYMENT_TOPICS) ? 'misleading' : 'known';
    // “Has been a baker longer” need not mean older.
    if (role === 'tenure') return hasTopic(target, AGE_TOPICS) ? 'ambiguous' : 'known';
    const narrowTopics = target.topics.filter((topic) => NARROW_TOPICS.includes(topic));
    if (!isIdentifier(use, target) && lexicon.isDetaching(word, narrowTopics)) return 'misleading';
    if (this.findEventDoubt(use, target) === 'misleading') return 'misleading';
    if (lexicon.isNeutral(word)) return 'known';
    if (this.isAmbiguous(use, target, uses)) return 'ambiguous';
    return role === 'possessive' ? 'known' : undefined;
  }

  /** Classifies `use` by the categories that its word suits, if those decide it. */
  private classifyByTopic(
    use: LinkUse,
    target: Target,
    uses: readonly LinkUse[],
  ): Support | undefined {
    const { lexicon } = this;
    const { word, context } = use;
    const isVerb = word.role === 'verb';
    // In “drank tea in the red house”, the verb belongs to one of its objects.
    const relatedTargets = this.listTargets(uses.filter((other) => other.word.text === word.text));
    const isSupportedBy = (candidate: Target): boolean => this.isSupportedBy(use, candidate);
    if (mayBeVisit(use, target)) {
      const hasOtherTarget = relatedTargets.some(
        (other) => other !== target && isSupportedBy(other),
      );
      if (hasOtherTarget || lexicon.isUsual(word, ['residence'])) return 'known';
      return this.requiresSupport(use, target) ? 'misleading' : 'unknown';
    }
    const eventDoubt = this.findEventDoubt(use, target);
    // A usual word need not be the event that the category's name specifies.
    if (eventDoubt) return eventDoubt;
    if (isSupportedBy(target) || (word.role === 'bearer' && !needsSupport(use, target, [])))
      return 'known';
    // “Moved in before Bo” and “married in 1984” date events other than a birth.
    const datedTopics = context === 'succession' ? UNDATED_TOPICS : ['birth' as const];
    if (isVerb && isObject(use, target) && hasTopic(target, datedTopics)) return 'misleading';
    if (isPastAge(use, target, uses)) return 'misleading';
    if (relatedTargets.some(isSupportedBy)) return 'known';
    // In 白いはちまきのクラス, the first noun says what has the colour.
    const hasOwnHead = listHeadUses(use, uses).some((head) =>
      lexicon.includesWord(target.ownText, head.word.text),
    );
    if (
      hasOwnHead &&
      hasTopic(target, ['colour']) &&
      lexicon.includesWord(this.allNouns, word.text)
    )
      return 'known';
    // In “lives in the red house”, the noun has a link of its own, and the verb need only suit it.
    const headTopics = listHeadUses(use, uses).flatMap((head) => listNounTopics(head.word.text));
    if (isVerb && hasTopic(target, ['colour']) && lexicon.isUsual(word, headTopics)) return 'known';
    if (!isIdentifier(use, target) && lexicon.isDetaching(word, target.topics)) return 'misleading';
    // Whatever Ana does with “her spade”, it is hers, unless she parts with it.
    const isOwned = isVerb && context === 'possession' && isPresupposed(target, uses);
    const isKept =
      isOwned && isObject(use, target) && !target.isMeasure && !lexicon.isDetaching(word, ['any']);
    return isKept ? 'known' : undefined;
  }

  /** Classifies `use`, whose word does not suit `target`, by whether it could change the meaning. */
  private classifyUnsupported(use: LinkUse, target: Target, uses: readonly LinkUse[]): Support {
    const { lexicon } = this;
    const { word, context } = use;
    const { role } = word;
    const isVerb = role === 'verb';
    const isBearer = role === 'bearer';
    const isSuspect = lexicon.isDetaching(word, ['any']) || this.requiresSupport(use, target);
    if (!isSuspect && !mayChangeRelation(use, target)) return 'known';

    // “Ana's car is older” is not about Ana's age, even if cars are a category.
    const isAge = (isBearer || isComparison(context)) && hasTopic(target, AGE_TOPICS);
    const isExclusive = isAge || target.isColourOfThing;
    const nouns = isExclusive || isVerb ? this.individualNouns : this.allNouns;
    if ((!isVerb || !isSuspect) && lexicon.includesWord(nouns, word.text)) return 'known';
    if (isAge || (isExclusive && !isVerb && lexicon.includesWord(this.allNouns, word.text)))
      return 'misleading';
    // “Works more than Bo” compares work, whereas “worked in teal” can only give the item.
    const namesMeasure = isVerb && context === 'comparison' && hasTopic(target, MAGNITUDE_TOPICS);
    // A time, a price or a position may be that of whatever else the puzzle is about.
    const isShared =
      target.isMeasure && !namesMeasure && !hasTopic(target, [...CLOSED_TOPICS, ...AGE_TOPICS]);
    const sharingTargets = this.targets.filter(
      (other) =>
        !hasTopic(other, AGE_TOPICS) && !(other.isMeasure && (isBearer || isComparison(context))),
    );
    if (
      lexicon.isUsual(word, ['any']) ||
      (isShared && sharingTargets.some((other) => this.isSupportedBy(use, other)))
    )
      return 'known';
    // An unlisted noun, as in “green fabric”, is unlikely to deny or offset the item.
    const isNoun = ['head', 'bearer', 'quantity'].includes(role);
    if (isSuspect) return isNoun && !lexicon.isDetaching(word, ['any']) ? 'unknown' : 'misleading';
    // “Never wears her hat” presupposes the item that it seems to deny.
    if (context === 'denied' && isPresupposed(target, uses)) return 'misleading';
    // Any event can have a time, whereas “repaired the robot” need not make it a prize.
    const isEvent = target.isMeasure && !namesMeasure && lexicon.isUsual(word, ['event']);
    return isEvent ? 'known' : 'unknown';
  }
}

/** Returns `declarations` in which the word of each of `links` is trusted for its category or trait. */
export function confirmLinks<T extends Declarations>(declarations: T, links: readonly Link[]): T {
  function addConfirmedWords<D extends Declaration>(declaration: D): D {
    const { id, wording } = declaration;
    const words = links.flatMap((link) => (link.id === id ? link.word : []));
    if (words.length === 0) return declaration;
    const allWords = new Set([...splitAlternatives(wording?.links), ...words]);
    return { ...declaration, wording: { ...wording, links: joinAlternatives([...allWords]) } };
  }
  const { categories, traits } = declarations;
  return {
    ...declarations,
    categories: categories.map(addConfirmedWords),
    traits: traits.map(addConfirmedWords),
  };
}
