import * as v from 'valibot';
import { ok, type Result } from '../core/result';
import { AttemptSchema, V1AttemptSchema, type Attempt } from './attempt';
import { decodePayload, encodePayload, type DecodeError } from './codec';

const VERSION = 2;
const CODE_PREFIX = 'HITOTSU-RECORDS.';
const CODE_SUFFIX = '.END';

/** Matches the prefix even if a mail client has wrapped and quoted it, typically at the hyphen. */
const WRAPPED_PREFIX_PATTERN = new RegExp(
  Array.from(CODE_PREFIX, (character) => `[${character}]`).join('[\\s>]*'),
);

const HandInSchema = v.variant('version', [
  v.object({ version: v.literal(1), attempts: v.array(V1AttemptSchema) }),
  v.object({ version: v.literal(VERSION), attempts: v.array(AttemptSchema) }),
]);

/** Encodes `attempts` as text to paste or save. The first line, `player`, is only a label. */
export function formatHandIn(player: string, attempts: readonly Attempt[]): string {
  return `${player}\n${CODE_PREFIX}${encodePayload({ version: VERSION, attempts })}${CODE_SUFFIX}\n`;
}

export const hasHandIn = (text: string): boolean => WRAPPED_PREFIX_PATTERN.test(text);

export interface LabeledCode {
  /** The line before the code, which is usually the player's name. */
  readonly label: string;
  readonly code: string;
}

/** Returns every code in `text`, even if a mail client or spreadsheet has wrapped or quoted it. */
export function extractCodes(text: string): LabeledCode[] {
  const segments = text.split(WRAPPED_PREFIX_PATTERN);
  return segments.slice(1).map((segment, index) => {
    const precedingText = segments[index].slice(-200).split(CODE_SUFFIX).at(-1) ?? '';
    const line =
      precedingText
        .replace(/[\s>"]+$/, '')
        .split(/[\r\n]|[,\t]"/)
        .at(-1) ?? '';
    return {
      label: line.replace(/^[\s>"]+/, ''),
      code: segment
        .replace(/[^\w.-]/g, '')
        .split('.', 2)
        .join('.'),
    };
  });
}

export function parseHandIn(code: string): Result<readonly Attempt[], DecodeError> {
  const decodeResult = decodePayload(code, VERSION, HandInSchema);
  return decodeResult.ok ? ok(decodeResult.value.attempts) : decodeResult;
}
