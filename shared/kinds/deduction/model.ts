import type { Relation } from '../../core/relation';
import { flatMap } from './flat-map';
import { getAxis } from './values/axis';

/** Identifies a category, item, group, trait or scale within one puzzle, whatever its name. */
export type Id = number;

/** The comments that belong to a line, so that an edit of the model keeps them. */
export interface Commented {
  readonly comments?: { readonly above: readonly string[]; readonly beside?: string };
}

export interface Named {
  readonly id: Id;
  readonly name: string;
}

export const ARRANGEMENTS = ['category', 'ordered', 'circular'] as const;
export type Arrangement = (typeof ARRANGEMENTS)[number];

/** The keys of the phrases that a single item can have. */
export const ITEM_WORDING_KEYS = ['is', 'not', 'who'] as const;

/** Each marks an item or a trait as a speaker's role, and says what those who have it do. */
export const ROLE_WORDING_KEYS = ['truthful', 'lying'] as const;

/** The keys of the phrases that describe an order. */
export const ORDER_WORDING_KEYS = [
  'more',
  'less',
  'most',
  'least',
  'after',
  'before',
  'next',
  'apart',
  'between',
  'end',
] as const;

/** `rising`, `falling` and `links` list words for the clue parser, and are never rendered. */
export const WORDING_KEYS = [
  ...ITEM_WORDING_KEYS,
  ...ORDER_WORDING_KEYS,
  ...ROLE_WORDING_KEYS,
  'unit',
  'person',
  'thing',
  'rising',
  'falling',
  'links',
] as const;

export type WordingKey = (typeof WORDING_KEYS)[number];

/** Returns the alternatives in `phrase`. A bar with no spaces marks a plural or furigana instead. */
export const splitAlternatives = (phrase = ''): string[] =>
  phrase.split(/\s[|｜]\s/).flatMap((alternative) => alternative.trim() || []);

export const joinAlternatives = (alternatives: readonly string[]): string =>
  alternatives.join(' | ');

/** A declared name, with the author's phrases for it in sentences. */
export interface Declaration extends Named, Commented {
  /** The template of the sentences that introduce it in a derived story. */
  readonly about?: string;
  readonly wording?: Readonly<Partial<Record<WordingKey, string>>>;
}

export const MYSTERY_KEYS = ['title', 'evidence', 'question', 'reveal'] as const;

/** A question that a generated puzzle can ask: who has a certain item of `category`? */
export interface Mystery {
  readonly category: Id;
  readonly titles: readonly string[];
  /** The end of the story, which links the item to the person sought. */
  readonly evidence: string;
  readonly question: string;
  readonly reveal: string;
}

export interface Item extends Declaration {
  /** The number of individuals that have the item, if it is above 1. */
  readonly count?: number;
  /** A key of `PICTURE_CATALOG`. */
  readonly picture?: string;
}

export interface Category extends Declaration {
  readonly arrangement: Arrangement;
  /** Set if the values are 1, 2, 3… in list order, regardless of the item names. */
  readonly isRanked?: boolean;
  /** Set if any number of individuals may have each item, or none. */
  readonly isAttribute?: boolean;
  /** The distinct items. */
  readonly items: readonly Item[];
}

export interface Group extends Declaration {
  readonly items: readonly Id[];
}

/** A trait or a scale: a property of individuals that is not part of a solution. */
export type HiddenAttribute = Declaration;

export type IndividualSet =
  | { readonly type: 'item' | 'group'; readonly id: Id }
  | { readonly type: 'everyone' }
  | { readonly type: 'union'; readonly parts: readonly IndividualSet[] }
  | { readonly type: 'except'; readonly base: IndividualSet; readonly without: IndividualSet };

export interface Membership {
  readonly type: 'is';
  readonly subject: IndividualSet;
  readonly negated: boolean;
  readonly target: IndividualSet | { readonly type: 'trait'; readonly id: Id };
}

/** A constant `factor`, which may be a fraction, or an integer one times a value in a category. */
export interface Term {
  readonly factor: number;
  readonly value?: { readonly category: Id; readonly of: IndividualSet };
}

