// Finds the words that follow each mention in a puzzle's clues.
import type { Category, Id } from '../../../model';
import { collectReferences } from '../../../references';
import type { ReadClue } from '../../learning/phrases';
import { HONORIFIC } from './examples';

export interface MentionContext {
  readonly id: Id;
  readonly clue: ReadClue;
  /** The item of the next mention in `clue`. */
  readonly nextId: Id | undefined;
  /** The honorific directly after the mention, or ''. */
  readonly honorific: string;
  /** The rest of the clue, with `{}` for each later mention and with no spaces or quotation marks. */
  readonly rest: string;
}

/** The text from which phrases are learned. */
export interface Evidence {
  readonly clues: readonly ReadClue[];
  readonly contexts: readonly MentionContext[];
  readonly story: string;
}

export function listContexts(clue: ReadClue): MentionContext[] {
  const { text, reading } = clue;
  const mentions = reading.mentions.toSorted((a, b) => a.start - b.start);
  const gaps = mentions.map(({ end }, index) =>
    text.slice(end, mentions.at(index + 1)?.start).replace(/[\s「」『』]/g, ''),
  );
  return mentions.map(({ id, start, end }, index) => {
    const words = gaps.slice(index).join('{}');
    const honorific = HONORIFIC.exec(words)?.[0] ?? '';
    const ownHonorific = /(さん|くん|ちゃん|氏)$/.exec(text.slice(start, end))?.[0] ?? '';
    return {
      id,
      clue,
      nextId: mentions.at(index + 1)?.id,
      honorific: honorific || ownHonorific,
      rest: words.slice(honorific.length),
    };
  });
}

export const listReferences = ({ reading }: ReadClue): Id[] => collectReferences(reading.claims);

export const selectContexts = (
  contexts: readonly MentionContext[],
  { items }: Category,
): MentionContext[] => contexts.filter(({ id }) => items.some((item) => item.id === id));
