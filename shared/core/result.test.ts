import { expect, test } from 'vitest';
import { catchParseError, propagateParseError, throwParseError } from './parse-error';
import { err, mapResult, ok, unwrap } from './result';

const LOCATION = { line: 2, column: 5 };
const parseInvalidText = () => catchParseError(() => throwParseError(LOCATION, 'lineTooLong', 80));

test('mapResult transforms a value and preserves an error', () => {
  expect(mapResult(ok(2), String)).toEqual(ok('2'));
  expect(mapResult(err('none'), String)).toEqual(err('none'));
});

test('unwrap throws an exception that states the error', () => {
  expect(() => unwrap(parseInvalidText())).toThrow(/lineTooLong.*80.*"line":2,"column":5/);
});

test('a nested parse error propagates with its code, details and location', () => {
  expect(catchParseError(() => propagateParseError(parseInvalidText()))).toEqual(
    err({ code: 'lineTooLong', details: [80], ...LOCATION }),
  );
});

test('an internal error inside a parser is not reported as invalid input', () => {
  expect(() => catchParseError(() => unwrap(err('none')))).toThrow('"none"');
});
