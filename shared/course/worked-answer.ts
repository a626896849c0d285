import type { ElementIndex, HintStep, StepLocation } from '../core/play';

/** One screen of a worked answer. */
export interface AnswerFrame<Move> {
  readonly text: string;
  readonly location?: StepLocation;
  readonly highlighted: readonly ElementIndex[];
  /** The moves from the drill's position to the frame's. */
  readonly moves: readonly Move[];
  /** The moves that `text` concludes, and that the next frame makes. */
  readonly proposedMoves: readonly Move[];
}

/** Returns a frame that says where to look, one for each of `steps`, and one with the result. */
export function listAnswerFrames<Move>(steps: readonly HintStep<Move>[]): AnswerFrame<Move>[] {
  const getMovesBefore = (index: number): Move[] =>
    steps.slice(0, index).flatMap(({ moves }) => moves);
  const stepFrames = steps.map(({ text, location, elements, moves }, index) => ({
    text,
    location,
    highlighted: elements,
    moves: getMovesBefore(index),
    proposedMoves: moves,
  }));
  return [
    { ...stepFrames[0], text: steps[0].locationText, proposedMoves: [] },
    ...stepFrames,
    { ...stepFrames[steps.length - 1], moves: getMovesBefore(steps.length), proposedMoves: [] },
  ];
}
