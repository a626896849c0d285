import type { HighlightSpan } from '../../../core/kind';
import { parseField } from '../../../text/fields';
import { splitLines } from '../../../text/lines';
import { catchParseError } from '../../../core/parse-error';
import { isInteger, MYSTERY_KEYS, type DeductionPuzzle } from '../model';
import { FIELD_KEYS } from './parse';
import { KEYWORDS, StatementPrinter } from './statement-printer';
import { tokenize } from './tokens';

const HIGHLIGHTED_WORDS = [
  ...KEYWORDS,
  'least',
  'most',
  'of',
  'off',
  'ranked',
  'attribute',
  'item',
  'about',
  'mystery',
  ...MYSTERY_KEYS,
  'draft',
  'confirmed',
  'was',
  'distance',
  'between',
  'same',
  'count',
];

/** Returns the syntax highlighting spans of the line `text`, using the parser's tokenizer. */
export function highlightLine(text: string): HighlightSpan[] {
  const [line] = splitLines(text);
  const field = parseField(line);
  if (field && FIELD_KEYS.includes(field.key)) {
    return [
      { from: 0, to: field.offset, role: 'keyword' },
      { from: field.offset, to: text.length, role: 'text' },
    ];
  }
  const tokenizeResult = catchParseError(() => tokenize(line));
  if (!tokenizeResult.ok)
    return [{ from: tokenizeResult.error.column - 1, to: text.length, role: 'text' }];

  const { tokens, comment, end } = tokenizeResult.value;
  const spans = tokens.flatMap(({ type, text: word, column }, i): HighlightSpan[] => {
    const extent = { from: column - 1, to: (tokens.at(i + 1) ?? end).column - 1 };
    // A quotation after one of these keywords is a card's text, and anywhere else a name.
    if (type === 'quoted')
      return /^(clue|off|draft|confirmed|was)$/i.test(tokens[i - 1]?.text ?? '')
        ? [{ ...extent, role: 'text' }]
        : [];
    if (isInteger(word)) return [{ ...extent, role: 'number' }];
    return HIGHLIGHTED_WORDS.includes(word.toLowerCase()) ? [{ ...extent, role: 'keyword' }] : [];
  });
  return comment === undefined
    ? spans
    : [...spans, { from: end.column - 1, to: text.length, role: 'comment' }];
}

/** Returns the names of `puzzle`, quoted and qualified as needed, and the keywords. */
export function listCompletions(puzzle: DeductionPuzzle | undefined): string[] {
  if (!puzzle) return HIGHLIGHTED_WORDS;
  const { categories, groups, traits, scales } = puzzle;
  const printer = new StatementPrinter(puzzle);
  const declarations = [
    ...categories.flatMap(({ items }) => items),
    ...groups,
    ...traits,
    ...categories,
    ...scales,
  ];
  return [...declarations.map(({ id }) => printer.getName(id)), ...HIGHLIGHTED_WORDS];
}
