import { memoize } from '../../../core/memoize';
import {
  listMeasures,
  mapItemCategories,
  splitAlternatives,
  WORDING_KEYS,
  type Category,
  type Declaration,
  type Declarations,
  type Id,
  type ReadingLevel,
  type WordingKey,
} from '../model';
import { getSharedItemIds, isOneToOne } from '../multiplicity';
import { findRoles } from '../testimony';
import { findNameCategory } from './name-category';
import { createContextFactory } from './phrase-context';
import {
  PLACEHOLDER,
  type IndividualNoun,
  type PhraseContext,
  type PhraseRules,
  type Phrases,
  type Voice,
} from './phrase-rules';
import { completeTable, isItemKey, type PhraseTable } from './phrase-table';
import type { SentenceMessages } from './renderer/sentence-messages';

/** The phrases for a puzzle's declarations: the author's, those derived from them, or defaults. */
export class Lexicon implements Voice {
  readonly level: ReadingLevel;
  readonly noun: IndividualNoun;
  readonly isPast: boolean;
  /** The category whose items are the individuals' names, if there is one. */
  readonly nameCategory: Category | undefined;
  private readonly rules: PhraseRules;
  private readonly declarationsById = new Map<Id, Declaration>();
  private readonly categoriesByItem: ReadonlyMap<Id, Category>;
  private readonly createContext: (id: Id, name: string) => PhraseContext;
  /** The categories with shared items or roles, whose items each have their own default phrase. */
  private readonly itemizedCategories: ReadonlySet<Category>;
  private readonly roleId: Id | undefined;
  private readonly tableCache = new Map<Id, PhraseTable>();
  private readonly individualCache = new Map<Id, string>();
  private readonly fallbackCache = new Map<Id, PhraseTable>();
  private readonly getPlainDefaults = memoize((id: Id) =>
    this.rules.getDefaultPhrases(this.getContext(id)),
  );

  constructor(
    readonly declarations: Declarations,
    readonly messages: SentenceMessages,
  ) {
    const { categories, groups, traits, scales, readingLevel = 'adult' } = declarations;
    const items = categories.flatMap((category) => category.items);
    for (const declaration of [...categories, ...items, ...groups, ...traits, ...scales])
      this.declarationsById.set(declaration.id, declaration);
    this.categoriesByItem = mapItemCategories(categories);
    this.roleId = findRoles(declarations)?.id;
    this.itemizedCategories = new Set(
      categories.filter((category) => category.id === this.roleId || !isOneToOne(category)),
    );
    this.rules = messages.phraseRules;
    this.level = readingLevel;
    this.nameCategory = findNameCategory(categories, this.rules);
    this.noun = this.findNoun();
    const predicates = categories.flatMap(({ id }) =>
      (['is', 'more', 'less'] as const)
        .flatMap((key) => this.getCustomPhrases(id, key))
        .slice(0, 1),
    );
    this.isPast =
      predicates.filter((phrase) => this.rules.isPast(phrase)).length * 2 > predicates.length;
    this.createContext = createContextFactory(declarations, this.nameCategory, this.rules, this);
  }

  getName(id: Id): string {
    return this.declarationsById.get(id)?.name ?? '';
  }

  getCategory(item: Id): Category {
    return this.categoriesByItem.get(item) ?? this.declarations.categories[0];
  }

  /** Returns the singular noun for the category or scale `id`, such as `wine` for `Wines`. */
  getCategoryNoun(id: Id): string {
    const { rules } = this;
    return rules.findValueNoun?.(this.getContext(id)) ?? rules.toCategoryNoun(this.getName(id));
  }

  /** Whether there are `items`, and they are all in one category. */
  areInOneCategory(items: readonly Id[]): boolean {
    return new Set(items.map((item) => this.getCategory(item))).size === 1;
  }

  isItem(id: Id): boolean {
    return this.categoriesByItem.has(id);
  }

  isName(item: Id): boolean {
    return this.getCategory(item) === this.nameCategory;
  }

