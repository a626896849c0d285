/** A segment of text with its optional furigana. */
export interface RubySegment {
  readonly text: string;
  readonly reading?: string;
}

/** `漢字《かんじ》` annotates the preceding kanji, and `｜word《reading》` everything after the bar. */
const RUBY_PATTERN = /(?:[|｜]([^|｜《》]{1,40})|([\p{sc=Han}ヶ〆]{1,40}))《([^《》]{1,60})》/gu;

export function parseRuby(text: string): RubySegment[] {
  const segments: RubySegment[] = [];
  let endIndex = 0;
  for (const match of text.matchAll(RUBY_PATTERN)) {
    segments.push(
      { text: text.slice(endIndex, match.index) },
      { text: match[1] || match[2], reading: match[3] },
    );
    endIndex = match.index + match[0].length;
  }
  return [...segments, { text: text.slice(endIndex) }].filter((segment) => segment.text !== '');
}

export const stripReadings = (text: string): string => text.replace(RUBY_PATTERN, '$1$2');

/** Replaces each annotated word of `text` by its reading. */
export const applyReadings = (text: string): string => text.replace(RUBY_PATTERN, '$3');

/** Returns a function that adds the readings in `glossary` to words that have no reading. */
export function createAnnotator(
  glossary: Readonly<Record<string, string>>,
): (text: string) => string {
  const wordsByLength = Object.keys(glossary).sort((a, b) => b.length - a.length);
  const wordPattern = new RegExp(wordsByLength.join('|'), 'gu');
  return (text) =>
    parseRuby(text)
      .map((segment) =>
        segment.reading
          ? `｜${segment.text}《${segment.reading}》`
          : segment.text.replace(wordPattern, (word) => `｜${word}《${glossary[word]}》`),
      )
      .join('');
}

export const hasFurigana = (text: string): boolean => stripReadings(text) !== text;
