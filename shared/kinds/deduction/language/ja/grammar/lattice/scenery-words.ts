// Finds the comparison words that only set a scene, because the puzzle measures nothing that they compare.
import type { Declarations } from '../../../../model';
import { classifyMeasure, classifyWords, type MeasureKind } from '../../../parser/measure-kinds';
import { findFit } from '../../../parser/order-words';
import { containsSpan, type Span } from '../../../parser/reading';
import { ORDER_ENTRIES } from '../vocabulary/order-words';
import { getMatchSpan, joinPatterns } from './plain-text';

const SPATIAL_KINDS: readonly MeasureKind[] = [
  'position',
  'row',
  'floor',
  'shelf',
  'list',
  'order',
];

/** A noun that starts a phrase, with a side of it: `木の下で`. */
const LANDMARK =
  /(?<=^|[はがをにでない,。])[^\P{L}ぁ-ん]+の(?:[上下横奥裏脇]|そば)(?=[でに]|から)/gu;

/** Returns the pattern of the adjectives that stand before a noun and compare none of `kinds`. */
function compileAdjectives(kinds: readonly MeasureKind[]): RegExp | undefined {
  const patterns = ORDER_ENTRIES.filter(
    ({ partOfSpeech, word }) =>
      partOfSpeech === 'adjective' &&
      !word.dimensions.some((dimension) => kinds.some((kind) => findFit(dimension, kind))),
  ).map((entry) => entry.patterns);
  return patterns.length > 0
    ? new RegExp(
        String.raw`${joinPatterns(patterns.join(' '))}い(?![方順人子者])(?=[^\P{L}ぁ-ん])`,
        'gu',
      )
    : undefined;
}

export class SceneryWordFinder {
  private readonly patterns: readonly RegExp[];

  constructor({ categories, scales }: Declarations) {
    // An unordered category may become ordered once a clue needs it.
    const kinds = [
      ...categories.flatMap((category) =>
        category.arrangement === 'category'
          ? (classifyWords(category.name) ?? [])
          : classifyMeasure(category),
      ),
      ...scales.map(classifyMeasure),
    ];
    const hasSpace = kinds.some((kind) => SPATIAL_KINDS.includes(kind));
    this.patterns = [compileAdjectives(kinds) ?? [], hasSpace ? [] : LANDMARK].flat();
  }

  /** Returns the phrases of `text` such as `古い` and `木の下` that contain none of `mentions`. */
  findWords(text: string, mentions: readonly Span[]): Span[] {
    return this.patterns
      .flatMap((pattern) => [...text.matchAll(pattern)].map(getMatchSpan))
      .filter((span) => !mentions.some((mention) => containsSpan(span, mention)));
  }
}
