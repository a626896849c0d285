// Encodes JSON as deflated base64url with a checksum, for URLs, email and QR codes.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import fnv1a from '@sindresorhus/fnv1a';
// The Node build of fflate only adds worker threads, and breaks the desktop bundle.
import { deflateSync, Inflate, strToU8 } from 'fflate/browser';
import * as v from 'valibot';
import { err, ok, type Result } from '../core/result';

/** A code that inflates to more than this is treated as damaged. */
const MAX_INFLATED_BYTES = 50 * 2 ** 20;

/** Deflate expands about 1000-fold at most, which bounds how far one chunk can exceed the limit. */
const CHUNK_BYTES = 4096;

/** A 32-bit hash, which is faster than `computeFingerprint` and sufficient to detect corruption. */
const computeChecksum = (text: string): string => fnv1a(text, { size: 32 }).toString(36);

export function encodePayload(data: unknown): string {
  const body = toBase64url(deflateSync(strToU8(JSON.stringify(data)), { level: 9 }));
  return `${body}.${computeChecksum(body)}`;
}

function decompressText(bytes: Uint8Array): string {
  const decoder = new TextDecoder();
  let text = '';
  let inflatedByteCount = 0;
  const stream = new Inflate((chunk) => {
    inflatedByteCount += chunk.length;
    if (inflatedByteCount > MAX_INFLATED_BYTES)
      throw new RangeError(
        `The code inflates to ${inflatedByteCount} bytes or more, above the limit of ${MAX_INFLATED_BYTES}.`,
      );
    text += decoder.decode(chunk, { stream: true });
  });
  for (let offset = 0; offset < bytes.length; offset += CHUNK_BYTES)
    stream.push(bytes.subarray(offset, offset + CHUNK_BYTES), offset + CHUNK_BYTES >= bytes.length);
  return text;
}

/** `newer` means that the payload's version is above `maxVersion`. */
export type DecodeError = 'damaged' | 'newer';

export function decodePayload<T>(
  code: string,
  maxVersion: number,
  schema: v.GenericSchema<unknown, T>,
): Result<T, DecodeError> {
  const [body, checksum] = code.split('.');
  if (checksum !== computeChecksum(body)) return err('damaged');
  try {
    const data: unknown = JSON.parse(decompressText(fromBase64url(body)));
    if (v.parse(v.object({ version: v.number() }), data).version > maxVersion) return err('newer');
    return ok(v.parse(schema, data));
  } catch {
    return err('damaged');
  }
}
