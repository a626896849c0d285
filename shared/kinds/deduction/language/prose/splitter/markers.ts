// Finds the numbers and bullets of lists, including those of a list that is run together.
import { groupBy, range } from '../../../../../core/lists';
import { foldWidth, type Marker, type ProseLine } from './lines';
import { endsSentence, isLabel } from './sentences';

const createSequence = (first: string, length: number): string[] =>
  range(length).map((index) => String.fromCharCode(first.charCodeAt(0) + index));

const ROMAN_NUMERALS = 'i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi'.split(' ');

/** The labels of each way of counting, in order. */
const ALPHABETS: Readonly<Record<string, readonly string[]>> = {
  digits: range(999).map((index) => String(index + 1)),
  circled: createSequence('①', 20),
  bracketed: createSequence('⑴', 20),
  dingbats: createSequence('❶', 10),
  circledKana: createSequence('㋐', 20),
  romanSymbols: createSequence('Ⅰ', 12),
  lowerCase: createSequence('a', 26),
  upperCase: createSequence('A', 26),
  lowerRoman: ROMAN_NUMERALS,
  upperRoman: ROMAN_NUMERALS.map((numeral) => numeral.toUpperCase()),
  katakana: Array.from('アイウエオカキクケコサシスセソタチツテト'),
  hiragana: Array.from('あいうえおかきくけこさしすせそたちつてと'),
  iroha: Array.from('イロハニホヘトチリヌルヲ'),
  kanji: '一 二 三 四 五 六 七 八 九 十 十一 十二 十三 十四 十五'.split(' '),
};

const SYMBOL = '[Ⅰ-Ⅻ①-⒇❶-❿㋐-㋣]';
const LETTER = '[ivx]{2,4}|[IVX]{2,4}|[A-Za-z]';
const KANA = '[あ-んア-ン]|十?[一二三四五六七八九十]';
const LABEL = String.raw`(\d{1,3}|${SYMBOL}|${LETTER}|${KANA})`;
const NOUN =
  '(?:[Cc]lue|CLUE|[Hh]int|HINT|Fact|Statement|Condition|ヒント|条件|手がかり|証言|その)';

/** The group of each pattern is the label. The first one that matches applies. */
const SHAPES = Object.entries({
  noun: String.raw`[【[(<]?${NOUN}(?![a-zA-Z]) ?#?${LABEL}(?:[】\])>:.、]|\s+[-–—]|(?=\s)|(?<=${SYMBOL}))`,
  question: String.raw`(?:Q|問) ?(\d{1,3})(?:[.:)、]|\s)`,
  brackets: String.raw`[([【〔<〈]${LABEL}[)\]】〕>〉][.:]?`,
  symbol: `(${SYMBOL})[.:]?`,
  closer: String.raw`${LABEL}\.?\)`,
  period: String.raw`#?(\d{1,3})(?:[.、]|:(?!\d)|\s+[-–—]\s)|(${LETTER})\.(?:\s|(?=[^\0-\xff]))|(${KANA})[.:、]`,
  bare: String.raw`#?(\d{1,3}|${KANA})\s|([A-Za-z])(?:\t| (?=[一-龠ァ-ヶ]))`,
}).map(([shape, source]) => ({ shape, pattern: new RegExp(String.raw`(?:${source})\s*`, 'y') }));

const BULLET = /(?:[-*+–—]\s|[•·・･〇■-◿★☆‣➢➤✓✔\uf0b7])\s*/y;

/** The offsets at which a marker can follow other text on its line. */
const INLINE_BOUNDARY = new RegExp(
  String.raw`[.!?;:)♪]["”’)]?\s+|[。」]\s*|[\s:](?=${SYMBOL}|•)`,
  'g',
);

/** Returns each marker that `text` can have at `offset`: `i.` is the first or the ninth. */
function parseMarkers(text: string, offset: number): Marker[] {
  for (const { shape, pattern } of SHAPES) {
    pattern.lastIndex = offset;
    const match = pattern.exec(text);
    if (!match) continue;
    const label = match.slice(1).join('').replace(/^0/, '');
    return Object.entries(ALPHABETS).flatMap(([alphabet, labels]) => {
      const ordinal = labels.indexOf(label) + 1;
      const isBare = shape === 'bare';
      return ordinal > 0
        ? { style: `${shape} ${alphabet}`, ordinal, length: match[0].length, isBare }
        : [];
    });
  }
  BULLET.lastIndex = offset;
  const bullet = BULLET.exec(text)?.[0];
  return bullet ? [{ style: bullet.trim(), length: bullet.length, isBare: false }] : [];
}

