import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createPuzzleArbitrary } from '#tests/support/blocks';
import { readCaseLines } from '#tests/support/cases';
import { formatParseError } from '#tests/support/parse-errors';
import { parseBlockPuzzle } from '#tests/support/puzzles';
import { unwrap } from '../../core/result';
import { describeError } from '../../messages/errors';
import { serializeClue } from './clue';
import { blocksFormat } from './format';
import { revealOperators } from './hidden-operators';
import { parseKeen, printKeen } from './keen';

const CANONICAL_TEXT = 'a a b\nc d b\nc d d\n\na=3 b=4 c=5 d=6\n';
const parseClues = (text) => parseBlockPuzzle(text).blocks.map(({ clue }) => serializeClue(clue));

test.each([
  ['a byte-order mark and CRLF', '\ufeff' + CANONICAL_TEXT.replaceAll('\n', '\r\n')],
  ['rows as words', 'aab\ncdb\ncdd\na=3 b=4 c=5 d=6'],
  ['a spreadsheet', 'a;a;b;\n;;;\n"c","d","b"\nc\td\td\na=3;b=4;c=5;d=6'],
  ['full-width forms', 'ａ　ａ　ｂ\nc、d、b\nc d d\nａ＝３ b=４＋ c=5 d=6'],
  ['case and spaces', '  a A b\nc d B\nC d d\nA = 3 + b= 4\nc =5, D=6'],
  ['clues first', 'a=3 b=4 c=5 d=6\naab\ncdb\ncdd'],
])('%s changes nothing', (_, text) => {
  expect(parseBlockPuzzle(text)).toEqual(parseBlockPuzzle(CANONICAL_TEXT));
});

test.each(['Week one', 'Sum = fun', 'abc', 'a b c'])(
  '“%s” above a square is its title',
  (title) => {
    expect(parseBlockPuzzle(`${title}\n${CANONICAL_TEXT}`)).toEqual({
      ...parseBlockPuzzle(CANONICAL_TEXT),
      title,
    });
  },
);

test('a quoted title loses its quotes and keeps its #', () => {
  expect(parseBlockPuzzle(`"Puzzle #3"\n${CANONICAL_TEXT}`).title).toBe('Puzzle #3');
});

test('a comma groups thousands, unless a label follows it', () => {
  expect(parseClues('aa\nbb\na=1,200x,b=1,000')).toEqual(['1200*', '1000']);
  expect(parseClues('1 1\n200 200\n1=3,200=3')).toEqual(['3', '3']);
});

test('a title keeps its # and a comment is kept apart', () => {
  expect(parseBlockPuzzle(`Title: Ｎo. #1\n${CANONICAL_TEXT}# hard`)).toMatchObject({
    title: 'Ｎo. #1',
    comments: ['hard'],
  });
});

test('reads every operator, and x as a label where = follows', () => {
  expect(parseClues('aab\ncdb\ncdd\na=1− b=3÷ c=6× d=?')).toEqual(['1-', '3/', '6*', '?']);
  expect(parseClues('aab\ncdb\ncdd\na=1ー b=1— c=6 d=?')).toEqual(['1-', '1-', '6', '?']);
  expect(parseClues('aax\ncdx\ncdd\na=3 x=4 c=6x d=6 X')).toEqual(['3', '4', '6*', '6*']);
  expect(parseClues('○○×\n△□×\n△□□\n○=3 ×=4 △=6× □=6')).toEqual(['3', '4', '6*', '6']);
  expect(parseClues('aax\ncdx\ncdd\na=2x x = 4 c=6 d=6')).toEqual(['2*', '4', '6', '6']);
});

test.each([
  ['', '1:1: There is no square'],
  ['a b a\nc c c\nd d d\na=1 b=1 c=1 d=1', '1:5: Block “a” is disconnected'],
  ['a a b\nc d\nc d d\na=1', '2:1: This row has 2 labels, but the others have 3.'],
  ['a a b\nc d b\na=1', '2:1: The board must be square, but it has 2 rows of 3 labels.'],
  ['a\na=1', '1:1: The board must be from 2×2 to 12×12.'],
  [
    'top top\nlow low\ntop=3 lwo=3',
    '3:7: There is no block “lwo” on the board. Did you mean “low”?',
  ],
  ['aa\nbb\na=3', '2:1: Block “b” has no clue.'],
  ['aa\nbb\na=3 b=3 a=3', '3:9: Block “a” has two clues.'],
  ['a A b\nc d b\nc d d\na=1 A=2 b=4 c=5 d=6', '4:5: “a” and “A” are one label'],
  ['a a A\nc d A\nc d d\na=1- A=4 c=5 d=6', '4:6: “a” and “A” are one label'],
  ['a b A\nc c c\nd d d\na=1 b=2 A=3 c=6 d=6', '1:5: “a” and “A” are one label'],
  ['aa\nbb\na=3.5 b=3', '3:1: “3.5” is not a clue.'],
  ['aa\nbb\na=2² b=3', '3:3: Expected a whole number, but found “2²”.'],
  ['aa\nab\na=1- b=1', '3:1: The clue “1-” needs a block of two cells, but this block has 3.'],
  ['aa\nbb\na=3 b=3\nsquare: 12 12', '4:12: Column 1 of the square has 1 twice.'],
  ['aa\nbb\na=3 b=3\nsquare: 12 23', '4:12: Expected a value from 1 to 2, but found “3”.'],
])('reports the location and the cause in %j', (text, message) => {
  expect(formatParseError(blocksFormat.parse(text))).toContain(message);
});

