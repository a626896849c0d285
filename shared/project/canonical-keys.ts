import type { Task } from '../core/task';
import { parsePuzzleText } from '../kinds/parse-text';
import { DEFINITIONS, type Kind } from '../kinds/registry';

/** Returns the canonical key of each of `texts`, or `null` for one that does not parse. */
export function* computeCanonicalKeys<K extends Kind>({
  kind,
  texts,
}: {
  readonly kind: K;
  readonly texts: readonly string[];
}): Task<(string | null)[]> {
  const { getCanonicalKey } = DEFINITIONS[kind];
  const keys: (string | null)[] = [];
  for (const text of texts) {
    const parseResult = parsePuzzleText(kind, text);
    keys.push(parseResult.ok ? getCanonicalKey(parseResult.value) : null);
    yield;
  }
  return keys;
}