interface Candidate extends Marker {
  readonly lineIndex: number;
  readonly offset: number;
  /** Whether it opens a line that may continue the sentence of the line above. */
  readonly mayBeWrapped: boolean;
  /** Whether a digit follows it directly, as in `2.5`. */
  readonly mayBeDecimal: boolean;
}

function listCandidates(lines: readonly ProseLine[]): Candidate[] {
  return lines.flatMap((line, lineIndex) => {
    const text = foldWidth(line.text);
    const boundaries = [...text.matchAll(INLINE_BOUNDARY)].map(
      (match) => match.index + match[0].length,
    );
    const continuesLine = !line.startsParagraph && !endsSentence(lines[lineIndex - 1].text);
    return [0, ...boundaries].flatMap((offset) =>
      parseMarkers(text, offset).flatMap((marker) => {
        const mayBeWrapped = offset === 0 && continuesLine;
        const startsInLowerCase = /[a-z]/.test(text.charAt(offset + marker.length));
        const isQuantity = marker.isBare && startsInLowerCase && (offset > 0 || mayBeWrapped);
        const mayBeDecimal = /^[.、]\d$/.test(
          text.slice(offset + marker.length - 1, offset + marker.length + 1),
        );
        const isDecimal = mayBeDecimal && isLabel(line.text);
        return isQuantity || isDecimal
          ? []
          : { ...marker, lineIndex, offset, mayBeWrapped, mayBeDecimal };
      }),
    );
  });
}

/** Styles that ordinary text can resemble, such as an initial, and that need a sequence. */
const WEAK_STYLE = /^bare|^question|^(?:period|closer) (?!digits)/;

const getKey = (style: string, ordinal = 0): string => `${style} ${ordinal}`;

/** Returns the candidates that continue a list or start one, or that can be nothing but markers. */
function selectMarkers(candidates: readonly Candidate[], lines: readonly ProseLine[]): Candidate[] {
  const indexCandidates = (list: readonly Candidate[]): Map<string, number> =>
    new Map(list.map(({ style, ordinal, lineIndex }) => [getKey(style, ordinal), lineIndex]));
  const lastLines = indexCandidates(candidates);
  const lastLineStarts = indexCandidates(candidates.filter(({ offset }) => offset === 0));
  const lastOrdinals = new Map<string, number>();

  function isMarker(candidate: Candidate): boolean {
    const { style, ordinal, lineIndex, offset, length, mayBeWrapped, mayBeDecimal } = candidate;
    const endsLine = offset + length === lines[lineIndex].text.length;
    if (ordinal === undefined) return offset === 0 || (/[•・●]/.test(style) && !endsLine);
    if (endsLine && lines.at(lineIndex + 1)?.startsParagraph !== false && mayBeWrapped)
      return false;
    const isNext = ordinal - 1 === lastOrdinals.get(style);
    const isFirst = ordinal === 1 && (lastLines.get(getKey(style, 2)) ?? -1) >= lineIndex;
    const opensLaterLine = (lastLineStarts.get(getKey(style, ordinal)) ?? -1) > lineIndex;
    if (offset > 0 || mayBeDecimal || (mayBeWrapped && endsLine))
      return (isNext || isFirst) && !opensLaterLine;
    if (isNext || isFirst) return true;
    // An author may skip or repeat a number.
    const isNearby = Math.abs(ordinal - (lastOrdinals.get(style) ?? 0)) <= 2 && !opensLaterLine;
    return !WEAK_STYLE.test(style) && (!mayBeWrapped || isNearby || ordinal === 1);
  }

  const markers: Candidate[] = [];
  for (const candidate of candidates) {
    const previous = markers.at(-1);
    const overlapsPrevious =
      previous?.lineIndex === candidate.lineIndex &&
      candidate.offset <= previous.offset + previous.length;
    if (overlapsPrevious || !isMarker(candidate)) continue;
    markers.push(candidate);
    lastOrdinals.set(candidate.style, candidate.ordinal ?? 0);
  }
  return markers;
}

/** Returns `lines` with their markers. A line is split before each marker within it. */
export function markLines(lines: readonly ProseLine[]): ProseLine[] {
  const markersByLine = groupBy(
    selectMarkers(listCandidates(lines), lines),
    ({ lineIndex }) => lineIndex,
  );
  return lines.flatMap((line, lineIndex) => {
    const markers = markersByLine.get(lineIndex) ?? [];
    const prefix = line.text.slice(0, markers.at(0)?.offset).trim();
    const markedLines = markers.map((marker, index) => ({
      ...line,
      text: line.text.slice(marker.offset, markers.at(index + 1)?.offset).trim(),
      startsParagraph: line.startsParagraph && marker.offset === 0,
      marker,
    }));
    return prefix ? [{ ...line, text: prefix }, ...markedLines] : markedLines;
  });
}
