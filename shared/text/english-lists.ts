/** Joins as `Intl.ListFormat` does for `en-GB`. Creating one takes longer than solving a small puzzle. */
const joinList = (items: readonly string[], conjunction: string): string =>
  items.length < 2
    ? items.join('')
    : items.slice(0, -1).join(', ') + conjunction + items[items.length - 1];

export const joinWithAnd = (items: readonly string[]): string => joinList(items, ' and ');
export const joinWithOr = (items: readonly string[]): string => joinList(items, ' or ');

/** Quotes each name that contains a comma, such as `Lee, Ann`, if `names` has several. */
export const delimitNames = (names: readonly string[]): string[] =>
  names.map((name) => (names.length > 1 && name.includes(', ') ? `“${name}”` : name));

export const joinNames = (names: readonly string[]): string => delimitNames(names).join(', ');

/** Joins those of `words` that are present with spaces. */
export const joinWords = (...words: (string | false | undefined)[]): string =>
  words.filter(Boolean).join(' ');
