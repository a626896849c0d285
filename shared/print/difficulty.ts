import { getGradeRank, type Rating } from '../core/explanation';

export type GradedPuzzle = Partial<Pick<Rating, 'grade' | 'effort'>>;

/** Returns a sort key for `puzzle`: its grade first, then its effort. */
export const getDifficulty = (puzzle: GradedPuzzle): number =>
  getGradeRank(puzzle.grade) * 1e9 + (puzzle.effort ?? 0);

export const compareDifficulty = (a: GradedPuzzle, b: GradedPuzzle): number =>
  getDifficulty(a) - getDifficulty(b);
