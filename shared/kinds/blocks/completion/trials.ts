// The trials of a completion: choose the square and the operators, then merge the free cells.
import type { RuleGrade } from '../../../core/explanation';
import type { GeneratedPuzzle } from '../../../core/generator';
import type { Random } from '../../../core/random';
import type { Task } from '../../../core/task';
import { splitIntoCells } from '../edit';
import { createGoalTests } from '../generator/goals';
import { mergeGreedily, type GreedyMergeOptions } from '../generator/greedy-merge';
import { getMaxBlockSize, type Goal } from '../generator/options';
import {
  getEdges,
  isShaded,
  type BlockPuzzle,
  type Edge,
  type Operator,
  type PuzzleWithSquare,
} from '../model';
import { ratePuzzle } from '../reasoning/explain';
import { AssignmentSpace } from './assignment';
import { findUnsolvedCells, searchAssignments } from './local-search';
import { sampleSquare, satisfiesPins } from './sample-square';

/** The number of times that the author's own square is merged in search of the grade. */
const MAX_OWN_SQUARE_TRIALS = 20;

export interface CompletionOptions {
  /** If omitted, any unique puzzle is accepted. */
  readonly grade?: RuleGrade;
  /** The operators of the clues that are not pinned. */
  readonly operators: readonly Operator[];
  /** The maximum number of cells in a merged block. `getMaxBlockSize` gives the default. */
  readonly largest?: number;
  /** Whether unlocked blocks of several cells may be merged and split. */
  readonly redrawsUnlocked: boolean;
}

export type Completion = GeneratedPuzzle<PuzzleWithSquare>;

/** Yields completions, and `undefined` periodically so that the caller can pause it. */
type CompletionStream = Task<void, Completion>;

export const hasGrade = ({ rating }: Completion, grade: RuleGrade | undefined): boolean =>
  grade === undefined || rating.grade === grade;

/** Returns `design` with each block that may be redrawn split into single cells. */
export function getDrawing(design: BlockPuzzle, options: CompletionOptions): BlockPuzzle {
  const unlockedCells = design.blocks.flatMap(({ cells, locked }) => (locked ? [] : cells));
  return options.redrawsUnlocked ? splitIntoCells(design, unlockedCells) : design;
}

/** Returns the edges that a merge may cross. The outline of the shading is never one of them. */
function listMergeableEdges(drawing: BlockPuzzle): Edge[] {
  const freeCells = new Set(
    drawing.blocks.flatMap(({ cells, locked }) => (locked || cells.length > 1 ? [] : cells)),
  );
  return getEdges(drawing.size).filter(
    ([a, b]) =>
      freeCells.has(a) && freeCells.has(b) && isShaded(drawing, a) === isShaded(drawing, b),
  );
}

export class TrialSequence {
  private readonly space: AssignmentSpace;
  private readonly mergeableEdges: readonly Edge[];
  private readonly mergeOptions: GreedyMergeOptions;

  constructor(
    private readonly design: BlockPuzzle,
    private readonly options: CompletionOptions,
    private readonly random: Random,
  ) {
    const { grade, operators, largest } = options;
    const drawing = getDrawing(design, options);
    const goal: Goal = grade ? { type: 'grade', grade } : { type: 'unique' };
    const limits = {
      operators,
      hideOperators: design.hidesOperators,
      noSingles: false,
      symmetry: 'none' as const,
    };
    this.space = new AssignmentSpace(drawing, operators, random);
    this.mergeableEdges = listMergeableEdges(drawing);
    this.mergeOptions = {
      ...limits,
      maxBlockSize: getMaxBlockSize({ ...limits, size: design.size, goal, largest }),
      satisfiesInvariant: createGoalTests(goal).satisfiesInvariant,
      random,
    };
  }

  /** Tries the author's square first, and then other squares without end. */
  *run(): CompletionStream {
    yield* this.tryOwnSquare();
    for (;;) yield* this.tryRandomSquare();
  }

  private *tryOwnSquare(): CompletionStream {
    const { design, space, options } = this;
    if (!design.square || !satisfiesPins(design, design.square)) return;
    const puzzle = space.toPuzzle(space.createAssignmentFromClues(design.square));
    if ((yield* findUnsolvedCells(puzzle, options.grade)).length > 0) return;
    for (let trialCount = 0; trialCount < MAX_OWN_SQUARE_TRIALS; trialCount++) {
      const completion = yield* this.mergeFreeCells(puzzle);
      yield completion;
      if (hasGrade(completion, options.grade)) return;
    }
  }

  /** Searches from a random square, and ends at the first completion that has the grade. */
  private *tryRandomSquare(): CompletionStream {
    const { design, space, options, random } = this;
    const square = yield* sampleSquare(design, random);
    if (!square) throw new Error('TrialSequence requires a design whose pins are satisfiable');
    const initialAssignment = space.createAssignment(square);
    for (const puzzle of searchAssignments(space, initialAssignment, options.grade, random)) {
      const completion = puzzle && (yield* this.mergeFreeCells(puzzle));
      yield completion;
      if (completion && hasGrade(completion, options.grade)) return;
    }
  }

  private *mergeFreeCells(puzzle: PuzzleWithSquare): Task<Completion> {
    const mergedPuzzle = yield* mergeGreedily(puzzle, this.mergeOptions, this.mergeableEdges);
    return { puzzle: mergedPuzzle, rating: yield* ratePuzzle(mergedPuzzle) };
  }
}
