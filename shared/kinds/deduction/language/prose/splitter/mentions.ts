// An approximate search for item names. It serves to tell clues from the story, not to read them.
import { escapePattern } from '../../../../../text/escape-pattern';
import { normalizeIdentifier } from '../../../../../text/names';

/** The letters of a long name that its inflections are assumed to share. */
const STEM_LENGTH = 5;

function createPattern(item: string): RegExp {
  const name = normalizeIdentifier(item);
  const stem = /^[a-z]+$/.test(name)
    ? name.slice(0, STEM_LENGTH)
    : name.replace(/(?<=.)(さん|くん|ちゃん)$/, '');
  // Short names and numbers take no ending. The letter A is not the article.
  const end = /^[a-z]{1,2}$|\d$/.test(stem) ? String.raw`(?![a-z\d])` : '';
  const start = /^[a-z\d]/.test(stem) ? String.raw`(?<![a-z\d])` : '';
  return new RegExp(start + escapePattern(stem) + end);
}

/** Returns a function that counts how many of `items` a text mentions. */
export function createMentionCounter(items: readonly string[]): (text: string) => number {
  const patterns = items.map(createPattern);
  return (text) => {
    const normalizedText = normalizeIdentifier(text.replace(/\ba\s/g, ''));
    return patterns.filter((pattern) => pattern.test(normalizedText)).length;
  };
}