  /** Returns a sort key that is lower for an `item` that is a better grammatical subject. */
  getSubjectPrecedence(item: Id): number {
    if (this.isName(item)) return -1;
    if (this.isShared(item)) return Infinity;
    const category = this.getCategory(item);
    const { categories } = this.declarations;
    return (
      categories.indexOf(category) + (category.arrangement === 'category' ? 0 : categories.length)
    );
  }

  /** Returns the number of individuals who have `item`, unless it is an attribute's. */
  countHolders(item: Id): number {
    return this.getCategory(item).items.find(({ id }) => id === item)?.count ?? 1;
  }

  /** Whether several individuals may have `item`. */
  isShared(item: Id): boolean {
    return getSharedItemIds(this.declarations.categories).has(item);
  }

  /** Returns the alternatives for `key` of the declaration or item `id`, with their placeholders. */
  getPhrases(id: Id, key: WordingKey): readonly string[] {
    const category = this.categoriesByItem.get(id);
    if (
      category &&
      !this.declarationsById.get(id)?.wording &&
      !this.itemizedCategories.has(category)
    )
      return this.getPhrases(category.id, key);
    const table = this.tableCache.get(id) ?? this.computeTable(id, this.getCustomTable(id));
    this.tableCache.set(id, table);
    return table[key] ?? [];
  }

  /** Returns the author's usable alternatives for `key` of the declaration or item `id`. */
  getCustomPhrases(id: Id, key: WordingKey): string[] {
    const needsPlaceholder = key === 'between' || (isItemKey(key) && !!this.findCategory(id));
    return splitAlternatives(this.declarationsById.get(id)?.wording?.[key])
      .filter((phrase) => this.messages.isNative(phrase))
      .filter((phrase) => !needsPlaceholder || PLACEHOLDER.test(phrase))
      .map((phrase) => this.rules.normalizePhrase(phrase, key));
  }

  /** Returns the phrase for `key` of `id` that applies if the author gives none, or else ''. */
  getDefaultPhrase(id: Id, key: WordingKey): string {
    const inheritedPhrases = this.categoriesByItem.has(id)
      ? this.getCustomTable(this.getCategory(id).id)[key]
      : undefined;
    const table = { ...this.getCustomTable(id), [key]: inheritedPhrases };
    return this.computeTable(id, table)[key]?.[0] ?? '';
  }

  /** Returns the default phrase for `key` of `id`, whatever phrases the author gives. */
  getFallbackPhrase(id: Id, key: WordingKey): string {
    const table = this.fallbackCache.get(id) ?? this.computeTable(id, {});
    this.fallbackCache.set(id, table);
    return table[key]?.[0] ?? '';
  }

  /** Returns the plain phrase for `key` of `id`, with an item's name and no other placeholder. */
  describePhrase(id: Id, key: WordingKey): string {
    const name = this.categoriesByItem.has(id) ? this.getName(id) : undefined;
    return this.rules.fillPhrase(this.getPhrases(id, key)[0], name);
  }

  /** Returns the noun phrase for the individual who has `item`. */
  describeIndividual(item: Id): string {
    const phrase = this.individualCache.get(item) ?? this.describePhrase(item, 'who');
    this.individualCache.set(item, phrase);
    return phrase;
  }

  /** Returns the noun phrase for `item` itself, such as `the cat`, `row 4` or `£5`. */
  describeItem(item: Id): string {
    const { id } = this.getCategory(item);
    const predicate =
      this.getCustomPhrases(item, 'is').find((phrase) => PLACEHOLDER.test(phrase)) ??
      this.getPhrases(id, 'is')[0];
    const label = this.rules.extractLabel(predicate, this.getContext(id));
    return this.isName(item)
      ? this.describeIndividual(item)
      : this.rules.fillPhrase(label, this.getName(item));
  }

  /** Returns the properties of the declaration `id` on which its default phrases depend. */
  getContext(id: Id): PhraseContext {
    return this.createContext(id, this.getName(id));
  }

  private findCategory(id: Id): Category | undefined {
    return this.declarations.categories.find((category) => category.id === id);
  }

