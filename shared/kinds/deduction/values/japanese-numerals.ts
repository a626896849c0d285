// Numbers in kanji, in digits, or in both.
export const KANJI_DIGITS = '〇一二三四五六七八九';

const POWERS: Readonly<Partial<Record<string, number>>> = { 十: 10, 百: 100, 千: 1e3 };
const DIGITS = String.raw`(?:\d{1,3}(?:,\d{3}(?!\d))+|\d{1,15})(?:\.\d+)?`;

/** The pattern of the texts that `parseJapaneseNumeral` accepts. */
export const JAPANESE_NUMERAL = String.raw`(?:(?:${DIGITS})?[千万億]|[${KANJI_DIGITS}十百]){1,12}(?:${DIGITS})?|${DIGITS}`;

/** Returns the value of a numeral such as `1,050`, `二十五` or `1万2000`. */
export function parseJapaneseNumeral(text: string): number {
  let total = 0;
  let section = 0;
  let digits = '';
  for (const character of text.replaceAll(',', '')) {
    const power = POWERS[character];
    if (power) section += Number(digits || 1) * power;
    else if (character === '万' || character === '億') {
      total += (section + Number(digits) || 1) * (character === '万' ? 1e4 : 1e8);
      section = 0;
    } else {
      digits += KANJI_DIGITS.includes(character)
        ? String(KANJI_DIGITS.indexOf(character))
        : character;
      continue;
    }
    digits = '';
  }
  return total + section + Number(digits);
}
