// Learns the phrases of unordered categories, groups and traits.
import { capitalize } from '../../../../../text/capitalize';
import { joinWords } from '../../../../../text/english-lists';
import type { Category, Declaration, Id } from '../../../model';
import { findMostFrequent, type Phrase } from '../../learning/phrases';
import { ANIMAL_NOUN, MODIFIED_NOUN, SURNAME } from '../categories';
import { RELATION_NOUNS } from '../grammar/vocabulary/nouns';
import { isAgentOf, singularizeNoun } from '../inflection';
import type { MentionUse } from './evidence';
import {
  findClassifierPhrase,
  findNounPhrase,
  listAgentNouns,
  listDerivedNouns,
} from './label-nouns';
import { ABSTRACT_NOUN, LabelUsage } from './label-usage';
import {
  findBestUses,
  isAllocation,
  isCopula,
  isHaveVerb,
  isPlainVerb,
  type LearningContext,
} from './learning-context';
import { listPrepositionPhrases } from './prepositions';
import { hasPersonNames, hasRoles, isPersonNoun } from './referents';
import type { VerbGroup } from './verb-groups';

/** Matches a verb whose object is a kind, and so takes no article: “drinks gin”, “grows beans”. */
const GENERIC_VERB = /\b(like|love|enjoy|dr[ia]nk|collect|gr[oe]w|sell|sold|stud|teach|cover|play)/;

/** Matches a noun for individuals that any concrete item may replace, as “the bench” does. */
const VAGUE_NOUN = /^(item|piece|purchase|object|order|beverage)$/;

/** Matches an item that needs an article although others of its category have none: `torn tent`. */
const MODIFIED_SINGULAR = /^(lost|torn|broken|stolen|flat|wrong|missing|\w{3,}ed) \w+[^s]$/;

const ROLE_HEADING =
  /\b(job|occupation|profession|career|trade|role|costume|character|position|post)$/;

interface PredicateUse {
  readonly group: VerbGroup;
  /** Absent if the verb is the story's. */
  readonly mention?: MentionUse;
}

/** Learns the phrases of one unordered category. */
export class LabelLearner {
  private readonly usage: LabelUsage;

  constructor(
    private readonly category: Category,
    private readonly context: LearningContext,
  ) {
    this.usage = new LabelUsage(category, context);
  }

  listPhrases(): Phrase[] {
    const { id } = this.category;
    if (SURNAME.test(this.usage.heading) || this.namesThings()) return [];
    const isIdentity = this.isIdentity();
    const isModifier =
      (this.usage.isLowercase &&
        !this.context.lexicon.noun.isPerson &&
        MODIFIED_NOUN.test(this.usage.heading)) ||
      this.usage.uses.filter(({ head }) => head === this.usage.heading).length >
        Number(this.usage.takesArticle || this.context.lexicon.noun.isPerson);
    const identity = joinWords(
      (this.usage.isLowercase || this.usage.takesArticle) && 'the',
      '{}',
      isModifier && this.usage.heading,
    );
    const predicate = isIdentity ? `${this.context.is} ${identity}` : this.findPredicate();
    const nounPhrase = isIdentity
      ? identity
      : (findNounPhrase(this.usage, predicate) ??
        (predicate && findClassifierPhrase(this.usage, predicate)));
    const derivedNouns = listDerivedNouns(this.usage);
    // “Is the cellist” would be derived from its noun, beside “plays the oboe”.
    const fallback =
      predicate ??
      this.findFallbackPredicate(nounPhrase) ??
      (derivedNouns.length > 0 && this.usage.hasDefaultVerb() && this.usage.defaultPredicate);
    return [
      ...(fallback ? [{ id, key: 'is', text: fallback } as const] : []),
      ...(nounPhrase ? [{ id, key: 'who', text: nounPhrase } as const] : []),
      ...(predicate ? listPrepositionPhrases(this.category, predicate, this.usage.uses) : []),
      ...(predicate ? this.listArticlePhrases('is', predicate) : []),
      ...(nounPhrase && !isIdentity ? this.listArticlePhrases('who', nounPhrase) : []),
      ...derivedNouns,
      ...listAgentNouns(this.usage),
    ];
  }

  /** Whether the items are the names of things whose owners are the first category. */
  private namesThings(): boolean {
    return this.usage.heading === 'name' && this.context.namesHaveNoun;
  }

  /** Whether the items are people whom the individuals deal with, as in “Ana was calling an uncle”. */
  private namesOtherPeople(): boolean {
    const { context, category, heading, uses } = this.usage;
    const groups = uses.flatMap(({ group }) =>
      group?.verb && context.isIndividual(group.subject) ? group : [],
    );
    const isRole =
      groups.some(({ verb, preposition }) => isCopula(verb) || preposition === 'as') ||
      uses.some(({ id, isSubject }) => isSubject && isPersonNoun(context.lexicon.getName(id)));
    const areRelatives = [heading, ...category.items.map(({ name }) => name)].some((name) =>
      RELATION_NOUNS.has(name),
    );
    return !isRole && (areRelatives || (groups.length > 0 && !ROLE_HEADING.test(heading)));
  }

