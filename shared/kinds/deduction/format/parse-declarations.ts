import { groupBy } from '../../../core/lists';
import { rejectSuperscripts } from '../../../text/number-syntax';
import { normalizeIdentifier, findNearestName } from '../../../text/names';
import { PICTURE_CATALOG } from '../../../text/picture-catalog';
import { throwParseError, START_LOCATION, type SourceLocation } from '../../../core/parse-error';
import {
  MAX_CATEGORIES,
  MAX_GROUPS,
  MAX_ITEMS,
  MAX_LIST_LENGTH,
  MAX_SCALES,
  MAX_TRAITS,
  MAX_VALUE_DIGITS,
} from '../limits';
import {
  ARRANGEMENTS,
  computeCircumference,
  ITEM_WORDING_KEYS,
  ROLE_WORDING_KEYS,
  WORDING_KEYS,
  type Category,
  type Commented,
  type Declarations,
  type Group,
  type HiddenAttribute,
  type Id,
  type Item,
  type Named,
  type WordingKey,
} from '../model';
import { getAxis, hasDistinctValues } from '../values/axis';
import { findDenominator, MAX_DECIMAL_PLACES } from '../values/exact';
import type { TokenCursor } from './token-cursor';
import { stripQuotations, findGroupingCommas, countItemTokens, parseRange } from './parse-items';
import { Scope } from './scope';
import { isWord, normalizeName, type Token } from './tokens';

export const DECLARATION_KEYWORDS = [...ARRANGEMENTS, 'group', 'trait', 'scale'];

/** A line to be parsed, with its comments. */
export interface SourceEntry {
  readonly cursor: TokenCursor;
  readonly commentFields: Commented;
}

type CategoryType = Pick<Category, 'arrangement' | 'isRanked' | 'isAttribute'>;

/** These declare a category only in a line with a colon, since a title may start with one too. */
export const CONTEXTUAL_KEYWORDS = ['ranked', 'attribute'];

export const isAtContextualKeyword = (cursor: TokenCursor): boolean =>
  CONTEXTUAL_KEYWORDS.includes(cursor.peekKeyword() ?? '') &&
  cursor.line.tokens.some(({ text }) => text === ':');

/** Whether the line at `cursor` is `item name (key "phrase", …)`, and not a title or a statement. */
export const isAtItemPhrases = (cursor: TokenCursor): boolean =>
  cursor.peekKeyword() === 'item' &&
  cursor.line.tokens.some(
    ({ text }, index, tokens) => text === '(' && tokens.at(index + 2)?.type === 'quoted',
  );

/** Parses what follows `keyword` in `ranked circular attribute`. Returns `undefined` for a non-category. */
function parseCategoryType(keyword: string, cursor: TokenCursor): CategoryType | undefined {
  if (keyword === 'attribute') return { arrangement: 'category', isAttribute: true };
  const acceptModifier = (word: string): boolean =>
    cursor.peekKeyword(1) !== ':' && cursor.accept(word);
  const isRanked = keyword === 'ranked';
  const rankedArrangement = isRanked && acceptModifier('circular') ? 'circular' : 'ordered';
  const arrangement = isRanked
    ? rankedArrangement
    : ARRANGEMENTS.find((candidate) => candidate === keyword);
  if (!arrangement) return undefined;
  const isAttribute = arrangement !== 'category' && acceptModifier('attribute');
  return { arrangement, ...(isRanked && { isRanked }), ...(isAttribute && { isAttribute }) };
}

function validateValues(category: Category, location: SourceLocation): void {
  const { values, scaledValues } = getAxis(category);
  if (scaledValues.some((value) => Math.abs(value) >= 10 ** MAX_VALUE_DIGITS))
    throwParseError(location, 'numberTooLong', MAX_VALUE_DIGITS);
  if (!values.every(findDenominator))
    throwParseError(location, 'tooManyDecimals', MAX_DECIMAL_PLACES);
  const repeatIndex = values.findIndex((value, index) => values.indexOf(value) < index);
  if (repeatIndex >= 0) {
    const originalItem = category.items[values.indexOf(values[repeatIndex])];
    throwParseError(location, 'repeatedValue', originalItem.name, category.items[repeatIndex].name);
  }
  if (category.arrangement === 'circular' && !computeCircumference(scaledValues))
    throwParseError(location, 'unevenCircle', category.name);
}

