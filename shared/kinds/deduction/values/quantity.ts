export type Notation = 'number' | 'ordinal' | 'clock' | 'date' | 'weekday' | 'month';

/** One reading of an item's name as a value. */
export interface Quantity {
  readonly notation: Notation;
  readonly value: number;
  /** The text before and after a number or an ordinal, such as `$` or ` kg`. */
  readonly prefix: string;
  readonly suffix: string;
  /** For a notation that repeats, such as weekdays, the length of its cycle. */
  readonly period?: number;
  /** Writes another value in the style of this name. */
  readonly format: (value: number) => string;
}

/** From the plural to the singular. */
export const IRREGULAR_PLURALS = new Map([
  ['feet', 'foot'],
  ['pence', 'penny'],
  ['people', 'person'],
  ['children', 'child'],
  ['men', 'man'],
  ['women', 'woman'],
  ['mice', 'mouse'],
  ['geese', 'goose'],
  ['teeth', 'tooth'],
  ['shelves', 'shelf'],
  ['wives', 'wife'],
  ['thieves', 'thief'],
  ['loaves', 'loaf'],
  ['scarves', 'scarf'],
]);

/** Returns `text` with its regular or common irregular English plurals in the singular. */
export const toSingular = (text: string): string =>
  text.replace(
    /[a-z]{3,}/gi,
    (word) =>
      IRREGULAR_PLURALS.get(word.toLowerCase()) ??
      word.replace(/(?<=..)ies$/, 'y').replace(/(?<=ch|sh|ss|x)es$|(?<![su]|ou)s$/, ''),
  );

/** Returns the same key for spellings of an affix that differ in case, number, spaces or periods. */
export const normalizeUnit = (affix: string): string =>
  toSingular(affix.toLowerCase()).replace(/[\s.]|^-/g, '');

/** Returns `counter` without the sound change that its number causes: ひき for びき and ぴき. */
const devoiceCounter = (counter: string): string =>
  counter.replace(/^[ばびぶべぼぱぴぷぺぽ]/, (kana) => kana.normalize('NFD')[0]);

/** Returns a key that is equal for quantities whose values can be compared. */
export const getUnitKey = ({ notation, prefix, suffix }: Quantity): string =>
  `${notation}\n${normalizeUnit(prefix)}\n${devoiceCounter(normalizeUnit(suffix))}`;
