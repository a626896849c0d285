export const examples = {
  name: 'Examples',
  graded: (kind: string) => `${kind} by grade`,
  /** Titles by file name, for the examples in which only the title needs translation. */
  titles: {} as Readonly<Record<string, string | undefined>>,
};
