import { describe, expect, test } from 'vitest';
import { parseBlockPuzzle } from '#tests/support/puzzles';
import { getPuzzleKey } from '../../results/puzzle-key';
import {
  findViolatedPins,
  resizeBoard,
  withPinnedClue,
  withPinnedValue,
  withShading,
} from './design';
import { clearBlocks, toggleWall, withLock, withSquare } from './edit';
import { blocksFormat } from './format';
import { blocksRules } from './play';
import { renderSvg } from './svg';

const BOARD = 'a a b\nc d b\nc d d\n\na=3 b=3* c=1- d=6\n';
const DESIGN_FIELDS = 'locked: a b\npinned: a r1c1=1 r3c3=2\nshaded: xx. / .x. / ..x\n';
const plainPuzzle = parseBlockPuzzle(BOARD);
const design = parseBlockPuzzle(`${BOARD}\n${DESIGN_FIELDS}`);

test('findViolatedPins returns the cells whose pinned values a square lacks', () => {
  expect(findViolatedPins(design, [1, 2, 3, 2, 3, 1, 3, 1, 2])).toEqual([]);
  expect(findViolatedPins(design, [1, 3, 2, 3, 2, 1, 2, 1, 3])).toEqual([8]);
});

describe('the format', () => {
  test('reads and prints locks, pins and shading', () => {
    expect(design.shadedCells).toEqual([0, 1, 4, 8]);
    expect(design.pinnedValues).toEqual([
      { cell: 0, value: 1 },
      { cell: 8, value: 2 },
    ]);
    expect(design.blocks.map(({ pinned }) => pinned === true)).toEqual([true, false, false, false]);
    expect(blocksFormat.print(design)).toBe(`${BOARD}\n${DESIGN_FIELDS}`);
  });

  test.each([
    'shaded:\nxx.\n. x .\n..x\nlocked: b\npinned: a r1c1=1 r3c3=2',
    'locked: b\nPinned: R3C3 = 2, A, r1c1=1\nshaded: XX..X...X',
    'locked: b\nｐｉｎｎｅｄ：ａ　ｒ１ｃ１＝１　ｒ３ｃ３＝２\nshaded：××．／．×．／．．×',
    'locked:,a,b\npinned:,a,r1c1=1,r3c3=2,,\nshaded:,x,x,.,.,x,.,.,.,x',
  ])('reads %j as the clean text', (fields) => {
    expect(parseBlockPuzzle(BOARD + fields)).toEqual(design);
  });

  test.each([
    ['shaded: xx. / .x.', 'shadingLength'],
    ['shaded: xo. / ... / ...', 'badShadingMark'],
    ['shaded: xxxxxxxxx\nshaded: .........', 'repeatedField'],
    ['pinned: z', 'unknownBlock'],
    ['pinned: r4c1=1', 'badPinnedValue'],
    ['pinned: r1c1=0', 'badPinnedValue'],
    ['pinned: a=3', 'badPinnedValue'],
    ['pinned: r1c1=1 r1c1=2', 'repeatedCell'],
  ])('rejects %j with %s', (fields, code) => {
    expect(blocksFormat.parse(BOARD + fields).error.code).toBe(code);
  });

  test.each(['Shaded: a heart', 'Pinned: my favourite'])('keeps %j as a title', (title) => {
    expect(parseBlockPuzzle(`${title}\n${BOARD}`)).toEqual({ ...plainPuzzle, title });
  });
});

test('edits build the same design as the text', () => {
  let puzzle = withShading(plainPuzzle, [8, 4, 4, 0, 1, 2], true);
  puzzle = withShading(puzzle, [2, 3], false);
  puzzle = withPinnedValue(withPinnedValue(puzzle, 8, 2), 0, 1);
  puzzle = withPinnedValue(withPinnedValue(puzzle, 5, 3), 5, undefined);
  expect(withLock(withPinnedClue(puzzle, 0, true), 1, true)).toEqual(design);
});

test('unlocking a block, or changing its cells, unpins its clue', () => {
  expect(withLock(design, 0, false).blocks[0]).toEqual(plainPuzzle.blocks[0]);
  expect(toggleWall(design, [1, 4]).blocks[0].pinned).toBeUndefined();
});

test('a new square changes every clue but a pinned one', () => {
  const { blocks } = withSquare(design, [2, 3, 1, 3, 1, 2, 1, 2, 3]);
  expect(blocks.map(({ clue }) => clue.value)).toEqual([3n, 2n, 2n, 6n]);
});

test('clearing the blocks keeps the shading and the pins', () => {
  const { shadedCells, pinnedValues } = design;
  expect(clearBlocks(design)).toMatchObject({ shadedCells, pinnedValues });
});

test('resizing keeps the part of the design that fits', () => {
  const enlargedPuzzle = resizeBoard(design, 4);
  expect(enlargedPuzzle.shadedCells).toEqual([0, 1, 5, 10]);
  expect(enlargedPuzzle.blocks.filter(({ locked }) => locked)).toMatchObject([
    { cells: [0, 1], pinned: true, clue: { value: 3n } },
    { cells: [2, 6], clue: null },
  ]);
  expect(parseBlockPuzzle(blocksFormat.print(enlargedPuzzle))).toEqual(enlargedPuzzle);
  expect(resizeBoard(enlargedPuzzle, 3).pinnedValues).toEqual(design.pinnedValues);

  const croppedPuzzle = resizeBoard(design, 2);
  expect(croppedPuzzle.shadedCells).toEqual([0, 1, 3]);
  expect(croppedPuzzle.pinnedValues).toEqual([{ cell: 0, value: 1 }]);
  expect(croppedPuzzle.blocks.map(({ cells }) => cells)).toEqual([[0, 1], [2], [3]]);
});

test('a handout has the shading, and no lock or pin', () => {
  expect(blocksFormat.print(blocksRules.stripAuthorData(design))).toBe(
    `${BOARD}\nshaded: xx. / .x. / ..x\n`,
  );
});

test('results match a puzzle whatever its design', () => {
  expect(getPuzzleKey('blocks', design)).toBe(getPuzzleKey('blocks', plainPuzzle));
});

test('an SVG image fills the shaded cells below the walls', () => {
  const lines = renderSvg(withShading(plainPuzzle, [5], true)).split('\n');
  const plainLines = renderSvg(plainPuzzle).split('\n');
  expect(lines[2]).toContain('<path d="M200 100h100v100h-100z" fill="#ddd"/>');
  expect(lines.toSpliced(2, 2)).toEqual(plainLines);
});
