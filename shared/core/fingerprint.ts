import fnv1a from '@sindresorhus/fnv1a';

/** Returns a 64-bit hash of `text`, in base 36. It is not cryptographic. */
export const computeFingerprint = (text: string): string => fnv1a(text, { size: 64 }).toString(36);
