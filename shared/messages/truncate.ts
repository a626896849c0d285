/** Truncates `text` to `maxLength` characters, so that a message that quotes a long line stays readable. */
export const truncateText = (text: string, maxLength = 40): string =>
  text.length > maxLength ? `${text.slice(0, maxLength - 1)}…` : text;
