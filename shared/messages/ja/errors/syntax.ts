import type { ErrorMessages, SyntaxErrorDetails } from '../../../core/errors';
import { describeFound, quote } from './fragments';

export const syntaxErrors: ErrorMessages<SyntaxErrorDetails> = {
  repeatedField: (key) => `${quote(`${key}:`)}の行が2つあります。`,
  expectedInteger: (actual) => `整数が${describeFound(actual)}`,
  numberTooLong: (digits) => `ここに書ける数は ${digits} けたまでです。`,
};
