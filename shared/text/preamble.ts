import { parseField } from './fields';
import { getLocation, splitNonEmptyLines, type Line } from './lines';
import { throwParseError } from '../core/parse-error';

const QUOTATION_PATTERN = /"[^"]*"|“[^“”]*”|「[^「」]*」/g;

/** A text split into title, comments and other lines, for formats that ignore quotation marks. */
export interface SplitText {
  readonly title: string | undefined;
  readonly comments: string[];
  readonly lines: Line[];
}

export function splitPreamble(text: string, maxLength?: number): SplitText {
  let title: string | undefined;
  const comments: string[] = [];
  const lines: Line[] = [];
  for (const line of splitNonEmptyLines(text, maxLength)) {
    const field = parseField(line);
    if (field?.key === 'title') {
      if (title !== undefined) throwParseError(getLocation(line), 'repeatedField', field.key);
      title = field.text;
      continue;
    }
    const hashIndex = line.normalized
      .replace(QUOTATION_PATTERN, (quotation) => ' '.repeat(quotation.length))
      .indexOf('#');
    const endIndex = hashIndex < 0 ? line.normalized.length : hashIndex;
    if (hashIndex >= 0) comments.push(line.raw.slice(hashIndex + 1).trim());
    // Spreadsheets quote cells, and quotation marks have no meaning in these formats.
    const normalized = line.normalized.slice(0, endIndex).replace(/["“”「」]/g, ' ');
    if (/[^\s,;]/.test(normalized))
      lines.push({ ...line, raw: line.raw.slice(0, endIndex), normalized });
  }
  return { title, comments, lines };
}