export interface Comparison {
  readonly type: 'compare';
  readonly left: readonly Term[];
  readonly relation: Relation;
  readonly right: readonly Term[];
}

export interface Bound {
  readonly relation: Relation;
  readonly amount: number;
}

export type Statement =
  | Membership
  | Comparison
  | { readonly type: 'different'; readonly items: IndividualSet }
  | { readonly type: 'are'; readonly left: IndividualSet; readonly right: IndividualSet }
  | {
      readonly type: 'rank';
      readonly scale: Id;
      readonly left: IndividualSet;
      readonly relation: '<' | '>';
      readonly right: IndividualSet;
    }
  | ({ readonly type: 'distance'; readonly category: Id; readonly items: readonly Id[] } & Bound)
  | { readonly type: 'between'; readonly category: Id; readonly items: readonly Id[] }
  | { readonly type: 'same'; readonly category: Id; readonly items: readonly Id[] }
  | ({ readonly type: 'count'; readonly of: Membership } & Bound)
  | ({ readonly type: 'some'; readonly parts: readonly Statement[] } & Bound)
  | { readonly type: 'not'; readonly part: Statement }
  | { readonly type: 'and' | 'or'; readonly parts: readonly Statement[] }
  | { readonly type: 'either' | 'iff' | 'if'; readonly parts: readonly [Statement, Statement] };

/** One line of a card. */
export interface Claim extends Commented {
  readonly statement: Statement;
  /** Whether the claim is an interpretation of the card's text, and not stated by it. */
  readonly assumed: boolean;
}

export interface Card extends Commented {
  /** What readers see: the author's words, or the derived sentence. If empty, it is derived for them. */
  readonly text: string;
  /** The author's earlier text, hidden from readers until it is confirmed against `claims`. */
  readonly heldText?: string;
  /** Set while the author's words have no confirmed claims. Any `claims` do not count until then. */
  readonly isDraft?: boolean;
  /** Set if the author has confirmed `text`, although the clue parser reads it as other claims. */
  readonly isConfirmed?: boolean;
  readonly enabled: boolean;
  readonly claims: readonly Claim[];
}

export const STORY_FIELDS = ['title', 'intro', 'question', 'reveal'] as const;
export type StoryField = (typeof STORY_FIELDS)[number];

/** The readers for whom sentences are written, from the youngest. */
export const READING_LEVELS = ['child', 'junior', 'adult'] as const;
export type ReadingLevel = (typeof READING_LEVELS)[number];

export interface DeductionPuzzle {
  readonly title: string;
  readonly intro: string;
  readonly question: string;
  /** The template of the answer to `question`, in which `{who}` is whoever has `sought`. */
  readonly reveal: string;
  /** The item that identifies the person whom `question` asks for. */
  readonly sought?: Id;
  /** The template from which `intro` is derived. */
  readonly story?: string;
  readonly mysteries?: readonly Mystery[];
  /** Set on a theme: material for the generator, which is never solved, played or printed. */
  readonly isTheme?: boolean;
  /** The story fields that may mention a name that has changed. Never empty. */
  readonly unconfirmedFields?: readonly StoryField[];
  /** If absent, `adult`. */
  readonly readingLevel?: ReadingLevel;
  /** The first one names the individuals. The item counts of all but attributes have the same sum. */
  readonly categories: readonly Category[];
  readonly groups: readonly Group[];
  readonly traits: readonly HiddenAttribute[];
  readonly scales: readonly HiddenAttribute[];
  readonly cards: readonly Card[];
  readonly useAssumptions: boolean;
  /** Comments above the heading's lines, and those after the last line. */
  readonly openingComments: readonly string[];
  readonly closingComments: readonly string[];
}

export type Declarations = Pick<
  DeductionPuzzle,
  'categories' | 'groups' | 'traits' | 'scales' | 'readingLevel'
>;

/** For each category, the index of the item that each individual has. */
export type Assignment = readonly (readonly number[])[];

export const createItemSet = (id: Id): IndividualSet => ({ type: 'item', id });

export const createUnion = (parts: readonly IndividualSet[]): IndividualSet =>
  parts.length === 1 ? parts[0] : { type: 'union', parts };

