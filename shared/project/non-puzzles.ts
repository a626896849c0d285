// Recognizes text files that hold no puzzle, so that an error can say what they are.
import type { NonPuzzleFormat } from '../core/errors';
import { LINE_END } from '../text/lines';

/** XML declarations and comments, which may precede the root element. */
const XML_PROLOG = /^(?:\s*(?:<\?xml[^>]*>|<!--(?:(?!-->)[^])*-->))*\s*/;

/** Each is tested on the start of a text, after `XML_PROLOG`. */
const PREFIXES: readonly (readonly [NonPuzzleFormat, RegExp])[] = [
  ['svg', /^<(?:!doctype\s+)?svg[\s>]/i],
  ['html', /^<(?:!doctype\s+)?(?:html|head|meta|body|div|table|script|style|h1|p|ol|ul)[\s>]/i],
  ['xml', /^<(?:!doctype\s|[\w:-]+\s+[\w:-]+=["']|([\w:-]+)>\s*<[^]*<\/\1>\s*$)/i],
  ['rtf', /^\{\\rtf/],
  ['json', /^(?:\{\s*["}]|\[\s*(?:[{[]\s*["\d{[]|"[^"\n]*"\s*,|-?\d+\s*,|\]\s*$))/],
  ['code', /^(?:#!\s?\/|<\?php)/],
];

const CODE_EXTENSION =
  /\.(?:[cm]?[jt]sx?|py|rb|rs|go|java|kt|scala|c|cc|cpp|cs|h|hs|pl|r|sh|css)$/i;

/** Lines that neither prose nor a puzzle format has. Each is tested on a trimmed line. */
const CODE_LINES = [
  /\{$|^[\])}]+[;,]?$|^(?:\/\/|\/\*|"""|#include\b|#define\b)/,
  /^(?:import [\w.]+(?: as \w+)?;?$|import .* from ['"]|from [\w.]+ import |(?:package|using|use) [\w.:]+;)/,
  /^(?:(?:export|pub|async) )*(?:(?:def|fn|func|function) \w+\(|(?:const|let|var|int) \w+ ?[=:].*[;([])/,
  /^(?:class \w+(?:\(.*\))?|for \w+(?:, \w+)* in .+|(?:if|elif|while) .*[=<>(].*|else|try):$|^return\b[^.]*$/,
  /^[a-z_][\w.[\]]* (?:[-+*]?=|<-) (?:[[{"']|[\w.]+[([])/,
  /^(?:print|[a-z_]\w*(?:\.\w+)+)\(.*\);?$|\) :-/,
];

/** A line that starts with a timestamp or a log level, or is a frame of a stack trace. */
const LOG_LINES = [
  /^\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ]|[A-Z][a-z]{2} +\d\d? )?\d\d:\d\d:\d\d/,
  /^\[?(?:TRACE|DEBUG|INFO|WARN(?:ING)?|ERROR|FATAL)\b|^npm (?:ERR!|error|warn)/,
  /\[\d\d\/[A-Z][a-z]{2}\/\d{4}:|^at .*:\d+\)?$|^File ".*", line \d|^Traceback \(/,
];

/** A row of block labels, with or without separators, or a line that starts with a clue. */
const GRID_LINES = [
  /^[,;]*\p{L}{1,2}(?:[\s,;]+\p{L}{1,2})+[,;]*$/u,
  /^(?:[a-z]{2,12}|[A-Z]{2,12})$/,
  /^[\p{L}\d]{1,2} ?=/u,
];

const MIN_MATCH_COUNT = 2;
const MIN_CODE_RATIO = 0.25;
const MIN_LOG_RATIO = 0.5;
const MIN_GRID_RATIO = 0.5;

/** Bounds the time of the line patterns. */
const MAX_LINE_LENGTH = 300;

/** Whether at least `minRatio` of the non-empty lines of `sample` match one of `patterns`. */
function hasMatchingLines(sample: string, patterns: readonly RegExp[], minRatio: number): boolean {
  const lines = sample
    .split(LINE_END)
    .map((line) => line.trim().slice(0, MAX_LINE_LENGTH))
    .filter((line) => line !== '' && !/^#(?:\s|$)/.test(line));
  const matchCount = lines.filter((line) => patterns.some((pattern) => pattern.test(line))).length;
  return matchCount >= Math.max(MIN_MATCH_COUNT, lines.length * minRatio);
}

/** Whether `sample` may be the grid of a block puzzle, even a mistyped one. */
export const resemblesGrid = (sample: string): boolean =>
  hasMatchingLines(sample, GRID_LINES, MIN_GRID_RATIO);

/** Returns the format of the file `name`, which starts with `sample`, if it is not for puzzles. */
export function detectNonPuzzleFormat(name: string, sample: string): NonPuzzleFormat | undefined {
  const body = sample.replace(XML_PROLOG, '');
  const prefixFormat = PREFIXES.find(([, prefix]) => prefix.test(body))?.[0];
  if (prefixFormat) return prefixFormat;
  if (/^\s*<\?xml/.test(sample)) return 'xml';
  if (/\.log$/i.test(name) || hasMatchingLines(sample, LOG_LINES, MIN_LOG_RATIO)) return 'log';
  const isCode = CODE_EXTENSION.test(name) || hasMatchingLines(sample, CODE_LINES, MIN_CODE_RATIO);
  return isCode ? 'code' : undefined;
}
