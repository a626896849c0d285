// Parses the lines from which a story is written: `about`, `mystery` and `sought:`.
import { throwParseError } from '../../../core/parse-error';
import {
  MYSTERY_KEYS,
  type Declaration,
  type Declarations,
  type DeductionPuzzle,
  type Id,
  type Mystery,
} from '../model';
import type { Scope } from './scope';
import type { TokenCursor } from './token-cursor';

/** Returns the keywords that may open the story line after `previousLines`. */
export const getStoryKeywords = (previousLines: readonly TokenCursor[]): readonly string[] =>
  previousLines.length === 0 || previousLines.at(-1)?.peekKeyword() === 'about'
    ? ['about', 'mystery']
    : ['about', 'mystery', ...MYSTERY_KEYS];

function parseQuotation(cursor: TokenCursor): string {
  if (cursor.peek()?.type !== 'quoted')
    throwParseError(cursor.location, 'expectedWord', '"', cursor.peek()?.text);
  return cursor.takeName().text;
}

/** Parses the name of a category, a scale or a trait. */
function parseDescribedId(cursor: TokenCursor, scope: Scope): Id {
  const isQualified = cursor.peek(1)?.type !== 'quoted' && cursor.accept('trait');
  const name = cursor.peek()?.text ?? '';
  const trait = scope.findNouns(name).find(({ type }) => type === 'trait');
  if (!trait || (!isQualified && scope.findMeasure(name))) return scope.parseMeasure(cursor).id;
  cursor.takeName();
  return trait.id;
}

function parseCategoryId(cursor: TokenCursor, scope: Scope): Id {
  const { location } = cursor;
  const { type, id, name } = scope.parseMeasure(cursor);
  return type === 'category' ? id : throwParseError(location, 'expectedCategory', name);
}

/** Parses a line under `mystery`, and returns `mystery` with it. Only `title` may be repeated. */
function parseMysteryLine(cursor: TokenCursor, mystery: Mystery): Mystery {
  const { location } = cursor;
  const key = MYSTERY_KEYS.find((candidate) => cursor.accept(candidate)) ?? 'title';
  const text = parseQuotation(cursor);
  if (key === 'title') return { ...mystery, titles: [...mystery.titles, text] };
  return mystery[key]
    ? throwParseError(location, 'repeatedName', key)
    : { ...mystery, [key]: text };
}

/** Returns `declarations` with the `about` sentences of `lines`, and the mysteries of `lines`. */
export function parseStoryLines(
  lines: readonly TokenCursor[],
  declarations: Declarations,
  scope: Scope,
): Declarations & Pick<DeductionPuzzle, 'mysteries'> {
  const sentencesById = new Map<Id, string>();
  const mysteries: Mystery[] = [];
  for (const cursor of lines) {
    if (cursor.accept('about')) {
      const { location } = cursor;
      const id = parseDescribedId(cursor, scope);
      if (sentencesById.has(id)) throwParseError(location, 'repeatedName', 'about');
      sentencesById.set(id, parseQuotation(cursor));
    } else if (cursor.accept('mystery')) {
      const category = parseCategoryId(cursor, scope);
      mysteries.push({ category, titles: [], evidence: '', question: '', reveal: '' });
    } else {
      const lastIndex = mysteries.length - 1;
      mysteries[lastIndex] = parseMysteryLine(cursor, mysteries[lastIndex]);
    }
    cursor.expectEnd();
  }

  function addAbout<T extends Declaration>(declaration: T): T {
    const about = sentencesById.get(declaration.id);
    return about ? { ...declaration, about } : declaration;
  }
  const { categories, traits, scales } = declarations;
  return {
    ...declarations,
    categories: categories.map(addAbout),
    traits: traits.map(addAbout),
    scales: scales.map(addAbout),
    ...(mysteries.length > 0 && { mysteries }),
  };
}

export function parseSoughtItem(cursor: TokenCursor, scope: Scope): Id {
  const item = scope.parseItem(cursor);
  cursor.expectEnd();
  return item;
}
