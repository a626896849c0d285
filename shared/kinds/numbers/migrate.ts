import { repairGeneratedTitle } from '../../text/generated-title';
import { splitLines } from '../../text/lines';
import { numbersFormat } from './format';
import { updateNumbersTitle } from './title';

/** Version 1 read `1,5 2` as three numbers. A space after the comma keeps that reading. */
function separateDecimalCommas(text: string): string {
  const parseResult = numbersFormat.parse(text);
  if (parseResult.ok || parseResult.error.code !== 'ambiguousDecimalComma') return text;
  const { line, column } = parseResult.error;
  const lines = splitLines(text);
  const { raw, normalized } = lines[line - 1];
  const commaEnd = normalized.indexOf(',', column) + 1;
  const separatedLine = `${raw.slice(0, commaEnd)} ${raw.slice(commaEnd)}`;
  return separateDecimalCommas(
    lines
      .map((originalLine) => originalLine.raw)
      .with(line - 1, separatedLine)
      .join('\n'),
  );
}

/** Rewrites version 1 `text` so that it parses as the same puzzle, and repairs a stale title. */
export const migrateV1Numbers = (text: string): string =>
  repairGeneratedTitle(separateDecimalCommas(text), numbersFormat, updateNumbersTitle);
