import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { importContent } from '#tests/support/import-content';
import { formatParseError } from '#tests/support/parse-errors';
import { createSource, Profile } from '#tests/support/profile';
import { unwrap } from '../core/result';
import { findInvalidPuzzles } from './import';
import { PUZZLE_SEPARATOR } from './puzzle-texts';
import { findSyntaxError } from './json-position';

const PROJECT_TEXT = readFileSync('tests/fixtures/version-1.hitotsu', 'utf8');
const PUZZLE_TEXT = 'title: 切符の問題\nnumbers: 1 2\ntarget: 3\n';

/** Returns the bytes of `text`, with `length` of them set to `value` from the first `marker` on. */
function overwriteBytes(text, marker, length, value) {
  const bytes = Buffer.from(text);
  const start = bytes.indexOf(marker);
  return bytes.fill(value, start, Math.min(start + length, bytes.length));
}

test.each([
  ['zeroed bytes', overwriteBytes(PROJECT_TEXT, '"blocks"', 64, 0), /^11:15: .* zero bytes/],
  ['a zeroed end', overwriteBytes(PROJECT_TEXT, '"blocks"', 9999, 0), /^11:15: .* zero bytes/],
  ['only zeros', Buffer.alloc(4096), /^1:1: .* zero bytes/],
  ['invalid bytes', overwriteBytes(PROJECT_TEXT, 'Ticket', 1, 0xff), /^16:23: .* not a character/],
  [
    'a cut between values',
    PROJECT_TEXT.slice(0, PROJECT_TEXT.indexOf('"blocks"')),
    /^11:14: .* cut short/,
  ],
  ['a cut in a string', PROJECT_TEXT.slice(0, 200), /^8:\d+: .* cut short/],
  [
    'a cut in a character',
    Buffer.from(PROJECT_TEXT).subarray(0, Buffer.from(PROJECT_TEXT).indexOf('ブ') + 1),
    /^12:26: .* cut short/,
  ],
  ['a missing comma', PROJECT_TEXT.replace('"blocks",', '"blocks"'), /^12:7: .* broken at “"text"/],
  ['a spare comma', PROJECT_TEXT.replace('}\n  ]', '},\n  ]'), /^19:3: .* broken at “]”/],
  ['an open string', PROJECT_TEXT.replace('5B"', '5B'), /^4:21: .* end of this line/],
  ['text after the end', `${PROJECT_TEXT}}`, /^21:1: .* broken at “}”/],
  [
    'an unknown kind',
    PROJECT_TEXT.replace('"blocks"', '"chess"'),
    /^11:15: .*“kind” .*"chess".*"blocks"/,
  ],
  [
    'a wrong type',
    PROJECT_TEXT.replace('"Class 5B"', '5'),
    /^4:11: The field “name” cannot be 5\.$/,
  ],
  ['a missing field', PROJECT_TEXT.replace('"kind": "blocks",', ''), /^10:5: .*“kind” is missing/],
  [
    'a repeated id',
    PROJECT_TEXT.replaceAll('"kind"', '"id": "x", "kind"'),
    /^11:13: .*“x” is used/,
  ],
  [
    'a later version',
    PROJECT_TEXT.replace('"version": 1', '"version": 3'),
    /^3:14: .* newer Hitotsu/,
  ],
  ['other JSON', '{ "name": "left-pad" }', /^1:1: This is not a Hitotsu project/],
  ['plain text', PUZZLE_TEXT, /^1:1: This is not a Hitotsu project/],
])('a project file with %s is rejected with that cause and its line', (_, content, expected) => {
  expect(formatParseError(importContent('a.hitotsu', content))).toMatch(expected);
});

test.each([
  ['zeroed bytes', overwriteBytes(PUZZLE_TEXT, 'target', 4, 0), /^3:1: .* zero bytes/],
  ['one invalid byte', overwriteBytes(PUZZLE_TEXT, 'target', 1, 0x90), /^3:1: .* not a character/],
  ['a lost character', PUZZLE_TEXT.replace('符', '\ufffd'), /^1:9: A character here was lost/],
  ['a workbook', Buffer.from('PK\x03\x04\x14\0\0\0', 'latin1'), /^1:1: .* workbook/],
  ['a PDF', '%PDF-1.7\n1 0 obj\n', /^1:1: This is a PDF/],
  ['an image', readFileSync('build/icon.png'), /^1:1: This is an image/],
  ['other binary data', readFileSync('build/icon.png').subarray(100), /^1:1: .* binary file/],
  [
    'unmarked UTF-16',
    Buffer.from(PUZZLE_TEXT, 'utf16le'),
    /^1:2: .* UTF-16 with no byte-order mark/,
  ],
])('a puzzle file with %s is not reported as Shift_JIS', (_, content, expected) => {
  expect(formatParseError(importContent('a.numbers', content))).toMatch(expected);
});

test('a pasted project with other text before it is still detected as a project', () => {
  expect(formatParseError(importContent('', `Here it is:\n${PROJECT_TEXT}`))).toMatch(
    /^1:1: .* broken at “Here/,
  );
});

test('a project that is truncated at any offset is reported as truncated, on its last line', () => {
  const bytes = Buffer.from(PROJECT_TEXT.trimEnd());
  for (let length = 1; length < bytes.length; length++) {
    const prefix = bytes.subarray(0, length);
    const line = prefix.toString().trimEnd().split('\n').length;
    expect(importContent('a.hitotsu', prefix).error).toMatchObject({ code: 'truncatedFile', line });
  }
});

test('a title with a replacement character does not make its library unreadable', () => {
  const profile = new Profile();
  profile.addProject('P', [createSource('caf\ufffd')]);
  expect(new Profile().importFile(profile.exportLibrary())).toEqual({ added: ['P', 'caf\ufffd'] });
});

test('the scanner accepts all valid JSON, and finds a stray character in it', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      const text = JSON.stringify([value], null, 1);
      expect(findSyntaxError(text).offset).toBe(text.length);
      expect(findSyntaxError(`${text.slice(0, -1)};]`)).toEqual({
        offset: text.length - 1,
        isTruncated: false,
      });
    }),
  );
});

describe.each(['\n', '\r\n', '\r'])('with the line ending %j', (lineEnding) => {
  test('a broken puzzle among several is located in the file', () => {
    const invalidText = PUZZLE_TEXT.replace('target', 'traget');
    const text = [PUZZLE_TEXT, invalidText, PUZZLE_TEXT, invalidText].join(
      `\n${PUZZLE_SEPARATOR}\n\n`,
    );
    const imported = unwrap(importContent('a.numbers', text.replaceAll('\n', lineEnding)));
    expect(findInvalidPuzzles(imported)).toMatchObject([
      { index: 1, parseError: { code: 'unknownField', line: 9 } },
      { index: 3, parseError: { code: 'unknownField', line: 21 } },
    ]);
  });
});