export const createItemUnion = (items: readonly Id[]): IndividualSet =>
  createUnion(items.map(createItemSet));

/** Returns the parts of `set` if it is a union, or else `set` alone. */
export const listUnionParts = (set: IndividualSet): readonly IndividualSet[] =>
  set.type === 'union' ? set.parts : [set];

export function createCard(statements: readonly Statement[]): Card {
  return {
    text: '',
    enabled: true,
    claims: statements.map((statement) => ({ statement, assumed: false })),
  };
}

export const isInteger = (name: string): boolean => /^-?\d+$/.test(name);

/** Returns the values of the items of `category` as integers: their indices, if it has no order. */
export const getScaledValues = (category: Category): readonly number[] =>
  category.arrangement === 'category'
    ? category.items.map((_, index) => index)
    : getAxis(category).scaledValues;

/** Returns every category, item, group, trait and scale. */
export const listDeclarations = ({ categories, groups, traits, scales }: Declarations): Named[] => [
  ...categories,
  ...categories.flatMap(({ items }) => items),
  ...groups,
  ...traits,
  ...scales,
];

/** Whether the items of `category` lie on a line or a circle. */
export const hasOrder = ({ arrangement }: Category): boolean => arrangement !== 'category';

/** Returns everything by which individuals can be compared: the categories that have an order, and the scales. */
export const listMeasures = ({
  categories,
  scales,
}: Pick<Declarations, 'categories' | 'scales'>): Declaration[] => [
  ...categories.filter(hasOrder),
  ...scales,
];

/** Returns the category of each item of `categories`, by the item's id. */
export const mapItemCategories = (categories: readonly Category[]): Map<Id, Category> =>
  new Map(categories.flatMap((category) => category.items.map(({ id }) => [id, category])));

/** Returns the period of a circle of `values`, or `undefined` if they are not evenly spaced. */
export function computeCircumference(values: readonly number[]): number | undefined {
  const sortedValues = values.toSorted((a, b) => a - b);
  const gap = sortedValues.length > 1 ? sortedValues[1] - sortedValues[0] : 1;
  return sortedValues.every((value, i) => value === sortedValues[0] + i * gap)
    ? gap * sortedValues.length
    : undefined;
}

/** Returns the items of `set`, or `undefined` if it uses `everyone` or `except`. */
export function getListedItems(set: IndividualSet, groups: readonly Group[]): Id[] | undefined {
  switch (set.type) {
    case 'item':
      return [set.id];
    case 'group':
      return groups.find(({ id }) => id === set.id)?.items.slice();
    case 'union': {
      const lists = set.parts.map((part) => getListedItems(part, groups));
      return lists.every((list) => list !== undefined) ? flatMap(lists, (list) => list) : undefined;
    }
    default:
      return undefined;
  }
}

/** Returns the claims of `card` without assumptions that are disabled, even if `card` is disabled. */
export const getCountedClaims = (
  { useAssumptions }: Pick<DeductionPuzzle, 'useAssumptions'>,
  { claims }: Card,
): Claim[] => claims.filter(({ assumed }) => useAssumptions || !assumed);

/** Returns a card's claims, or none if it is disabled or a draft. Assumed ones need `useAssumptions`. */
export function getActiveClaims(puzzle: DeductionPuzzle, card: Card): Claim[] {
  return card.enabled && !card.isDraft ? getCountedClaims(puzzle, card) : [];
}

/** Returns `card` with only its active claims. */
export const toActiveCard = (puzzle: DeductionPuzzle, card: Card): Card => ({
  ...card,
  claims: getActiveClaims(puzzle, card),
});

/** Returns the item names of each individual in `solution`. */
export const getSolutionNames = (
  categories: readonly Category[],
  solution: Assignment,
): string[][] =>
  solution[0].map((_, individual) =>
    categories.map(({ items }, category) => items[solution[category][individual]].name),
  );

/** Returns the statements of all active claims. */
export function getActiveStatements(puzzle: DeductionPuzzle): Statement[] {
  return flatMap(puzzle.cards, (card) => getActiveClaims(puzzle, card)).map(
    ({ statement }) => statement,
  );
}
