import type { PositionWithSolution } from '../../../core/play';
import type { DeductionPosition } from '../game-rules';
import type { Assignment, DeductionPuzzle } from '../model';

export type DeductionState = PositionWithSolution<DeductionPuzzle, DeductionPosition, Assignment>;
