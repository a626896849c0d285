// The author's edits to the clues of a draft.
import type { DraftClue, ProseDraft, ProseResult, StoryFact } from '../language/prose/draft';
import { readLines } from '../language/prose/splitter/lines';
import { markLines } from '../language/prose/splitter/markers';
import { readPassages } from '../language/prose/splitter/passages';
import { joinTexts, splitSentences } from '../language/prose/splitter/sentences';
import { removeFact } from '../language/prose/story-facts/find-facts';
import { MAX_PROSE_CLUES } from '../limits';

export const isBlankClue = ({ text }: DraftClue): boolean => text.trim() === '';

const spliceClues = (
  draft: ProseDraft,
  start: number,
  deleteCount: number,
  ...clues: DraftClue[]
): ProseDraft => ({ ...draft, clues: draft.clues.toSpliced(start, deleteCount, ...clues) });

/** Replaces clue `index` by one for each of `texts`. Those past `MAX_PROSE_CLUES` join the last. */
export function splitClue(draft: ProseDraft, index: number, texts: readonly string[]): ProseDraft {
  const lastIndex = Math.min(texts.length - 1, Math.max(0, MAX_PROSE_CLUES - draft.clues.length));
  const trimmedTexts = texts.map((text) => text.trim());
  const parts = [...trimmedTexts.slice(0, lastIndex), joinTexts(trimmedTexts.slice(lastIndex))];
  const clue = draft.clues[index];
  return spliceClues(draft, index, 1, ...parts.map((text) => ({ ...clue, text })));
}

/** Sets the text of clue `index`. Each line break in `text` starts another clue. */
export function setClueText(draft: ProseDraft, index: number, text: string): ProseDraft {
  return text.includes('\n')
    ? splitClue(draft, index, text.split('\n'))
    : spliceClues(draft, index, 1, { ...draft.clues[index], text });
}

/**
 * Returns `text` followed by `pastedText` with its wrapped lines joined. If that is a list, each of
 * its clues starts a line, without its number or bullet.
 */
export function joinPastedClues(text: string, pastedText: string): string {
  const clues = readPassages(markLines(readLines(pastedText))).map((passage) => passage.text);
  return clues.length > 1
    ? [text.trim(), ...clues].filter(Boolean).join('\n')
    : text + clues.join('');
}

/** Joins clue `index` with the one that follows it. */
export function mergeClues(draft: ProseDraft, index: number): ProseDraft {
  const [first, second] = draft.clues.slice(index);
  const text = joinTexts([first.text.trim(), second.text.trim()]);
  return spliceClues(draft, index, 2, { ...(isBlankClue(first) ? second : first), text });
}

export const appendClue = (draft: ProseDraft): ProseDraft =>
  spliceClues(draft, draft.clues.length, 0, { text: '' });

export const removeClue = (draft: ProseDraft, index: number): ProseDraft =>
  spliceClues(draft, index, 1);

const dismissSentences = (draft: ProseDraft, sentences: readonly string[]): ProseDraft => ({
  ...draft,
  dismissedSentences: [...(draft.dismissedSentences ?? []), ...sentences],
});

export function moveClueToStory(draft: ProseDraft, index: number): ProseDraft {
  const text = draft.clues[index].text.trim();
  const intro = joinTexts([draft.intro.trim(), text]);
  return dismissSentences({ ...removeClue(draft, index), intro }, splitSentences(text));
}

export const dismissStoryFact = (draft: ProseDraft, { sentence }: StoryFact): ProseDraft =>
  dismissSentences(draft, [sentence]);

/** Returns `draft` with `fact` as its last clue, so that the other clues keep their numbers. */
export const moveFactToClues = (draft: ProseDraft, fact: StoryFact): ProseDraft => ({
  ...dismissStoryFact(draft, fact),
  intro: removeFact(draft.intro, fact),
  question: removeFact(draft.question, fact),
  clues: [...draft.clues, { text: fact.clueText }],
});

/** Returns those of `facts`, which may be of an earlier draft, that `draft` leaves undecided. */
export const selectUndecidedFacts = (draft: ProseDraft, facts: readonly StoryFact[]): StoryFact[] =>
  facts.filter(
    ({ sentence }) =>
      [draft.intro, draft.question].some((text) => text.includes(sentence)) &&
      !draft.dismissedSentences?.includes(sentence),
  );

export const removeBlankClues = (draft: ProseDraft): ProseDraft => ({
  ...draft,
  clues: draft.clues.filter((clue) => !isBlankClue(clue)),
});

/** Switches the assumed claims of clue `index`. Every other clue's stay as they are in `result`. */
export function switchAssumptions(
  draft: ProseDraft,
  { puzzle }: ProseResult,
  index: number,
  usesAssumptions: boolean,
): ProseDraft {
  const clues = puzzle.useAssumptions
    ? draft.clues
    : draft.clues.map((clue) => ({ ...clue, usesAssumptions: false }));
  return { ...draft, clues: clues.with(index, { ...clues[index], usesAssumptions }) };
}
