// Keeps the characters that no bundled font has out of a document, and reports them.

/** A character that is printed as `REPLACEMENT`. */
export interface MissingCharacter {
  readonly character: string;
  /** The `origin` of the nearest object around the text that has one, such as a puzzle's name. */
  readonly origin?: string;
  /** The text around the character. */
  readonly excerpt: string;
}

const REPLACEMENT = '?';
const EXCERPT_RADIUS = 12;

/** The characters that need checking: all but printable ASCII, line feed and zero-width space. */
const CHECKED_CHARACTER = /[^ -~\n\u200b]/gu;

/** Returns the code points in `runLengths`, whose runs are alternately absent and present. */
export function* decodeCoverage(runLengths: readonly number[]): Generator<number> {
  let codePoint = 0;
  for (const [index, length] of runLengths.entries()) {
    if (index % 2 === 1) for (let offset = 0; offset < length; offset++) yield codePoint + offset;
    codePoint += length;
  }
}

/**
 * Returns `data` as JSON in which every character can be set with `codePoints`, and the first use of
 * each character that had to be replaced, for each origin.
 */
export function serializePrintable(
  data: unknown,
  codePoints: ReadonlySet<number>,
): { json: string; missingCharacters: MissingCharacter[] } {
  const missingByKey = new Map<string, MissingCharacter>();
  const originsByObject = new Map<unknown, string | undefined>();

  const replaceCharacters = (text: string, origin: string | undefined): string =>
    text.replace(CHECKED_CHARACTER, (character, index: number) => {
      if (/\p{Cc}/u.test(character)) return ' ';
      if (codePoints.has(character.codePointAt(0) ?? 0)) return character;
      if (/\p{DI}/u.test(character)) return '';
      if (/\s/.test(character)) return ' ';
      const key = `${character} ${origin}`;
      const excerpt = text
        .slice(Math.max(index - EXCERPT_RADIUS, 0), index + EXCERPT_RADIUS)
        .replace(/[\p{Cs}\u200b]/gu, '');
      if (!missingByKey.has(key)) missingByKey.set(key, { character, origin, excerpt });
      return REPLACEMENT;
    });

  const json = JSON.stringify(data, function (this: unknown, key, value: unknown) {
    if (key === 'origin') return undefined;
    const origin = originsByObject.get(this);
    if (typeof value === 'string') return replaceCharacters(value.normalize('NFC'), origin);
    if (typeof value === 'object' && value !== null)
      originsByObject.set(value, 'origin' in value ? String(value.origin) : origin);
    return value;
  });
  return { json, missingCharacters: [...missingByKey.values()] };
}
