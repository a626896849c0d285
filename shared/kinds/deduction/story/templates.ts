import type { Declaration, DeductionPuzzle } from '../model';

const stripAbout = <T extends Declaration>(declaration: T): T => ({
  ...declaration,
  about: undefined,
});

/** Returns `puzzle` without the templates from which its introduction is derived. */
export const stripStoryTemplates = (puzzle: DeductionPuzzle): DeductionPuzzle => ({
  ...puzzle,
  story: undefined,
  mysteries: undefined,
  categories: puzzle.categories.map(stripAbout),
  traits: puzzle.traits.map(stripAbout),
  scales: puzzle.scales.map(stripAbout),
});
