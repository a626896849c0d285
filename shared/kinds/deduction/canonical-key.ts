import { deductionFormat } from './format';
import type { DeductionPuzzle } from './model';
import { mapPictures } from './pictures';
import { stripStoryTemplates } from './story/templates';

/** Returns `puzzle` without its story, its question, its pictures and the text of its cards. */
export const stripWording = (puzzle: DeductionPuzzle): DeductionPuzzle => ({
  ...stripStoryTemplates(mapPictures(puzzle, () => undefined)),
  intro: '',
  question: '',
  reveal: '',
  sought: undefined,
  cards: puzzle.cards.map((card) => ({ ...card, text: '', isConfirmed: undefined })),
});

/** Returns a key that ignores the title, the wording, and the order and repetition of statements. */
export function getCanonicalKey(puzzle: DeductionPuzzle): string {
  const text = deductionFormat.print({ ...stripWording(puzzle), title: '' });
  const distinctLines = new Set(text.split('\n').map((line) => line.trim()));
  return [...distinctLines].sort().join('\n');
}
