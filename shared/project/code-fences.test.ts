import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { importContent } from '#tests/support/import-content';
import { unwrap } from '../core/result';
import { findInvalidPuzzles } from './import';

const GAME = 'title: One\nnumbers: 1 2\ntarget: 3';

const addFences = (text, language = '') => `\`\`\`${language}\n${text}\n\`\`\`\n`;
const importText = (text, name = '') => unwrap(importContent(name, text));
const listPuzzles = ({ sources }) =>
  sources.map(({ kind, title, draft }) => ({ kind, title, draft }));

test.each([
  'examples/zebra.logic',
  'examples/mirror.blocks',
  'examples/ticket.numbers',
  'tests/fixtures/project-2.hitotsu',
])('%s is imported from a code block', (path) => {
  const text = readFileSync(path, 'utf8');
  const expected = listPuzzles(importText(text));
  expect(listPuzzles(importText(addFences(text), path))).toEqual(expected);
  expect(listPuzzles(importText(addFences(text, 'text').replaceAll('\n', '\r\n')))).toEqual(
    expected,
  );
});

test('each block of a message is a puzzle, and an error has its line in the message', () => {
  const invalidGame = GAME.replace('1 2', '1 x');
  const message = `Here is one.\n\n${addFences(GAME)}\nAnd another.\n${addFences(invalidGame)}Enjoy!`;
  const file = importText(message);
  expect(file.sources).toMatchObject([{ title: 'One', draft: null }, { kind: 'numbers' }]);
  expect(findInvalidPuzzles(file)).toMatchObject([{ index: 1, parseError: { line: 12 } }]);
});

test('each block has its own kind, and an invalid one has the error of that kind', () => {
  const board = 'ab\nba\na=3 b=3';
  const texts = [
    readFileSync('examples/mirror.blocks', 'utf8'),
    GAME,
    readFileSync('examples/zebra.logic', 'utf8'),
    board,
  ];
  const file = importText(texts.map((text) => addFences(text)).join('And another.\n'));
  expect(file.sources.map(({ kind, draft }) => [kind, draft === null])).toEqual([
    ['blocks', true],
    ['numbers', true],
    ['deduction', true],
    ['blocks', false],
  ]);
  expect(findInvalidPuzzles(file)).toMatchObject([
    { index: 3, parseError: { code: 'disconnectedBlock' } },
  ]);
});

test('a story keeps the text around a block that is not a puzzle', () => {
  const story = `Two friends each keep a pet.\n${addFences('Names: Ana, Bo\nPets: cat, dog')}1. Ana does not keep the cat.`;
  expect(importText(story).proseParts).toEqual([{ text: story, lineOffset: 0 }]);
});
