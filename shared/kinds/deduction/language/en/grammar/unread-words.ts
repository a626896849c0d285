// Chooses the words to mark in a clue that has no parse.
import { containsSpan, type Span } from '../../parser/reading';
import { createChart, type Lattice } from './lattice/lattice';
import { isSkippable, type MentionToken, type Word } from './lattice/tokens';
import { clue } from './rules/clue';
import { createWordSet } from './vocabulary/patterns';

/** The most words that are each left out, or taken for a name, in turn, to see whether the clue then parses. */
const MAX_TRIAL_COUNT = 3;
const MAX_TRIAL_WORD_COUNT = 40;

/** Logical words that are seldom at fault. */
const STRUCTURAL_WORDS =
  createWordSet(`. , ; : ( ) - 's am is are was were be been do does did has have
  had will who that which and`);

const toSpan = ({ start, end }: Span): Span => ({ start, end });

function canParseWithout(lattice: Lattice, omitted: Word): boolean {
  const words = lattice.words.map((word): Word =>
    word === omitted ? { ...word, wordClass: 'adverb' } : word,
  );
  return createChart({ ...lattice, words }).parseAll(clue).length > 0;
}

function canParseAsName(lattice: Lattice, word: Word): boolean {
  const name: MentionToken = {
    ...toSpan(word),
    type: 'mention',
    id: 0,
    kind: 'item',
    form: 'proper',
    sort: 'person',
    cost: 0,
  };
  return (
    createChart({ ...lattice, otherTokens: [...lattice.otherTokens, name] }).parseAll(clue).length >
    0
  );
}

/** `furthestEnd` is the end of the last token that any rule accepted. */
export function findUnreadWords(lattice: Lattice, furthestEnd: number): Span[] {
  const { words, mentions, text } = lattice;
  const blockedWords = words.filter(({ wordClass }) => wordClass === 'blocked');
  if (blockedWords.length > 0) return blockedWords.map(toSpan);
  const trialCount = words.length > MAX_TRIAL_WORD_COUNT ? 0 : MAX_TRIAL_COUNT;
  const unnamedWords = words.filter(
    (word) => !mentions.some((mention) => containsSpan(mention, word)),
  );
  const mayBeName = ({ wordClass, isCategoryNoun, start }: Word): boolean =>
    wordClass === 'open' && !isCategoryNoun && /\p{Lu}/u.test(text[start]);
  const unknownName = unnamedWords
    .filter(mayBeName)
    .slice(0, trialCount)
    .find((word) => canParseAsName(lattice, word));
  if (unknownName) return [toSpan(unknownName)];
  // With a label that is no item, as in “cabin 12”, no single change makes the clue parse.
  const unknownLabels = unnamedWords.filter(
    (word) => /^\d/.test(word.text) && words[words.indexOf(word) - 1]?.isCategoryNoun,
  );
  if (unknownLabels.length > 0)
    return unnamedWords
      .filter((word) => unknownLabels.includes(word) || mayBeName(word))
      .map(toSpan);
  const suspects = unnamedWords.filter(
    (word) => !isSkippable(word) && !STRUCTURAL_WORDS.has(word.text),
  );
  const culprit = suspects
    .toSorted((a, b) => Math.abs(a.start - furthestEnd) - Math.abs(b.start - furthestEnd))
    .slice(0, trialCount)
    .find((word) => canParseWithout(lattice, word));
  if (culprit) return [toSpan(culprit)];
  const unknownNames = unnamedWords.filter(
    (word) => word.isCapitalized && word.wordClass === 'open',
  );
  const marked = [...suspects, ...unknownNames].sort((a, b) => a.start - b.start);
  return marked.length > 0 ? marked.map(toSpan) : [{ start: 0, end: text.length }];
}
