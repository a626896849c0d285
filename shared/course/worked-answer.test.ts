import { expect, test } from 'vitest';
import type { HintStep } from '../core/play';
import { listAnswerFrames } from './worked-answer';

const createStep = (index: number): HintStep<string> => ({
  rule: 'rule',
  heading: 'heading',
  text: `text ${index}`,
  locationText: `location ${index}`,
  elements: [index],
  moves: [`move ${index}`],
});

test('the first frame reveals no move, and each later one makes the moves last proposed', () => {
  expect(listAnswerFrames([createStep(1), createStep(2)])).toEqual([
    { text: 'location 1', highlighted: [1], moves: [], proposedMoves: [] },
    { text: 'text 1', highlighted: [1], moves: [], proposedMoves: ['move 1'] },
    { text: 'text 2', highlighted: [2], moves: ['move 1'], proposedMoves: ['move 2'] },
    { text: 'text 2', highlighted: [2], moves: ['move 1', 'move 2'], proposedMoves: [] },
  ]);
});