test('printing and parsing gives the same puzzle', () => {
  fc.assert(
    fc.property(createPuzzleArbitrary(2, 12), (puzzle) => {
      const annotatedPuzzle = { ...puzzle, title: 'a=1 # b', comments: ['note', ''] };
      expect(parseBlockPuzzle(blocksFormat.print(annotatedPuzzle))).toEqual(annotatedPuzzle);
    }),
    { numRuns: 40 },
  );
});

describe('Keen IDs', () => {
  test('describe the same puzzle as the block format', () => {
    expect(unwrap(parseKeen('3dh:a_3aab_,a3a4a5a6'))).toEqual([parseBlockPuzzle(CANONICAL_TEXT)]);
  });

  test('are written as Keen writes them', () => {
    for (const id of readCaseLines('blocks/keen.keen')) {
      expect(unwrap(printKeen(unwrap(parseKeen(id))[0]))).toBe(id.replace(/^(\d)[a-z]*/, '$1'));
    }
  });

  test('survive printing', () => {
    fc.assert(
      fc.property(createPuzzleArbitrary(3, 9), (puzzle) => {
        const blocks = revealOperators(puzzle, puzzle.square).blocks.map(({ cells, clue }) => ({
          cells,
          clue: clue && clue.value < 2 ** 29 ? clue : { operator: '+', value: 1n },
        }));
        expect(unwrap(parseKeen(unwrap(printKeen({ ...puzzle, blocks }))))).toMatchObject([
          { blocks },
        ]);
      }),
      { numRuns: 40 },
    );
  });

  test('use y for 25 open edges and no wall', () => {
    const singleBlock = parseBlockPuzzle(`${'aaaaa\n'.repeat(5)}a=75`);
    expect(unwrap(printKeen(singleBlock))).toBe('5:yo,a75');
    expect(unwrap(parseKeen('5:yo,a75'))).toEqual([singleBlock]);
  });

  test('hold a clue of up to 2^29 - 1', () => {
    const puzzle = parseBlockPuzzle('aab\ncdb\ncdd\na=536870911* b=4 c=5 d=6');
    expect(unwrap(printKeen(puzzle))).toBe('3:a_3aab_,m536870911a4a5a6');
  });

  test.each([
    ['aab\ncdb\ncdd\na=3 b=536870912* c=5 d=6', 'row 1, column 3 has “536870912×”'],
    ['aab\ncdb\ncdd\na=3 b=4 c=536870912 d=6', 'Keen takes clues up to 536,870,911'],
    ['aab\ncdb\ncdd\na=3 b=4 c=5 d=?', 'the block at row 2, column 2 has none'],
    ['aa\nbb\na=3 b=3', 'from 3×3 to 9×9, but this one is 2×2'],
    [`${'aaaaaaaaaa\n'.repeat(10)}a=550`, 'this one is 10×10'],
  ])('are not printed for %j, which Keen cannot open', (text, message) => {
    expect(printKeen(parseBlockPuzzle(text)).value).toBeUndefined();
    expect(describeError(printKeen(parseBlockPuzzle(text)).error)).toContain(message);
  });

  test.each([
    ['6dh#123', '1:1: This is a random seed'],
    ['3:a_3aab_,a3a4a5a6\n3:a_3aab,a3', '2:1: The walls in this ID do not fit a 3×3 board.'],
    ['3:_99999999999,a3', 'do not fit'],
    ['3:a_3aab_,a3a4', 'This ID has 2 clues for 4 blocks.'],
  ])('%j is rejected', (text, message) => {
    expect(formatParseError(parseKeen(text))).toContain(message);
  });
});

test('locks are kept, and must name blocks', () => {
  const text = 'a a\nb c\n\na=3 b=1 c=2\n\nlocked: a c\n';
  const puzzle = parseBlockPuzzle(text);
  expect(puzzle.blocks.map(({ locked }) => locked)).toEqual([true, undefined, true]);
  expect(blocksFormat.print(puzzle)).toBe(text);
  expect(blocksFormat.parse(text.replace('a c\n', 'a z\n')).error).toMatchObject({
    code: 'unknownBlock',
    line: 6,
    column: 11,
  });
});
