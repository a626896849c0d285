// What the clues show of the form of an unordered category's items.
import { joinWords } from '../../../../../text/english-lists';
import { escapePattern } from '../../../../../text/escape-pattern';
import type { Category } from '../../../model';
import { findMostFrequent } from '../../learning/phrases';
import { areColours, toCategoryNoun, toInlineCase } from '../categories';
import { isGenericPredicate } from '../default-phrases';
import type { MentionUse } from './evidence';
import type { LearningContext } from './learning-context';
import { CODE, isPersonNoun } from './referents';

/** Matches a heading whose items are too unlike for the verb of one to suit another. */
export const ABSTRACT_NOUN =
  /^(hobby|pastime|excuse|mishap|reason|fault|problem|project|method|sound|name|relative|travel|transport|transportation)$/;

/** Whether `text` has an article directly before an item of `category`. */
const hasArticleInText = ({ items }: Category, text: string): boolean =>
  items.some(({ name }) => new RegExp(`\\b([Tt]he|an?) ${escapePattern(name)}\\b`).test(text));

export class LabelUsage {
  readonly uses: readonly MentionUse[];
  readonly heading: string;
  readonly defaultPredicate: string;
  readonly isLowercase: boolean;
  readonly hasColours: boolean;
  /** The noun that follows an item, as `sandwich` does in `the egg sandwich`, or ''. */
  readonly head: string;
  /** The noun that precedes an item, as `house` does in `house 1`, or ''. */
  readonly prefix: string;
  readonly takesArticle: boolean;

  constructor(
    readonly category: Category,
    readonly context: LearningContext,
  ) {
    this.uses = context.evidence.mentions.get(category.id) ?? [];
    this.heading = toCategoryNoun(category.name);
    this.defaultPredicate = context.getDefaultPredicate(category);
    this.isLowercase = category.items.every(({ name }) => /^\p{Ll}/u.test(name));
    this.hasColours = areColours(category.items.map(({ name }) => name));
    const articles = this.uses.flatMap(({ article, head, isVerbatim, isPossessor, isModifier }) =>
      isVerbatim && !isModifier && (!head || isPossessor) ? (article ?? []) : [],
    );
    this.takesArticle =
      articles.length > 0
        ? articles.filter(Boolean).length * 2 >= articles.length
        : this.uses.length === 0 && hasArticleInText(category, context.evidence.story);
    this.head = this.findHead();
    const areCodes = category.items.every(({ name }) => CODE.test(name));
    this.prefix = areCodes && this.uses.some(({ prefix }) => prefix) ? this.heading : '';
  }

  get label(): string {
    if (this.prefix) return `${this.prefix} {}`;
    return joinWords((this.head !== '' || this.takesArticle) && 'the', '{}', this.head);
  }

  hasDefaultVerb(): boolean {
    return !isGenericPredicate(this.defaultPredicate);
  }

  private findHead(): string {
    const { context, category, heading } = this;
    const headings = [heading, toInlineCase(category.name)];
    const heads = this.uses.flatMap(({ head, isPossessor, isVerbatim }) => {
      const isOwn = headings.includes(head) && head !== context.lexicon.noun.singular;
      const isPossession = context.lexicon.noun.isPerson && head !== '' && !isPersonNoun(head);
      return isVerbatim && !isPossessor && (isOwn || isPossession) ? head : [];
    });
    const head = heads.find((noun) => headings.includes(noun)) ?? findMostFrequent(heads) ?? '';
    // One use is enough for lowercase items that are no nouns by themselves.
    const isRecurring =
      heads.filter((noun) => noun === head).length >
      (this.isLowercase && !this.takesArticle ? 0 : 1);
    if (this.hasColours) return head || heading.replace(/ ?\bcolou?r$/, '');
    return headings.includes(head) || isRecurring ? head : '';
  }
}
