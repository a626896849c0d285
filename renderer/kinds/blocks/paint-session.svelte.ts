import { satisfiesAllClues, getClueKey } from '#shared/kinds/blocks/clue';
import { findNewBlocks, recomputeSums } from '#shared/kinds/blocks/edit';
import type { BlockReport } from '#shared/kinds/blocks/check';
import type { Block, BlockPuzzle, Square } from '#shared/kinds/blocks/model';
import { createScopedJob } from '../../host/job-controller.svelte';
import type { EditorProps } from '../contract';
import { getBoardState } from './board-state';

type EditorState = Pick<EditorProps<'blocks'>, 'puzzle' | 'report' | 'isLocked' | 'edit'>;

/**
 * Applies edits of the partition so that new blocks get the same sums however soon one edit follows
 * another. The live check cannot supply the square for that alone, because each edit restarts it.
 */
export class PaintSession {
  /** The square that the last edit took its sums from. Valid while `clueKey` matches the puzzle. */
  #carried = $state.raw<{ square: Square; clueKey: string }>();
  /** The blocks that were painted before the square was known. */
  #provisionalBlocks: Block[] = [];
  #editCount = 0;
  readonly #solver = createScopedJob();
  readonly #getState: () => EditorState;

  constructor(getState: () => EditorState) {
    this.#getState = getState;
  }

  /** The square from which new blocks take their sums, or `null` if it is unknown. */
  get square(): Square | null {
    const { puzzle, report } = this.#getState();
    const cachedSquare =
      this.#carried?.clueKey === getClueKey(puzzle) ? this.#carried.square : null;
    return getBoardState(puzzle, report).sourceSquare ?? cachedSquare;
  }

  /**
   * Returns the current puzzle with `blocks` and `shadedCells`. It takes `square` only if it already
   * has a square.
   */
  toPuzzle({ blocks, shadedCells, square }: BlockPuzzle): BlockPuzzle {
    const { puzzle } = this.#getState();
    return { ...puzzle, blocks, shadedCells, square: puzzle.square && square };
  }

  commit(paintedPuzzle: BlockPuzzle): void {
    const { puzzle, report } = this.#getState();
    const { square } = this;
    const isSquareUnknown = !report && !(square && satisfiesAllClues(puzzle, square));
    if (isSquareUnknown && !this.#solver.isRunning) void this.#correctSums(puzzle);
    if (this.#solver.isRunning)
      this.#provisionalBlocks.push(...findNewBlocks(paintedPuzzle, puzzle));
    this.#editCount++;
    this.#carrySquare(square, paintedPuzzle);
    this.#savePainted(paintedPuzzle);
  }

  #carrySquare(square: Square | null, paintedPuzzle: BlockPuzzle): void {
    const isValid = square && satisfiesAllClues(paintedPuzzle, square);
    this.#carried = isValid ? { square, clueKey: getClueKey(paintedPuzzle) } : undefined;
  }

  #savePainted(paintedPuzzle: BlockPuzzle): void {
    // Corrected sums share the field of the last edit, and so its undo step.
    this.#getState().edit(this.toPuzzle(paintedPuzzle), `paint ${this.#editCount}`);
  }

  /** Resolves to the first report on `puzzle`, or to `undefined` if the editor closes before it. */
  async #fetchVerdict(puzzle: BlockPuzzle): Promise<BlockReport | undefined> {
    const report = await new Promise<BlockReport | undefined>((resolve) => {
      void this.#solver.run('blocks.check', puzzle, resolve).then(resolve);
    });
    this.#solver.stop();
    return report;
  }

  /** Solves `basePuzzle`, and recomputes the sums of provisional blocks from its solution. */
  async #correctSums(basePuzzle: BlockPuzzle): Promise<void> {
    this.#provisionalBlocks = [];
    const report = await this.#fetchVerdict(basePuzzle);
    const square = report && getBoardState(basePuzzle, report).sourceSquare;
    if (!square) return;
    const { puzzle, isLocked } = this.#getState();
    const isSameBoard =
      puzzle.size === basePuzzle.size && String(puzzle.square) === String(basePuzzle.square);
    if (isLocked || !isSameBoard) return;
    const correctedPuzzle = recomputeSums(puzzle, this.#provisionalBlocks, square);
    this.#carrySquare(square, correctedPuzzle);
    if (correctedPuzzle !== puzzle) this.#savePainted({ ...correctedPuzzle, square });
  }
}
