import type { Card, Declarations, DeductionPuzzle } from '../../model';

/** Whether the story of `declarations`, if they are a puzzle's, is told in the polite style. */
export function hasPoliteStory(declarations: Declarations): boolean {
  const { story = '', intro = '' }: Partial<DeductionPuzzle> = declarations;
  return /(です|ます|ました)。/.test(story || intro);
}

/** Returns the text of the clues of `declarations`, if they are a puzzle's. */
export function getClueText(declarations: Declarations): string {
  const { cards = [] }: Partial<DeductionPuzzle> = declarations;
  return cards.map(({ text }) => text).join('');
}

/** Returns the card at `index`, if `declarations` are a puzzle's. */
export function findCard(declarations: Declarations, index: number): Card | undefined {
  const { cards = [] }: Partial<DeductionPuzzle> = declarations;
  return cards.at(index);
}

/** Returns the text of the card at `index`, if `declarations` are a puzzle's, or else ''. */
export const getCardText = (declarations: Declarations, index: number): string =>
  findCard(declarations, index)?.text ?? '';

/** Returns the parts of the text of the card at `index` that are in quotation marks. */
export const listQuotations = (declarations: Declarations, index: number): string[] =>
  getCardText(declarations, index).match(/「[^「」]+」/g) ?? [];
