// Relates the clues of a draft to a result, which lags behind while the author types.
import { groupBy } from '../../../core/lists';
import type { OrderSense, Span } from '../language/parser/reading';
import type { ClueResult, ProseDraft, ProseResult, SenseDecision } from '../language/prose/draft';
import type { Category } from '../model';
import { findOccurrences } from '../wording/name-occurrences';
import type { TextMarks } from '../wording/text-marks';
import { isBlankClue } from './edit-clues';

/** A result, and the draft that it was read from. */
export interface DraftReading {
  readonly draft: ProseDraft;
  readonly result: ProseResult;
}

/** Returns the index in `readDraft` of clue `index` of `draft`, or −1 if it has no counterpart. */
export function findReadIndex(draft: ProseDraft, readDraft: ProseDraft, index: number): number {
  // A row that is being removed can still have the index of the former last clue.
  if (index >= draft.clues.length) return -1;
  const { text } = draft.clues[index];
  if (readDraft.clues.at(index)?.text === text) return index;
  const movedIndex = readDraft.clues.findIndex((clue) => clue.text === text);
  return movedIndex < 0 && readDraft.clues.length === draft.clues.length ? index : movedIndex;
}

/** Moves each of `spans` from `oldText` to `newText`, or drops it if the edit changed its words. */
function moveSpans<T extends Span>(spans: readonly T[], oldText: string, newText: string): T[] {
  const indent = newText.length - newText.trimStart().length;
  const offsets = [indent, newText.trimEnd().length - oldText.length];
  return spans.flatMap((span) => {
    const words = oldText.slice(span.start, span.end);
    const offset = offsets.find(
      (candidate) =>
        span.start + candidate >= 0 && newText.startsWith(words, span.start + candidate),
    );
    return offset === undefined
      ? []
      : { ...span, start: span.start + offset, end: span.end + offset };
  });
}

/** Returns the marks of `clue`, which was read from `readText`, in its present `text`. */
export function getClueMarks(clue: ClueResult, readText: string, text: string): TextMarks {
  const { mentions } =
    clue.status === 'unread' ? clue : clue.readings[clue.status === 'read' ? clue.chosenIndex : 0];
  return {
    text,
    mentions: moveSpans(mentions, readText, text),
    unreadSpans: clue.status === 'unread' ? moveSpans(clue.spans, readText, text) : [],
  };
}

/** Gives ids to the categories of `draft` as they stand, so that `findItemMarks` can mark them. */
export function numberCategories({ categories }: ProseDraft): Category[] {
  const itemNames = categories.flatMap(({ items }) => items);
  return categories.map(({ name, items }, index) => ({
    id: itemNames.length + index,
    name,
    arrangement: 'category',
    items: items.map((itemName) => ({ id: itemNames.indexOf(itemName), name: itemName })),
  }));
}

/** Marks the names of items in `text`. Unlike the clue parser, this needs no valid puzzle. */
export function findItemMarks(categories: readonly Category[], text: string): TextMarks {
  const items = categories.flatMap((category) => category.items);
  const names = items.map(({ name }) => name);
  const mentions = items.flatMap(({ id, name }) =>
    findOccurrences(text, name, names).map(({ start, end }) => ({ id, start, end })),
  );
  return { text, mentions, unreadSpans: [] };
}

/** Returns the indices of the clues that have `status`, apart from blank ones. */
export const findClues = (
  { draft, result }: DraftReading,
  status: ClueResult['status'],
): number[] =>
  result.clues.flatMap((clue, index) =>
    clue.status === status && !isBlankClue(draft.clues[index]) ? index : [],
  );

export interface SenseUse {
  readonly sense: OrderSense;
  readonly clueIndices: readonly number[];
  /** Absent if the word has its usual sense. */
  readonly source?: SenseDecision['source'];
}

/** Returns each sense of a comparison word on which the reading of a clue depends. */
export function listSenseUses({ clues, senses: decisions }: ProseResult): SenseUse[] {
  const uses = clues.flatMap((clue, clueIndex) =>
    clue.status === 'read'
      ? clue.readings[clue.chosenIndex].senses.map((sense) => ({ sense, clueIndex }))
      : [],
  );
  const usesByWord = groupBy(uses, ({ sense }) => `${sense.measure} ${sense.word}`);
  return [...usesByWord.values()].map((wordUses) => {
    const { sense, clueIndex } = wordUses[0];
    const decision = decisions.findLast(
      ({ measureId, clueIndices }) =>
        measureId === sense.measure && clueIndices.includes(clueIndex),
    );
    const clueIndices = [...new Set(wordUses.map((use) => use.clueIndex))];
    return { sense, clueIndices, source: decision?.source };
  });
}
