// Finds the names in a sentence that have a picture.
import type { PictureLabel } from '../core/play';
import { escapePattern } from './escape-pattern';
import { parseRuby, stripReadings, type RubySegment } from './furigana';

export interface IllustratedSegment extends RubySegment {
  /** The id of the picture that is shown directly before `text`. */
  readonly picture?: string;
}

interface Mention {
  readonly start: number;
  readonly end: number;
  readonly picture: string;
}

const HIRAGANA = /\p{sc=Hiragana}/u;

/** Two adjacent characters of one of these classes belong to one word. */
const WORD_CLASSES = [
  /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\d]/u,
  /\p{sc=Han}/u,
  /[\p{sc=Katakana}ー]/u,
];

/** The hiragana that can end, or start, the particle or honorific beside a name in hiragana. */
const PARTICLE_END = /[はがとのもをにやでからり]/u;
const PARTICLE_START = /[はがとのもをにやでかだよへじさくち]/u;

function isWordBoundary(inside: string, outside: string, particlePattern: RegExp): boolean {
  if (HIRAGANA.test(inside) && HIRAGANA.test(outside)) return particlePattern.test(outside);
  return !WORD_CLASSES.some((wordClass) => wordClass.test(inside) && wordClass.test(outside));
}

/** Returns a pattern for `name` and its regular English plural. */
function createNamePattern(name: string): RegExp {
  const stem = escapePattern(name);
  const source = /[a-z]$/i.test(name) ? `${stem.replace(/y$/, '(?:y|ie)')}(?:e?s)?` : stem;
  return new RegExp(source, 'giu');
}

/** Returns the picture of each distinct name. Equal names with different pictures get none. */
function indexPictures(labels: readonly PictureLabel[]): Map<string, string | undefined> {
  const picturesByName = new Map<string, string | undefined>();
  for (const { name, picture } of labels) {
    const key = stripReadings(name).toLowerCase();
    const isAmbiguous = picturesByName.has(key) && picturesByName.get(key) !== picture;
    picturesByName.set(key, isAmbiguous ? undefined : picture);
  }
  return picturesByName;
}

/** Returns the whole-word mentions in `text`. A longer name hides a shorter one that it overlaps. */
function findMentions(text: string, labels: readonly PictureLabel[]): Mention[] {
  const entries = [...indexPictures(labels)].sort(([a], [b]) => b.length - a.length);
  const isTaken = Array<boolean>(text.length).fill(false);
  const mentions: Mention[] = [];
  for (const [name, picture] of entries) {
    for (const { index: start, 0: word } of text.matchAll(createNamePattern(name))) {
      const end = start + word.length;
      const isWholeWord =
        isWordBoundary(text[start], text.charAt(start - 1), PARTICLE_END) &&
        isWordBoundary(text[end - 1], text.charAt(end), PARTICLE_START);
      if (!isWholeWord || isTaken.slice(start, end).includes(true)) continue;
      isTaken.fill(true, start, end);
      if (picture) mentions.push({ start, end, picture });
    }
  }
  return mentions.sort((a, b) => a.start - b.start);
}

/**
 * Splits `text` at its furigana and at each name in `labels` that has a picture. It reads only the
 * words, so a decoy card is illustrated like any other.
 */
export function illustrateText(
  text: string,
  labels: readonly PictureLabel[] = [],
): IllustratedSegment[] {
  const mentions = findMentions(stripReadings(text), labels);
  let segmentEnd = 0;
  return parseRuby(text).flatMap((segment): IllustratedSegment[] => {
    const segmentStart = segmentEnd;
    segmentEnd += segment.text.length;
    const ownMentions = mentions.filter(({ start }) => start >= segmentStart && start < segmentEnd);
    if (segment.reading) return [{ ...segment, picture: ownMentions.at(0)?.picture }];
    const parts: IllustratedSegment[] = [];
    let offset = 0;
    for (const { start, end, picture } of ownMentions) {
      parts.push(
        { text: segment.text.slice(offset, start - segmentStart) },
        { text: segment.text.slice(start - segmentStart, end - segmentStart), picture },
      );
      offset = end - segmentStart;
    }
    return [...parts, { text: segment.text.slice(offset) }].filter((part) => part.text !== '');
  });
}
