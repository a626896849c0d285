// Which way a comparison word runs on each kind of measure.
import type { MeasureKind } from './measure-kinds';

/** What a comparison word compares. The comment gives the word whose `sign` is 1. */
export type Dimension =
  | 'quantity' // more
  | 'number' // higher-numbered
  | 'size' // larger
  | 'time' // later, after
  | 'sequence' // 後, which is both later and behind
  | 'age' // older
  | 'stature' // taller
  | 'length' // longer, wider
  | 'tenure' // longer, of the time that something has existed
  | 'distance' // farther
  | 'depth' // deeper
  | 'weight' // heavier
  | 'price' // dearer
  | 'speed' // faster
  | 'merit' // better, beats
  | 'temperature' // hotter
  | 'loudness' // louder
  | 'vertical' // above, higher
  | 'front' // ahead, in front
  | 'horizontal' // right
  | 'longitude' // east
  | 'latitude' // north
  | 'current' // downstream
  | 'rotation'; // clockwise

/** The dimensions whose positive word means a better result in a contest. */
export const RESULT_DIMENSIONS: readonly Dimension[] = ['merit', 'front'];

export interface OrderWord {
  /** The comparative form, such as `behind` or `older`. */
  readonly text: string;
  /** Several if the word has several meanings, as `shorter` has. None if it is unknown. */
  readonly dimensions: readonly Dimension[];
  readonly sign: 1 | -1;
}

/** How a dimension's positive word applies to a kind of measure. */
export interface Fit {
  /** 1 if the word means a greater value. */
  readonly sign: 1 | -1;
  /** Whether this is the word's usual meaning. A usual fit is preferred. */
  readonly isUsual: boolean;
  /** Whether writers use the word in both directions. */
  readonly isDoubtful: boolean;
}

/** A kind, with `-` if the word means a lesser value, `~` if that is unusual, and `?` if doubtful. */
type FitCode = `${'' | '~'}${'' | '-'}${MeasureKind}${'' | '?'}`;

const MAGNITUDES: readonly FitCode[] = ['count', 'money', 'weight', 'length', 'height', 'size'];
const OTHER_NUMBERS: readonly FitCode[] = [
  '~duration',
  '~speed',
  '~temperature',
  '~loudness',
  '~age',
];
const SEQUENCES: readonly FitCode[] = ['position', 'row', 'floor', 'shelf', 'order', 'rank'];

const FIT_CODES: Readonly<Record<Dimension, readonly FitCode[]>> = {
  quantity: [...MAGNITUDES, ...OTHER_NUMBERS, '~depth', '~list'],
  number: [...SEQUENCES, 'count', '~age', '~money', '~size', '~year'],
  size: [
    'size',
    '~count',
    '~money',
    '~weight',
    '~length',
    '~height',
    '~age',
    '~duration',
    '~position',
    '~list',
  ],
  time: [
    'time',
    'year',
    'birth',
    '-antiquity',
    'order',
    '~rank',
    '~duration',
    '~position',
    '~row',
    '~list',
    '~-age',
    '~-speed',
  ],
  sequence: [
    'time',
    'year',
    'birth',
    '-antiquity',
    'order',
    'rank',
    'row',
    '~position',
    '~duration',
    '~list',
  ],
  age: ['age', '-birth', 'antiquity', '~-year', '~-time'],
  stature: ['height', '~length', '~size'],
  length: ['length', 'duration', '~height', '~size', '~count'],
  tenure: ['~age'],
  distance: ['length', '~height', '~depth', '~position?', '~row?'],
  depth: ['depth', '~length', '~position?'],
  weight: ['weight'],
  price: ['money'],
  speed: ['speed', '-duration', '~-rank', '~-order', '~-time'],
  merit: [
    '-rank',
    '~-order',
    '~count?',
    '~money?',
    '~-duration',
    '~length',
    '~height',
    '~weight',
    '~speed',
    '~-position',
    '~-time',
    '~list?',
  ],
  temperature: ['temperature'],
  loudness: ['loudness'],
  vertical: [
    'floor',
    'shelf?',
    '-rank',
    '-depth',
    'height',
    'count',
    'money',
    'temperature',
    '~weight',
    '~length',
    '~size',
    '~age',
    '~speed',
    '~loudness',
    '~duration',
    '~position?',
    '~row?',
    '~-order?',
    '~list?',
  ],
  front: [
    '-rank',
    '-row',
    '-order',
    '~-position',
    '~count?',
    '~length',
    '~-time',
    '~-duration',
    '~-year',
    '~-list',
  ],
  horizontal: ['position', '~order', '~rank', '~row', '~shelf', '~list'],
  longitude: ['position?', '~order?', '~list?'],
  latitude: ['position?', '~order?', '~list?'],
  current: ['position?', '~order?', '~list?'],
  rotation: ['position', '~order', '~list'],
};

const getKind = (code: FitCode): string => code.replace(/\W/g, '');

/** Returns how the positive word of `dimension` applies to a measure of `kind`, if it does. */
export function findFit(dimension: Dimension, kind: MeasureKind): Fit | undefined {
  const code = FIT_CODES[dimension].find((candidate) => getKind(candidate) === kind);
  if (!code) return undefined;
  return {
    sign: code.includes('-') ? -1 : 1,
    isUsual: !code.startsWith('~'),
    isDoubtful: code.endsWith('?'),
  };
}
