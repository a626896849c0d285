import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rulesArbitrary } from '#tests/support/numbers';
import { formatParseError } from '#tests/support/parse-errors';
import { unwrap } from '../../core/result';
import { numbersFormat, withRules } from './format';
import { DEFAULT_RULES } from './rules';

const parsePuzzle = (text) => unwrap(numbersFormat.parse(text));

test.each([
  'rules: countdown\nnumbers: 25 50 100\ntarget: 1000',
  '\ufeffTARGET : 1,000\r\n\r\n  Numbers: 25, 50, 100\r\n',
  'numbers:25,50,100\ntarget:1000',
  'numbers：２５、５０、１００\ntarget：１，０００',
  'numbers:\t25\t50\t100\n\t\t\ntarget:\t1000\t\t',
  'numbers:;25;50;100\n;;;\ntarget:;"1,000";;',
])('parses %j', (text) => {
  expect(parsePuzzle(text)).toEqual({
    title: '',
    comments: [],
    rules: DEFAULT_RULES.countdown,
    numbers: [25n, 50n, 100n],
    target: 1000n,
  });
});

test.each([
  ['numbers: 5 1,000\ntarget: 1', '1:12: “1,000” is ambiguous'],
  ['numbers: 5,1,000\ntarget: 1', 'is ambiguous'],
  ['numbers: 5, 2,500\ntarget: 1', '“2,500” is ambiguous'],
  ['numbers: 1,500\ntarget: 1', '“1,500” is ambiguous'],
  ['numbers:;25;50;1,500\ntarget: 1', '1:16: “1,500” is ambiguous'],
  ['numbers: 25、50、1,500\ntarget: 1', '“1,500” is ambiguous'],
  ['numbers: 1,5 2,5 4\ntarget: 10', '1:10: “1,5” is ambiguous: it could be a decimal'],
  ['numbers: 4, 2,25\ntarget: 10', '1:13: “2,25” is ambiguous'],
  ['numbers:;4;1,5\ntarget: 10', '“1,5” is ambiguous'],
  ['numbers:,"1,5","2,5"\ntarget: 10', '“1,5” is ambiguous'],
  ['numbers: ４、１，５\ntarget: 10', '“1,5” is ambiguous'],
  ['rules: ticket\nnumbers: 5 1 000\ntarget: 1', '2:12: “1 000” is ambiguous'],
  ['numbers: 5 1\u202f500\ntarget: 1', 'Remove the space'],
  ['numbers: 5² 1\ntarget: 1', '1:10: Expected a whole number, but found “5²”.'],
  ['numbers: 5 1\ntarget: 10³', 'but found “10³”.'],
  ['rules ticket\nnumbers: 1\ntarget: 1', '1:1: Expected a line that starts'],
  ['No fractions\nnumbers: 1\ntarget: 1', '1:1: Expected a line that starts'],
  ['numbers: 1 2.5\ntarget: 1', '1:12: Expected a whole number, but found “2.5”.'],
  ['numbers: 1 0\ntarget: 1', '1:12: 0 is allowed under ticket rules'],
  ['numbers: 1 −2\ntarget: 1', 'cannot be negative'],
  ['numbers: 1 2\ntarget: 1,00', '2:9: Expected a whole number, but found “1,00”.'],
  ['numbers: 1 2\ntarget: 1 2', 'but found “1 2”'],
  ['numbers: 1 2', 'There is no target.'],
  ['numbers: 1 2\ntraget: 3', 'Did you mean “target”?'],
  ['numbers: 1\nnumbers: 2', '2:1: There is more than one “numbers:” line.'],
  [
    'rules: chess\nnumbers: 1\ntarget: 1',
    '1:8: Expected “countdown”, “ticket”, “make-10” or “24”, but found “chess”.',
  ],
  ['numbers: 1\nops: +', '“rules:”, “operators:”, “use:”, “fractions:”, “negatives:” or “order:”.'],
  ['operators: + ^\nnumbers: 1\ntarget: 1', '1:14: “^” is not one of + − × ÷.'],
  ['operators:\nnumbers: 1\ntarget: 1', 'Give at least one'],
  ['use: some\nnumbers: 1\ntarget: 1', '1:6: Expected “all” or “any”'],
  [
    'rules: ticket\nnumbers: 1 2 3 4 5 6 7 8\ntarget: 1',
    '2:24: These rules take at most 7 numbers.',
  ],
])('reports the location and cause of the error in %j', (text, message) => {
  expect(formatParseError(numbersFormat.parse(text))).toContain(message);
});

test.each([
  ['1,5', [1n, 5n]],
  ['1,5,2 4', [1n, 5n, 2n, 4n]],
  ['1、5 4', [1n, 5n, 4n]],
  ['1, 5 4 # not 1,5', [1n, 5n, 4n]],
])('parses %j as a list, since it holds no decimal', (list, expected) => {
  expect(parsePuzzle(`numbers: ${list}\ntarget: 1`).numbers).toEqual(expected);
});

test('serializing and parsing gives the same puzzle', () => {
  fc.assert(
    fc.property(rulesArbitrary, (rules) => {
      const puzzle = {
        title: 'No. #1',
        comments: ['note'],
        rules,
        numbers: [2n, 10n ** 30n],
        target: -5n,
      };
      expect(parsePuzzle(numbersFormat.print(puzzle))).toEqual(puzzle);
    }),
  );
});

test('a preset implies its target, which other rules keep', () => {
  const text = 'Rules: Make 10\nnumbers: 1 1 5 8\noperators: ＋ー×  # no division\n';
  expect(parsePuzzle(text)).toMatchObject({ target: 10n, rules: { operators: ['+', '-', '*'] } });
  expect(withRules(text, { ...DEFAULT_RULES.ticket, inOrder: true })).toBe(
    'rules: ticket\nnumbers: 1 1 5 8\n# no division\ntarget: 10\norder: kept\n',
  );
});
