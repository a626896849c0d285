// Treats a word that all the values of a list share, whether each has it or only one.
import { isQuantity } from '../../../values/axis';
import { getSingular } from '../../en/grammar/vocabulary/singular';
import { isCalendarWord } from './english-words';
import { getPrecedingText, type ListMatch } from './list-edges';

const NUMBER = String.raw`[-−$£€]?\p{Nd}[\p{Nd}.,:]*(?:st|nd|rd|th)?`;
const BARE_NUMBER = new RegExp(`^${NUMBER}$`, 'u');
const SUFFIX = new RegExp(String.raw`(?<=^${NUMBER})(?!st|nd|rd|th)[^\p{Nd}.,:]\P{Nd}*$`, 'u');
const PREFIX = /^(?:[$£€]|\p{Lu}\p{Ll}+\.? |午[前後]|\p{Nd}+月)(?=\p{Nd})/u;
const HALF_DAY = /[ap]\.?m\.?$|^午/i;
const AGE_SUFFIX = / years? old$/;

const parseNumber = (text: string): number => Number.parseFloat(text.normalize('NFKC'));

/** Gives every item the affix of `2, 3 and 4 kg` or `May 4, 11 and 18`. */
function distributeAffixes(list: ListMatch): ListMatch {
  const { items } = list;
  const hasSharedPrefix = items
    .slice(1)
    .every((item) => /^\p{Nd}/u.test(item) && !PREFIX.test(item));
  const prefix = (hasSharedPrefix && PREFIX.exec(items[0])?.[0]) || '';
  const values = items.with(0, items[0].slice(prefix.length));
  const hasSharedSuffix = values.slice(0, -1).every((value) => BARE_NUMBER.test(value));
  const suffix = (hasSharedSuffix && SUFFIX.exec(values[values.length - 1])?.[0]) || '';
  const affix = (prefix + suffix).trim();
  if (affix === '') return list;

  // In `11, 12 and 1 pm` or `May 24, 31 and 7`, the affix is not that of every value.
  const numbers = values.map(parseNumber);
  const isCyclic = HALF_DAY.test(affix) || affix.endsWith('月') || isCalendarWord(affix);
  const passesCycleEnd =
    numbers.some((number, index) => index > 0 && number < numbers[index - 1]) ||
    (HALF_DAY.test(affix) && Math.min(...numbers) < 12 && Math.max(...numbers) >= 12);
  if (isCyclic && passesCycleEnd) return { ...list, isCertain: false };
  const inflectUnit = (value: string): string =>
    value === '1' ? suffix.replace(/[a-z]{3,}/, getSingular) : suffix;
  const lastIndex = values.length - 1;
  return {
    ...list,
    items: values.map(
      (value, index) => prefix + value + (index < lastIndex ? inflectUnit(value) : ''),
    ),
  };
}

/** Returns `list` with its shared unit on every item, or with its shared noun as its name. */
export function applySharedAffixes(match: ListMatch, story: string): ListMatch {
  const list = distributeAffixes(match);
  const { index, items } = list;
  const isAged = /\b(?:aged|ages(?: are| of| were)?):? $/i.test(getPrecedingText(story, index, 12));
  if (items.every(isQuantity) && (isAged || items.every((item) => AGE_SUFFIX.test(item))))
    return {
      ...list,
      name: 'age',
      items: items.map((item) => item.replace(/ years?(?: old)?$/, '')),
    };
  const noun = /^(\p{L}{2,}) \d+$/u.exec(items[0])?.[1];
  const isNumbered =
    noun &&
    !isCalendarWord(noun) &&
    items.every((item) => item.replace(/ \d+$/, '').toLowerCase() === noun.toLowerCase());
  return isNumbered
    ? { ...list, name: noun, items: items.map((item) => item.slice(noun.length + 1)) }
    : list;
}