  /** Whether an item is a noun for its individual, as `baker` is for a person and `collie` for a dog. */
  private isIdentity(): boolean {
    const { context, uses } = this.usage;
    const { noun } = context.lexicon;
    const bareUses = uses.filter(
      ({ article, head, isVerbatim, isModifier }) => isVerbatim && article && !head && !isModifier,
    );
    const subjectCount = bareUses.filter(({ isSubject }) => isSubject).length;
    if (noun.isPerson && hasRoles(this.category)) return !this.namesOtherPeople();
    if (uses.length === 0 || this.usage.hasColours || hasPersonNames(this.category)) return false;
    if (noun.isPerson && ANIMAL_NOUN.test(this.usage.heading)) return false;
    // “The oil” is a painting, but “is in oil” tells it from “is the portrait”.
    if (this.usage.heading !== noun.singular && /^(is|was) in /.test(this.findPredicate() ?? ''))
      return false;
    return (
      this.usage.heading === noun.singular ||
      (VAGUE_NOUN.test(noun.singular) &&
        subjectCount > 0 &&
        !this.usage.head &&
        !this.findPredicate()) ||
      /^(is|was) the \{\}$/.test(this.usage.defaultPredicate) ||
      bareUses.some(
        ({ group }) =>
          group?.preposition === '' && isCopula(group.verb) && context.isIndividual(group.subject),
      )
    );
  }

  /** Returns the verb that the author uses most, if it is likely to suit every item. */
  private findPredicate(): string | undefined {
    const { context, category } = this;
    const predicateUses: PredicateUse[] = [
      ...this.usage.uses.flatMap((mention) => {
        const { id, source, group, head, isPossessor, isVerbatim } = mention;
        const isNamed = isVerbatim || singularizeNoun(source) === context.lexicon.getName(id);
        const isUsable =
          group?.verb &&
          context.describesIndividual(group) &&
          !isPossessor &&
          isNamed &&
          (!isCopula(group.verb) ||
            /^(in|on|at|from|aboard|by|near|beside|under)$/.test(group.preposition)) &&
          (head === '' || head === this.usage.head);
        return isUsable ? { group, mention } : [];
      }),
      ...context.listStoryGroups(category).map((group) => ({ group })),
    ];
    const bestUses = findBestUses(
      predicateUses.filter((use) => this.suitsEveryItem(use, predicateUses)),
      ({ group }) => `${group.verb} ${group.preposition}`,
    );
    // “The buyer of” gives a more exact verb than “has”.
    const hasAgent = this.usage.uses.some(({ group }) => group?.subject?.noun === 'buyer');
    if (!bestUses || (hasAgent && isHaveVerb(bestUses[0].group.verb))) return undefined;
    const { verb, preposition } = bestUses[0].group;
    return joinWords(context.alignTense(verb), preposition, this.getObject(verb, bestUses));
  }

  /** Whether the verb of `use`, which is one of `uses`, is likely to suit every item. */
  private suitsEveryItem({ group, mention }: PredicateUse, uses: readonly PredicateUse[]): boolean {
    const { verb, preposition } = group;
    // The object in “took a boat to Skye” may be that item's alone.
    if (group.hasObject && mention) return false;
    if (isAllocation(verb)) return !this.usage.hasDefaultVerb();
    // “Has Ana” needs the rest of “has Ana at the helm”.
    if (isHaveVerb(verb) && hasPersonNames(this.category)) return false;
    const isRecurring =
      !mention || uses.some((use) => use.group.verb === verb && use.mention?.id !== mention.id);
    if (isRecurring || ABSTRACT_NOUN.test(this.usage.heading)) return isRecurring;
    // “Does not like tuna” is only the reason for having another sandwich.
    if (/^like[sd]$/.test(verb) && this.usage.head !== '') return false;
    return (
      !this.usage.isLowercase ||
      mention.head === this.usage.heading ||
      // A particle narrows a verb to one item, as in “takes out the trash”.
      (isPlainVerb(verb) && !/ (out|off|up)$/.test(verb)) ||
      isCopula(verb) ||
      isAgentOf(this.context.lexicon.noun.singular, verb) ||
      (!this.usage.hasDefaultVerb() &&
        (!this.usage.takesArticle || /^(in|on|at|from|to)$/.test(preposition)))
    );
  }

