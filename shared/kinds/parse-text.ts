import type { ParseResult } from '../core/parse-error';
import { DEFINITIONS, type Kind, type Puzzles } from './registry';

/** An edit parses its text several times, and a book parses all of its puzzles in each of its stages. */
const MAX_CACHED_PARSES = 256;

const resultsByText = new Map<string, ParseResult<unknown>>();

/** Parses `text` in the format of `kind`. A text that was parsed lately is not parsed again. */
export function parsePuzzleText<K extends Kind>(kind: K, text: string): ParseResult<Puzzles[K]> {
  const key = `${kind} ${text}`;
  const cachedResult = resultsByText.get(key);
  if (cachedResult) return cachedResult as ParseResult<Puzzles[K]>;
  const result = DEFINITIONS[kind].format.parse(text);
  if (resultsByText.size === MAX_CACHED_PARSES) resultsByText.clear();
  resultsByText.set(key, result);
  return result;
}
