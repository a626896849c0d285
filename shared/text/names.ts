import { distance } from 'fastest-levenshtein';
import { normalizeCharacters } from './lines';

const PLAIN_WORD = /^\w+$/;

/** Returns a comparison key for `name` that ignores case, character width and repeated spaces. */
export function normalizeIdentifier(name: string): string {
  if (PLAIN_WORD.test(name)) return name.toLowerCase();
  return normalizeCharacters(name.normalize('NFKC')).toLowerCase().replace(/\s+/g, ' ').trim();
}

/** Returns the closest of `knownNames` by Levenshtein distance, or `undefined` if none is close. */
export function findNearestName(name: string, knownNames: Iterable<string>): string | undefined {
  const key = normalizeIdentifier(name);
  let nearestName: string | undefined;
  let minDistance = Math.ceil(key.length * 0.6) + 1;
  for (const candidate of knownNames) {
    const candidateKey = normalizeIdentifier(candidate);
    const editDistance = distance(key, candidateKey);
    // At the length of the longer key, every character is replaced, as from `q` to `a`.
    if (editDistance < Math.min(minDistance, Math.max(key.length, candidateKey.length))) {
      nearestName = candidate;
      minDistance = editDistance;
    }
  }
  return nearestName;
}
