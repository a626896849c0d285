import type { Format } from '../../core/kind';
import { splitPreamble } from '../../text/preamble';
import {
  hasThousandsSeparators,
  rejectThousandsSeparators,
  rejectSuperscripts,
  rejectDecimalComma,
} from '../../text/number-syntax';
import { canBeHeading, parseHeading } from '../../text/heading';
import {
  formatField,
  getFieldValue,
  parseField,
  removeField,
  setField,
  splitFieldWords,
} from '../../text/fields';
import {
  getLocation,
  formatComment,
  formatParagraphs,
  splitWords,
  trimEmptyCells,
  type Line,
  type Word,
} from '../../text/lines';
import { findNearestName } from '../../text/names';
import {
  catchParseError,
  throwParseError,
  START_LOCATION,
  type ParseResult,
} from '../../core/parse-error';
import { parsePresetName, parseRules, RULE_KEYS, toRuleFields } from './format-rules';
import { MAX_DIGITS, type NumbersPuzzle } from './model';
import { IMPLIED_TARGETS } from './presets';
import { getDomain, getMaxNumberCount, type Rules } from './rules';

const FIELD_KEYS = ['numbers', 'target', ...RULE_KEYS];

function parseInteger(word: Word): bigint {
  if (!/^[-+]?\d+$/.test(word.text)) throwParseError(word, 'expectedInteger', word.text);
  if (word.text.length > MAX_DIGITS) throwParseError(word, 'numberTooLong', MAX_DIGITS);
  return BigInt(word.text);
}

function parseNumbers(line: Line, rules: Rules): bigint[] {
  rejectSuperscripts(line);
  rejectThousandsSeparators(line);
  // Only a thousands group starts with 0 or follows a thin space.
  const spacedGroupMatch = /(?<!\d)\d+(\s0\d\d|[\u2009\u202f]\d{3})(?!\d)/.exec(line.raw);
  if (spacedGroupMatch)
    throwParseError(
      getLocation(line, spacedGroupMatch.index),
      'ambiguousSpace',
      spacedGroupMatch[0],
    );
  const words = splitFieldWords(line);
  const maxCount = getMaxNumberCount(rules);
  if (words.length === 0) throwParseError(getLocation(line), 'noNumbers');
  if (words.length > maxCount) throwParseError(words[maxCount], 'tooManyNumbers', maxCount);
  rejectDecimalComma(line);
  return words.map((word) => {
    const number = parseInteger(word);
    if (number < 0n) throwParseError(word, 'negativeNumber', word.text);
    if (number === 0n && !getDomain(rules).zero) throwParseError(word, 'zeroInCountdown');
    return number;
  });
}

function parseTarget(line: Line): bigint {
  const words = splitFieldWords(line);
  if (words.length === 0) throwParseError(getLocation(line), 'noTarget');
  rejectSuperscripts(line);
  const text = trimEmptyCells(line.normalized.slice(words[0].column - 1));
  return parseInteger({
    ...words[0],
    text: hasThousandsSeparators(text) ? text.replaceAll(',', '') : text,
  });
}

/** “No fractions” may be meant as a rule, so a title without `title:` cannot name one. */
function isHeading(line: Line): boolean {
  const words = line.normalized.toLowerCase().split(/[^a-z]+/);
  return (
    canBeHeading(line, ['title', ...FIELD_KEYS]) && !words.some((word) => FIELD_KEYS.includes(word))
  );
}

function parsePuzzle(text: string): NumbersPuzzle {
  const { title: explicitTitle, comments, lines } = splitPreamble(text);
  const hasHeading = explicitTitle === undefined && lines.length > 1 && isHeading(lines[0]);
  const title = hasHeading ? parseHeading(lines[0]) : (explicitTitle ?? '');
  const fields = new Map<string, Line>();
  for (const line of lines.slice(hasHeading ? 1 : 0)) {
    const key = parseField(line)?.key;
    if (key === undefined || !FIELD_KEYS.includes(key)) {
      const word = key ?? splitWords(line)[0].text;
      const keys = ['title', ...FIELD_KEYS];
      throwParseError(getLocation(line), 'unknownField', keys, findNearestName(word, keys));
    }
    if (fields.has(key)) throwParseError(getLocation(line), 'repeatedField', key);
    fields.set(key, line);
  }
  const rules = parseRules(fields);
  const targetLine = fields.get('target');
  return {
    title,
    rules,
    numbers: parseNumbers(
      fields.get('numbers') ?? throwParseError(START_LOCATION, 'noNumbers'),
      rules,
    ),
    target: targetLine
      ? parseTarget(targetLine)
      : BigInt(
          IMPLIED_TARGETS[parsePresetName(fields)] ?? throwParseError(START_LOCATION, 'noTarget'),
        ),
    comments,
  };
}

function serializePuzzle({ title, comments, rules, numbers, target }: NumbersPuzzle): string {
  return formatParagraphs([
    [
      ...formatField('title', title),
      ...comments.map(formatComment),
      ...[...toRuleFields(rules)].flatMap(([key, value]) => formatField(key, value)),
      `numbers: ${numbers.join(' ')}`,
      `target: ${target}`,
    ],
  ]);
}

/** Returns a key that ignores the title, the comments and, unless `inOrder`, the number order. */
export function getCanonicalKey(puzzle: NumbersPuzzle): string {
  const numbers = puzzle.rules.inOrder ? puzzle.numbers : puzzle.numbers.toSorted();
  return serializePuzzle({ ...puzzle, numbers, title: '', comments: [] });
}

/** Parses only the rules of `text`, so that a form still works when the numbers are invalid. */
export function extractRules(text: string): ParseResult<Rules> {
  return catchParseError(() => {
    const { lines } = splitPreamble(text);
    return parseRules(new Map(lines.map((line) => [parseField(line)?.key ?? '', line])));
  });
}

/** Returns `text` with its rule fields set to `rules`. Other lines and the target are preserved. */
export function withRules(text: string, rules: Rules): string {
  const parseResult = numbersFormat.parse(text);
  const isTargetImplied = parseResult.ok && getFieldValue(text, 'target') === undefined;
  const fields = toRuleFields(rules);
  return RULE_KEYS.reduce(
    (updatedText, key) => {
      const value = fields.get(key);
      return value === undefined
        ? removeField(updatedText, key)
        : setField(updatedText, key, value);
    },
    isTargetImplied ? setField(text, 'target', String(parseResult.value.target)) : text,
  );
}

export const numbersFormat: Format<NumbersPuzzle> = {
  extension: 'numbers',
  parse: (text) => catchParseError(() => parsePuzzle(text)),
  print: serializePuzzle,
};