/** Throws if the name at `cursor` is unquoted and has punctuation, like `Mr. O'Neil` or `C++`. */
function rejectPunctuatedName(cursor: TokenCursor): void {
  const token = cursor.peek();
  const nextToken = cursor.peek(1);
  if (token?.type !== 'word' || nextToken?.column !== token.endOffset + 1) return;
  const tokenCount = cursor.countWhile(
    ({ text, followsTab }, index) => index === 0 || !(followsTab || /^[,;:(]$/.test(text)),
  );
  if (tokenCount > 1) throwParseError(token, 'nameNeedsQuotes', cursor.peekText(tokenCount));
}

/** Parses a name that must be one word, a quotation, or a quantity of `tokenCount` tokens. */
function parseNewName(cursor: TokenCursor, tokenCount = 1): Token {
  if (tokenCount === 1) rejectPunctuatedName(cursor);
  const token = cursor.take(tokenCount);
  const nextToken = cursor.peek();
  if (nextToken?.type === 'word' && !nextToken.followsTab)
    throwParseError(token, 'nameNeedsQuotes', `${token.text} ${nextToken.text}`);
  const normalizedText = normalizeName(token.text).trim();
  // A single word needs quotation marks only to keep its printed form, such as `"Ａ"`.
  const isVerbatim = token.type === 'quoted' && isWord(normalizedText);
  const text = isVerbatim ? token.text.normalize().trim() : normalizedText;
  if (normalizeIdentifier(text) === '') throwParseError(token, 'expectedName', '""');
  return { ...token, text };
}

/** Parses `: a, b, …`. Semicolons and tabs also separate items, and a trailing one is allowed. */
function parseItems<T>(cursor: TokenCursor, parseItem: () => T): T[] {
  cursor.expect(':');
  const items = [parseItem()];
  for (;;) {
    const hasSeparator = cursor.accept(',') || cursor.accept(';') || cursor.peek()?.followsTab;
    if (!hasSeparator || cursor.isAtEnd || cursor.peekKeyword() === '(') return items;
    if (items.length === MAX_LIST_LENGTH)
      throwParseError(cursor.location, 'tooMany', 'listed', MAX_LIST_LENGTH);
    items.push(parseItem());
  }
}

type DeclarationEnd = Omit<Item, keyof Named>;

function parsePicture(token: Token): string {
  const id = normalizeIdentifier(token.text).replaceAll(' ', '-');
  if (Object.hasOwn(PICTURE_CATALOG, id)) return id;
  const ids = Object.keys(PICTURE_CATALOG);
  const suggestion =
    ids.find((candidate) => candidate.split('-').includes(id)) ?? findNearestName(id, ids);
  return throwParseError(token, 'unknownPicture', token.text, suggestion);
}

/** Parses the end of a declaration, which may have phrases: `(is "has a {}", …)`. */
function parseDeclarationEnd(
  { cursor, commentFields }: SourceEntry,
  keys: readonly (WordingKey | 'picture')[] = WORDING_KEYS,
): DeclarationEnd {
  const values: Partial<Record<WordingKey | 'picture', string>> = {};
  if (cursor.accept('(')) {
    cursor.parseList(',', () => {
      const word = cursor.takeName();
      const key = keys.find((candidate) => candidate === word.text.toLowerCase());
      if (!key) throwParseError(word, 'unknownPhrase', word.text, findNearestName(word.text, keys));
      if (key in values) throwParseError(word, 'repeatedName', key);
      const token = cursor.takeName();
      values[key] = key === 'picture' ? parsePicture(token) : token.text;
    });
    cursor.expect(')');
  }
  cursor.expectEnd();
  const { picture, ...wording } = values;
  return {
    ...(picture && { picture }),
    ...(Object.keys(wording).length > 0 && { wording }),
    ...commentFields,
  };
}

/** Returns the categories of `scope` with the phrases and pictures that the `item` lines `entries` give. */
function parseItemPhrases(entries: readonly SourceEntry[], scope: Scope): Category[] {
  const phrasesByItem = new Map<Id, DeclarationEnd>();
  for (const entry of entries) {
    const { cursor } = entry;
    const location = cursor.location;
    const name = cursor.peek()?.text ?? '';
    const id = scope.parseItem(cursor);
    if (phrasesByItem.has(id)) throwParseError(location, 'repeatedName', name);
    phrasesByItem.set(
      id,
      parseDeclarationEnd(entry, [...ITEM_WORDING_KEYS, ...ROLE_WORDING_KEYS, 'picture']),
    );
  }
  return scope.categories.map((category) =>
    category.items.some(({ id }) => phrasesByItem.has(id))
      ? {
          ...category,
          items: category.items.map((item) => ({ ...item, ...phrasesByItem.get(item.id) })),
        }
      : category,
  );
}

class DeclarationParser {
  private nextId = 0;
  /** Categories and scales share one namespace. Items, groups and traits share another. */
  private readonly measures = new Set<string>();
  private readonly nouns = new Set<string>();

  declare(token: Token, usedKeys: Set<string>): Named {
    const key = normalizeIdentifier(token.text);
    if (usedKeys.has(key)) throwParseError(token, 'repeatedName', token.text);
    usedKeys.add(key);
    const id = this.nextId;
    this.nextId++;
    return { id, name: token.text };
  }

  /** Declares an item for each distinct name in `tokens`, with its count if `allowsRepeats`. */
  private declareItems(tokens: readonly Token[], allowsRepeats: boolean): Item[] {
    const itemKeys = new Set<string>();
    const copyLists = allowsRepeats
      ? groupBy(tokens, ({ text }) => normalizeIdentifier(text)).values()
      : tokens.map((token) => [token]);
    const items = Array.from(copyLists, (copies) => ({
      ...this.declare(copies[0], itemKeys),
      ...(copies.length > 1 && { count: copies.length }),
    }));
    for (const key of itemKeys) this.nouns.add(key);
    return items;
  }

  parseCategory(entry: SourceEntry, type: CategoryType, previousCategories: Category[]): Category {
    const { cursor } = entry;
    const groupingCommas = findGroupingCommas(cursor.line);
    if (type.arrangement !== 'category' && !type.isRanked)
      rejectSuperscripts(cursor.line.source, stripQuotations(cursor.line));
    const heading = parseNewName(cursor);
    if (previousCategories.length === MAX_CATEGORIES)
      throwParseError(heading, 'tooManyCategories', MAX_CATEGORIES);
    const declaredName = this.declare(heading, this.measures);
    const tokens = parseItems(
      cursor,
      () => parseRange(cursor) ?? [parseNewName(cursor, countItemTokens(cursor, groupingCommas))],
    ).flat();
    const namingCategory = previousCategories.at(0);
    const items = this.declareItems(tokens, namingCategory !== undefined && !type.isAttribute);
    const declarationEnd = parseDeclarationEnd(entry);

    if (tokens.length > MAX_ITEMS) throwParseError(heading, 'tooManyItems', MAX_ITEMS);
    if (namingCategory && !type.isAttribute && tokens.length !== namingCategory.items.length) {
      throwParseError(
        heading,
        'unevenCategory',
        declaredName.name,
        tokens.length,
        namingCategory.name,
        namingCategory.items.length,
      );
    }
    const hasValues =
      type.isAttribute && type.arrangement === 'category' && hasDistinctValues(items);
    const arrangement = hasValues ? 'ordered' : type.arrangement;
    const category = { ...declaredName, ...type, arrangement, items, ...declarationEnd };
    if (arrangement !== 'category') validateValues(category, heading);
    return category;
  }

  parseGroup(entry: SourceEntry, scope: Scope): Group {
    const { cursor } = entry;
    const declaredName = this.declare(parseNewName(cursor), this.nouns);
    return {
      ...declaredName,
      items: parseItems(cursor, () => scope.parseItem(cursor)),
      ...parseDeclarationEnd(entry),
    };
  }

  parseHiddenAttribute(entry: SourceEntry, namespace: 'nouns' | 'measures'): HiddenAttribute {
    return {
      ...this.declare(parseNewName(entry.cursor), this[namespace]),
      ...parseDeclarationEnd(entry),
    };
  }
}

/** Parses the categories first, so that the order of `entries` does not matter. */
export function parseDeclarations(entries: readonly SourceEntry[]): Declarations {
  const parser = new DeclarationParser();
  const keywords = entries.map(({ cursor }) => cursor.takeName().text.toLowerCase());
  function selectEntries(keyword: 'group' | 'trait' | 'scale', maxCount: number): SourceEntry[] {
    const matches = entries.filter((_, i) => keywords[i] === keyword);
    if (matches.length > maxCount)
      throwParseError(matches[maxCount].cursor.location, 'tooMany', keyword, maxCount);
    return matches;
  }

  const categories: Category[] = [];
  const categoryEntries = entries.flatMap((entry, index) => {
    const type = parseCategoryType(keywords[index], entry.cursor);
    return type ? { entry, type } : [];
  });
  const namingEntry = categoryEntries.find(({ type }) => !type.isAttribute);
  if (!namingEntry) throwParseError(START_LOCATION, 'tooFewCategories');
  for (const { entry, type } of new Set([namingEntry, ...categoryEntries]))
    categories.push(parser.parseCategory(entry, type, categories));
  if (categories.length < 2) throwParseError(START_LOCATION, 'tooFewCategories');

  const itemScope = new Scope({ categories, groups: [], traits: [], scales: [] });
  const itemEntries = entries.filter((_, index) => keywords[index] === 'item');
  return {
    categories: parseItemPhrases(itemEntries, itemScope),
    groups: selectEntries('group', MAX_GROUPS).map((entry) => parser.parseGroup(entry, itemScope)),
    traits: selectEntries('trait', MAX_TRAITS).map((entry) =>
      parser.parseHiddenAttribute(entry, 'nouns'),
    ),
    scales: selectEntries('scale', MAX_SCALES).map((entry) =>
      parser.parseHiddenAttribute(entry, 'measures'),
    ),
  };
}
