// Decodes a file's bytes as text, or diagnoses the encoding error.
import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import type { BinaryFormat } from '../core/errors';
import { getLocationInText } from '../text/lines';
import { throwParseError, START_LOCATION } from '../core/parse-error';

/** The first bytes of the binary formats that are most often mistaken for text, as Latin-1. */
const SIGNATURES: readonly (readonly [prefix: string, format: BinaryFormat])[] = [
  ['PK\x03\x04', 'zip'],
  ['\xd0\xcf\x11\xe0', 'office'],
  ['%PDF-', 'pdf'],
  ['\x89PNG', 'image'],
  ['\xff\xd8\xff', 'image'],
];

/* eslint-disable no-control-regex */
/** ISO-2022-JP is valid UTF-8, so it is detected by the escape sequence that precedes its kanji. */
const ISO_2022_ESCAPE = /\x1b\$/;
const CONTROL_CHARACTERS = /[\x01-\x08\x0e-\x1a\x1c-\x1f]/g;
/* eslint-enable no-control-regex */

const SAMPLE_LENGTH = 4096;

/** One character in ten of random bytes is a control character. */
const MAX_CONTROL_RATIO = 0.03;

/** Decodes invalid bytes as U+FFFD. Hand-in codes are ASCII, so they survive in any encoding. */
export const decodeLossily = (bytes: Uint8Array): string => legacyHookDecode(bytes);

/** @param allowsPartialEnd Accepts `bytes` that end part of the way through a character. */
function isWellFormed(bytes: Uint8Array, allowsPartialEnd = false): boolean {
  const decoder = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true });
  try {
    decoder.decode(bytes, { stream: allowsPartialEnd });
    return true;
  } catch {
    return false;
  }
}

/** Whether the zero bytes of `sample` are the high bytes of ASCII characters in UTF-16. */
function isUnmarkedUtf16(sample: Uint8Array): boolean {
  if (getBOMEncoding(sample)) return false;
  return ['utf-16le', 'utf-16be'].some((encoding) => {
    const text = new TextDecoder(encoding).decode(sample);
    const asciiCount = text.match(/[\n -~]/g)?.length ?? 0;
    return asciiCount > text.length / 4 && !text.includes('\0');
  });
}

/**
 * Throws the parse error for `bytes`, whose lossy decoding `text` has a NUL or U+FFFD at `offset`.
 */
function throwEncodingError(
  bytes: Uint8Array,
  text: string,
  offset: number,
  isArchive: boolean,
): never {
  const location = getLocationInText(text, offset);
  if (isUnmarkedUtf16(bytes.subarray(0, SAMPLE_LENGTH))) throwParseError(location, 'unmarkedUtf16');
  const sample = text.slice(0, SAMPLE_LENGTH);
  const controlCount = sample.match(CONTROL_CHARACTERS)?.length ?? 0;
  if (!isArchive && controlCount > sample.replaceAll('\0', '').length * MAX_CONTROL_RATIO)
    throwParseError(START_LOCATION, 'binaryFile', 'unknown');

  // A run of zeros can start inside a character, whose first bytes then decode as U+FFFD.
  if (text.slice(offset, offset + 2).includes('\0')) throwParseError(location, 'zeroedBytes');
  if (isWellFormed(bytes)) throwParseError(location, 'replacementCharacter');
  const isTruncated = offset === text.length - 1 && isWellFormed(bytes, true);
  // One accented letter at the end of a Windows-1252 file also looks like an unfinished character.
  const isUnicode =
    isArchive || getBOMEncoding(bytes) !== null || /[^\0-\x7f]{2}/.test(text.slice(0, offset));
  if (!isUnicode) throwParseError(location, 'notUnicode');
  return throwParseError(location, isTruncated ? 'truncatedFile' : 'invalidBytes');
}

/**
 * Decodes `bytes` as UTF-8, or as UTF-16 if they have a byte-order mark.
 *
 * @param isArchive Tests for a project or library, where a title may hold a genuine U+FFFD.
 */
export function decodeText(bytes: Uint8Array, isArchive: (text: string) => boolean): string {
  const header = String.fromCharCode(...bytes.subarray(0, 8));
  const signature = SIGNATURES.find(([prefix]) => header.startsWith(prefix));
  if (signature) throwParseError(START_LOCATION, 'binaryFile', signature[1]);

  const text = decodeLossily(bytes);
  const offset = text.search(/[\ufffd\0]/);
  if (offset >= 0 && (!isArchive(text) || text.includes('\0') || !isWellFormed(bytes)))
    throwEncodingError(bytes, text, offset, isArchive(text));
  const escapeOffset = text.search(ISO_2022_ESCAPE);
  if (escapeOffset >= 0) throwParseError(getLocationInText(text, escapeOffset), 'notUnicode');
  return text;
}
