// Indexes the spellings by which a clue may name each item, group and trait of a puzzle.
import { groupBy } from '../../../../../../core/lists';
import type { Category, Declaration, Declarations } from '../../../../model';
import { getSharedItemIds } from '../../../../multiplicity';
import { getAxis } from '../../../../values/axis';
import {
  DEMONYMS,
  OCCUPATION_NOUNS,
  OCCUPATION_SUFFIX,
  PERSON_NOUNS,
  RELATION_NOUNS,
  ROLE_NOUNS,
  SYNONYMS,
  TITLES,
} from '../vocabulary/nouns';
import { PhraseTrie } from '../vocabulary/patterns';
import { getSingular } from '../vocabulary/singular';
import { splitPhrase } from './split-words';
import type { MentionToken, Sort, Word } from './tokens';

/** An item, a group or a trait, with the fields that each of its mentions has. */
export interface Referent extends Pick<
  MentionToken,
  'id' | 'kind' | 'form' | 'sort' | 'measure' | 'isRole'
> {
  readonly name: string;
  readonly words: readonly Word[];
  readonly category?: Category;
}

export interface Spelling {
  readonly referent: Referent;
  /** `partial` is some words of the name. `derived` is another word for it, such as a demonym. */
  readonly match: 'exact' | 'partial' | 'derived';
}

const IRREGULAR_ENDINGS: readonly (readonly [RegExp, string])[] = [
  [/(?<=l|ea|oa|ar|ie)ves$/, 'f'],
  [/(?<=kni|wi)ves$/, 'fe'],
  [/(?<=..)men$/, 'man'],
  [/(?<=o|z|us)es$/, ''],
  [/our/, 'or'],
  [/^grey/, 'gray'],
  [/(?<=[tb])re(?=s?$)/, 'er'],
];

/** Returns a key that is equal for the singular and plural, and British and American spellings. */
export const getWordKey = (text: string): string =>
  getSingular(IRREGULAR_ENDINGS.reduce((word, [ending, base]) => word.replace(ending, base), text))
    .replace(/(?<=..)ie$/, 'y')
    .replace(/^grader$/, 'grade');

const isPersonNoun = (noun: string): boolean =>
  PERSON_NOUNS.has(noun) || RELATION_NOUNS.has(noun) || /(ist|ian|ee|man)$/.test(noun);

const getHeadNoun = ({ name }: Declaration): string =>
  getSingular(splitPhrase(name).at(-1)?.text ?? '');

const hasProperNames = ({ items }: Category): boolean =>
  items.every(({ name }) => /^\P{L}*\p{Lu}/u.test(name));

const isNumeric = (category: Category): boolean => getAxis(category).notation !== 'rank';

const isOccupation = (name: string): boolean =>
  OCCUPATION_SUFFIX.test(name) || OCCUPATION_NOUNS.has(name.replace(/.* /, ''));

/** Whether the items of `category` are nouns for people, such as “baker” or “pitcher”. */
function hasRoles(category: Category): boolean {
  const noun = getHeadNoun(category);
  const agentCount = category.items.filter(({ name }) =>
    /^[a-z].*(er|or|ist|ian|man)$/.test(name),
  ).length;
  const hasPlural = category.items.some(({ name }) => /[^su]s$/.test(name));
  // A `Job` may be a task, such as a roof to mend.
  const personCount = category.items.filter(({ name }) => isOccupation(name.toLowerCase())).length;
  if (noun === 'job' && 3 * personCount < category.items.length) return false;
  return (ROLE_NOUNS.has(noun) && !hasPlural) || (noun === 'position' && agentCount > 1);
}

