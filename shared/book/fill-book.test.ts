import { expect, test } from 'vitest';
import {
  createTestChapter,
  generateOnThisThread,
  generateSources,
  outlineSources,
  validateSources,
} from '#tests/support/book';
import { listOperators } from '../kinds/blocks/book/text';
import { KIND_BOOKS } from '../kinds/books';
import {
  createSourceFromPuzzle,
  createSourceFromText,
  parseSource,
} from '../project/puzzle-source';
import { generateReplacement } from './fill-book';
import { createPlan } from './plan';

const parsePuzzle = ({ kind, text }) => parseSource(kind, text, null).puzzle;

/** Returns the replacement of `source`, and asserts that it has the same size and grade. */
async function swapSource(source, chapters = []) {
  const outline = outlineSources({ ...createPlan('en'), chapters }, [source]);
  const request = {
    outline,
    language: 'en',
    seed: 2,
    generateBatch: generateOnThisThread,
    createSource: (kind, { puzzle }) => createSourceFromPuzzle(kind, puzzle),
  };
  const { sourcesByChapter } = await generateReplacement(request, outline.entries[0]);
  const replacements = [...sourcesByChapter.values()].flat();
  const { size, grade = 'easy' } = outline.entries[0].validation;
  expect(validateSources(replacements)).toMatchObject([{ verdict: 'playable', size, grade }]);
  return parsePuzzle(replacements[0]);
}

test.each([
  ['outside the plan', []],
  ['in a chapter of all four operators', [createTestChapter('blocks', '4×4', 'easy', 5)]],
])('an author’s board of + and × %s is swapped for another', async (_, chapters) => {
  const text = 'aabb\ncadb\ncdde\nffge\na=16x b=8+ c=4+ d=16x e=4x f=5+ g=1';
  const board = await swapSource(createSourceFromText('blocks', text), chapters);
  expect(listOperators([board])).toEqual(['+', '*']);
});

test.each([
  ['blocks', 'a a b\nc d b\nc d e\na=3 b=4 c=5 d=4 e=2'],
  ['blocks', 'aaa\nbbb\nccc\na=6 b=6 c=6'],
  [
    'deduction',
    'category A: Al, Bo, Cy\ncategory B: cat, dog, eel\nclue\nAl is dog\nclue\nBo is cat',
  ],
])('a %s puzzle of a size that no chapter offers keeps it: %j', async (kind, text) => {
  const source = createSourceFromText(kind, text);
  const { getSize } = KIND_BOOKS[kind];
  expect(getSize(await swapSource(source))).toBe(getSize(parsePuzzle(source)));
});

test.each([
  ['numbers: 2 3 5 25\ntarget: 68', /^\d\d$/],
  ['numbers: 2 3 50\ntarget: 103\noperators: + *', /^\d{3}$/],
  ['rules: ticket\nnumbers: 2 3 6\ntarget: 36', /^36$/],
  ['rules: ticket\nnumbers: 1 2 3 4\ntarget: 24', /^24$/],
])('the game %j keeps its rules and its number of tiles', async (text, expectedTarget) => {
  const source = createSourceFromText('numbers', text);
  const { rules, numbers } = parsePuzzle(source);
  const game = await swapSource(source);
  expect([game.rules, game.numbers.length]).toEqual([rules, numbers.length]);
  expect(String(game.target)).toMatch(expectedTarget);
});

test.each([
  ['repeated', '3×4'],
  ['attribute', '3×4'],
  ['liars', '4'],
  ['knights', '3'],
])('a deduction puzzle of type %s keeps it', async (type, size) => {
  const [source] = await generateSources(createTestChapter('deduction', size, 'easy', 1, { type }));
  expect(KIND_BOOKS.deduction.inferOptions(await swapSource(source))).toMatchObject({ type });
});
