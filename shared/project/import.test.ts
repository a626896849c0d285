import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { importContent } from '#tests/support/import-content';
import { formatParseError } from '#tests/support/parse-errors';
import { unwrap } from '../core/result';
import {
  parseSource,
  setSourceTitle,
  updateSourceText,
  createSourceFromText,
} from './puzzle-source';
import { MAX_FILE_BYTES } from './import';

const FIXTURE = readFileSync('tests/fixtures/version-1.hitotsu', 'utf8');
const PUZZLE_TEXT = 'title: 切符\nnumbers: 1 2\ntarget: 3\n';

test('a version 1 project opens whole', () => {
  const project = unwrap(importContent('class.hitotsu', FIXTURE));
  const [pets, blocks, ticket] = project.sources.map(({ kind, text, draft }) =>
    parseSource(kind, text, draft),
  );
  expect(project.sources.map(({ title }) => title)).toEqual(['Pets', '三つのブロック', 'Ticket']);
  expect(pets.puzzle).toMatchObject({
    useAssumptions: false,
    cards: [{ enabled: true }, { enabled: false }],
  });
  expect(blocks.puzzle.square).toEqual([1, 2, 2, 1]);
  expect(ticket).toMatchObject({ puzzle: { target: 10n }, parseError: { line: 4 } });
});

test('UTF-16 reads as UTF-8 does', () => {
  const littleEndian = Buffer.from(`\ufeff${PUZZLE_TEXT}`, 'utf16le');
  for (const bytes of [littleEndian, Buffer.from(littleEndian).swap16()]) {
    expect(importContent('a.numbers', bytes)).toEqual(importContent('a.numbers', PUZZLE_TEXT));
  }
});

test('another encoding or a huge file is rejected', () => {
  const shiftJis = [...Buffer.from('\ntitle: '), 0x90, 0xd8, 0x95, 0x84];
  expect(formatParseError(importContent('a.numbers', shiftJis))).toMatch(/^2:8: .*Shift_JIS/);
  expect(formatParseError(importContent('a.logic', new Uint8Array(MAX_FILE_BYTES + 1)))).toContain(
    'larger than 100 MB',
  );
});

test.each([
  [PUZZLE_TEXT, ['numbers']],
  ['CATEGORY A: x, y\ncategory B: u, v', ['deduction']],
  ['ab\ncc\na=1 b=2 c=3', ['blocks']],
  ['3:a_3aab_,a3a4a5a6\n3:a_3aab_,a3a4a5a6', ['blocks', 'blocks']],
  [FIXTURE, ['deduction', 'blocks', 'numbers']],
])('a .txt file is identified by its content (%#)', (text, kinds) => {
  const { sources } = unwrap(importContent('puzzle.txt', text));
  expect(sources.map((source) => source.text && source.kind)).toEqual(kinds);
});

test('text that does not parse is kept beside the last that did, even through a rename', () => {
  const draftSource = setSourceTitle(
    updateSourceText(createSourceFromText('numbers', PUZZLE_TEXT), PUZZLE_TEXT.replace('3', 'x')),
    'New',
  );
  expect(draftSource).toEqual({
    kind: 'numbers',
    title: 'New',
    text: 'title: New\nnumbers: 1 2\ntarget: 3\n',
    draft: 'title: New\nnumbers: 1 2\ntarget: x\n',
  });
  expect(updateSourceText(draftSource, PUZZLE_TEXT)).toMatchObject({
    text: PUZZLE_TEXT,
    draft: null,
  });
});