/** Returns what the bare names of each category denote. */
function classifyCategories(categories: readonly Category[]): Map<Category, Sort> {
  const namedCategories = categories.filter((category) => !isNumeric(category));
  const personCategory = namedCategories.find(
    (category, index) =>
      hasProperNames(category) &&
      // In “Ana’s boat”, the individual is a thing and the name is still a person's.
      (!category.wording?.thing || /^\{\}['’]s /.test(category.wording.who ?? '')) &&
      (category.wording?.person !== undefined ||
        isPersonNoun(getHeadNoun(category)) ||
        (index === 0 && /(er|or|ant|(?<!m)ent)$/.test(getHeadNoun(category)))),
  );
  const getSort = (category: Category): Sort => {
    const isNamePart = /^(first|last|family|given|sur|fore) ?names?$/i.test(category.name);
    if (category === personCategory || isNamePart || hasRoles(category)) return 'person';
    // In “the crate for Oslo”, the name is an attribute of the individual.
    const isModifier =
      /^the \w.* \{\}$|^the \{\} \w/.test(category.wording?.who ?? '') && !!category.wording?.thing;
    return category === categories[0] && !isNumeric(category) && !isModifier
      ? 'entity'
      : 'attribute';
  };
  return new Map(categories.map((category) => [category, getSort(category)]));
}

function listReferents({ categories, groups, traits }: Declarations): Referent[] {
  const sorts = classifyCategories(categories);
  const items = categories.flatMap((category) => {
    const isProper = hasProperNames(category) && !hasRoles(category);
    const nameForm = isProper ? 'proper' : 'common';
    return category.items.map(({ id, name }): Referent => ({
      id,
      name,
      category,
      kind: getSharedItemIds(categories).has(id) ? 'group' : 'item',
      isRole: getHeadNoun(category) === 'role',
      words: splitPhrase(name),
      form: isNumeric(category) ? 'value' : nameForm,
      sort: sorts.get(category) ?? 'attribute',
      measure: category.arrangement === 'category' ? undefined : category.id,
    }));
  });
  const createSet = ({ id, name }: Declaration, kind: Referent['kind']): Referent => ({
    id,
    name,
    kind,
    words: splitPhrase(name),
    form: 'common',
    sort: 'attribute',
  });
  return [
    ...items,
    ...groups.map((group) => createSet(group, 'group')),
    ...traits.map((trait) => createSet(trait, 'trait')),
  ].filter(({ words }) => words.length > 0);
}

/** Returns the proper prefixes and suffixes of `words` that begin and end with a content word. */
function listPartialNames(words: readonly Word[]): (readonly Word[])[] {
  const isContent = ({ text, wordClass }: Word): boolean =>
    wordClass === 'open' && text.length > 1 && !TITLES.has(text);
  return words
    .slice(1)
    .flatMap((_, index) => [words.slice(0, index + 1), words.slice(index + 1)])
    .filter((part) => isContent(part[0]) && isContent(part[part.length - 1]));
}

/** In a puzzle about couples, each of these nouns names a part of one individual. */
const SPOUSE_NOUNS = ['bride', 'groom', 'husband', 'wife', 'spouse'];

/** In a puzzle with a category of parents, a son or a daughter is a part of the same individual. */
const PARENT_NOUNS = ['mother', 'father', 'parent'];

export class NameIndex {
  readonly referents: readonly Referent[];
  /** Whether any item is a person. */
  readonly hasPeople: boolean;
  /** Keyed by `getWordKey`. */
  readonly spellings = new PhraseTrie<Spelling>();
  /** The keys of the words in each category's name, unit and labels, such as `room` in `Room 4`. */
  readonly nounsByCategory: ReadonlyMap<Category, ReadonlySet<string>>;
  /** The keys of the nouns of every category and scale, with what each denotes as a head noun. */
  readonly sortsByNoun = new Map<string, Sort>();

  constructor(readonly declarations: Declarations) {
    const { categories, scales } = declarations;
    const toKeys = (text: string): string[] =>
      splitPhrase(text).map((word) => getWordKey(word.text));
    this.referents = listReferents(declarations);
    this.hasPeople = this.referents.some(({ sort }) => sort === 'person');
    this.nounsByCategory = new Map(
      categories.map((category) => {
        const { sample } = getAxis(category);
        const labels = [category.name, category.wording?.unit, sample?.prefix, sample?.suffix];
        return [
          category,
          new Set(toKeys(labels.join(' ')).filter((key) => /^\p{L}{2}/u.test(key))),
        ];
      }),
    );
    for (const { name } of [...categories, ...scales])
      for (const key of toKeys(name)) this.sortsByNoun.set(key, 'attribute');
    for (const { category, sort } of this.referents)
      if (category && sort !== 'attribute' && !hasRoles(category))
        this.sortsByNoun.set(getWordKey(getHeadNoun(category)), sort);
    if (SPOUSE_NOUNS.some((noun) => this.sortsByNoun.has(noun)))
      for (const noun of SPOUSE_NOUNS) this.sortsByNoun.set(noun, 'attribute');
    if (PARENT_NOUNS.some((noun) => this.sortsByNoun.has(noun)))
      for (const noun of ['son', 'daughter'])
        if (!this.sortsByNoun.has(noun)) this.sortsByNoun.set(noun, 'attribute');
    for (const { wording } of categories) {
      for (const key of toKeys(wording?.person ?? '')) this.sortsByNoun.set(key, 'person');
      for (const key of toKeys(wording?.thing ?? '')) this.sortsByNoun.set(key, 'entity');
    }
    this.addNames();
    this.addPartialNames();
  }

  private addNames(): void {
    for (const referent of this.referents) {
      const keys = referent.words.map(({ text }) => getWordKey(text));
      this.spellings.add(keys, { referent, match: 'exact' });
      const isName = referent.form === 'proper' && referent.sort === 'person';
      const demonyms = isName
        ? []
        : [...DEMONYMS, ...SYNONYMS].find((row) => row.includes(keys.join(' ')));
      const respellings = keys.length > 1 && referent.form !== 'value' ? [keys.join('')] : [];
      for (const word of [...(demonyms ?? []), ...respellings])
        if (word !== keys[0])
          this.spellings.add([getWordKey(word)], { referent, match: 'derived' });
    }
  }

  /** Adds each part of a name that no other name contains. */
  private addPartialNames(): void {
    const toKey = (words: readonly Word[]): string =>
      words.map(({ text }) => getWordKey(text)).join(' ');
    const referents = this.referents.filter(({ form }) => form !== 'value');
    const namesByWord = groupBy(
      referents.flatMap(({ words }) =>
        words.map((word) => ({ key: toKey([word]), name: ` ${toKey(words)} ` })),
      ),
      ({ key }) => key,
    );
    for (const referent of referents) {
      for (const part of listPartialNames(referent.words)) {
        const key = toKey(part);
        const owners = namesByWord.get(toKey([part[0]])) ?? [];
        const isUnique = owners.filter(({ name }) => name.includes(` ${key} `)).length === 1;
        if (isUnique && !this.sortsByNoun.has(key) && !PERSON_NOUNS.has(key))
          this.spellings.add(key.split(' '), { referent, match: 'partial' });
      }
    }
  }
}
