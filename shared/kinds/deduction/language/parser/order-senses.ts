// The senses of comparison words that a measure's phrases fix for the whole puzzle.
import {
  joinAlternatives,
  splitAlternatives,
  type Declaration,
  type Declarations,
} from '../../model';
import { CLUE_LANGUAGES } from './clue-languages';
import type { OrderWord } from './order-words';
import type { OrderSense } from './reading';

type Sign = 1 | -1;

const findOrderWords = (phrase = ''): OrderWord[] =>
  Object.values(CLUE_LANGUAGES).flatMap((language) => language.findOrderWords(phrase));

/** Returns 1 if `other` runs the same way as `word`, and -1 if it is its opposite. */
function relateWords(word: OrderWord, other: OrderWord): Sign | undefined {
  const isRelated =
    word.text === other.text ||
    word.dimensions.some((dimension) => other.dimensions.includes(dimension));
  if (!isRelated) return undefined;
  return word.sign === other.sign ? 1 : -1;
}

/** Returns 1 if `word` means a greater value, given phrases that mean a greater and a lesser one. */
function findSign(word: OrderWord, greater?: string, lesser?: string): Sign | undefined {
  const signs = new Set([
    ...findOrderWords(greater).map((other) => relateWords(word, other)),
    ...findOrderWords(lesser).map((other) =>
      relateWords(word, { ...other, sign: other.sign > 0 ? -1 : 1 }),
    ),
  ]);
  if (signs.has(1) === signs.has(-1)) return undefined;
  return signs.has(1) ? 1 : -1;
}

/** Returns 1 if the phrases of `measure` say that `word` means a greater value, and -1 if a lesser. */
export const findStoredSign = ({ wording }: Declaration, word: OrderWord): Sign | undefined =>
  wording &&
  (findSign(word, wording.rising, wording.falling) ?? findSign(word, wording.more, wording.less));

/** Whether a sense that is stored in `measure` makes `phrase` run against `direction`. */
export const isOverruled = (
  { wording = {} }: Declaration,
  phrase: string,
  direction: OrderSense['direction'],
): boolean =>
  (wording.rising ?? wording.falling) !== undefined &&
  findOrderWords(phrase).some(
    (word) => findSign(word, wording.rising, wording.falling) === (direction === 'more' ? -1 : 1),
  );

function storeSense<T extends Declaration>(measure: T, { word: text, direction }: OrderSense): T {
  const [word = { text, dimensions: [], sign: 1 }] = findOrderWords(text);
  const { more, less, rising, falling, ...otherPhrases } = measure.wording ?? {};
  const updateList = (list: string | undefined, isTarget: boolean): string => {
    const unrelatedWords = splitAlternatives(list).filter(
      (entry) => entry !== text && findSign(word, entry) === undefined,
    );
    return joinAlternatives([...unrelatedWords, ...(isTarget ? [text] : [])]);
  };
  const isReversed = findSign(word, more, less) === (direction === 'more' ? -1 : 1);
  const phrases = {
    ...otherPhrases,
    more: isReversed ? less : more,
    less: isReversed ? more : less,
    rising: updateList(rising, direction === 'more'),
    falling: updateList(falling, direction === 'less'),
  };
  const wording = Object.fromEntries(Object.entries(phrases).filter(([, phrase]) => phrase));
  return { ...measure, wording };
}

/**
 * Returns `declarations` in which the word of `sense`, its synonyms and its opposites run as `sense`
 * says. Comparison phrases that said otherwise change places.
 */
export function setOrderSense<T extends Declarations>(declarations: T, sense: OrderSense): T {
  const updateMeasures = <Measure extends Declaration>(measures: readonly Measure[]): Measure[] =>
    measures.map((measure) =>
      measure.id === sense.measure ? storeSense(measure, sense) : measure,
    );
  return {
    ...declarations,
    categories: updateMeasures(declarations.categories),
    scales: updateMeasures(declarations.scales),
  };
}
