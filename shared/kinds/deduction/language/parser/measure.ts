// A scale or an ordered category, and a query for the one that a comparison is about.
import type { Category, Declaration, Id } from '../../model';
import { getAxis } from '../../values/axis';
import { toSingular } from '../../values/quantity';
import type { Amount, Direction, MeasureCues } from './logical-form';
import { classifyMeasure, type MeasureKind } from './measure-kinds';

export interface Measure {
  readonly declaration: Declaration;
  /** Absent for a scale. */
  readonly category?: Category;
  readonly kind: MeasureKind;
  /** The stems of the words in its name and its unit. */
  readonly stems: readonly string[];
}

export interface MeasureQuery {
  readonly cues: MeasureCues;
  readonly direction?: Direction;
  readonly amount?: Amount;
  /** Set for a comparison with a time or a date, as in “by 10:00”, whose direction no author reverses. */
  readonly isAbsolute?: boolean;
  /** A measure that is also offered if no word supports the best one. */
  readonly alternative?: Id;
  /** Rules out the measures that cannot express the predicate. */
  readonly accepts?: (measure: Measure) => boolean;
}

/** A difference in a category's unit, or in positions. */
export type Difference = { readonly value: number } | { readonly stepCount: number };

export interface Resolution {
  readonly measure: Measure;
  /** 1 if the query's direction means a greater value. */
  readonly sign: 1 | -1;
  readonly isDoubtful: boolean;
  readonly difference?: Difference;
}

export const listCueWords = ({ measureWords = [], contextWords = [] }: MeasureCues): string[] => [
  ...measureWords,
  ...contextWords,
];

const toStems = (text: string): string[] =>
  toSingular(text.toLowerCase())
    .split(/[^\p{L}%]+|(?<=\p{sc=Han})\p{sc=Hiragana}+/u)
    .map((word) => word.replace(/(?<=[a-z]{3})(ing|ed|ier|er|e|y)$/, ''))
    .filter((stem) => !/^([a-z]?|of|the|in|per)$/.test(stem));

/** Japanese has no spaces, so one of its stems need only contain the other. */
const matchStems = (first: string, second: string): boolean =>
  first === second || (!/[a-z]/.test(first) && (first.includes(second) || second.includes(first)));

export const isNamedBy = ({ stems }: Measure, words: string): boolean =>
  toStems(words).some((stem) => stems.some((other) => matchStems(stem, other)));

export function createMeasure(declaration: Declaration, category?: Category): Measure {
  const sample = category && getAxis(category).sample;
  const words = [declaration.name, declaration.wording?.unit, sample?.prefix, sample?.suffix];
  return {
    declaration,
    category,
    kind: classifyMeasure(declaration),
    stems: toStems(words.join(' ')),
  };
}
