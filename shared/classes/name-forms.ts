// The shortened forms of a name that a pupil may type.

export const splitName = (name: string): string[] => name.split(/[\s,・]+/);

/**
 * Returns each word of `name`, each pair of its words, each run of its first words, and its first
 * word with the initial of another.
 */
export function listShortNames(name: string): string[] {
  const words = splitName(name);
  return words.flatMap((word, index) => [
    word,
    ...words.slice(index + 1).map((laterWord) => `${word} ${laterWord}`),
    ...(index > 0 ? [words.slice(0, index + 1).join(' '), `${words[0]} ${word.charAt(0)}`] : []),
  ]);
}
