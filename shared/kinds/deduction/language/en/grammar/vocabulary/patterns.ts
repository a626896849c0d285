// The notation of the word lists.

/** Returns the words of `text`, which whitespace separates. */
export const createWordSet = (text: string): ReadonlySet<string> =>
  new Set(text.trim().split(/\s+/));

const INNERMOST_GROUP = /\(([^()[\]]*)\)|\[([^()[\]]*)\]/;

/** Returns every phrase of `pattern`, in which `a|b` is a choice, `(…)` a group and `[…]` optional. */
export function expandPattern(pattern: string): string[] {
  const expandGroups = (text: string): string[] => {
    const group = INNERMOST_GROUP.exec(text);
    if (!group) return [text.trim().replace(/\s+/g, ' ')];
    const options = group[0].slice(1, -1).split('|');
    const before = text.slice(0, group.index);
    const after = text.slice(group.index + group[0].length);
    return [...options, ...(group[0].startsWith('[') ? [''] : [])].flatMap((option) =>
      expandGroups(`${before} ${option} ${after}`),
    );
  };
  return [...new Set(splitOptions(pattern).flatMap(expandGroups))];
}

/** Splits `pattern` at each bar that is in no group. */
function splitOptions(pattern: string): string[] {
  const options = [''];
  let depth = 0;
  for (const character of pattern) {
    if ('(['.includes(character)) depth++;
    if (')]'.includes(character)) depth--;
    if (character === '|' && depth === 0) options.push('');
    else options[options.length - 1] += character;
  }
  return options;
}

/** Maps sequences of words to values. */
export class PhraseTrie<T> {
  readonly values: T[] = [];
  readonly children = new Map<string, PhraseTrie<T>>();

  add([word, ...rest]: readonly string[], value: T): void {
    const child = this.children.get(word) ?? new PhraseTrie<T>();
    this.children.set(word, child);
    if (rest.length > 0) child.add(rest, value);
    else child.values.push(value);
  }

  findChild([word, ...rest]: readonly string[]): PhraseTrie<T> | undefined {
    const child = this.children.get(word);
    return rest.length > 0 ? child?.findChild(rest) : child;
  }

  /** Returns the entries that begin at `words[index]`, shortest first, with their end indices. */
  findMatches(words: readonly string[], index: number): { value: T; endIndex: number }[] {
    const child = this.children.get(words[index]);
    if (!child) return [];
    return [
      ...child.values.map((value) => ({ value, endIndex: index + 1 })),
      ...child.findMatches(words, index + 1),
    ];
  }
}

/** Returns a trie of the phrases of each pattern in `entries`. */
export function createPhraseTrie<T>(entries: Iterable<readonly [string, T]>): PhraseTrie<T> {
  const trie = new PhraseTrie<T>();
  for (const [pattern, value] of entries)
    for (const phrase of expandPattern(pattern)) trie.add(phrase.split(' '), value);
  return trie;
}
