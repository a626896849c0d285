import type { Format } from '../../core/kind';
import { catchParseError } from '../../core/parse-error';
import type { DeductionPuzzle } from './model';
import { parsePuzzle } from './format/parse';
import { printPuzzle } from './format/print';

export const deductionFormat: Format<DeductionPuzzle> = {
  extension: 'logic',
  parse: (text) => catchParseError(() => parsePuzzle(text)),
  print: printPuzzle,
};
