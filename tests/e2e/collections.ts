// Electron's IPC carries maps and sets, and Playwright's does not. These functions also run in the
// page, so each refers to nothing but itself.

/** Returns a copy of `value` in which each Map and Set is a plain object. */
export function encodeCollections(value) {
  if (value instanceof Map) return { encodedMap: encodeCollections([...value]) };
  if (value instanceof Set) return { encodedSet: encodeCollections([...value]) };
  if (Array.isArray(value)) return value.map(encodeCollections);
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(encodeCollections));
}

/** The inverse of `encodeCollections`. */
export function decodeCollections(value) {
  if (value?.encodedMap) return new Map(decodeCollections(value.encodedMap));
  if (value?.encodedSet) return new Set(decodeCollections(value.encodedSet));
  if (Array.isArray(value)) return value.map(decodeCollections);
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(decodeCollections));
}