  private findNoun(): IndividualNoun {
    for (const { id } of this.declarations.categories) {
      for (const key of ['person', 'thing'] as const) {
        const forms = this.getCustomPhrases(id, key).at(0)?.split('|');
        if (!forms) continue;
        const [singular, plural = this.rules.inferNoun(singular).plural] = forms;
        return { singular, plural, isPerson: key === 'person' };
      }
    }
    const name = this.nameCategory?.name ?? '';
    return this.rules.inferNoun(this.messages.isNative(name) ? name : '');
  }

  /** Returns the author's phrases for `id`. An item inherits those of its category. */
  private getCustomTable(id: Id): PhraseTable {
    const category = this.categoriesByItem.get(id);
    const table = category ? this.getCustomTable(category.id) : {};
    for (const key of WORDING_KEYS) {
      const phrases = this.getCustomPhrases(id, key);
      if (phrases.length === 0) continue;
      if (key === 'is') delete table.not;
      table[key] = phrases;
    }
    return table;
  }

  /** Returns the default phrases of `id`. A comparison that may be misread is made explicit. */
  private getDefaults(id: Id): Phrases {
    if (this.declarations.groups.some((group) => group.id === id)) return {};
    const defaults = this.getPlainDefaults(id);
    const measures = listMeasures(this.declarations);
    const measure = measures.find((candidate) => candidate.id === id);
    if (!measure) return defaults;
    const otherComparisons = measures.flatMap(({ id: otherId }) => {
      if (otherId === id) return [];
      const { more, less } = this.getPlainDefaults(otherId);
      return [
        more,
        less,
        ...this.getCustomPhrases(otherId, 'more'),
        ...this.getCustomPhrases(otherId, 'less'),
      ];
    });
    const isShared = [defaults.more, defaults.less].some((phrase) =>
      otherComparisons.includes(phrase),
    );
    // The author may have reversed a word of the defaults, such as “above”.
    const hasSenses = (measure.wording?.rising ?? measure.wording?.falling) !== undefined;
    if (!isShared && !hasSenses) return defaults;
    const { more, less, apart, between, next } = this.rules.getDefaultPhrases(
      this.getContext(id),
      true,
    );
    return { ...defaults, more, less, ...(isShared && { apart, between, next }) };
  }

  /** Returns all phrases of the declaration or item `id`, if its author gives `customTable`. */
  private computeTable(id: Id, customTable: PhraseTable): PhraseTable {
    const category = this.categoriesByItem.get(id) ?? this.findCategory(id);
    const context = this.getContext(category?.id ?? id);
    const defaults = { ...this.getDefaults(category?.id ?? id) };
    if (category && category.id !== id && this.itemizedCategories.has(category))
      defaults.is = this.messages.sharedItemRules.getItemPredicate(
        {
          name: this.getName(id),
          isShared: this.isShared(id),
          isRole: category.id === this.roleId,
        },
        defaults.is ?? '',
        context,
      );
    return completeTable(customTable, defaults, this.rules, context, category);
  }
}

const lexiconsByCategories = new WeakMap<Declarations['categories'], Lexicon[]>();

/** The most lexicons that are kept for one list of categories: a few edits in each language. */
const MAX_LEXICON_COUNT = 6;

const hasSameParts = (first: Declarations, second: Declarations): boolean =>
  (['groups', 'traits', 'scales', 'readingLevel'] as const).every(
    (key) => first[key] === second[key],
  );

/**
 * Returns one instance for all puzzles that share their declarations, as the states of a puzzle do
 * while its cards are edited, so that its phrases are derived only once.
 */
export function getLexicon(declarations: Declarations, messages: SentenceMessages): Lexicon {
  const lexicons = lexiconsByCategories.get(declarations.categories) ?? [];
  const cachedLexicon = lexicons.find(
    (lexicon) => lexicon.messages === messages && hasSameParts(lexicon.declarations, declarations),
  );
  if (cachedLexicon) return cachedLexicon;
  const lexicon = new Lexicon(declarations, messages);
  lexiconsByCategories.set(
    declarations.categories,
    [lexicon, ...lexicons].slice(0, MAX_LEXICON_COUNT),
  );
  return lexicon;
}
