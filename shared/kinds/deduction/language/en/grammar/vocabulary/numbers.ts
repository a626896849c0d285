// The words for numbers.
import { ORDINALS } from '../../../../values/numerals';

export const SMALL_NUMBERS =
  `zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);

export const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

export const MAGNITUDES: ReadonlyMap<string, number> = new Map(
  Object.entries({
    dozen: 12,
    hundred: 100,
    thousand: 1e3,
    grand: 1e3,
    million: 1e6,
    billion: 1e9,
  }),
);

export const isNumberWord = (text: string): boolean =>
  SMALL_NUMBERS.includes(text) ||
  TENS.includes(text) ||
  ORDINALS.includes(text) ||
  (MAGNITUDES.has(text) && text !== 'grand');
