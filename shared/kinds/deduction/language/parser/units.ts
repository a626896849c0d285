// Converts an amount in a clue, such as `75 cents` or `５センチ`, to the unit of a category.
import type { Category } from '../../model';
import { TIME_UNITS } from '../../values/amount';
import { getAxis } from '../../values/axis';
import { convertValue, findUnits, roundDecimal, toUnitKey, type Unit } from '../../values/units';

/** A number with its unit or currency sign as written. “6 million dollars” is 6000000 `dollars`. */
export interface Measurement {
  readonly value: number;
  readonly unit?: string;
}

const MAGNITUDES: Readonly<Record<string, number>> = {
  thousand: 1e3,
  million: 1e6,
  billion: 1e9,
  千: 1e3,
  万: 1e4,
  億: 1e8,
};
const MAGNITUDE = new RegExp(`^(${Object.keys(MAGNITUDES).join('|')})`);

/** Returns the normalized suffix of the items of `category`, split at a magnitude such as `million`. */
function splitSuffix(category: Category): { magnitude: number; suffix: string } {
  const suffix = toUnitKey(getAxis(category).sample?.suffix ?? '');
  const word = MAGNITUDE.exec(suffix)?.[0] ?? '';
  return { magnitude: MAGNITUDES[word] ?? 1, suffix: suffix.slice(word.length) };
}

/** Returns the unit of the values of `category`, from its items or else from its name. */
export function findAxisUnit(category: Category): Unit | undefined {
  const { notation, sample } = getAxis(category);
  const timeUnit = TIME_UNITS[notation];
  if (timeUnit) return findUnits(timeUnit).at(0);
  if (notation !== 'number' || !sample) return undefined;
  const { suffix } = splitSuffix(category);
  const prefixUnit = /\p{Sc}/u.test(sample.prefix) ? findUnits(sample.prefix).at(0) : undefined;
  if (sample.prefix + suffix !== '') {
    const suffixUnits = findUnits(suffix);
    const isWeight = /weigh|重|lost|gain/i.test(category.name);
    return (
      prefixUnit ??
      suffixUnits.find(({ base }) => isWeight && base === 'weight') ??
      suffixUnits.at(0)
    );
  }
  const namedUnit =
    /[(（](.+)[)）]/.exec(category.name)?.[1] ?? category.wording?.unit?.split('|')[0];
  return findUnits(namedUnit ?? category.name.replace(/^ages?$|^年齢$/i, 'year')).at(-1);
}

/**
 * Returns `amount` in the unit of `category`, if it has no unit, the unit that the items show, or
 * one that converts to it.
 */
export function convertAmount(
  { value, unit }: Measurement,
  category: Category,
): number | undefined {
  const { magnitude, suffix } = splitSuffix(category);
  const unitKey = toUnitKey(unit ?? '');
  const prefix = toUnitKey(getAxis(category).sample?.prefix ?? '');
  const unitPhrases = category.wording?.unit?.split('|').map(toUnitKey) ?? [];
  if (['', prefix, suffix, ...unitPhrases].includes(unitKey))
    return roundDecimal(value / magnitude);
  const axisUnit = findAxisUnit(category);
  return axisUnit && convertValue(value / magnitude, unitKey, axisUnit);
}
