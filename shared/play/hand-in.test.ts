import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCsv } from '../text/csv';
import { range } from '../core/lists';
import { encodePayload } from './codec';
import { extractCodes, hasHandIn, formatHandIn, parseHandIn } from './hand-in';

const createAttempt = (player) => ({
  id: 'one',
  player,
  kind: 'blocks',
  text: 'a b\nc c\na=1 b=2 c=3',
  start: 1e12,
  events: [
    [900, 'move', ['value', 0, 1]],
    [1200, 'back', 1],
    [1500, 'pause'],
  ],
});

const createHandIn = (player) => formatHandIn(player, [createAttempt(player)]);
const parseAllCodes = (text) =>
  extractCodes(text).map(({ label, code }) => {
    const parseResult = parseHandIn(code);
    return [label, parseResult.ok ? parseResult.value : parseResult.error];
  });

const NAMES = ['山田 花子', 'Lee, Bo'];
const [{ code: CODE }] = extractCodes(createHandIn(NAMES[0]));

test('attempts round-trip under any name', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (name) => {
      expect(parseAllCodes(createHandIn(name)).map(([, attempts]) => attempts)).toEqual([
        [createAttempt(name)],
      ]);
    }),
    { numRuns: 30 },
  );
});

test('a character that spans two inflated chunks is preserved', () => {
  const [text] = fc.sample(fc.string({ unit: 'grapheme', minLength: 9000, maxLength: 9000 }), 1);
  const attempts = [{ ...createAttempt('Bo'), text }];
  expect(parseAllCodes(formatHandIn('Bo', attempts))).toEqual([['Bo', attempts]]);
});

test('every truncation, deletion and substitution is detected', () => {
  const corruptedCodes = range(CODE.length).flatMap((index) =>
    ['', CODE.slice(index + 1), (CODE[index] === 'a' ? 'b' : 'a') + CODE.slice(index + 1)].map(
      (suffix) => CODE.slice(0, index) + suffix,
    ),
  );
  expect(new Set(corruptedCodes.map((code) => parseHandIn(code).error))).toEqual(
    new Set(['damaged']),
  );
});

test.each([
  ['one after another', (texts) => texts.join('')],
  ['with Windows line ends', (texts) => texts.join('\n').replaceAll('\n', '\r\n')],
  ['wrapped', (texts) => texts.join('').replace(/.{40}/g, '$&\n')],
  ['wrapped at hyphens', (texts) => texts.join('').replaceAll('-', '-\n')],
  ['quoted', (texts) => texts.join('').replace(/.{40}/g, '$&\n').replace(/^/gm, '> > ')],
  ['in the source of a mail', (texts) => texts.join('').replace(/.{75}/g, '$&=\r\n')],
  ['in a form’s CSV', (texts) => formatCsv(texts.map((text) => ['2026/04/13', text, 'yes']))],
])('codes are read %s, with their names', (_, transform) => {
  const text = transform(NAMES.map(createHandIn));
  expect(hasHandIn(text)).toBe(true);
  expect(parseAllCodes(text)).toEqual(NAMES.map((name) => [name, [createAttempt(name)]]));
});

test('a truncated code keeps its label, and does not affect the next code', () => {
  expect(parseAllCodes(`${createHandIn('Ana').slice(0, 80)}\n${createHandIn('Bo')}`)).toEqual([
    ['Ana', 'damaged'],
    ['Bo', [createAttempt('Bo')]],
  ]);
});

test('a newer version is distinguished from an invalid payload', () => {
  expect(parseHandIn(encodePayload({ version: 3, games: [] })).error).toBe('newer');
  expect(parseHandIn(encodePayload({ version: 1, games: [] })).error).toBe('damaged');
  expect(parseHandIn(encodePayload(null)).error).toBe('damaged');
});
