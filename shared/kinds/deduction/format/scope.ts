import { groupBy } from '../../../core/lists';
import { normalizeIdentifier, findNearestName } from '../../../text/names';
import { throwParseError } from '../../../core/parse-error';
import type { Category, Declarations, Group, Id, Named } from '../model';
import { isQuantity } from '../values/axis';
import type { TokenCursor } from './token-cursor';
import { isWord, type Token } from './tokens';

/** A name that can occur on either side of `is`. */
export type Noun = Named &
  ({ readonly type: 'item'; readonly category: Category } | { readonly type: 'group' | 'trait' });

/** A name that can be applied to a set, as in `Age(Ana)`. */
export type Measure =
  | (Category & { readonly type: 'category' })
  | (Named & { readonly type: 'scale' });

/** The keywords to suggest for an unknown name at the start of a line. */
const STATEMENT_KEYWORDS = ['clue', 'assume', 'different', 'exactly', 'either', 'everyone'];

/** The most tokens in an unquoted quantity, such as the 7 of `9:30 a.m.`. */
const MAX_QUANTITY_TOKENS = 12;

const getNames = (declarations: Iterable<Named>): string[] =>
  Array.from(declarations, ({ name }) => name);

/** The symbol table of a puzzle's statements. */
export class Scope {
  readonly groups: readonly Group[];
  readonly categories: readonly Category[];
  /** The number of partial sums in the comparisons parsed so far. */
  partialSumCount = 0;
  private readonly nouns: Map<string, Noun[]>;
  private readonly measures: Map<string, Measure>;
  /** Whether the name of some item is more than one token. */
  private readonly hasLongNames: boolean;

  constructor({ categories, groups, traits, scales }: Declarations) {
    this.groups = groups;
    this.categories = categories;
    const nouns: Noun[] = [
      ...categories.flatMap((category) =>
        category.items.map((item): Noun => ({ ...item, type: 'item', category })),
      ),
      ...groups.map(({ id, name }): Noun => ({ id, name, type: 'group' })),
      ...traits.map(({ id, name }): Noun => ({ id, name, type: 'trait' })),
    ];
    const measures: Measure[] = [
      ...categories.map((category): Measure => ({ ...category, type: 'category' })),
      ...scales.map(({ id, name }): Measure => ({ id, name, type: 'scale' })),
    ];
    this.nouns = groupBy(nouns, ({ name }) => normalizeIdentifier(name));
    this.hasLongNames = nouns.some(({ name }) => !isWord(name));
    this.measures = new Map(
      measures.map((measure) => [normalizeIdentifier(measure.name), measure]),
    );
  }

  findNouns(name: string): readonly Noun[] {
    return this.nouns.get(normalizeIdentifier(name)) ?? [];
  }

  findMeasure(name: string): Measure | undefined {
    return this.measures.get(normalizeIdentifier(name));
  }

  /** Returns the number of tokens in the name at `cursor`: more than 1 only for a declared quantity. */
  countNameTokens(cursor: TokenCursor): number {
    return this.countDeclaredTokens(cursor, isQuantity);
  }

  parseMeasure(cursor: TokenCursor): Measure {
    const token = cursor.takeName();
    return this.findMeasure(token.text) ?? this.throwUnknownName(token, this.measures.values());
  }

  /** Parses `name` or `Category.item`. */
  parseNoun(cursor: TokenCursor): Noun {
    const tokenCount = this.countNameTokens(cursor);
    if (tokenCount === 1) this.rejectUnquotedName(cursor);
    const isQualified = tokenCount === 1 && cursor.peekKeyword(1) === '.' && cursor.peek(2);
    if (isQualified) return this.parseQualifiedItem(cursor);
    const isLineStart = cursor.isAtStart;
    const token = cursor.take(tokenCount);
    const nouns = this.findNouns(token.text);
    if (nouns.length === 0) {
      this.throwUnknownName(
        token,
        [...this.nouns.values()].flat(),
        isLineStart ? STATEMENT_KEYWORDS : [],
      );
    }
    if (nouns.length > 1) {
      const categoryNames = nouns.flatMap((noun) =>
        noun.type === 'item' ? [noun.category.name] : [],
      );
      throwParseError(token, 'ambiguousItem', token.text, categoryNames);
    }
    return nouns[0];
  }

  parseItem(cursor: TokenCursor): Id {
    const location = cursor.location;
    const noun = this.parseNoun(cursor);
    return noun.type === 'item' ? noun.id : throwParseError(location, 'expectedItem', noun.name);
  }

  parseCategory(cursor: TokenCursor): Category {
    const location = cursor.location;
    const measure = this.parseMeasure(cursor);
    return measure.type === 'category'
      ? measure
      : throwParseError(location, 'expectedCategory', measure.name);
  }

  /** Returns the token count of the longest declared name at `cursor` that satisfies `predicate`, or 1. */
  private countDeclaredTokens(cursor: TokenCursor, predicate: (name: string) => boolean): number {
    if (!this.hasLongNames) return 1;
    const maxTokenCount = cursor.countWhile(
      ({ text }, index) => index < MAX_QUANTITY_TOKENS && !/^(is|are|[(){};])$/.test(text),
    );
    for (let tokenCount = maxTokenCount; tokenCount > 1; tokenCount--) {
      const text = cursor.peekText(tokenCount);
      if (this.findNouns(text).length > 0 && predicate(text)) return tokenCount;
    }
    return 1;
  }

  /** Throws if `cursor` is at a declared name of several tokens, whose first names nothing. */
  private rejectUnquotedName(cursor: TokenCursor): void {
    const firstWord = cursor.peek()?.text ?? '';
    if (this.findNouns(firstWord).length > 0 || this.findMeasure(firstWord)) return;
    const tokenCount = this.countDeclaredTokens(cursor, () => true);
    if (tokenCount > 1)
      throwParseError(cursor.location, 'nameNeedsQuotes', cursor.peekText(tokenCount));
  }

  private parseQualifiedItem(cursor: TokenCursor): Noun {
    const qualifier = this.parseCategory(cursor);
    cursor.expect('.');
    const token = cursor.take(this.countNameTokens(cursor));
    const isInCategory = (noun: Noun): boolean =>
      noun.type === 'item' && noun.category.id === qualifier.id;
    return (
      this.findNouns(token.text).find(isInCategory) ?? this.throwUnknownName(token, qualifier.items)
    );
  }

  private throwUnknownName(
    token: Token,
    knownNames: Iterable<Named>,
    keywords: readonly string[] = [],
  ): never {
    return throwParseError(
      token,
      'unknownName',
      token.text,
      findNearestName(token.text, [...getNames(knownNames), ...keywords]),
    );
  }
}
