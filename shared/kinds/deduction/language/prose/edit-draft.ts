// The author's corrections to the readings of a draft.
import type { Link } from '../parser/reading';
import type { DraftSense, ProseDraft, ProseResult } from './draft';

/** Returns `draft` in which `sense` holds for every clue. */
export function setDraftSense(
  draft: ProseDraft,
  { word, measure, direction }: DraftSense,
): ProseDraft {
  const otherSenses = draft.senses.filter(
    (sense) => sense.word !== word || sense.measure !== measure,
  );
  return { ...draft, senses: [...otherSenses, { word, measure, direction }] };
}

/**
 * Returns `draft` with one of a clue's readings in `result` chosen. The senses in which that reading
 * differs from the others then hold for every clue.
 */
export function chooseReading(
  draft: ProseDraft,
  { puzzle, clues }: ProseResult,
  clueIndex: number,
  readingIndex: number,
): ProseDraft {
  const clue = clues[clueIndex];
  if (clue.status === 'unread') return draft;
  const { key, senses } = clue.readings[readingIndex];
  const measures = [...puzzle.categories, ...puzzle.scales];
  const decisiveSenses = senses.flatMap((sense) => {
    const hasRival = clue.readings.some((reading) =>
      reading.senses.some(
        (other) =>
          other.word === sense.word &&
          (other.measure !== sense.measure || other.direction !== sense.direction),
      ),
    );
    const measure = measures.find(({ id }) => id === sense.measure);
    return hasRival && measure ? { ...sense, measure: measure.name } : [];
  });
  const chosenClues = draft.clues.with(clueIndex, { ...draft.clues[clueIndex], chosenKey: key });
  return decisiveSenses.reduce(setDraftSense, { ...draft, clues: chosenClues });
}

/** Returns `draft` in which `links`, whose ids are those of `result`, hold for every clue. */
export function confirmDraftLinks(
  draft: ProseDraft,
  { puzzle }: ProseResult,
  links: readonly Link[],
): ProseDraft {
  const categories = draft.categories.map((category, index) => {
    const words = links.flatMap(({ word, id }) =>
      id === puzzle.categories.at(index)?.id ? word : [],
    );
    return words.length > 0
      ? { ...category, links: [...(category.links ?? []), ...words] }
      : category;
  });
  return { ...draft, categories };
}
