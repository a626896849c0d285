import type { ErrorMessages, SyntaxErrorDetails } from '../../../core/errors';
import { describeFound, quote } from './fragments';

export const syntaxErrors: ErrorMessages<SyntaxErrorDetails> = {
  repeatedField: (key) => `There is more than one ${quote(`${key}:`)} line.`,
  expectedInteger: (actual) => `Expected a whole number, ${describeFound(actual)}`,
  numberTooLong: (digits) => `A number here can have at most ${digits} digits.`,
};
