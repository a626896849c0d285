import { describe, expect, test } from 'vitest';
import { parseDeductionPuzzle } from '#tests/support/puzzles';
import { LANGUAGES } from '../../core/language';
import { PICTURE_CATALOG } from '../../text/picture-catalog';
import { getPictureName, searchPictures } from '../../text/picture-search';
import { getCanonicalKey } from './canonical-key';
import { deductionFormat } from './format';
import { hasPictures, listPictures } from './pictures';
import { renameDeclarations } from './rename-declarations';
import { suggestPictures } from './suggest-pictures';
import { loadTheme } from './themes/built-in';
import { THEME_NAMES } from './themes/names';

const HEADING = 'category Kid: Ana, Bo\ncategory Pet: cat, dog\n';

describe('the picture of an item', () => {
  const puzzle = parseDeductionPuzzle(`${HEADING}item cat (who "the cat fan", Picture "Cat Face")`);

  test('is printed, and survives a rename', () => {
    expect(deductionFormat.print(puzzle)).toContain(
      '  item cat (picture "cat-face", who "the cat fan")',
    );
    const { id } = puzzle.categories[1].items[0];
    const renamedPuzzle = renameDeclarations(puzzle, new Map([[id, 'kitten']]));
    expect(deductionFormat.print(renamedPuzzle)).toContain('  item kitten (picture "cat-face")');
  });

  test('does not make a different puzzle', () => {
    expect(getCanonicalKey(parseDeductionPuzzle(`${HEADING}item dog (picture "dog-face")`))).toBe(
      getCanonicalKey(parseDeductionPuzzle(HEADING)),
    );
  });

  test.each([
    ['item cat (picture "cat")', 'unknownPicture', '"cat-face"'],
    ['item cat (picture "constructor")', 'unknownPicture', 'constructor'],
    ['item cat (picture "fox", picture "owl")', 'repeatedName', 'picture'],
    ['trait shy (picture "fox")', 'unknownPhrase', 'picture'],
  ])('is refused in “%s”', (line, code, detail) => {
    const result = deductionFormat.parse(HEADING + line);
    expect(result).toMatchObject({ error: { code, line: 3 } });
    expect(JSON.stringify(result)).toContain(detail);
  });
});

test.each([
  ['apples, Orange, cherries', ['red-apple', 'tangerine', 'cherries']],
  ['red, orange, teal', ['red-circle', 'orange-circle']],
  ['ネコ, くまさん, 兎', ['cat-face', 'bear', 'rabbit-face']],
  ['あか, しろ, あお', ['red-circle', 'white-circle', 'blue-circle']],
  ['frog, toad, newt', ['frog', 'lizard']],
  ['Rose, Tom, Uma', undefined],
])('suggests pictures for %s', (items, expected) => {
  const puzzle = suggestPictures(parseDeductionPuzzle(`category A: x, y, z\ncategory B: ${items}`));
  expect(puzzle && listPictures(puzzle)).toEqual(expected);
});

test('every picture is found by its name in each language', () => {
  for (const id of Object.keys(PICTURE_CATALOG)) {
    const [englishName, japaneseName] = (['en', 'ja'] as const).map((language) =>
      getPictureName(id, language),
    );
    expect(japaneseName).not.toMatch(/[a-z]/);
    expect(searchPictures(englishName.toUpperCase())).toContain(id);
    expect(searchPictures(japaneseName)).toContain(id);
  }
});

test.each(LANGUAGES)('each children’s theme in %s has distinct pictures', (language) => {
  const themes = THEME_NAMES.map((name) => loadTheme(name, language));
  for (const { categories } of themes.filter(({ readingLevel }) => readingLevel === 'child')) {
    expect(categories.filter(hasPictures).length).toBeGreaterThanOrEqual(4);
    for (const { items } of categories.filter(hasPictures)) {
      const pictures = items.flatMap(({ picture }) => picture ?? []);
      expect(pictures.length).toBeGreaterThanOrEqual(6);
      expect(new Set(pictures).size).toBe(pictures.length);
    }
  }
});
