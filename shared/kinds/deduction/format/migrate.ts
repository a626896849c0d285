// Rewrites the text of a version 1 puzzle so that it keeps its items, statements and solutions.
import { hasThousandsSeparators } from '../../../text/number-syntax';
import { parseField } from '../../../text/fields';
import { parseHeading } from '../../../text/heading';
import { normalizeCharacters, splitLines, type Line } from '../../../text/lines';
import { catchParseError } from '../../../core/parse-error';
import { isInteger } from '../model';
import { getAxis } from '../values/axis';
import { findAttachedHash } from './hash-sign';
import { CONTEXTUAL_KEYWORDS } from './parse-declarations';
import { tokenize, type TokenLine } from './tokens';

/** Matches what version 1 read as a quotation or a comment, and captures what it read as a word. */
const V1_TOKEN =
  /["＂][^"＂]*["＂]|[“”][^”]*”|[「｢][^」｣]*[」｣]|[#＃].*|([^\s,:;(){}.<>=!+*#"“”「」≤≦≥≧≠×、，：；（）｛｝．＜＞＝！＋＊＃]+)/g;

/** Quotes each name with a character that version 1 did not read as a quotation mark. */
function quoteNames(line: Line): Line {
  const raw = line.raw.replace(V1_TOKEN, (token, word: string | undefined) =>
    word && /^‘|[„『』]/.test(word) ? `"${normalizeCharacters(word)}"` : token,
  );
  return { ...line, raw, normalized: normalizeCharacters(raw) };
}

/** Returns the item names of an `ordered` or `circular` line that version 1 accepted. */
function getOrderedItems({ tokens }: TokenLine): string[] | undefined {
  const keywords = tokens.map(({ type, text }) => (type === 'quoted' ? '' : text.toLowerCase()));
  if (!['ordered', 'circular'].includes(keywords[0]) || keywords[2] !== ':') return undefined;
  const itemTokens = tokens.slice(3, keywords.includes('(') ? keywords.indexOf('(') : undefined);
  const isValid = itemTokens.every(({ type, text, followsTab }, index) =>
    type === 'symbol'
      ? [',', ';'].includes(text)
      : index === 0 || followsTab || itemTokens[index - 1].type === 'symbol',
  );
  const names = itemTokens.flatMap(({ type, text }) => (type === 'symbol' ? [] : text.trim()));
  return isValid ? names : undefined;
}

/** Whether version 1 read `names` as 1, 2, 3… and the current parser does not. */
function needsRanks(names: readonly string[]): boolean {
  if (names.every((name) => isInteger(name) || hasThousandsSeparators(name))) return false;
  const { values, outlier } = getAxis({ items: names.map((name) => ({ name })) });
  return outlier !== undefined || values.some((value, index) => value !== index + 1);
}

function migrateLine(line: Line, tokenLine: TokenLine): string {
  const hashOffset = findAttachedHash(tokenLine);
  const text =
    hashOffset < 0
      ? line.raw
      : `${line.raw.slice(0, hashOffset).replace(/(?<=\S)$/, ' ')}# ${tokenLine.comment ?? ''}`.trimEnd();
  const names = getOrderedItems(tokenLine);
  if (!names || !needsRanks(names)) return text;
  const [{ text: keyword, column }] = tokenLine.tokens;
  const replacement = keyword.toLowerCase() === 'ordered' ? 'ranked' : 'ranked circular';
  return text.slice(0, column - 1) + replacement + text.slice(column - 1 + keyword.length);
}

export function migrateV1Deduction(text: string): string {
  const lines = splitLines(text);
  let isPastHeading = false;
  const migratedLines = lines.map((line) => {
    const quotedLine = quoteNames(line);
    const tokenizeResult = catchParseError(() => tokenize(quotedLine));
    if (parseField(line) || !tokenizeResult.ok) return line.raw;
    const keyword = tokenizeResult.value.tokens.at(0)?.text.toLowerCase() ?? '';
    isPastHeading ||= /^(category|ordered|circular|group|trait|scale|clue)$/.test(keyword);
    if (isPastHeading || keyword === '') return migrateLine(quotedLine, tokenizeResult.value);
    // A title such as `Ranked players: a story` would now be a declaration.
    return CONTEXTUAL_KEYWORDS.includes(keyword) ? `title: ${parseHeading(line)}` : line.raw;
  });
  return migratedLines.every((migratedLine, index) => migratedLine === lines[index].raw)
    ? text
    : migratedLines.join('\n');
}
