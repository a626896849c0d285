// Locates errors in JSON text. `JSON.parse` reports no position in Safari, and none for a value.

export type JsonPath = readonly (string | number)[];

/** The scanner's state. `Close` is the closing bracket of the innermost array or object. */
type ExpectedToken = 'value' | 'valueOrClose' | 'key' | 'keyOrClose' | 'colon' | 'commaOrClose';

const WHITESPACE = /[ \t\r\n]*/y;
// eslint-disable-next-line no-control-regex
const STRING_PART = /[^"\\\x00-\x1f]+|\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;
const LITERAL = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?/y;

/** A literal or an escape sequence that is truncated by the end of the text. */
const PARTIAL_TOKEN = /^(?:t|tr|tru|f|fa|fal|fals|n|nu|nul|[-.]|\\(?:u[\da-f]{0,3})?)?\s*$/i;

/** Returns the offset after the match of the sticky `pattern` at `offset`, or else `offset`. */
function skipPattern(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : offset;
}

/** Returns the offset at which the body of the string that opens at `start` ends. */
function skipStringBody(text: string, start: number): number {
  for (let offset = start + 1; ;) {
    const nextOffset = skipPattern(STRING_PART, text, offset);
    if (nextOffset === offset) return offset;
    offset = nextOffset;
  }
}

/**
 * Scans `text`, and calls `onValue` with the path and the offset of each value.
 *
 * @returns The offset of the first character that is not valid JSON, or else the length of `text`.
 */
function scanJson(text: string, onValue?: (path: JsonPath, offset: number) => void): number {
  /** An index for each open array, and a key for each open object. */
  const path: (string | number)[] = [];
  let expectedToken = 'value' as ExpectedToken;
  let offset = skipPattern(WHITESPACE, text, 0);
  while (offset < text.length) {
    const character = text[offset];
    const key = path.at(-1);
    const isInArray = typeof key === 'number';
    let end = offset + 1;

    if (expectedToken === 'commaOrClose' && key === undefined) return offset;
    if (expectedToken.endsWith('OrClose') && character === (isInArray ? ']' : '}')) {
      path.pop();
      expectedToken = 'commaOrClose';
    } else if (expectedToken === 'commaOrClose') {
      if (character !== ',') return offset;
      if (isInArray) path[path.length - 1] = key + 1;
      expectedToken = isInArray ? 'value' : 'key';
    } else if (expectedToken === 'colon') {
      if (character !== ':') return offset;
      expectedToken = 'value';
    } else if (character === '"') {
      const bodyEnd = skipStringBody(text, offset);
      if (text[bodyEnd] !== '"') return bodyEnd;
      end = bodyEnd + 1;
      const isKey = expectedToken.startsWith('key');
      if (isKey) path[path.length - 1] = text.slice(offset + 1, bodyEnd);
      else onValue?.(path, offset);
      expectedToken = isKey ? 'colon' : 'commaOrClose';
    } else if (expectedToken.startsWith('key')) {
      return offset;
    } else if (character === '[' || character === '{') {
      onValue?.(path, offset);
      path.push(character === '[' ? 0 : '');
      expectedToken = character === '[' ? 'valueOrClose' : 'keyOrClose';
    } else {
      end = skipPattern(LITERAL, text, offset);
      if (end === offset) return offset;
      onValue?.(path, offset);
      expectedToken = 'commaOrClose';
    }
    offset = skipPattern(WHITESPACE, text, end);
  }
  return offset;
}

/**
 * Returns the `offset` of the first syntax error in `text`, and whether the cause is truncation.
 */
export function findSyntaxError(text: string): { offset: number; isTruncated: boolean } {
  const offset = scanJson(text);
  return { offset, isTruncated: PARTIAL_TOKEN.test(text.slice(offset)) };
}

/** Returns the offset of the value at `targetPath`, or of its nearest existing ancestor. */
export function findValueOffset(text: string, targetPath: JsonPath): number {
  let valueOffset = 0;
  scanJson(text, (path, offset) => {
    if (path.every((key, depth) => key === targetPath[depth])) valueOffset = offset;
  });
  return valueOffset;
}
