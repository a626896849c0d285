import { expect, test } from 'vitest';
import { formatParseError } from '#tests/support/parse-errors';
import { range } from './core/lists';
import { DEFINITIONS } from './kinds/registry';
import { importFile } from './project/import';
import { PUZZLE_SEPARATOR } from './project/puzzle-texts';

const joinRepeated = (count, createPart, separator = '\n') =>
  range(count).map(createPart).join(separator);
const DECLARATIONS = 'category A: x, y\nordered B: 1, 2\n';
const createClueText = (statement) => `${DECLARATIONS}clue\n${statement}`;
const formatItems = (count, prefix) => joinRepeated(count, (i) => `${prefix}${i}`, ', ');

/** Sums of four of these values are almost all distinct. */
const SPARSE_DECLARATIONS = `category A: ${formatItems(20, 'a')}\nordered B: ${joinRepeated(20, (i) => 2 ** i, ', ')}\nclue\n`;
const WIDE_SUM = 'B(a0) + 3 * B(a1) + 7 * B(a2) = B(a3)';

test.each([
  ['tooManyCategories', 12, (count) => joinRepeated(count, (i) => `category C${i}: x${i}`)],
  [
    'tooManyItems',
    30,
    (count) => `category A: ${formatItems(count, 'a')}\ncategory B: ${formatItems(count, 'b')}`,
  ],
  ['tooMany', 200, (count) => DECLARATIONS + joinRepeated(count, (i) => `group g${i}: x`)],
  ['tooMany', 100, (count) => DECLARATIONS + joinRepeated(count, (i) => `trait t${i}`)],
  ['tooMany', 30, (count) => DECLARATIONS + joinRepeated(count, (i) => `scale s${i}`)],
  ['tooMany', 2000, (count) => DECLARATIONS + 'clue\n'.repeat(count)],
  ['tooMany', 5000, (count) => createClueText('x is 1\n'.repeat(count))],
  ['tooMany', 360, (count) => `${DECLARATIONS}group g: ${'x, '.repeat(count)}`],
  [
    'tooMany',
    360,
    (count) => createClueText(`different {${joinRepeated(count, () => 'x', ', ')}}`),
  ],
  [
    'tooManyStatements',
    200,
    (count) => createClueText(`at least 1 of (${joinRepeated(count, () => 'x is 1', '; ')})`),
  ],
  ['tooDeep', 40, (count) => createClueText(`${'not '.repeat(count)}x is 1`)],
  [
    'sumTooLarge',
    40,
    (count) => createClueText(`B(x) = ${joinRepeated(count - 1, () => '1', ' + ')}`),
  ],
  ['numberTooLong', 9, (count) => `category A: x\nordered B: ${'9'.repeat(count)}`],
  ['numberTooLong', 5, (count) => createClueText(`${'9'.repeat(count)} * B(x) = 1`)],
  ['numberTooLong', 12, (count) => createClueText(`B(x) = ${'9'.repeat(count)}`)],
])('deduction: %s just past %i (%#)', (code, limit, createText) => {
  expect(formatParseError(DEFINITIONS.deduction.format.parse(createText(limit)))).toBe(
    'no problem',
  );
  expect(DEFINITIONS.deduction.format.parse(createText(limit + 1)).error?.code).toBe(code);
});

test.each([
  ['blocks', 'boardSize', 12, (count) => `${joinRepeated(count, () => 'a'.repeat(count))}\na=?`],
  ['blocks', 'numberTooLong', 120, (count) => `aa\naa\na=${'9'.repeat(count)}`],
  ['numbers', 'tooManyNumbers', 10, (count) => `target: 1\nnumbers: ${'1 '.repeat(count)}`],
  ['numbers', 'numberTooLong', 1000, (count) => `target: 1\nnumbers: ${'9'.repeat(count)}`],
])('%s: %s just past %i', (kind, code, limit, createText) => {
  expect(formatParseError(DEFINITIONS[kind].format.parse(createText(limit)))).toBe('no problem');
  expect(DEFINITIONS[kind].format.parse(createText(limit + 1)).error?.code).toBe(code);
});

test('running totals are limited in one comparison, and in all together', () => {
  const getErrorCode = (text) =>
    DEFINITIONS.deduction.format.parse(SPARSE_DECLARATIONS + text).error?.code;
  expect(getErrorCode(WIDE_SUM)).toBeUndefined();
  expect(getErrorCode(`11 * B(a4) + ${WIDE_SUM}`)).toBe('sumTooLarge');
  expect(getErrorCode(joinRepeated(100, () => WIDE_SUM))).toBe('sumsTooLarge');
});

test.each([
  ['a.numbers', `x\n${PUZZLE_SEPARATOR}\n`],
  ['a.keen', '2:d,a6\n'],
])('%s cannot hold more than 100,000 puzzles', (name, puzzleText) => {
  const bytes = Buffer.from(puzzleText.repeat(100_001));
  expect(formatParseError(importFile({ name, bytes }))).toContain('at most 100000 puzzles');
});

test('a project of too many values is rejected before it is parsed', () => {
  const getErrorCode = (text) =>
    importFile({ name: 'a.hitotsu', bytes: Buffer.from(text) }).error.code;
  const brackets = '['.repeat(4_000_001);
  expect(getErrorCode(brackets)).toBe('tooManyValues');
  expect(getErrorCode(JSON.stringify(`"${brackets}`))).toBe('notProject');
});
