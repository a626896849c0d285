let segmenter: Intl.Segmenter | undefined;

/** Returns the offsets at which the words of Japanese `text` begin, and then its length. */
export function findWordBoundaries(text: string): number[] {
  segmenter ??= new Intl.Segmenter('ja', { granularity: 'word' });
  return [...Array.from(segmenter.segment(text), ({ index }) => index), text.length];
}
