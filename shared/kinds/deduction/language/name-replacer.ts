import { escapePattern } from '../../../text/escape-pattern';

/** A character that continues a word. Scripts without spaces have no detectable word boundary. */
const WORD_CHARACTER = String.raw`[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{N}]`;

/** Returns a function that applies `replacements` to whole names in a text, the longest first. */
export function createNameReplacer(
  replacements: ReadonlyMap<string, string>,
): (text: string) => string {
  const escapedNames = [...replacements.keys()]
    .sort((a, b) => b.length - a.length)
    .map(escapePattern);
  const pattern = new RegExp(
    `(?<!${WORD_CHARACTER})(?:${escapedNames.join('|')})(?!${WORD_CHARACTER})`,
    'gu',
  );
  return (text) => text.replace(pattern, (name) => replacements.get(name) ?? name);
}
