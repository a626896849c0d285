import type { Language } from '#shared/core/language';
import type { PuzzleText } from '#shared/core/play';

export interface DeckProps {
  puzzleText: PuzzleText;
  /** Returns the language in which a card or a line of the story is read aloud. */
  detectLanguage: (text: string) => Language;
  getCardNumber: (card: number) => number;
  ticked: ReadonlySet<number>;
  ontick?: (card: number) => void;
  /** The cards that the player's marks make false. */
  contradictedCards: readonly number[];
  /** The cards that the current hint step cites. */
  citedCards: readonly number[];
  /** Called when the text of a card is pressed. */
  onchoose: (card: number) => void;
  notebook?: { notes: string };
}

export type DeckPage = 'story' | number | 'notes';

export const getDeckPages = ({ puzzleText, notebook }: DeckProps): DeckPage[] => [
  ...(puzzleText.story.length > 0 ? ['story' as const] : []),
  ...puzzleText.clues.keys(),
  ...(notebook ? ['notes' as const] : []),
];