  /** Returns the object of `verb`, with an article and a head noun if `uses` or other items need them. */
  private getObject(verb: string, uses: readonly PredicateUse[]): string {
    const mentions = uses.flatMap(({ mention }) => mention ?? []);
    const isBare =
      mentions.length > 0 &&
      mentions.every(({ article, isVerbatim }) => article === '' && isVerbatim);
    const isCategoryNoun = singularizeNoun(this.usage.head) === this.usage.heading;
    if (this.usage.prefix) return this.usage.label;
    if (isBare && mentions.some(({ isHeadCapitalized }) => isHeadCapitalized))
      return `{} ${capitalize(this.usage.head)}`;
    if (isBare && mentions.some(({ head }) => head)) return `{} ${this.usage.head}`;
    if (
      mentions.some(({ head }) => head) ||
      (this.usage.head && (isCategoryNoun || isHaveVerb(verb)))
    )
      return isBare && /^(wears|wore)$/.test(verb) ? '{}' : this.usage.label;
    if (mentions.length > 0 && !isBare) return 'the {}';
    if (mentions.length === 0 && this.usage.isLowercase && MODIFIED_NOUN.test(this.usage.heading))
      return `the {} ${this.usage.heading}`;
    if (isBare && isCopula(verb)) return '{}';
    const isGeneric =
      this.usage.isLowercase && GENERIC_VERB.test(verb) && uses[0].group.preposition === '';
    const needsArticle =
      this.usage.takesArticle && (isBare ? this.usage.isLowercase && !isGeneric : true);
    return needsArticle ? 'the {}' : '{}';
  }

  /**
   * Returns the predicate of a category of which the author gives no usable verb, unless the default
   * or one derived from `nounPhrase` serves. The last resort names the heading, and so is never wrong.
   */
  private findFallbackPredicate(nounPhrase = ''): string | undefined {
    const { context, defaultPredicate, head } = this.usage;
    const { noun } = context.lexicon;
    if (this.usage.uses.length === 0 && !this.usage.takesArticle) return undefined;
    // Without it, “is Ana’s book” would be derived from `nounPhrase` in place of “is by Ana”.
    if (hasPersonNames(this.category))
      return defaultPredicate.endsWith(' by {}') ? defaultPredicate : undefined;
    if (this.usage.hasColours && !noun.isPerson && ['', noun.singular].includes(head))
      return `${context.is} {}`;
    // “Ana’s book is the algebra book” would repeat its noun.
    if (context.namesHaveNoun && /^the (\{\} \w+$|\w+ for )/.test(nounPhrase))
      return `${context.is} ${nounPhrase.replace(` ${noun.singular}`, ' one')}`;
    if (/ (with|from|in|on|at|about) |^the (owner|buyer) of /.test(nounPhrase)) return undefined;
    if (head || this.usage.prefix) return `${context.has} ${this.usage.label}`;
    if (this.usage.hasDefaultVerb()) return nounPhrase ? defaultPredicate : undefined;
    if (nounPhrase && !nounPhrase.includes(' of ')) return undefined;
    if (!noun.isPerson && this.usage.takesArticle) return `${context.has} ${this.usage.label}`;
    const hasArticle = this.usage.takesArticle && defaultPredicate.includes(' {} as ');
    return hasArticle ? defaultPredicate.replace('{}', 'the {}') : undefined;
  }

  /** Returns `template` for each item whose article differs from its own, as in “has a limp” and “has fleas”. */
  private listArticlePhrases(key: 'is' | 'who', template: string): Phrase[] {
    const [, prefix, article] = /^(.+? )(the )?\{\}$/.exec(template) ?? [];
    const isUsedWith = (id: Id, expectedArticle: string): boolean =>
      this.usage.uses.some(
        (use) => use.id === id && use.article === expectedArticle && !use.head && use.isVerbatim,
      );
    const { items } = this.category;
    const { isLowercase } = this.usage;
    const countNouns = items.filter(
      ({ id, name }) => isUsedWith(id, isLowercase ? 'a' : 'the') || MODIFIED_SINGULAR.test(name),
    );
    if ((article && !isLowercase) || !prefix || prefix === 'the ' || countNouns.length === 0)
      return [];
    return article
      ? items
          .filter(({ id, name }) => isUsedWith(id, '') && singularizeNoun(name) !== name)
          .map(({ id }) => ({ id, key, text: `${prefix}{}` }))
      : countNouns.map(({ id }) => ({ id, key, text: `${prefix}the {}` }));
  }
}

/** Returns the predicate of a group or a trait, such as `wears glasses`. */
export function listTraitPhrases({ id }: Declaration, context: LearningContext): Phrase[] {
  const predicates = (context.evidence.mentions.get(id) ?? []).flatMap(
    ({ group, article, source, head }) =>
      group?.verb && context.describesIndividual(group)
        ? joinWords(group.verb, group.preposition, article, source, head)
        : [],
  );
  const text = findMostFrequent(predicates);
  return text ? [{ id, key: 'is', text }] : [];
}
